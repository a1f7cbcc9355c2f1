// A solver is timed warm, by calling it again and again. One that keeps work between calls would then
// be timed without that work, so each of its timings is the first call of a session of its own.
import { quote } from '@p/io';
import type { AnswerText } from '@p/puzzle';
import { Failure, refusal } from '../failure.ts';
import { type PartResult, repeatingTimeout, solve } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';

export interface Timings {
  times: number[];
  /** One for each session. */
  loadTimes: number[];
}

/** Times calls for about that long. */
export type Timer = (budgetMs: number) => Promise<Timings>;

export function keepsWork(sandbox: Sandbox, request: Request): Promise<boolean> {
  const use = (session: Session): Promise<boolean> =>
    session.call('keepsWork', request, repeatingTimeout(request));
  return sandbox.withSession(request.puzzle, use, 'block counts');
}

/** Goes on from a session's first call. */
export function warmTimer(session: Session, request: Request, cold: PartResult): Timer {
  const first = { answer: cold.answer, ms: cold.ms! };
  return async (budgetMs) => ({
    times: await session.call(
      'timeWarmCalls',
      { ...request, first, budgetMs },
      repeatingTimeout(request),
    ),
    loadTimes: [cold.loadMs ?? 0],
  });
}

export function freshTimer(sandbox: Sandbox, request: Request, cold: PartResult): Timer {
  return async (budgetMs) => {
    const timings: Timings = { times: [], loadTimes: [] };
    const end = performance.now() + budgetMs;
    do {
      const {
        status,
        answer,
        failure,
        ms,
        loadMs = 0,
      } = await solve(sandbox, { ...request, expect: cold.answer });
      if (failure) throw new Failure(failure);
      if (status !== 'correct') {
        throw refusal(
          `the answer changed between calls, from ${shown(cold.answer)} to ${shown(answer)}`,
        );
      }
      timings.times.push(ms!);
      timings.loadTimes.push(loadMs);
    } while (performance.now() < end);
    return timings;
  };
}

export function shown(answer: AnswerText | undefined): string {
  return quote(answer ?? 'no solution');
}
