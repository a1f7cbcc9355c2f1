import { quote } from '@p/io';
import type { AnswerText } from '@p/puzzle';
import { refusal } from '../../failure.ts';
import type { Timed } from './prepare.ts';

export interface Sampling {
  /** An earlier call. Every answer has to match its answer, and its time decides the plan. */
  first: Timed;
  budgetMs: number;
}

export interface Samples {
  times: number[];
  /** The quicker of the first two calls here, which V8 has had little time to optimise for. */
  earlyMs: number;
}

/** A solver that takes nanoseconds would fill the memory with samples before its budget is spent. */
const MAX_SAMPLES = 20_000;
/** Past this, a solver gets one warm sample in place of three. */
const SLOW_MS = 2000;

export async function sample(
  { first, budgetMs }: Sampling,
  callSolver: () => Promise<Timed>,
  agree: (answers: [AnswerText, AnswerText]) => boolean,
): Promise<Samples> {
  const early: number[] = [];
  async function checkedCall(): Promise<number> {
    const { answer, ms } = await callSolver();
    if (early.length < 2) early.push(ms);
    if (answer !== undefined && agree([first.answer ?? null, answer])) return ms;
    const [before, now] = [first.answer, answer].map((text) => quote(String(text)));
    throw refusal(`the answer changed between calls, from ${before} to ${now}`);
  }

  const warmUntil = first.ms < budgetMs ? performance.now() + budgetMs / 3 : 0;
  while (performance.now() < warmUntil) await checkedCall();

  const times: number[] = [];
  const [fewest, end] = [first.ms > SLOW_MS ? 1 : 3, performance.now() + budgetMs];
  while (times.length < fewest || (times.length < MAX_SAMPLES && performance.now() < end)) {
    times.push(await checkedCall());
  }
  return { times, earlyMs: Math.min(...early) };
}
