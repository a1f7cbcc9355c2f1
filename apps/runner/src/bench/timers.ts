// A solver is timed warm, by calling it again and again until V8 has done optimising it. One that keeps
// work between calls would then be timed without that work, so each of its timings is the first call of
// a session of its own.
import { quote } from '@p/io';
import type { AnswerText } from '@p/puzzle';
import { median, quantile } from 'simple-statistics';
import { Failure, refusal } from '../failure.ts';
import { type PartResult, solve } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import { type Cost, sum } from '../total.ts';

/** A solver that has answered its first call. */
export interface Contender {
  request: Request;
  cold: Pick<PartResult, 'answer' | 'ms' | 'loadMs' | 'shared'>;
}

export interface WarmContender extends Contender {
  session: Session;
}

const ROUND_MS = 36;
const CALLS_IN_A_ROUND = 3;
/** Two contenders take turns this short, so that whatever else the machine does hits both alike. */
const TURN_MS = 12;
/** The times have settled when the medians of two rounds in a row are within this ratio. */
const SETTLED_RATIO = 1.03;
/**
 * While V8's heap is still growing, a solver can hold a steady median that is well above its quick
 * calls. One whose median is more than this ratio above those has to run for this many rounds.
 */
const UNEVEN_RATIO = 1.2;
const UNEVEN_ROUNDS = 10;
/** Times that have not settled by now are taken as they are. */
const MOST_MS = 800;
/** A solver this slow gets one timing. */
const SLOW_MS = 2000;
/** Once `MOST_MS` is spent on first calls, this many are enough. */
const ENOUGH_FRESH_CALLS = 3;

/** For each contender, the costs of its calls once they have settled. */
export async function timeWarm(contenders: WarmContender[]): Promise<Cost[][]> {
  // By contender, then by round, then by call.
  const rounds: Cost[][][] = contenders.map(() => []);
  let spentMs = 0;
  while (spentMs < MOST_MS && !rounds.every(hasSettled)) {
    const round = await timeRound(contenders);
    round.forEach((costs, side) => rounds[side]!.push(costs));
    spentMs += Math.max(ROUND_MS, ...round.map(totalMsOf));
  }
  return rounds.map((own) => {
    // The last two rounds count or, if the times have not settled, the later half.
    const warmUpRounds = hasSettled(own) ? own.length - 2 : Math.floor(own.length / 2);
    return own.slice(warmUpRounds).flat();
  });
}

/** For each contender, the costs of up to `count` first calls. The one that it has made is among them. */
export async function timeFresh(
  sandbox: Sandbox,
  contenders: Contender[],
  count: number,
): Promise<Cost[][]> {
  const costs: Cost[][] = contenders.map(({ cold }) => [{ ...cold, ms: cold.ms! }]);
  const hasEnough = (own: Cost[]): boolean =>
    own.length >= count ||
    totalMsOf(own) > SLOW_MS ||
    (own.length >= ENOUGH_FRESH_CALLS && totalMsOf(own) > MOST_MS);
  while (!costs.some(hasEnough)) {
    for (const [side, contender] of contenders.entries()) {
      costs[side]!.push(await timeFirstCall(sandbox, contender));
    }
  }
  return costs;
}

/** The first round never counts: a solver can stay at one speed for a while before V8 optimises it. */
function hasSettled(rounds: Cost[][]): boolean {
  if (rounds.length < 3) return false;
  const medians = rounds.slice(-2).map(medianMsOf);
  const latestTimes = rounds.at(-1)!.map(({ ms }) => ms);
  const quickMs = quantile(latestTimes, 0.1);
  const isUneven = medians[1]! > UNEVEN_RATIO * quickMs;
  if (isUneven && rounds.length < UNEVEN_ROUNDS) return false;
  return Math.max(...medians) <= SETTLED_RATIO * Math.min(...medians);
}

async function timeRound(contenders: WarmContender[]): Promise<Cost[][]> {
  const budgetMs = contenders.length > 1 ? TURN_MS : ROUND_MS;
  const fewest = contenders.some(({ cold }) => cold.ms! > SLOW_MS) ? 1 : CALLS_IN_A_ROUND;
  const round: Cost[][] = contenders.map(() => []);
  const order = [...contenders.entries()];
  let spentMs = 0;
  while (spentMs < ROUND_MS || round.some(({ length }) => length < fewest)) {
    for (const [side, contender] of order)
      round[side]!.push(...(await takeTurn(contender, budgetMs)));
    spentMs = Math.max(spentMs + budgetMs, ...round.map(totalMsOf));
    // So that neither always goes first.
    order.reverse();
  }
  return round;
}

async function takeTurn(
  { session, request, cold }: WarmContender,
  budgetMs: number,
): Promise<Cost[]> {
  // A turn is over at the end of the first call past its budget.
  const timeout = request.timeout && request.timeout + 1;
  const costs = await session.call(
    'timeCalls',
    { ...request, answer: cold.answer, budgetMs },
    timeout,
  );
  return costs.map((cost) => ({ ...cost, loadMs: cold.loadMs }));
}

async function timeFirstCall(sandbox: Sandbox, { request, cold }: Contender): Promise<Cost> {
  const result = await solve(sandbox, { ...request, expect: cold.answer });
  const { status, answer, failure } = result;
  if (status === 'correct') return { ...result, ms: result.ms! };
  if (failure) {
    const message = `the first call gave an answer, but one from a fresh start failed:\n${failure.message}`;
    throw new Failure({ ...failure, message });
  }
  throw refusal(
    `the answer changed between calls, from ${quotedAnswer(cold.answer)} to ${quotedAnswer(answer)}`,
  );
}

export function medianMsOf(costs: Cost[]): number {
  return median(costs.map(({ ms }) => ms));
}

function totalMsOf(costs: Cost[]): number {
  return sum(costs.map(({ ms }) => ms));
}

export function quotedAnswer(answer: AnswerText | undefined): string {
  return quote(answer ?? 'no solution');
}
