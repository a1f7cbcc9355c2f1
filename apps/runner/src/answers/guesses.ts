// The log of what was sent, which spares the user a lock-out for an answer that is known to be wrong.
import { quote } from '@p/io';
import { AOC_PARTS, type Part } from '@p/puzzle';
import { formatWait } from '../units.ts';
import { ownInputFile } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { digestOfInput } from '../workspace/text.ts';
import { type GuessLog, readWholeLog, type Sent } from './schema.ts';

/** The log's entries for the current input or, if there is no input, for the last one. */
export function readGuesses(puzzle: PuzzlePackage): GuessLog {
  const log = readWholeLog(puzzle);
  const last = log.guesses.at(-1)?.input;
  const hasHashes = [...log.guesses, ...(log.unanswered ?? [])].some(({ input }) => input);
  const current = (hasHashes && digestOfInput(ownInputFile(puzzle))) || last;
  const holds = ({ input = current }: Sent): boolean => input === current;
  return { ...log, guesses: log.guesses.filter(holds), unanswered: log.unanswered?.filter(holds) };
}

export function acceptedAnswer({ guesses }: GuessLog, part: Part): string | undefined {
  return guesses.findLast((guess) => guess.part === part && guess.verdict === 'right')?.answer;
}

/** What the site has said against an answer, by itself or by a bound. */
export function rejectionOf(log: GuessLog, part: Part, answer: string): string | undefined {
  if (acceptedAnswer(log, part) === answer) return undefined;
  const isInteger = (text: string): boolean => /^-?\d+$/.test(text);
  for (const { answer: earlier, verdict } of log.guesses.filter((guess) => guess.part === part)) {
    if (earlier === answer) return `${quote(answer)} was already tried, and is ${verdict}`;
    if (!isInteger(answer) || !isInteger(earlier)) continue;
    const difference = BigInt(answer) - BigInt(earlier);
    if ((verdict === 'too high' && difference >= 0) || (verdict === 'too low' && difference <= 0)) {
      return `${answer} is ${verdict}, since ${earlier} was`;
    }
  }
  return undefined;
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
  const left = Date.parse(log.waitUntil ?? '') - now;
  const wait =
    left > 0 ? `the site asked you to wait, and ${formatWait(left)} of that is left` : undefined;
  return rejectionOf(log, part, answer) ?? wait;
}

export function isUnanswered({ unanswered = [] }: GuessLog, part: Part, answer: string): boolean {
  return unanswered.some((sent) => sent.part === part && sent.answer === answer);
}

/** The first part that has no star, if any. */
export function openPart(puzzle: PuzzlePackage): Part | undefined {
  const log = readGuesses(puzzle);
  return AOC_PARTS.find((part) => acceptedAnswer(log, part) === undefined);
}
