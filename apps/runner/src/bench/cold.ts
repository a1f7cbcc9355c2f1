// Cold is a first call in a fresh start, with the loading of the puzzle's own files. Whatever else the
// machine does can only add time, so the quickest of several starts counts.
import { quote } from '@p/io';
import type { AnswerText } from '@p/puzzle';
import { Failure, refusal } from '../failure.ts';
import { type PartResult, solveIn } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import { sum, wholeMs } from '../total.ts';

/** A first call that has answered. */
export type Start = PartResult & { ms: number };

const STARTS = 3;
/** A slow part gets no more starts once they have taken this long. */
const ENOUGH_MS = 2000;

export function isStart(result: PartResult): result is Start {
  return result.status === 'correct' || result.status === 'unchecked';
}

/** The quickest of the starts so far and of as many more as it takes. */
export async function timeCold(sandbox: Sandbox, request: Request, made: Start[]): Promise<Start> {
  const starts = [...made];
  while (starts.length < STARTS && sum(starts.map(wholeMs)) < ENOUGH_MS) {
    const start = (session: Session): Promise<Start> => startAgain(session, request, starts[0]!);
    starts.push(await sandbox.muted.withSession(request.puzzle, start));
  }
  return quickestOf(starts);
}

/** The first call of a new session. It throws unless the answer is the one before. */
export async function startAgain(session: Session, request: Request, first: Start): Promise<Start> {
  const result = await solveIn(session, { ...request, expect: first.answer });
  const { status, answer, ms, loadMs, shared, failure } = result;
  if (status === 'correct') return { ...first, ms: ms!, loadMs, shared };
  if (failure) {
    const message = `the first call gave an answer, but one from a fresh start failed:\n${failure.message}`;
    throw new Failure({ ...failure, message });
  }
  throw refusal(
    `the answer changed between calls, from ${quotedAnswer(first.answer)} to ${quotedAnswer(answer)}`,
  );
}

export function quickestOf(starts: Start[]): Start {
  return starts.reduce((best, start) => (wholeMs(start) < wholeMs(best) ? start : best));
}

export function quotedAnswer(answer: AnswerText | undefined): string {
  return quote(answer ?? 'no solution');
}
