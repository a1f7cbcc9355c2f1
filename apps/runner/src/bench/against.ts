// Compares the working tree with a commit. The two take turns of a few milliseconds, so that whatever
// else the machine does hits both alike. V8 can compile the same code better in one session than in
// another, so the turns are repeated in several fresh pairs of sessions, and a verdict needs
// nearly all the pairs behind it.
import type { AnswerText } from '@p/puzzle';
import { median } from 'simple-statistics';
import { refusal } from '../failure.ts';
import {
  countedLoad,
  failedPart,
  hasAnswer,
  type PartResult,
  solveIn,
  withoutAnswer,
} from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import type { Commit } from '../workspace/commit.ts';
import { puzzleNamed, type PuzzlePackage } from '../workspace/packages.ts';
import { type Entry, hasGoodAnswer, measured, unmeasured } from './measure.ts';
import { freshTimer, keepsWork, type Timer, shown, warmTimer } from './timers.ts';

export interface Comparison extends Entry {
  against: string;
  baseMedianMs: number | null;
  baseLoadMs?: number;
  /** Above 1, the working tree is slower. */
  ratio: number | null;
  verdict: 'slower' | 'faster' | 'same' | 'not compared';
  note?: string;
}

type Outcome = Omit<Comparison, 'against'>;
type Work = Pick<Entry, 'medianMs' | 'loadMs'>;
type Side = [cold: PartResult, timer: Timer];

const PAIRS = 5;
/** A turn from a fresh state has to start a worker, so there are fewer. */
const [TURNS, FRESH_TURNS] = [8, 3];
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
  const oldPuzzle = puzzleNamed(oldHome, request.puzzle.name);
  const pairs: Outcome[] = [];
  do {
    sandbox.stop();
    const pair = await comparePair(sandbox, request, oldPuzzle, pairs[0]?.remembers);
    if (pair.ratio === null) return pair;
    pairs.push(pair);
  } while (
    pairs.length < (isSlow(pairs[0]!.medianMs!, pairs[0]!.baseMedianMs!) ? SLOW_PAIRS : PAIRS)
  );
  return { ...combined(pairs), verdict: verdictOn(pairs.map(({ ratio }) => ratio!)) };
}

/** If either version keeps work between calls, both are timed from a fresh state. */
function comparePair(
  sandbox: Sandbox,
  request: Request,
  oldPuzzle: PuzzlePackage | undefined,
  remembers: boolean | undefined,
): Promise<Outcome> {
  return sandbox.withSession(request.puzzle, async (session) => {
    const cold = await solveIn(session, request);
    if (cold.failure || cold.status === 'wrong') return notCompared(cold);
    if (!oldPuzzle) return notCompared(cold, 'the commit does not have this puzzle');
    const oldRequest = { ...request, puzzle: oldPuzzle };
    return sandbox.withSession(oldPuzzle, async (oldSession) => {
      const oldCold = await solveIn(oldSession, oldRequest);
      if (!hasAnswer(oldCold)) {
        return notCompared(cold, `at the commit: ${oldCold.failure?.message ?? 'not solved'}`);
      }
      await requireSameAnswer(session, request, cold, oldCold);
      remembers ??= (await keepsWork(sandbox, request)) || (await keepsWork(sandbox, oldRequest));
      const sideOf = (session: Session, request: Request, cold: PartResult): Side => [
        cold,
        remembers ? freshTimer(sandbox, request, cold) : warmTimer(session, request, cold),
      ];
      const outcome = await takeTurns(
        sideOf(session, request, cold),
        sideOf(oldSession, oldRequest, oldCold),
        remembers ? FRESH_TURNS : TURNS,
      );
      return { ...outcome, remembers };
    });
  });
}

async function requireSameAnswer(
  session: Session,
  request: Request,
  now: PartResult,
  old: PartResult,
): Promise<void> {
  const answers: [AnswerText, AnswerText] = [now.answer, old.answer];
  const isSolved = hasGoodAnswer(now);
  if (isSolved && (await session.call('agree', { ...request, answers }, request.timeout))) return;
  throw refusal(
    `the answers differ: ${shown(old.answer)} at the commit, and ${isSolved ? shown(now.answer) : 'none'} now`,
  );
}

async function takeTurns(current: Side, old: Side, count: number): Promise<Outcome> {
  const time = async ([cold, timer]: Side, budgetMs: number): Promise<Entry> =>
    measured(cold, await timer(budgetMs));
  const takeTurn = async (budgetMs: number, isOldFirst: boolean): Promise<Outcome> => {
    const earlyBase = isOldFirst ? await time(old, budgetMs) : undefined;
    const own = await time(current, budgetMs);
    const base = earlyBase ?? (await time(old, budgetMs));
    const ratio = ratioOf(own, base);
    return { ...own, baseMedianMs: base.medianMs, baseLoadMs: base.loadMs, ratio, verdict: 'same' };
  };

  const warmUp = await takeTurn(WARM_UP_MS, true);
  if (isSlow(warmUp.medianMs!, warmUp.baseMedianMs!)) return warmUp;
  const turns: Outcome[] = [];
  while (turns.length < count) turns.push(await takeTurn(TURN_MS, turns.length % 2 === 1));
  return combined(turns);
}

/** Load time counts only if it has changed. Otherwise a long one would hide a slowdown of the solver. */
function ratioOf(own: Work, base: Work): number {
  const [ownLoad = 0, baseLoad = 0] = [own.loadMs, base.loadMs];
  const isAlike = Math.max(ownLoad, baseLoad) <= CLEAR_RATIO * Math.min(ownLoad, baseLoad);
  if (isAlike) return own.medianMs! / base.medianMs!;
  return (own.medianMs! + ownLoad) / (base.medianMs! + baseLoad);
}

function isSlow(...times: number[]): boolean {
  return Math.max(...times) > SLOW_MS;
}

function combined(outcomes: Outcome[]): Outcome {
  const middle = (figure: Extract<keyof Outcome, `${string}Ms`> | 'ratio'): number =>
    median(outcomes.map((outcome) => outcome[figure] ?? 0));
  return {
    ...outcomes[0]!,
    coldMs: middle('coldMs'),
    medianMs: middle('medianMs'),
    p99Ms: middle('p99Ms'),
    marginPercent: null,
    samples: outcomes.reduce((sum, { samples }) => sum + samples, 0),
    loadMs: countedLoad(middle('loadMs')),
    baseMedianMs: middle('baseMedianMs'),
    baseLoadMs: countedLoad(middle('baseLoadMs')),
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
