import { quote } from '@p/io';
import { answersAgree, type Puzzle } from '@p/puzzle';
import { Bench } from 'tinybench';
import { refusal } from '../failure.ts';
import { type Call, solverOf, timeCall, type Timed } from './call.ts';

export interface Sampling {
  /** An earlier call. Every answer has to match its answer, and its time decides the plan. */
  first: Timed;
  budgetMs: number;
}

export interface WarmStatistics {
  medianMs: number;
  p99Ms: number;
  /** Half the 95% confidence interval of the mean, in percent. Null with a single sample. */
  marginPercent: number | null;
  samples: number;
}

/** A solver that takes nanoseconds would fill the memory with samples before its budget is spent. */
const MAX_SAMPLES = 20_000;
/** Past this, a solver gets one warm sample in place of three. */
const SLOW_MS = 2000;

export async function sample(
  puzzle: Puzzle,
  call: Call,
  sampling: Sampling,
): Promise<WarmStatistics> {
  const { first, budgetMs } = sampling;
  const solver = solverOf(puzzle, call);

  async function checkedCall(): Promise<number> {
    const { answer, ms } = await timeCall(solver);
    const agrees =
      answer !== undefined &&
      answersAgree(puzzle, call.part, [first.answer ?? null, answer], call.input);
    if (agrees) return ms;
    const [before, now] = [first.answer, answer].map((text) => quote(String(text)));
    throw refusal(`the answer changed between calls, from ${before} to ${now}`);
  }

  // The warm-up also tells how long a call takes now, which may be far from the first call's time.
  let warmMs = first.ms;
  const warmUntil = first.ms < budgetMs ? performance.now() + budgetMs / 3 : 0;
  while (performance.now() < warmUntil) warmMs = await checkedCall();
  const fewest = first.ms > SLOW_MS ? 1 : 3;
  const iterations = Math.max(fewest, Math.min(MAX_SAMPLES, Math.floor(budgetMs / warmMs)));

  const bench = new Bench({ iterations, time: 0, warmup: false, throws: true });
  bench.add('solver', async () => ({ overriddenDuration: await checkedCall() }), { async: true });
  const [task] = await bench.run();
  const { result } = task!;
  if (result.state !== 'completed') throw refusal(`the benchmark ended as ${result.state}`);
  const { p50, p99, rme, samplesCount } = result.latency;
  const marginPercent = samplesCount > 1 && Number.isFinite(rme) ? rme : null;
  return { medianMs: p50, p99Ms: p99, marginPercent, samples: samplesCount };
}
