import { quote } from '@p/io';
import { answersAgree, type AnswerText, type Part, type Puzzle } from '@p/puzzle';
import { refusal } from '../../failure.ts';
import type { Prepared, Timed } from './prepare.ts';

export interface TimingPlan {
  /** An earlier call. Every answer has to match its answer, and its time decides the plan. */
  first: Timed;
  budgetMs: number;
}

/** A solver that takes nanoseconds would fill the memory with timings before its budget is spent. */
const MAX_TIMINGS = 20_000;
/** Past this, a solver gets one warm timing in place of three. */
const SLOW_MS = 2000;

/** A function that times a call, and fails if the answer is not the one before. */
export function checked(
  puzzle: Puzzle,
  part: Part,
  { args, callSolver }: Prepared,
  before?: AnswerText,
): () => Promise<number> {
  return async () => {
    const { answer, ms } = await callSolver();
    if (before === undefined) before = answer ?? null;
    if (answer !== undefined && answersAgree(puzzle, part, [before, answer], args)) return ms;
    const [from, to] = [before, answer].map((text) => quote(String(text)));
    throw refusal(`the answer changed between calls, from ${from} to ${to}`);
  };
}

/** The times of warm calls. */
export async function timeWarmCalls(
  { first, budgetMs }: TimingPlan,
  timeCall: () => Promise<number>,
): Promise<number[]> {
  const warmUntil = first.ms < budgetMs ? performance.now() + budgetMs / 3 : 0;
  while (performance.now() < warmUntil) await timeCall();

  const times: number[] = [];
  const [fewest, end] = [first.ms > SLOW_MS ? 1 : 3, performance.now() + budgetMs];
  while (times.length < fewest || (times.length < MAX_TIMINGS && performance.now() < end)) {
    times.push(await timeCall());
  }
  return times;
}
