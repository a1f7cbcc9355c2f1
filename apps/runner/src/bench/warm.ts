// Warm is a call among many, once V8 has done optimising. Calls are timed in rounds until two rounds agree.
// A part that keeps work between calls would be timed without that work, so it has no warm time.
import type { AnswerText } from '@p/puzzle';
import { median, quantile } from 'simple-statistics';
import { repeatingTimeout } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import { type Cost, sum } from '../total.ts';

/** A solver that has answered the first call of its session. */
export interface Contender {
  session: Session;
  request: Request;
  first: { answer: AnswerText; ms: number };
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

/** This may end the muted sandbox's process, so no other session should be open there. */
export async function keepsWork(
  { muted }: Sandbox,
  request: Request,
  answer: AnswerText,
): Promise<boolean> {
  const ask = (session: Session): Promise<boolean> =>
    session.call('keepsWork', { ...request, answer }, repeatingTimeout(request));
  try {
    return await muted.withSession(request.puzzle, ask, 'block counts');
  } catch (error) {
    // A worker that has died may have left V8's flags as it set them.
    muted.stop();
    throw error;
  }
}

/** For each contender, the costs of its calls once they have settled. */
export async function timeWarm(contenders: Contender[]): Promise<Cost[][]> {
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

async function timeRound(contenders: Contender[]): Promise<Cost[][]> {
  const budgetMs = contenders.length > 1 ? TURN_MS : ROUND_MS;
  const fewest = contenders.some(({ first }) => first.ms > SLOW_MS) ? 1 : CALLS_IN_A_ROUND;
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

function takeTurn({ session, request, first }: Contender, budgetMs: number): Promise<Cost[]> {
  // A turn is over at the end of the first call past its budget.
  const timeout = request.timeout && request.timeout + 1;
  return session.call('timeCalls', { ...request, answer: first.answer, budgetMs }, timeout);
}

export function medianMsOf(costs: Cost[]): number {
  return median(costs.map(({ ms }) => ms));
}

function totalMsOf(costs: Cost[]): number {
  return sum(costs.map(({ ms }) => ms));
}
