import { quote } from '@p/io';
import { type Part, AOC_PARTS } from '@p/puzzle';
import { join } from 'node:path';
import { usageFailure } from '../failure.ts';
import { printSamples, printText } from '../print/puzzle.ts';
import { colours, print } from '../print/terminal.ts';
import { solve } from '../run/solve.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { PuzzlePage } from '../site/page.ts';
import { suggestSamples } from '../site/samples/find.ts';
import { inputOf } from '../site/samples/inputs.ts';
import {
  dropAnswer,
  offerSamples,
  replaceSamples,
  suggestedSamples,
  currentSamples,
} from '../site/samples/store.ts';
import { storedPage } from '../site/text.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import { acceptedAnswer, readGuesses } from '../workspace/guesses.ts';
import { inputAt, ownInputFile } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';

/** A sample that wants other parameters than the real input may never finish. */
export const SAMPLE_TIMEOUT_SECONDS = 60;

/** Prints the text from a part on, and saves and lists its samples. */
export async function showPage(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  page: PuzzlePage,
  from: Part = 1,
): Promise<void> {
  printText(page.parts.slice(from - 1));
  const suggestions = suggestSamples(page.parts);
  const parts = partsWithPuzzles(puzzle, page);
  for (const part of parts) {
    if (await offerSamples(puzzle, part, suggestions[part - 1]!))
      await dropWrongSamples(sandbox, puzzle, part);
    if (part >= from) printSamples(part, currentSamples(puzzle, part));
  }
  if (parts.at(-1)! >= from)
    print(colours.dim(`The samples are suggestions. ${howToPick(puzzle, parts.at(-1)!)}`));
}

function partsWithPuzzles({ aoc }: PuzzlePackage, page: PuzzlePage): Part[] {
  return AOC_PARTS.filter((part) => part <= page.parts.length && !(aoc && hasNoPuzzle(aoc, part)));
}

export function howToPick({ name }: PuzzlePackage, part: Part): string {
  return `To mend one: pnpm read ${name} --part ${part}, with --block N, --answer X or --drop`;
}

/** A sample that disagrees with a solver whose answer the site has accepted was a wrong suggestion. */
export async function dropWrongSamples(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  part: Part,
  { isSolverAccepted = false } = {},
): Promise<void> {
  const samples = suggestedSamples(puzzle, part).filter(({ answer }) => answer !== undefined);
  if (samples.length === 0 || acceptedAnswer(readGuesses(puzzle), part) === undefined) return;
  const solveOn = (file: string): ReturnType<typeof solve> => {
    const input = inputAt(sandbox.context, file);
    return solve(sandbox, { puzzle, input, part, options: {}, timeout: SAMPLE_TIMEOUT_SECONDS });
  };
  if (!isSolverAccepted && !(await solveOn(ownInputFile(puzzle))).accepted) return;
  for (const sample of samples) {
    const { status, failure } = await solveOn(join(puzzle.inputs, sample.name));
    if (status === 'correct' || failure?.kind === 'build') continue;
    await dropAnswer(puzzle, sample);
    print(
      `Dropped ${quote(sample.answer!)} as part ${part} of ${sample.name}: the accepted solver disagrees, so it was a wrong suggestion.`,
    );
  }
}

export interface SampleCorrection {
  part?: Part;
  block?: number;
  answer?: string;
  drop?: boolean;
}

export async function mendSample(puzzle: PuzzlePackage, flags: SampleCorrection): Promise<void> {
  const page = storedPage(puzzle);
  if (!page) throw usageFailure(`${puzzle.name} has no text to take a sample from`);
  const part = flags.part ?? partsWithPuzzles(puzzle, page).at(-1)!;
  const pres = page.parts.flat().filter(({ kind }) => kind === 'pre');
  const pre = pres.find(({ number }) => number === flags.block);
  if (flags.block !== undefined && !pre) {
    throw usageFailure(`there is no block ${flags.block}: the text has ${pres.length}`);
  }
  const suggestion = currentSamples(puzzle, part)[0] ?? suggestSamples(page.parts)[part - 1]![0];
  const source = pre ? { input: inputOf(pre), block: pre.number } : suggestion;
  if (!source && !flags.drop) throw usageFailure(`part ${part} has no sample yet; add --block`);
  const result =
    flags.answer === undefined ? suggestion : { answer: flags.answer.trim(), context: '' };
  const pick = source && { ...source, answer: result?.answer, context: result?.context };
  await replaceSamples(puzzle, part, flags.drop ? undefined : pick);
  printSamples(part, currentSamples(puzzle, part));
}
