import type { Part } from '@p/puzzle';
import { logFile, readGuesses, VERDICTS } from '../workspace/guesses.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { saveJson } from '../workspace/saving.ts';

export function logReply(
  puzzle: PuzzlePackage,
  part: Part,
  answer: string,
  reply: { outcome: string; waitSeconds: number },
): void {
  const log = readGuesses(puzzle);
  const verdict = VERDICTS.find((known) => known === reply.outcome);
  if (verdict) log.guesses.push({ part, answer, verdict, at: new Date().toISOString() });
  if (reply.waitSeconds > 0) {
    log.waitUntil = new Date(Date.now() + reply.waitSeconds * 1000).toISOString();
  }
  if (verdict || reply.waitSeconds > 0) saveJson(logFile(puzzle), log);
}
