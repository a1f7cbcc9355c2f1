// Compares the working tree with a commit. V8 can compile the same code better in one session than in
// another, so the two are timed in fresh pairs of sessions, until verdict.ts has seen enough of them.
import type { AnswerText } from '@p/puzzle';
import { hasFailed, refusal } from '../failure.ts';
import {
  failedPart,
  hasAnswer,
  LEAST_LOAD_MS,
  type PartResult,
  solve,
  solveIn,
} from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Commit } from '../tools/git.ts';
import { type Cost, type SharedWork, sum, wholeMs } from '../total.ts';
import { puzzleNamed } from '../workspace/packages.ts';
import { isStart, quickestOf, quotedAnswer, type Start, startAgain } from './cold.ts';
import { type Measurement, measureAfter, measured, unmeasured } from './measure.ts';
import { isUnchanged } from './reach.ts';
import { type Change, changeOf, isDecided, isObviouslySlower, ratioOf } from './verdict.ts';
import { keepsWork, medianMsOf, timeWarm } from './warm.ts';

export type Verdict = Change | 'unchanged' | 'not compared';

export interface Comparison extends Measurement {
  against: string;
  baseColdMs: number | null;
  baseLoadMs?: number;
  baseColdShared?: SharedWork;
  baseMedianMs: number | null;
  baseShared?: SharedWork;
  baseRemembers?: boolean;
  /** Above 1, the working tree is slower. */
  coldRatio: number | null;
  coldVerdict: Verdict;
  /** Of the warm times. */
  ratio: number | null;
  warmVerdict: Verdict;
  /** Of both together. It is `mixed` where one is slower and the other faster. */
  verdict: Verdict | 'mixed';
  note?: string;
}

type Finding = Omit<Comparison, 'against'>;

/** The working tree or the commit, and its timings so far. */
interface Version {
  request: Request;
  starts: Start[];
  /** The warm calls of each session. */
  warm: Cost[][];
}

/** The working tree first. */
type Pair = [own: Version, base: Version];

const MOST_STARTS = 30;
const MOST_WARM_SESSIONS = 12;
/** A slow part gets fewer: each figure is taken as it is once its timings have taken this long. */
const ENOUGH_MS = 12_000;
/** Without warm times to back them up, a few unlucky starts must not hide a slowdown. */
const FEWEST_LONE_STARTS = 7;
const ENOUGH_LONE_MS = 3000;

export async function compareWithCommit(
  sandbox: Sandbox,
  request: Request,
  commit: Commit,
): Promise<Comparison> {
  const finding = await compare(sandbox, request, commit).catch((error: unknown) =>
    notCompared(unmeasured(failedPart(request, error))),
  );
  return { ...finding, against: commit.ref };
}

async function compare(sandbox: Sandbox, request: Request, commit: Commit): Promise<Finding> {
  const first = await solve(sandbox, request);
  if (hasFailed(first) || first.status === 'skipped') return notCompared(unmeasured(first));
  const oldPuzzle = puzzleNamed(commit.home, request.puzzle.name);
  if (!oldPuzzle || isUnchanged(request.puzzle, commit)) {
    const entry = await measureAfter(sandbox, request, first);
    if (!oldPuzzle) return notCompared(entry, 'the commit does not have this puzzle');
    return entry.coldMs === null ? notCompared(entry) : unchanged(entry);
  }

  const oldRequest = { ...request, puzzle: oldPuzzle };
  const old = await sandbox.muted.withSession(oldPuzzle, (session) => solveIn(session, oldRequest));
  if (!hasAnswer(old)) {
    return notCompared(unmeasured(first), `at the commit: ${old.failure?.message ?? 'not solved'}`);
  }
  const start = await requireSameAnswer(sandbox, request, first, old);
  return timePair(sandbox, [
    { request, starts: [start], warm: [] },
    { request: oldRequest, starts: [{ ...old, ms: old.ms! }], warm: [] },
  ]);
}

async function requireSameAnswer(
  sandbox: Sandbox,
  request: Request,
  now: PartResult,
  old: PartResult,
): Promise<Start> {
  const answers: [AnswerText, AnswerText] = [now.answer, old.answer];
  const areEquivalent = (): Promise<boolean> =>
    sandbox.muted.withSession(request.puzzle, (session) =>
      session.call('agree', { ...request, answers }, request.timeout),
    );
  if (isStart(now) && (now.answer === old.answer || (await areEquivalent()))) return now;
  const after = isStart(now) ? quotedAnswer(now.answer) : 'none';
  throw refusal(`the answers differ: ${quotedAnswer(old.answer)} at the commit, and ${after} now`);
}

async function timePair(sandbox: Sandbox, pair: Pair): Promise<Finding> {
  const [own, base] = pair;
  // The commit's slow code is not called again, since no warm time could make this a slowdown.
  if (isObviouslySlower(wholeMs(base.starts[0]!), wholeMs(own.starts[0]!))) {
    return {
      ...findingOf(pair),
      note: 'one call of each has settled it, so cold stands in for warm',
    };
  }
  const remembers = await keepsWork(sandbox, own.request, own.starts[0]!.answer);
  const baseRemembers = await keepsWork(sandbox, base.request, base.starts[0]!.answer);
  const hasWarm = !remembers && !baseRemembers;

  for (;;) {
    const needsWarm = hasWarm && needsMore(warmTimesOf(own), warmTimesOf(base), MOST_WARM_SESSIONS);
    const cold = [coldTimesOf(own), coldTimesOf(base)] as const;
    const needsCold = needsMore(...cold, MOST_STARTS) || (!hasWarm && areTooFewAlone(...cold));
    if (!needsWarm && !needsCold) break;
    // So that neither always goes first.
    await startBoth(sandbox, own.starts.length % 2 === 0 ? pair : [base, own], needsWarm);
  }
  const note =
    remembers === baseRemembers
      ? undefined
      : 'one version has no warm time, so cold stands in for both';
  return { ...findingOf(pair), remembers, baseRemembers, note };
}

function needsMore(own: number[], base: number[], most: number): boolean {
  const hasTakenLong = own.length >= 2 && sum([...own, ...base]) > ENOUGH_MS;
  return own.length < most && !hasTakenLong && !isDecided(own, base);
}

function areTooFewAlone(own: number[], base: number[]): boolean {
  const isFew = own.length < FEWEST_LONE_STARTS && sum([...own, ...base]) < ENOUGH_LONE_MS;
  return isFew && changeOf(ratioOf(own, base)) === 'same';
}

/** Both sessions stay open for the warm calls, which take turns. */
function startBoth({ muted }: Sandbox, versions: Pair, withWarm: boolean): Promise<void> {
  const [one, other] = versions;
  return muted.withSession(one.request.puzzle, async (oneSession) => {
    const oneStart = await startAgain(oneSession, one.request, one.starts[0]!);
    one.starts.push(oneStart);
    await muted.withSession(other.request.puzzle, async (otherSession) => {
      const otherStart = await startAgain(otherSession, other.request, other.starts[0]!);
      other.starts.push(otherStart);
      if (!withWarm) return;
      const costs = await timeWarm([
        { session: oneSession, request: one.request, first: oneStart },
        { session: otherSession, request: other.request, first: otherStart },
      ]);
      versions.forEach(({ warm }, side) => warm.push(costs[side]!));
    });
  });
}

function coldTimesOf({ starts }: Version): number[] {
  return starts.map(coldMsOf);
}

/** Only the loading past the least that is reported counts, or a hair's breadth could add a whole millisecond. */
function coldMsOf({ ms, loadMs = LEAST_LOAD_MS }: Cost): number {
  return ms + loadMs - LEAST_LOAD_MS;
}

function warmTimesOf({ warm }: Version): number[] {
  return warm.map(medianMsOf);
}

function findingOf(pair: Pair): Finding {
  const [own, base] = pair.map(({ starts, warm }) => {
    const [quickestWarm] = warm.toSorted((a, b) => medianMsOf(a) - medianMsOf(b));
    return measured(quickestOf(starts), quickestWarm);
  }) as [Measurement, Measurement];
  const coldRatio = ratioOf(coldTimesOf(pair[0]), coldTimesOf(pair[1]));
  const ratio =
    pair[0].warm.length > 0 ? ratioOf(warmTimesOf(pair[0]), warmTimesOf(pair[1])) : coldRatio;
  const [coldVerdict, warmVerdict] = [changeOf(coldRatio), changeOf(ratio)];
  const verdict = verdictOnBoth(coldVerdict, warmVerdict);
  return { ...own, ...asBase(base), coldRatio, coldVerdict, ratio, warmVerdict, verdict };
}

function verdictOnBoth(cold: Change, warm: Change): Change | 'mixed' {
  if (cold === 'same') return warm;
  return warm === 'same' || warm === cold ? cold : 'mixed';
}

function asBase({ coldMs, loadMs, coldShared, medianMs, shared, remembers }: Measurement) {
  return {
    baseColdMs: coldMs,
    baseLoadMs: loadMs,
    baseColdShared: coldShared,
    baseMedianMs: medianMs,
    baseShared: shared,
    baseRemembers: remembers,
  };
}

function unchanged(entry: Measurement): Finding {
  return { ...entry, ...asBase(entry), ...outcome('unchanged', 1) };
}

function notCompared(entry: Measurement, note?: string): Finding {
  return { ...entry, baseColdMs: null, baseMedianMs: null, ...outcome('not compared', null), note };
}

function outcome(verdict: Verdict, ratio: number | null) {
  return { coldRatio: ratio, coldVerdict: verdict, ratio, warmVerdict: verdict, verdict };
}
