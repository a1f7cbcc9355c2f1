// The sample files. samples.json says what was written into each, so that what the player has
// changed since is known, and left alone.
import type { Part } from '@p/puzzle';
import { answersFileOf, readRecorded, readText } from '@p/puzzle/files';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { usageFailure } from '../../failure.ts';
import type { PuzzlePackage } from '../../workspace/packages.ts';
import { saveFile, saveJson, withLock } from '../../workspace/saving.ts';
import type { Suggestion } from './find.ts';

export interface Sample extends Suggestion {
  part: Part;
  /** Such as sample1.txt. */
  name: string;
  /** The player has picked it, so it is no longer a suggestion. */
  isMended?: boolean;
}

interface SampleIndex {
  /** The parts whose samples have been offered. One that was dropped or deleted does not come back. */
  offered: Part[];
  samples: Sample[];
}

/** Saves the suggestions for a part, once. Returns whether it did. */
export function offerSamples(
  puzzle: PuzzlePackage,
  part: Part,
  suggestions: Suggestion[],
): Promise<boolean> {
  return withIndex(puzzle, (sampleIndex) => {
    if (sampleIndex.offered.includes(part)) return false;
    sampleIndex.offered.push(part);
    for (const suggestion of suggestions) add(puzzle, sampleIndex, part, suggestion);
    return true;
  });
}

/** Puts the player's pick, or nothing, in place of the suggestions for a part. */
export function replaceSamples(
  puzzle: PuzzlePackage,
  part: Part,
  pick?: Suggestion,
): Promise<void> {
  return withIndex(puzzle, (sampleIndex) => {
    for (const sample of currentIn(puzzle, sampleIndex, part)) {
      removeAnswer(puzzle, sample);
      if (!isUntouched(puzzle, sampleIndex, sample.name)) continue;
      sampleIndex.samples = sampleIndex.samples.filter((other) => other !== sample);
      if (sampleIndex.samples.some(({ name }) => name === sample.name)) continue;
      const file = join(puzzle.inputs, sample.name);
      for (const path of [answersFileOf(file), file]) rmSync(path, { force: true });
    }
    if (!sampleIndex.offered.includes(part)) sampleIndex.offered.push(part);
    if (pick) add(puzzle, sampleIndex, part, { ...pick, isMended: true });
  });
}

/** Takes back a suggested answer, and leaves its input. */
export function dropAnswer(puzzle: PuzzlePackage, { name, part }: Sample): Promise<void> {
  return withIndex(puzzle, (sampleIndex) => {
    const sample = currentIn(puzzle, sampleIndex, part).find((one) => one.name === name);
    if (sample) removeAnswer(puzzle, sample);
  });
}

/**
 * The samples that the player has not edited: the input, and the answer for this part, are as they were
 * saved.
 */
export function currentSamples(puzzle: PuzzlePackage, part: Part): Sample[] {
  return currentIn(puzzle, readIndex(puzzle), part);
}

/** Version 0.2 marked a mended answer only by leaving out the words before it. */
export function suggestedSamples(puzzle: PuzzlePackage, part: Part): Sample[] {
  return currentSamples(puzzle, part).filter(
    ({ isMended, context }) => !isMended && context !== '',
  );
}

export function isSuggested(puzzle: PuzzlePackage, file: string, part: Part): boolean {
  return suggestedSamples(puzzle, part).some(({ name }) => join(puzzle.inputs, name) === file);
}

function currentIn(puzzle: PuzzlePackage, sampleIndex: SampleIndex, part: Part): Sample[] {
  return sampleIndex.samples.filter((sample) => {
    if (sample.part !== part || !hasItsInput(puzzle, sample)) return false;
    const recorded = readRecorded(join(puzzle.inputs, sample.name));
    return recorded[`part${part}`] === sample.answer && !recorded.options;
  });
}

/** Parts with the same input share its file, unless the player has touched that. */
function add(
  puzzle: PuzzlePackage,
  sampleIndex: SampleIndex,
  part: Part,
  suggestion: Omit<Sample, 'part' | 'name'>,
): void {
  const shared = sampleIndex.samples.find(
    ({ name, input }) => input === suggestion.input && isUntouched(puzzle, sampleIndex, name),
  );
  // Without its answer, an input is still something to try the solver on.
  if (suggestion.answer === undefined && shared) return;
  const name = shared?.name ?? freeName(puzzle);
  const file = join(puzzle.inputs, name);
  if (!shared) sampleIndex.samples = sampleIndex.samples.filter((sample) => sample.name !== name);
  const { input, block, answer, context, isMended } = suggestion;
  sampleIndex.samples.push({ name, part, input, block, answer, context, isMended });
  if (!shared) saveFile(file, `${input}\n`);
  saveJson(answersFileOf(file), answersOf(sampleIndex, name));
}

function removeAnswer(puzzle: PuzzlePackage, sample: Sample): void {
  const file = join(puzzle.inputs, sample.name);
  saveJson(answersFileOf(file), { ...readRecorded(file), [`part${sample.part}`]: undefined });
  sample.answer = sample.context = undefined;
}

function freeName(puzzle: PuzzlePackage): string {
  for (let number = 1; ; number++) {
    const file = join(puzzle.inputs, `sample${number}.txt`);
    if (!existsSync(file) && !existsSync(answersFileOf(file))) return `sample${number}.txt`;
  }
}

function answersOf({ samples }: SampleIndex, name: string): object {
  const answered = samples.filter((sample) => sample.name === name && sample.answer !== undefined);
  return Object.fromEntries(answered.map(({ part, answer }) => [`part${part}`, answer]));
}

function hasItsInput(puzzle: PuzzlePackage, { name, input }: Sample): boolean {
  const file = join(puzzle.inputs, name);
  return existsSync(file) && readText(file) === `${input}\n`;
}

function isUntouched(puzzle: PuzzlePackage, sampleIndex: SampleIndex, name: string): boolean {
  const sample = sampleIndex.samples.find((one) => one.name === name)!;
  const answers = readRecorded(join(puzzle.inputs, name));
  return hasItsInput(puzzle, sample) && isDeepStrictEqual(answers, answersOf(sampleIndex, name));
}

function readIndex(puzzle: PuzzlePackage): SampleIndex {
  const file = join(puzzle.inputs, 'samples.json');
  if (!existsSync(file)) return { offered: [], samples: [] };
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as SampleIndex;
  } catch (error) {
    throw usageFailure(`${file} is damaged; delete it (${(error as Error).message})`);
  }
}

function withIndex<T>(puzzle: PuzzlePackage, change: (sampleIndex: SampleIndex) => T): Promise<T> {
  const file = join(puzzle.inputs, 'samples.json');
  return withLock(file, () => {
    const sampleIndex = readIndex(puzzle);
    const before = JSON.stringify(sampleIndex);
    const result = change(sampleIndex);
    if (JSON.stringify(sampleIndex) !== before) saveJson(file, sampleIndex);
    return result;
  });
}
