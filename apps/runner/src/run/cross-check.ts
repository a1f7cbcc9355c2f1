import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecorded } from '../answers/recorded.ts';
import { Failure, usageFailure } from '../failure.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import { copiedInput } from '../workspace/inputs.ts';
import { readInputText } from '../workspace/text.ts';
import { shrink } from './shrink.ts';
import {
  describe,
  type PartResult,
  solveIn,
  type Subject,
  subjectOf,
  variantsOf,
} from './solve.ts';

export interface CrossCheck extends Subject {
  status: 'agree' | 'disagree' | 'nothing to compare';
  compared: PartResult[];
  /**
   * The variants that timed out, are unsolved or refused the input. They say nothing about which answer
   * is right.
   */
  leftOut: PartResult[];
  disagreement?: {
    variants: string[];
    /** The fewest lines found that still show the disagreement, and how many the input has. */
    lines: string[];
    lineCount: number;
    results: PartResult[];
  };
}

type TwoResults = [reference: PartResult, other: PartResult];

const DEFAULT_TIMEOUT_SECONDS = 20;
/** On a reduced input, a variant gets a second, and this many times what the whole input took. */
const REDUCED_TIMEOUT_FACTOR = 10;

/** The requests are those for one puzzle and one input. */
export async function* crossCheck(
  sandbox: Sandbox,
  requests: Request[],
): AsyncGenerator<CrossCheck, void> {
  const { puzzle, timeout = DEFAULT_TIMEOUT_SECONDS } = requests[0]!;
  const description = await describe(sandbox, { puzzle, timeout });
  const comparable = requests.filter(({ part }) => variantsOf(description, part).length > 0);
  if (comparable.length === 0) {
    throw usageFailure(`${puzzle.name} has no variant to compare; export one in "variants"`);
  }
  for (const request of comparable) {
    const variants = [undefined, ...variantsOf(description, request.part)];
    yield await checkPart(sandbox, { ...request, timeout }, variants);
  }
}

async function checkPart(
  sandbox: Sandbox,
  request: Request,
  variants: (string | undefined)[],
): Promise<CrossCheck> {
  const all = await solveWithEachVariant(sandbox, request, variants);
  if (all.every(({ status }) => status === 'error')) throw new Failure(all[0]!.failure!);
  const compared = all.filter(isComparable);
  const check = {
    ...subjectOf(request),
    compared,
    leftOut: all.filter((one) => !isComparable(one)),
  };
  const reference = compared.find(({ failure }) => !failure);
  if (!reference || compared.length < 2) return { ...check, status: 'nothing to compare' };
  for (const other of compared.filter((result) => result !== reference)) {
    if (!(await differ(sandbox, request, [reference, other]))) continue;
    const disagreement = await smallestDisagreement(sandbox, request, [reference, other], compared);
    return { ...check, status: 'disagree', disagreement };
  }
  return { ...check, status: 'agree' };
}

/** Deletes lines of the input for as long as the pair disagrees, and runs all variants on what is left. */
async function smallestDisagreement(
  sandbox: Sandbox,
  request: Request,
  pair: TwoResults,
  compared: PartResult[],
): Promise<CrossCheck['disagreement']> {
  const file = join(sandbox.context.scratch, 'reduced.txt');
  const options = { ...readRecorded(request.input.owner).options, ...request.options };
  const reduced: Request = { ...request, options, input: copiedInput(request.input.name, file) };
  const solveOn = (
    lines: string[],
    like: PartResult[],
    timeout?: number,
  ): Promise<PartResult[]> => {
    writeFileSync(file, lines.join('\n'));
    const variants = like.map(({ variant }) => variant);
    return solveWithEachVariant(sandbox, { ...reduced, timeout }, variants);
  };

  // Less input should not take much longer. If it does, the deletion has made a loop endless.
  const slowestMs = Math.max(...pair.map(({ ms }) => ms ?? Infinity));
  const timeout = Math.min(request.timeout!, 1 + REDUCED_TIMEOUT_FACTOR * (slowestMs / 1000));
  const all = readInputText(request.input.file).split('\n');
  const lines = await shrink(all, async (kept) => {
    sandbox.warmUp(2);
    const now = (await solveOn(kept, pair, timeout)) as TwoResults;
    // A new failure means that the reduction no longer parses, whatever error the parser throws.
    const failsAsBefore = !now[0].failure && now[1].failure?.kind === pair[1].failure?.kind;
    return failsAsBefore && now.every(isComparable) && differ(sandbox, reduced, now);
  });
  const variants = pair.map(({ variant = 'default' }) => variant);
  const results = await solveOn(lines, compared, request.timeout);
  return { variants, lines, lineCount: all.length, results };
}

async function solveWithEachVariant(
  sandbox: Sandbox,
  request: Request,
  variants: (string | undefined)[],
): Promise<PartResult[]> {
  const results: PartResult[] = [];
  for (const variant of variants) {
    const use = (session: Session): Promise<PartResult> =>
      solveIn(session, { ...request, variant });
    results.push(await sandbox.withSession(request.puzzle, use));
  }
  return results;
}

/** An answer, or a crash. */
function isComparable({ status, failure }: PartResult): boolean {
  return failure ? failure.kind === 'crash' : status !== 'unsolved';
}

async function differ(
  sandbox: Sandbox,
  request: Request,
  [first, second]: TwoResults,
): Promise<boolean> {
  if (second.failure) return true;
  if (first.answer === second.answer) return false;
  const agree = await sandbox.withSession(request.puzzle, (session) =>
    session.call('agree', { ...request, answers: [first.answer, second.answer] }, request.timeout),
  );
  return !agree;
}
