// Compares the working tree with a commit. V8 can compile the same code better in one session than in
// another, so the two are timed in several fresh pairs of sessions, and a verdict needs nearly all the
// pairs behind it.
import type { AnswerText } from '@p/puzzle';
import { median } from 'simple-statistics';
import { hasFailed, refusal } from '../failure.ts';
import { failedPart, hasAnswer, type PartResult, solveIn, withoutAnswer } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { SharedWork } from '../total.ts';
import type { Commit } from '../tools/git.ts';
import { puzzleNamed } from '../workspace/packages.ts';
import { type Measurement, hasGoodAnswer, measure, measured, unmeasured } from './measure.ts';
import { keepsWork } from './remembering.ts';
import { type Contender, quotedAnswer, timeFresh, timeWarm, type WarmContender } from './timers.ts';
import { isUnchanged } from './unchanged.ts';

type Change = 'slower' | 'faster' | 'same';

export interface Comparison extends Measurement {
  against: string;
  baseMedianMs: number | null;
  baseLoadMs?: number;
  baseShared?: SharedWork;
  /** Above 1, the working tree is slower. */
  ratio: number | null;
  verdict: Change | 'unchanged' | 'not compared';
  note?: string;
}

type Finding = Omit<Comparison, 'against'>;

type Version = WarmContender & { cold: PartResult };

/** One timing of both versions: `own` is the working tree's, and `base` the commit's. */
interface Pair {
  own: Measurement;
  base: Measurement;
}

const MOST_PAIRS = 5;
/** A solver this slow gets fewer pairs. */
const SLOW_MS = 300;
const MOST_SLOW_PAIRS = 3;
const FRESH_CALLS = 3;
/** For `slower` or `faster`, the median pair has to differ by more than this ratio. */
const CLEAR_RATIO = 1.2;
/** And all pairs but one have to differ by more than this. */
const AGREEING_RATIO = 1.1;
/** Two pairs past this need no third. */
const DECISIVE_RATIO = 1.35;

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
  if (request.input.kind === 'absent') {
    return notCompared(unmeasured(withoutAnswer(request, 'skipped')));
  }
  const oldPuzzle = puzzleNamed(commit.home, request.puzzle.name);
  if (!oldPuzzle || isUnchanged(request.puzzle, commit)) {
    const { entry } = await measure(sandbox, request);
    if (!oldPuzzle) return notCompared(entry, 'the commit does not have this puzzle');
    if (entry.medianMs === null) return notCompared(entry);
    return { ...findingOf({ own: entry, base: entry }), ratio: 1, verdict: 'unchanged' };
  }

  const requests = [request, { ...request, puzzle: oldPuzzle }];
  const pairs: Pair[] = [];
  while (needsAnother(pairs)) {
    const pair = await timePair(sandbox, requests, pairs[0]?.own.remembers);
    if ('verdict' in pair) return pair;
    pairs.push(pair);
  }
  const ratios = pairs.map(ratioOf);
  const distanceOf = (pair: Pair): number => Math.abs(ratioOf(pair) - median(ratios));
  const typical = pairs.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0]!;
  return { ...findingOf(typical), ratio: ratioOf(typical), verdict: verdictOn(ratios) };
}

/** If either version keeps work between calls, both are timed from a fresh state. */
async function timePair(
  sandbox: Sandbox,
  requests: Request[],
  knownToRemember: boolean | undefined,
): Promise<Pair | Finding> {
  const timed = await withFirstCalls(sandbox, requests, async (contenders) => {
    const obstacle = await obstacleTo(contenders);
    if (obstacle) return obstacle;
    const warm = knownToRemember ? [] : await timeWarm(contenders);
    return { contenders, warm };
  });
  if ('verdict' in timed) return timed;

  const { contenders, warm } = timed;
  const remembers = knownToRemember ?? (await doesAnyKeepWork(sandbox, contenders));
  const costs = remembers ? await timeFresh(sandbox, contenders, FRESH_CALLS) : warm;
  const [own, base] = contenders.map(({ cold }, side) => measured(cold, costs[side]!));
  return { own: { ...own!, remembers }, base: base! };
}

/** Keeps a session open for each request. It stops at a first call that fails. */
function withFirstCalls<T>(
  sandbox: Sandbox,
  [request, ...others]: Request[],
  use: (contenders: Version[]) => Promise<T>,
): Promise<T> {
  if (!request) return use([]);
  return sandbox.withSession(request.puzzle, async (session) => {
    const contender = { session, request, cold: await solveIn(session, request) };
    const rest = hasFailed(contender.cold) ? [] : others;
    return withFirstCalls(sandbox, rest, (later) => use([contender, ...later]));
  });
}

/** Why the two cannot be compared, if so. It throws if their answers differ. */
async function obstacleTo([now, old]: Version[]): Promise<Finding | undefined> {
  const { session, request, cold } = now!;
  if (!old) return notCompared(unmeasured(cold));
  if (!hasAnswer(old.cold)) {
    const note = `at the commit: ${old.cold.failure?.message ?? 'not solved'}`;
    return notCompared(unmeasured(cold), note);
  }
  const answers: [AnswerText, AnswerText] = [cold.answer, old.cold.answer];
  const isSolved = hasGoodAnswer(cold);
  if (isSolved && (await session.call('agree', { ...request, answers }, request.timeout))) {
    return undefined;
  }
  const before = quotedAnswer(old.cold.answer);
  const after = isSolved ? quotedAnswer(cold.answer) : 'none';
  throw refusal(`the answers differ: ${before} at the commit, and ${after} now`);
}

async function doesAnyKeepWork(sandbox: Sandbox, contenders: Contender[]): Promise<boolean> {
  for (const contender of contenders) if (await keepsWork(sandbox, contender)) return true;
  return false;
}

function needsAnother(pairs: Pair[]): boolean {
  if (pairs.length < 2) return true;
  const { own, base } = pairs[0]!;
  const most = Math.max(own.medianMs!, base.medianMs!) > SLOW_MS ? MOST_SLOW_PAIRS : MOST_PAIRS;
  return pairs.length < most && !isDecided(pairs.map(ratioOf));
}

/**
 * Whether to stop timing. Once two pairs show no difference, the verdict is `same` whatever the others
 * show. And a large difference in every pair so far needs no more proof.
 */
export function isDecided(ratios: number[]): boolean {
  const alike = ratios.filter((ratio) => Math.max(ratio, 1 / ratio) <= AGREEING_RATIO);
  return (
    alike.length >= 2 ||
    Math.min(...ratios) > DECISIVE_RATIO ||
    Math.max(...ratios) < 1 / DECISIVE_RATIO
  );
}

export function verdictOn(ratios: number[]): Change {
  const isClear = (values: number[]): boolean =>
    median(values) > CLEAR_RATIO && values.filter((ratio) => ratio <= AGREEING_RATIO).length <= 1;
  if (isClear(ratios)) return 'slower';
  return isClear(ratios.map((ratio) => 1 / ratio)) ? 'faster' : 'same';
}

/** Load time counts only if it has changed. Otherwise a long one would hide a slowdown of the solver. */
function ratioOf({ own, base }: Pair): number {
  const ownLoad = own.loadMs ?? 0;
  const baseLoad = base.loadMs ?? 0;
  const isAlike = Math.max(ownLoad, baseLoad) <= CLEAR_RATIO * Math.min(ownLoad, baseLoad);
  if (isAlike) return own.medianMs! / base.medianMs!;
  return (own.medianMs! + ownLoad) / (base.medianMs! + baseLoad);
}

function findingOf({ own, base }: Pair): Omit<Finding, 'ratio' | 'verdict'> {
  return { ...own, baseMedianMs: base.medianMs, baseLoadMs: base.loadMs, baseShared: base.shared };
}

function notCompared(entry: Measurement, note?: string): Finding {
  return { ...entry, baseMedianMs: null, ratio: null, verdict: 'not compared', note };
}
