import type { Part, Puzzle } from './contract.ts';
import { readLetters } from './letters.ts';
import type { OptionValues } from './options.ts';

/** An answer as it is printed, recorded and submitted. `null`: no solution exists. */
export type AnswerText = string | null;

/** What a solver returned, as text; undefined if not solved yet. Throws if it may be inexact. */
export function answerText(value: unknown): AnswerText | undefined {
  if (value === null || value === undefined) return value;
  if (typeof value === 'string') return value.endsWith('\n') ? value.slice(0, -1) : value;
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'number') {
    const kind = Array.isArray(value) ? 'array' : typeof value;
    throw new AnswerError(`the answer's type is ${kind}; return a number, bigint, string or null`);
  }
  if (Number.isSafeInteger(value)) return String(value);
  if (Number.isNaN(value)) {
    throw new AnswerError(
      'the answer is NaN. Likely causes: arithmetic with undefined, as from an index past the end; text that is no number; or 0 / 0',
    );
  }
  if (!Number.isFinite(value)) {
    throw new AnswerError(
      `the answer is ${value}. Likely causes: Math.min or Math.max of nothing, a goal that was never reached, or a division by 0`,
    );
  }
  throw new AnswerError(`the answer ${value} is not an exact integer; use a bigint or a string`);
}

/** What the site would get: the letters of a picture, and one line without the spaces around it. */
export function textToSend(answer: string): string {
  return readLetters(answer) ?? (answer.trim().includes('\n') ? answer : answer.trim());
}

/** Whether two answers are the same, spell the same, or are equally right by the puzzle's own test. */
export function answersAgree(
  puzzle: Puzzle,
  part: Part,
  [first, second]: [AnswerText, AnswerText],
  args: [input: string, options?: OptionValues],
): boolean {
  if (first === second) return true;
  if (first === null || second === null) return false;
  if (textToSend(first) === textToSend(second)) return true;
  return puzzle.equivalent?.(part, [first, second], ...args) ?? false;
}

/** The runner shows it without a stack trace. */
export class AnswerError extends Error {
  override readonly name = 'AnswerError';
}
