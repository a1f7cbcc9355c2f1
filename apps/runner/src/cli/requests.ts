import { AOC_PARTS, type Part, PARTS } from '@p/puzzle';
import { usageFailure } from '../failure.ts';
import { printNote } from '../print/terminal.ts';
import { describe, variantsOf } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Context } from '../workspace/context.ts';
import { readWholeLog } from '../workspace/guesses.ts';
import { givenInput, inputForPart, NO_INPUT, storedInput } from '../workspace/inputs.ts';
import { listPuzzles, type PuzzlePackage } from '../workspace/packages.ts';
import { type RequestFlags, SEVERAL_PUZZLES_TIMEOUT_SECONDS } from './flags.ts';
import type { Invocation } from './program.ts';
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
  const timeout =
    flags.timeout ?? (puzzles.length > 1 ? SEVERAL_PUZZLES_TIMEOUT_SECONDS : undefined);
  const given = flags.input === undefined ? undefined : await givenInput(context, flags.input);
  // An answer from the puzzle's text is the example's, unless another input is named.
  const example = flags.example ?? (expect === undefined ? undefined : 1);
  for (const puzzle of puzzles) {
    const input = given ?? storedInput(context, puzzle, example);
    await migrate(puzzle);
    const model = { puzzle, input, options: optionsOf(puzzle), variant, expect, timeout };
    yield* await forEachPart(sandbox, model, flags.part);
  }
}

/** The same all at once, for one puzzle. */
export async function requestsOf(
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
async function forEachPart(
  sandbox: Sandbox,
  model: Omit<Request, 'part'>,
  only: Part | undefined,
): Promise<Request[]> {
  const { puzzle, input, variant } = model;
  const isKnown = only !== undefined && variant === undefined;
  // A puzzle that is broken, or has no such variant, says so when it is run.
  const description = isKnown ? undefined : await describe(sandbox, model).catch(() => undefined);
  const isLoadable = isKnown || description !== undefined;
  const withoutInput =
    input.kind === 'absent' && isLoadable ? await partsWithoutInput(sandbox, model) : undefined;
  const usual = puzzle.aoc || !description?.parts.includes(1) ? AOC_PARTS : [];
  const parts = only
    ? [only]
    : PARTS.filter((part) => usual.includes(part) || description?.parts.includes(part));
  const offered = parts.filter(
    (part) => description && variantsOf(description, part).includes(variant ?? ''),
  );
  return (offered.length > 0 ? offered : parts).map((part) => {
    const own = inputForPart(sandbox.context, input, part);
    const runsWithout = own.kind === 'absent' && (withoutInput?.includes(part) ?? !puzzle.aoc);
    return { ...model, part, input: runsWithout ? { ...own, name: NO_INPUT, kind: 'file' } : own };
  });
}

function partsWithoutInput(
  sandbox: Sandbox,
  { puzzle, timeout }: Pick<Request, 'puzzle' | 'timeout'>,
): Promise<Part[] | undefined> {
  return sandbox
    .withSession(puzzle, (session) => session.call('partsWithoutInput', {}, timeout))
    .catch(() => undefined);
}

/** A workspace may be read-only, and its files then still open as they are. */
async function migrate(puzzle: PuzzlePackage): Promise<void> {
  try {
    if (readWholeLog(puzzle).guesses.every(({ input }) => input)) return;
    await (await import('../workspace/verdicts.ts')).stampWithInputHash(puzzle);
  } catch {
    // A damaged log is reported by whatever needs it.
  }
}
