import { escapeControls, quote } from '@p/io';
import { existsSync } from 'node:fs';
import type { AnswerText } from '../answers.ts';
import { type Part, PARTS } from '../contract.ts';
import { isUnreadPicture } from '../letters.ts';
import { type OptionSpecs, type OptionValues, resolveOptions } from '../options.ts';
import { digestOfInput, readText } from './text.ts';

const SUFFIX = '.answers.json';
const ANSWER_KEYS = ['part1', 'part2', 'part3', 'picture1', 'picture2', 'picture3'] as const;

/** The answers for one input. A part that is absent is not recorded. */
export interface Recorded {
  part1?: AnswerText;
  part2?: AnswerText;
  part3?: AnswerText;
  options?: OptionValues;
  /** What the solver draws, for a part whose answer only a person can read off it. */
  picture1?: AnswerText;
  picture2?: AnswerText;
  picture3?: AnswerText;
}

/** The content of `X.answers.json`. */
export interface AnswersFile extends Recorded {
  /** The digest of the input that the answers belong to. Without it, they belong to whatever X.txt holds. */
  input?: string;
  /** By digest, the answers for the inputs that X.txt has held before. */
  otherInputs?: Record<string, Recorded>;
}

/** An answers file cannot be used as it stands. */
export class AnswersFileError extends Error {
  override readonly name = 'AnswersFileError';

  constructor(inputFile: string, problem: string) {
    super(`${answersFileOf(inputFile)}: ${escapeControls(problem)}`);
  }
}

/** What the solver may return for a part. Empty if the part is not recorded. */
export function rightAnswers(recorded: Recorded, part: Part): AnswerText[] {
  const [answer, picture] = [recorded[`part${part}`], recorded[`picture${part}`]];
  // A picture that can be read needs no record, and one that reads as something else is wrong.
  const answers = [answer, picture && isUnreadPicture(picture) ? picture : undefined];
  return answers.filter((one) => one !== undefined);
}

export function recordedParts(inputFile: string): Part[] {
  const recorded = readRecorded(inputFile);
  return PARTS.filter((part) => rightAnswers(recorded, part).length > 0);
}

export function answersFileOf(inputFile: string): string {
  return inputFile.replace(/\.txt$/, '') + SUFFIX;
}

/** The answers for the input as it is now. */
export function readRecorded(inputFile: string): Recorded {
  return recordedFor(inputFile) ?? {};
}

/** Whether the answers file knows other content for the input, and not this. */
export function hasInputChanged(inputFile: string): boolean {
  return recordedFor(inputFile) === undefined;
}

function recordedFor(inputFile: string): Recorded | undefined {
  const { input, otherInputs, ...recorded } = readAnswersFile(inputFile);
  const digest = input && (digestOfInput(inputFile) ?? input);
  return digest === input ? recorded : otherInputs?.[digest!];
}

export function readAnswersFile(inputFile: string): AnswersFile {
  const file = answersFileOf(inputFile);
  if (!existsSync(file)) return {};
  try {
    return parseRecorded(JSON.parse(readText(file)));
  } catch (error) {
    throw new AnswersFileError(inputFile, (error as Error).message);
  }
}

/** The options that an input's answers were recorded under, defaults included. */
export function recordedOptions(inputFile: string, specs: OptionSpecs = {}): OptionValues {
  const { options = {} } = readRecorded(inputFile);
  try {
    const unknown = Object.keys(options).find((name) => !Object.hasOwn(specs, name));
    if (unknown !== undefined) throw new Error(`the puzzle has no option ${quote(unknown)}`);
    return resolveOptions(specs, options);
  } catch (error) {
    throw new AnswersFileError(inputFile, (error as Error).message);
  }
}

function parseRecorded(content: unknown): AnswersFile {
  if (!isObject(content)) throw new Error('expected an object such as { "part1": "42" }');
  const recorded: AnswersFile = {};
  for (const [key, value] of Object.entries(content)) {
    const answerKey = ANSWER_KEYS.find((known) => known === key);
    if (answerKey) recorded[answerKey] = parseAnswer(key, value);
    else if (key === 'input' && typeof value === 'string') recorded.input = value;
    else if (key === 'otherInputs' && isObject(value)) {
      const entries = Object.entries(value).map(([input, one]) => [input, parseRecorded(one)]);
      recorded.otherInputs = Object.fromEntries(entries) as Record<string, Recorded>;
    } else if (key !== 'options') {
      throw new Error(`expected "part1", "part2", "part3" or "options", found ${quote(key)}`);
    } else if (isObject(value)) recorded.options = value as OptionValues;
    else throw new Error('expected "options" to be an object');
  }
  return recorded;
}

function parseAnswer(key: string, value: unknown): AnswerText {
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'number' && Number.isSafeInteger(value)) return String(value);
  throw new Error(`expected "${key}" to be text in quotes, or null`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
