// The sample files. samples.json says what was written into each, so that what the player has
// changed since is known, and left alone.
import type { OptionValues, Part } from '@p/puzzle';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readRecorded } from '../../answers/recorded.ts';
import type { Recorded } from '../../answers/schema.ts';
import { removeAnswersFile, updateRecorded } from '../../answers/writer.ts';
import { usageFailure } from '../../failure.ts';
import { slashed } from '../../workspace/context.ts';
import { answersFileOf } from '../../workspace/inputs.ts';
import type { PuzzlePackage } from '../../workspace/packages.ts';
import { readSaved, removeSaved, saveFile, saveJson, withLock } from '../../workspace/saving.ts';
import { readText } from '../../workspace/text.ts';
import type { Suggestion } from './find.ts';

export interface Sample extends Suggestion {
  part: Part;
  /** Such as sample1.txt. */
  name: string;
  /** The player has picked it, so it is no longer a suggestion. */
  isMended?: boolean;
}

/** A sample as the player wants it. Its options are kept in its answers file. */
export interface SamplePick extends Suggestion {
  options?: OptionValues;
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
  return withIndex(puzzle, async (sampleIndex) => {
    if (sampleIndex.offered.includes(part)) return false;
    sampleIndex.offered.push(part);
    for (const suggestion of suggestions) {
      // An answer that opens its sentence has no words before it. Saved as '', it would pass for mended.
      const context = suggestion.context || undefined;
      await add(puzzle, sampleIndex, part, { ...suggestion, context });
    }
    return true;
  });
}

/** Puts the player's pick, or nothing, in place of the suggestions for a part. */
export function replaceSamples(
  puzzle: PuzzlePackage,
  part: Part,
  pick?: SamplePick,
): Promise<void> {
  return withIndex(puzzle, async (sampleIndex) => {
    for (const sample of currentIn(puzzle, sampleIndex, part)) {
      await removeAnswer(puzzle, sample);
      // The files go too, unless the player has edited them or the other part uses them.
      if (!isUntouched(puzzle, sampleIndex, sample.name)) continue;
      const file = join(puzzle.inputs, sample.name);
      const others = sampleIndex.samples.filter((other) => other !== sample);
      const isShared = others.some(
        (other) => other.name === sample.name && other.answer !== undefined,
      );
      // Without this entry, the options that stay for the other part would look like an edit.
      if (isShared && sample.isMended && readRecorded(file).options) continue;
      sampleIndex.samples = others;
      if (others.some(({ name }) => name === sample.name)) continue;
      removeAnswersFile(file);
      removeSaved(file);
    }
    if (!sampleIndex.offered.includes(part)) sampleIndex.offered.push(part);
    if (pick) await add(puzzle, sampleIndex, part, { ...pick, isMended: true });
  });
}

/** Takes back a suggested answer, and leaves its input. */
export function dropAnswer(puzzle: PuzzlePackage, { name, part }: Sample): Promise<void> {
  return withIndex(puzzle, async (sampleIndex) => {
    const sample = currentIn(puzzle, sampleIndex, part).find((one) => one.name === name);
    if (sample) await removeAnswer(puzzle, sample);
  });
}

/**
 * The samples that the player has not edited: the input, and the answer for this part, are as they were
 * saved.
 */
export function currentSamples(puzzle: PuzzlePackage, part: Part): Sample[] {
  return currentIn(puzzle, readIndex(puzzle), part);
}

/** The current samples that the player has not mended. Version 0.2 marked those only by an empty `context`. */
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
    const hasItsOptions = !recorded.options || isMendedFile(sampleIndex, sample.name);
    return recorded[`part${part}`] === sample.answer && hasItsOptions;
  });
}

/**
 * Parts with the same input share one file, and so its options. A part gets a file of its own if the player
 * has edited that one, or wants other options.
 */
async function add(
  puzzle: PuzzlePackage,
  sampleIndex: SampleIndex,
  part: Part,
  pick: SamplePick & { isMended?: boolean },
): Promise<void> {
  const { input, block, answer, context, isMended, options } = pick;
  const canShare = ({ name, input: theirs }: Sample): boolean =>
    theirs === input &&
    isUntouched(puzzle, sampleIndex, name) &&
    (!options || isDeepStrictEqual(options, readRecorded(join(puzzle.inputs, name)).options));
  const shared = sampleIndex.samples.find(canShare);
  // An input without an answer is still worth saving, to try the solver on. This one is saved already.
  if (answer === undefined && shared) return;
  const name = shared?.name ?? freeName(puzzle);
  const file = join(puzzle.inputs, name);
  if (!shared) {
    // The index may still have entries for a deleted file of this name.
    sampleIndex.samples = sampleIndex.samples.filter((sample) => sample.name !== name);
    saveFile(file, `${input}\n`);
  }
  const isReplaced = (one: Sample): boolean =>
    one.name === name && one.part === part && one.answer === undefined;
  sampleIndex.samples = sampleIndex.samples.filter((one) => !isReplaced(one));
  sampleIndex.samples.push({ name, part, input, block, answer, context, isMended });
  await updateRecorded(file, (before) => ({
    ...answersOf(sampleIndex, name),
    options: options ?? before.options,
  }));
}

async function removeAnswer(puzzle: PuzzlePackage, sample: Sample): Promise<void> {
  const file = join(puzzle.inputs, sample.name);
  await updateRecorded(file, (before) => ({ ...before, [`part${sample.part}`]: undefined }));
  sample.answer = undefined;
  sample.context = undefined;
}

function isMendedFile({ samples }: SampleIndex, name: string): boolean {
  return samples.some((sample) => sample.name === name && sample.isMended);
}

function freeName(puzzle: PuzzlePackage): string {
  for (let number = 1; ; number++) {
    const file = join(puzzle.inputs, `sample${number}.txt`);
    if (!existsSync(file) && !existsSync(answersFileOf(file))) return `sample${number}.txt`;
  }
}

function answersOf({ samples }: SampleIndex, name: string): Recorded {
  const answered = samples.filter((sample) => sample.name === name && sample.answer !== undefined);
  return Object.fromEntries(answered.map(({ part, answer }) => [`part${part}`, answer]));
}

function hasItsInput(puzzle: PuzzlePackage, { name, input }: Sample): boolean {
  const file = join(puzzle.inputs, name);
  return existsSync(file) && readText(file) === `${input}\n`;
}

/** Whether a sample's file and its answers file are as they were saved, for all parts. */
function isUntouched(puzzle: PuzzlePackage, sampleIndex: SampleIndex, name: string): boolean {
  const sample = sampleIndex.samples.find((one) => one.name === name)!;
  const { options, ...answers } = readRecorded(join(puzzle.inputs, name));
  if (options && !isMendedFile(sampleIndex, name)) return false;
  return hasItsInput(puzzle, sample) && isDeepStrictEqual(answers, answersOf(sampleIndex, name));
}

function readIndex(puzzle: PuzzlePackage): SampleIndex {
  const file = join(puzzle.inputs, 'samples.json');
  const text = readSaved(file);
  if (text === undefined) return { offered: [], samples: [] };
  try {
    const content = JSON.parse(text) as Partial<SampleIndex> | null;
    const { offered, samples } = content ?? {};
    if (Array.isArray(offered) && Array.isArray(samples)) return { offered, samples };
    throw new Error('it lacks the list "offered" or "samples"');
  } catch (error) {
    throw usageFailure(`${slashed(file)} is damaged; delete it (${(error as Error).message})`);
  }
}

function withIndex<T>(
  puzzle: PuzzlePackage,
  change: (sampleIndex: SampleIndex) => Promise<T>,
): Promise<T> {
  const file = join(puzzle.inputs, 'samples.json');
  return withLock(file, async () => {
    const sampleIndex = readIndex(puzzle);
    const before = JSON.stringify(sampleIndex);
    const result = await change(sampleIndex);
    if (JSON.stringify(sampleIndex) !== before) saveJson(file, sampleIndex);
    return result;
  });
}
