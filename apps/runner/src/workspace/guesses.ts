// The log of what was sent, which spares the user a lock-out for an answer that is known to be wrong.
// What the site has said holds for one input, so each entry names that input's digest.
import { quote } from '@p/io';
import { type Part, AOC_PARTS } from '@p/puzzle';
import { digestOfInput, readText } from '@p/puzzle/files';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { usageFailure } from '../failure.ts';
import { formatWait } from '../units.ts';
import { ownInputFile } from './inputs.ts';
import type { PuzzlePackage } from './packages.ts';

export const VERDICTS = ['right', 'wrong', 'too high', 'too low'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Sent {
  part: Part;
  answer: string;
  /** Times are in ISO 8601. */
  at: string;
  /** Absent in the logs of version 0.2 and before, whose entries belong to the input beside them. */
  input?: string;
}

export interface GuessLog {
  guesses: (Sent & { verdict: Verdict })[];
  /** These went out, and no reply was seen. */
  unanswered?: Sent[];
  waitUntil?: string;
}

export function logFile(puzzle: PuzzlePackage): string {
  return join(puzzle.inputs, 'input.guesses.json');
}

/** The log's entries for the current input or, if there is no input, for the last one. */
export function readGuesses(puzzle: PuzzlePackage): GuessLog {
  const log = readWholeLog(puzzle);
  const last = log.guesses.at(-1)?.input;
  const hasHashes = [...log.guesses, ...(log.unanswered ?? [])].some(({ input }) => input);
  const current = (hasHashes && digestOfInput(ownInputFile(puzzle))) || last;
  const holds = ({ input = current }: Sent): boolean => input === current;
  return { ...log, guesses: log.guesses.filter(holds), unanswered: log.unanswered?.filter(holds) };
}

export function readWholeLog(puzzle: PuzzlePackage): GuessLog {
  const file = logFile(puzzle);
  if (!existsSync(file)) return { guesses: [] };
  try {
    const log = JSON.parse(readText(file)) as GuessLog;
    const isValid = log.guesses.every(
      ({ answer, verdict }) => typeof answer === 'string' && VERDICTS.includes(verdict),
    );
    if (!isValid) throw new Error('a guess lacks its answer or its verdict');
    return log;
  } catch (error) {
    throw usageFailure(`${file} is damaged; mend or delete it (${(error as Error).message})`);
  }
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
