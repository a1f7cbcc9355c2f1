import { quote } from '@p/io';
import { AOC_PARTS, type OptionValues, type Part } from '@p/puzzle';
import { join } from 'node:path';
import { readRecorded, recordedParts } from '../answers/recorded.ts';
import { acceptedAnswer, readGuesses } from '../answers/guesses.ts';
import { usageFailure } from '../failure.ts';
import { printSamples, printText } from '../print/puzzle.ts';
import { colours, print } from '../print/terminal.ts';
import { type PartResult, solve } from '../run/solve.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { type PuzzlePage, plainTextOf } from '../site/page.ts';
import { suggestSamples } from '../site/samples/find.ts';
import { inputOf } from '../site/samples/inputs.ts';
import {
  dropAnswer,
  offerSamples,
  type SamplePick,
  replaceSamples,
  suggestedSamples,
  currentSamples,
} from '../site/samples/store.ts';
import { storedPage } from '../site/text.ts';
import { counted } from '../units.ts';
import { slashedPath } from '../workspace/context.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import { exampleFiles, inputAt, ownInputFile } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';

/** A sample may need other options than the real input, and never finish without them. */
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
    const areNew = await offerSamples(puzzle, part, suggestions[part - 1]!);
    if (areNew) await dropWrongSamples(sandbox, puzzle, part);
    if (part >= from) listSamples(puzzle, part);
  }
  const lastPart = parts.at(-1)!;
  if (lastPart >= from)
    print(colours.dim(`The samples are suggestions. ${howToMend(puzzle, lastPart)}`));
}

function listSamples(puzzle: PuzzlePackage, part: Part): void {
  const samples = currentSamples(puzzle, part);
  const recorded = exampleFiles(puzzle).filter((file) => recordedParts(file).includes(part));
  const names = recorded.map((file) => slashedPath(puzzle.inputs, file));
  const own = names.filter((name) => !samples.some((sample) => sample.name === name));
  printSamples(part, samples, own);
}

function partsWithPuzzles({ aoc }: PuzzlePackage, page: PuzzlePage): Part[] {
  return AOC_PARTS.filter((part) => part <= page.parts.length && !(aoc && hasNoPuzzle(aoc, part)));
}

export function howToMend({ name }: PuzzlePackage, part: Part): string {
  return `To mend one: pnpm read ${name} --part ${part}, with --block N, --lines A-B, --answer X or --drop`;
}

/**
 * A sample that disagrees with a solver whose answer the site has accepted was a wrong suggestion. Unless the
 * caller knows that `isSolverAccepted`, the solver is first run on the real input to find out.
 */
export async function dropWrongSamples(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  part: Part,
  { isSolverAccepted = false } = {},
): Promise<void> {
  const samples = suggestedSamples(puzzle, part).filter(({ answer }) => answer !== undefined);
  if (samples.length === 0 || acceptedAnswer(readGuesses(puzzle), part) === undefined) return;
  const solveOn = (file: string): Promise<PartResult> => {
    const input = inputAt(sandbox.context, file, part);
    return solve(sandbox, { puzzle, input, part, options: {}, timeout: SAMPLE_TIMEOUT_SECONDS });
  };
  if (!isSolverAccepted) {
    const { accepted } = await solveOn(ownInputFile(puzzle));
    if (!accepted) return;
  }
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
  /** The first and the last line to take from the block, counted from 1. */
  lines?: [first: number, last: number];
  answer?: string;
  options?: OptionValues;
  drop?: boolean;
}

export async function mendSample(
  puzzle: PuzzlePackage,
  correction: SampleCorrection,
): Promise<void> {
  const page = storedPage(puzzle);
  if (!page) throw usageFailure(`${puzzle.name} has no text to take a sample from`);
  const part = correction.part ?? partsWithPuzzles(puzzle, page).at(-1)!;
  const pick = correction.drop ? undefined : corrected(puzzle, page, { ...correction, part });
  await replaceSamples(puzzle, part, pick);
  listSamples(puzzle, part);
}

/** `3-8`, or `3` for one line. */
export function parseLines(text: string): SampleCorrection['lines'] {
  const match = /^(\d+)(?: *- *(\d+))?$/.exec(text.trim());
  if (match) {
    const first = Number(match[1]);
    const last = Number(match[2] ?? match[1]);
    if (first >= 1 && last >= first) return [first, last];
  }
  throw usageFailure(`expected lines such as 1-6, found ${quote(text)}`);
}

/** What the correction leaves out stays as the part's sample has it. */
function corrected(
  puzzle: PuzzlePackage,
  page: PuzzlePage,
  correction: SampleCorrection & { part: Part },
): SamplePick {
  const { part, lines, answer, options } = correction;
  const [current] = currentSamples(puzzle, part);
  const sample = current ?? suggestSamples(page.parts)[part - 1]?.[0];
  const block = correction.block ?? (lines ? sample?.block : undefined);
  const source = block === undefined ? sample : { block, input: textOfBlock(page, block, lines) };
  if (!source) throw usageFailure(`part ${part} has no sample yet; name a block`);
  if (lines && block === undefined)
    throw usageFailure('the sample is from no block; name one to take the lines from');

  const earlierOptions = current && readRecorded(join(puzzle.inputs, current.name)).options;
  return {
    input: source.input,
    block: source.block,
    answer: answer?.trim() ?? sample?.answer,
    context: answer === undefined ? sample?.context : '',
    options: options ? { ...earlierOptions, ...options } : earlierOptions,
  };
}

function textOfBlock(page: PuzzlePage, number: number, lines: SampleCorrection['lines']): string {
  const blocks = page.parts.flat().filter(({ kind }) => kind === 'pre');
  const block = blocks.find((one) => one.number === number);
  if (!block) throw usageFailure(`there is no block ${number}: the text has ${blocks.length}`);
  if (!lines) return inputOf(block);
  const all = plainTextOf(block).split('\n');
  const [first, last] = lines;
  if (last > all.length)
    throw usageFailure(`block ${number} has only ${counted(all.length, 'line')}`);
  const text = all.slice(first - 1, last).join('\n');
  if (text.trim() === '') throw usageFailure(`those lines of block ${number} are blank`);
  return text;
}
