import { PARTS } from '@p/puzzle';
import { usageFailure } from '../failure.ts';
import { describe, variantsOf } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import { readWholeLog } from '../workspace/guesses.ts';
import { givenInput, storedInput } from '../workspace/inputs.ts';
import { listPuzzles, type PuzzlePackage } from '../workspace/packages.ts';
import type { RequestFlags } from './flags.ts';
import type { Invocation } from './program.ts';
import type { OptionsOf } from './puzzle-flags.ts';

/** A request for each part of each named puzzle, or else of every puzzle. */
export async function requestsFor(
  { context, sandbox }: Invocation,
  named: PuzzlePackage[],
  flags: RequestFlags,
  optionsOf: OptionsOf,
): Promise<Request[]> {
  const needsName = (['input', 'variant', 'expect'] as const).find((flag) => flag in flags);
  if (needsName && named.length === 0)
    throw usageFailure(`--${needsName} needs the name of a puzzle`);
  const { variant, expect, timeout } = flags;
  const given = flags.input === undefined ? undefined : await givenInput(context, flags.input);
  // An answer from the puzzle's text is the example's, unless another input is named.
  const example = flags.example ?? (expect === undefined ? undefined : 1);
  const requests: Request[] = [];
  for (const puzzle of named.length > 0 ? named : listPuzzles(context.home)) {
    const input = given ?? storedInput(context, puzzle, example);
    await migrate(puzzle);
    const model = { puzzle, input, options: optionsOf(puzzle), variant, expect, timeout };
    let parts = flags.part ? [flags.part] : PARTS;
    if (variant !== undefined) {
      // A puzzle that is broken, or has no such variant, says so when it is run.
      const description = await describe(sandbox, model).catch(() => undefined);
      const offered = parts.filter(
        (part) => description && variantsOf(description, part).includes(variant),
      );
      if (offered.length > 0) parts = offered;
    }
    requests.push(...parts.map((part) => ({ ...model, part })));
  }
  return requests;
}

/** A workspace may be read-only, and its files then still open as they are. */
async function migrate(puzzle: PuzzlePackage): Promise<void> {
  try {
    if (readWholeLog(puzzle).guesses.every(({ input }) => input)) return;
    await (await import('../workspace/verdicts.ts')).tieToInput(puzzle);
  } catch {
    // A damaged log is reported by whatever needs it.
  }
}
