// The recorded answers for an input, as that input is now.
import { quote } from '@p/io';
import {
  type AnswerText,
  isUnreadPicture,
  type OptionSpecs,
  type OptionValues,
  type Part,
  PARTS,
  resolveOptions,
} from '@p/puzzle';
import { digestOfInput } from '../workspace/text.ts';
import { badAnswersFile, readAnswersFile, type Recorded } from './schema.ts';

export function readRecorded(inputFile: string): Recorded {
  return recordedFor(inputFile) ?? {};
}

/** Whether the input has been changed or replaced since its answers were recorded. */
export function hasInputChanged(inputFile: string): boolean {
  return recordedFor(inputFile) === undefined;
}

/** What the solver may return for a part. Empty if the part is not recorded. */
export function rightAnswers(recorded: Recorded, part: Part): AnswerText[] {
  const answer = recorded[`part${part}`];
  const picture = recorded[`picture${part}`];
  const answers: AnswerText[] = [];
  if (answer !== undefined) answers.push(answer);
  // A picture whose letters can be read is judged by those letters, so only an unread one counts here.
  if (picture && isUnreadPicture(picture)) answers.push(picture);
  return answers;
}

export function recordedParts(inputFile: string): Part[] {
  const recorded = readRecorded(inputFile);
  return PARTS.filter((part) => rightAnswers(recorded, part).length > 0);
}

/** The options that an input's answers were recorded under, defaults included. */
export function recordedOptions(inputFile: string, specs: OptionSpecs = {}): OptionValues {
  const { options = {} } = readRecorded(inputFile);
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(specs, name));
  if (unknown !== undefined)
    throw badAnswersFile(inputFile, `the puzzle has no option ${quote(unknown)}`);
  try {
    return resolveOptions(specs, options);
  } catch (error) {
    throw badAnswersFile(inputFile, (error as Error).message);
  }
}

/** Undefined if the file has answers only for other content than the input has now. */
function recordedFor(inputFile: string): Recorded | undefined {
  const { input, otherInputs, ...recorded } = readAnswersFile(inputFile);
  if (input === undefined) return recorded;
  const current = digestOfInput(inputFile) ?? input;
  return current === input ? recorded : otherInputs?.[current];
}
