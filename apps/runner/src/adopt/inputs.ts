// A day's folder in inputs/: what that knows of the answers, and what an adopted day brings into it.
import type { Part } from '@p/puzzle';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { acceptedAnswer, readGuesses } from '../answers/guesses.ts';
import { readRecorded } from '../answers/recorded.ts';
import { logFile, readAnswersFile, type Recorded } from '../answers/schema.ts';
import { answersText } from '../answers/writer.ts';
import type { AocrunnerTest } from '../sandbox/trial.ts';
import type { Changes } from '../setup/changes.ts';
import { counted } from '../units.ts';
import { answersFileOf, isPasted, ownInputFile } from '../workspace/inputs.ts';
import { digestOfBytes, digestOfInput } from '../workspace/text.ts';
import type { DayRunner } from './runner.ts';
import { AOCRUNNER, type DecidedDay, works, writtenParts } from './terms.ts';

/** What the site has accepted, or else what is recorded, for the input that the day is tried on. */
export function acceptedAnswerOf(runner: DayRunner, part: Part): string | undefined {
  const file = ownInputFile(runner);
  const recorded = readRecorded(file)[`part${part}`] ?? undefined;
  if (isPasted(file)) return acceptedAnswer(readGuesses(runner), part) ?? recorded;
  // A clone has the answers without their input, and their hash says whether that is the collection's.
  const isSameInput = runner.input && readAnswersFile(file).input === digestOfInput(runner.input);
  return isSameInput ? recorded : undefined;
}

/** Saves the samples and the input, with the answers of the parts that work. Returns what there is to say. */
export function bringInputs(changes: Changes, home: string, decided: DecidedDay): string {
  const { day } = decided;
  const parts = writtenParts(decided);
  const folder = join(home, 'inputs', day.name);
  const samples = parts
    .filter((one) => works(one) && one.run.way.call === AOCRUNNER)
    .flatMap(({ part, run }) => run.aocrunner?.samples.filter((one) => one.part === part) ?? []);
  bringSamples(changes, folder, samples);

  const file = ownInputFile({ inputs: folder });
  const inputs = parts.flatMap(({ run }) => run.input ?? []);
  const [theirs, forPart2 = theirs] = inputs;
  if (!theirs || !forPart2) return '';
  const digest = digestOfInput(theirs);
  const ownDigest = digestOfInput(file);
  if (ownDigest && ownDigest !== digest) return 'the input that was here is another, and was kept';
  if (!ownDigest) changes.write(file, readFileSync(theirs));

  if (digestOfInput(forPart2) !== digest) {
    const second = join(folder, 'input.part2.txt');
    if (!existsSync(second)) changes.write(second, readFileSync(forPart2));
    return 'with its input, and another one for part 2';
  }

  // aocrunner overwrites these on every run, so they are no verdicts. Only the site gives stars.
  const recorded: Recorded = {};
  for (const { part } of parts.filter(works)) {
    const result = day.results[part - 1];
    if (result !== undefined) recorded[`part${part}`] = result;
  }
  const count = Object.keys(recorded).length;
  const isKnown = existsSync(answersFileOf(file)) || existsSync(logFile({ inputs: folder }));
  if (count === 0 || isKnown || theirs === file) return 'with its input';
  changes.write(answersFileOf(file), answersText({ ...recorded, input: digest }));
  return `with its input and ${counted(count, 'answer')}`;
}

function bringSamples(changes: Changes, folder: string, samples: AocrunnerTest[]): void {
  const answersByInput = new Map<string, Recorded>();
  for (const { part, input, expected } of samples) {
    answersByInput.set(input, { ...answersByInput.get(input), [`part${part}`]: expected });
  }
  const fileFor = (number: number): string => join(folder, `sample${number}.txt`);
  for (const [input, answers] of answersByInput) {
    const digest = digestOfBytes(Buffer.from(input));
    let number = 1;
    while (existsSync(fileFor(number)) && digestOfInput(fileFor(number)) !== digest) number++;
    if (existsSync(fileFor(number))) continue;
    changes.write(fileFor(number), `${input}\n`);
    changes.write(answersFileOf(fileFor(number)), answersText(answers));
  }
}
