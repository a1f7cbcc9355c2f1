import { quote } from '@p/io';
import { answersAgree, type AnswerText, type Part, type Puzzle } from '@p/puzzle';
import { refusal } from '../../failure.ts';
import type { Cost } from '../../total.ts';
import type { Prepared } from './prepare.ts';

/** Calls that follow a session's first. */
export interface Turn {
  /** That of the first call, which every other has to match. */
  answer: AnswerText;
  budgetMs: number;
}

/** A solver that takes nanoseconds would fill the memory with timings before its budget is spent. */
const MAX_TIMINGS = 2000;

/** A function that times a call, and fails if the answer is not the one before. */
export function checkedCaller(
  puzzle: Puzzle,
  part: Part,
  { args, callSolver }: Prepared,
  before: AnswerText,
): () => Promise<Cost> {
  return async () => {
    const { answer, ms, shared } = await callSolver();
    if (answer !== undefined && answersAgree(puzzle, part, [before, answer], args)) {
      return { ms, shared };
    }
    const from = quote(String(before));
    const to = quote(String(answer));
    throw refusal(
      `the answer changed between calls, from ${from} to ${to}. Does the solver change something outside its part?`,
    );
  };
}

/** Calls until the budget is spent, and at least once. Of very many timings, it keeps the latest. */
export async function timeCalls(budgetMs: number, timeCall: () => Promise<Cost>): Promise<Cost[]> {
  const costs: Cost[] = [];
  const end = performance.now() + budgetMs;
  let count = 0;
  do {
    costs[count % MAX_TIMINGS] = await timeCall();
    count++;
  } while (performance.now() < end);
  return costs;
}
