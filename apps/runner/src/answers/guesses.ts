// The log of what was sent, which spares the user a lock-out for an answer that is known to be wrong.
import { quote } from '@p/io';
import { AOC_PARTS, type Part } from '@p/puzzle';
import { formatWait } from '../units.ts';
import { ownInputFile } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { digestOfInput } from '../workspace/text.ts';
import { type GuessLog, readWholeLog, type Sent, type Verdict } from './schema.ts';

/** The log's entries for the current input or, if there is no input, for the last one. */
export function readGuesses(puzzle: Pick<PuzzlePackage, 'inputs'>): GuessLog {
  const log = readWholeLog(puzzle);
  const current = currentInputOf(puzzle, log);
  const isCurrent = ({ input }: Sent): boolean => input === undefined || input === current;
  return {
    ...log,
    guesses: log.guesses.filter(isCurrent),
    unanswered: log.unanswered?.filter(isCurrent),
  };
}

/** The input's hash. The input is not read unless the log has a hash to compare it with. */
function currentInputOf(puzzle: Pick<PuzzlePackage, 'inputs'>, log: GuessLog): string | undefined {
  const entries = [...log.guesses, ...(log.unanswered ?? [])];
  if (!entries.some(({ input }) => input)) return undefined;
  return digestOfInput(ownInputFile(puzzle)) ?? log.guesses.at(-1)?.input;
}

export function acceptedAnswer({ guesses }: GuessLog, part: Part): string | undefined {
  return guesses.findLast((guess) => guess.part === part && guess.verdict === 'right')?.answer;
}

export function starCountOf(puzzle: Pick<PuzzlePackage, 'inputs'>): number {
  const log = readGuesses(puzzle);
  return AOC_PARTS.filter((part) => acceptedAnswer(log, part) !== undefined).length;
}

export interface Rejection {
  verdict: Verdict;
  /** The guess that got the verdict: the answer itself, or a bound. */
  guess: string;
}

/** How an answer is known to be wrong: it was tried, or it is past one that was "too high" or "too low". */
export function findRejection(log: GuessLog, part: Part, answer: string): Rejection | undefined {
  if (acceptedAnswer(log, part) === answer) return undefined;
  const isInteger = (text: string): boolean => /^-?\d+$/.test(text);
  for (const { answer: guess, verdict } of log.guesses.filter((one) => one.part === part)) {
    if (guess === answer) return { verdict, guess };
    if (!isInteger(answer) || !isInteger(guess)) continue;
    const difference = BigInt(answer) - BigInt(guess);
    if ((verdict === 'too high' && difference >= 0) || (verdict === 'too low' && difference <= 0)) {
      return { verdict, guess };
    }
  }
  return undefined;
}

/** The same, as a sentence. */
export function rejectionOf(log: GuessLog, part: Part, answer: string): string | undefined {
  const rejection = findRejection(log, part, answer);
  if (!rejection) return undefined;
  const { verdict, guess } = rejection;
  if (guess === answer) return `${quote(answer)} was already tried, and is ${verdict}`;
  return `${answer} is ${verdict}, since ${guess} was`;
}

/** When the site will take another answer, in milliseconds since 1970. */
export function lockOutEnd({ waitUntil }: GuessLog): number {
  return Date.parse(waitUntil ?? '') || 0;
}

/** Why sending this answer now could only fail. */
export function objectionTo(
  log: GuessLog,
  part: Part,
  answer: string,
  now: number,
): string | undefined {
  const accepted = acceptedAnswer(log, part);
  if (accepted !== undefined) return `part ${part} is solved, and its answer is ${quote(accepted)}`;
  const rejection = rejectionOf(log, part, answer);
  if (rejection) return rejection;
  const waitMs = lockOutEnd(log) - now;
  if (waitMs > 0) return `the site asked you to wait, and ${formatWait(waitMs)} of that is left`;
  return undefined;
}

/** Whether this answer went out before, and no reply was seen. */
export function isUnanswered({ unanswered = [] }: GuessLog, part: Part, answer: string): boolean {
  return unanswered.some((sent) => sent.part === part && sent.answer === answer);
}

/** The first part that has no star, if any. */
export function openPart(puzzle: PuzzlePackage): Part | undefined {
  const log = readGuesses(puzzle);
  return AOC_PARTS.find((part) => acceptedAnswer(log, part) === undefined);
}
