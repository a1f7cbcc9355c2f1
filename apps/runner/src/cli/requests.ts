import { AOC_PARTS, type Part, PARTS } from '@p/puzzle';
import { openAnswers } from '../answers/writer.ts';
import { usageFailure } from '../failure.ts';
import { printNote } from '../print/terminal.ts';
import { withUnneededInputs } from '../run/requests.ts';
import { describe, variantsOf } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Context } from '../workspace/context.ts';
import { givenInput, storedInput } from '../workspace/inputs.ts';
import { listPuzzles, type PuzzlePackage } from '../workspace/packages.ts';
import { type RequestFlags, timeoutFor } from './flags.ts';
import type { Invocation } from './dispatch.ts';
import type { OptionsOf } from './puzzle-flags.ts';

/** Those that are named, or else every puzzle. */
export function puzzlesToRun(
  { home }: Context,
  named: PuzzlePackage[],
  flags: RequestFlags,
): PuzzlePackage[] {
  if (named.length > 0) return named;
  const needsName = (['input', 'variant', 'expect'] as const).find((flag) => flag in flags);
  if (needsName) throw usageFailure(`--${needsName} needs the name of a puzzle`);
  const all = listPuzzles(home);
  if (all.length === 0) printNote('There is no puzzle yet. To make one: pnpm new <date or name>');
  return all;
}

/** A request for each part. A puzzle is looked at only when its turn has come. */
export async function* requestsFor(
  { context, sandbox }: Invocation,
  puzzles: PuzzlePackage[],
  flags: RequestFlags,
  optionsOf: OptionsOf,
): AsyncGenerator<Request, void> {
  const { variant, expect } = flags;
  const timeout = timeoutFor(flags.timeout, puzzles.length);
  const given = flags.input === undefined ? undefined : await givenInput(context, flags.input);
  // An answer from the puzzle's text is the example's, unless another input is named.
  const example = flags.example ?? (expect === undefined ? undefined : 1);
  for (const puzzle of puzzles) {
    await openAnswers(puzzle);
    const inputOf = given ?? storedInput(context, puzzle, example);
    const model = { puzzle, options: optionsOf(puzzle), variant, expect, timeout };
    const parts = await partsToRun(sandbox, model, flags.part);
    const requests = parts.map((part) => ({ ...model, part, input: inputOf(part) }));
    yield* await withUnneededInputs(sandbox, requests);
  }
}

/** One puzzle's requests, as an array. */
export async function requestsForOne(
  invocation: Invocation,
  puzzle: PuzzlePackage,
  flags: RequestFlags,
  optionsOf: OptionsOf,
): Promise<Request[]> {
  const requests: Request[] = [];
  for await (const request of requestsFor(invocation, [puzzle], flags, optionsOf))
    requests.push(request);
  return requests;
}

/** A puzzle has the parts that it exports, and a day of Advent of Code always has two. */
async function partsToRun(
  sandbox: Sandbox,
  model: Pick<Request, 'puzzle' | 'variant' | 'timeout'>,
  only: Part | undefined,
): Promise<Part[]> {
  if (only !== undefined) return [only];
  const { puzzle, variant } = model;
  // A puzzle that is broken, or has no such variant, says so when it is run.
  const description = await describe(sandbox, model).catch(() => undefined);
  if (!description?.parts.includes(1)) return [...AOC_PARTS];
  const ofVariant = PARTS.filter((part) => variantsOf(description, part).includes(variant ?? ''));
  if (ofVariant.length > 0) return ofVariant;
  return PARTS.filter(
    (part) => description.parts.includes(part) || (puzzle.aoc && AOC_PARTS.includes(part)),
  );
}
