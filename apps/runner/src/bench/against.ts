// Compares the working tree with a commit. The two take turns of a few milliseconds, so that whatever
// else the machine does hits both alike. V8 can compile the same code better in one session than in
// another, so the turns are repeated in several fresh pairs of sessions, and a verdict needs
// nearly all the pairs behind it.
import { median } from 'simple-statistics';
import { failedPart, type PartResult, solveIn, withoutAnswer } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import type { Commit } from '../workspace/commit.ts';
import { puzzleNamed } from '../workspace/packages.ts';
import { type Entry, hasGoodAnswer, measured, sampleAfter, unmeasured } from './measure.ts';

export interface Comparison extends Entry {
  against: string;
  baseMedianMs: number | null;
  /** Above 1, the working tree is slower. */
  ratio: number | null;
  verdict: 'slower' | 'faster' | 'same' | 'not compared';
  note?: string;
}

type Outcome = Omit<Comparison, 'against'>;
type Side = [session: Session, request: Request, cold: PartResult];

const PAIRS = 5;
const TURNS = 8;
const WARM_UP_MS = 150;
const TURN_MS = 12;
/** A solver this slow gets fewer pairs, with one turn each. */
const [SLOW_MS, SLOW_PAIRS] = [300, 3];
/** The median pair has to pass the first ratio, and all pairs but one the second. */
const [CLEAR_RATIO, AGREEING_RATIO] = [1.2, 1.1];

export async function compareWithCommit(
  sandbox: Sandbox,
  request: Request,
  { ref, home }: Commit,
): Promise<Comparison[]> {
  const outcome = await compare(sandbox, request, home).catch((error: unknown) =>
    notCompared(failedPart(request, error)),
  );
  return [{ ...outcome, against: ref }];
}

async function compare(sandbox: Sandbox, request: Request, oldHome: string): Promise<Outcome> {
  if (request.input.kind === 'absent') return notCompared(withoutAnswer(request, 'skipped'));
  const puzzle = puzzleNamed(oldHome, request.puzzle.name);
  const pairs: Outcome[] = [];
  do {
    sandbox.stop();
    const pair = await sandbox.withSession(request.puzzle, async (session) => {
      const cold = await solveIn(session, request);
      if (!hasGoodAnswer(cold)) return notCompared(cold);
      if (!puzzle) return notCompared(cold, 'the commit does not have this puzzle');
      return sandbox.withSession(puzzle, async (oldSession) => {
        const oldCold = await solveIn(oldSession, request);
        if (hasGoodAnswer(oldCold)) {
          return takeTurns([session, request, cold], [oldSession, request, oldCold]);
        }
        const problem = unmeasured(oldCold).failure?.message ?? 'not solved';
        return notCompared(cold, `at the commit: ${problem}`);
      });
    });
    if (pair.ratio === null) return pair;
    pairs.push(pair);
  } while (
    pairs.length < (isSlow(pairs[0]!.medianMs!, pairs[0]!.baseMedianMs!) ? SLOW_PAIRS : PAIRS)
  );
  return { ...combined(pairs), verdict: verdictOn(pairs.map(({ ratio }) => ratio!)) };
}

async function takeTurns(current: Side, old: Side): Promise<Outcome> {
  const time = async (side: Side, budgetMs: number): Promise<Entry> =>
    measured(side[2], await sampleAfter(...side, budgetMs));
  const takeTurn = async (budgetMs: number, isOldFirst: boolean): Promise<Outcome> => {
    const earlyBase = isOldFirst ? await time(old, budgetMs) : undefined;
    const own = await time(current, budgetMs);
    const base = earlyBase ?? (await time(old, budgetMs));
    const [remembers, ratio] = [own.remembers || base.remembers, own.medianMs! / base.medianMs!];
    return { ...own, remembers, baseMedianMs: base.medianMs, ratio, verdict: 'same' };
  };

  const warmUp = await takeTurn(WARM_UP_MS, true);
  if (warmUp.remembers) {
    const note = 'the solver remembers its work between calls, so its warm time says nothing';
    return { ...notCompared(current[2], note), remembers: true };
  }
  if (isSlow(warmUp.medianMs!, warmUp.baseMedianMs!)) return warmUp;
  const turns: Outcome[] = [];
  while (turns.length < TURNS) turns.push(await takeTurn(TURN_MS, turns.length % 2 === 1));
  return { ...combined(turns), remembers: false };
}

function isSlow(...times: number[]): boolean {
  return Math.max(...times) > SLOW_MS;
}

function combined(outcomes: Outcome[]): Outcome {
  const middle = (figure: 'coldMs' | 'medianMs' | 'p99Ms' | 'baseMedianMs' | 'ratio'): number =>
    median(outcomes.map((outcome) => outcome[figure]!));
  return {
    ...outcomes[0]!,
    coldMs: middle('coldMs'),
    medianMs: middle('medianMs'),
    p99Ms: middle('p99Ms'),
    marginPercent: null,
    samples: outcomes.reduce((sum, { samples }) => sum + samples, 0),
    baseMedianMs: middle('baseMedianMs'),
    ratio: middle('ratio'),
  };
}

function notCompared(result: PartResult, note?: string): Outcome {
  return { ...unmeasured(result), baseMedianMs: null, ratio: null, verdict: 'not compared', note };
}

export function verdictOn(ratios: number[]): 'slower' | 'faster' | 'same' {
  const isClear = (values: number[]): boolean =>
    median(values) > CLEAR_RATIO && values.filter((ratio) => ratio <= AGREEING_RATIO).length <= 1;
  if (isClear(ratios)) return 'slower';
  return isClear(ratios.map((ratio) => 1 / ratio)) ? 'faster' : 'same';
}
