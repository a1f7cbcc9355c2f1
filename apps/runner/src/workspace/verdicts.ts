// Writes the guess log, and stamps each verdict with the hash of the input that it is about.
import { digestOfInput, readAnswersFile } from '@p/puzzle/files';
import { rmSync } from 'node:fs';
import { type GuessLog, logFile, readWholeLog, type Sent } from './guesses.ts';
import { ownInputFile } from './inputs.ts';
import type { PuzzlePackage } from './packages.ts';
import { saveJson, updateRecorded, withLock } from './saving.ts';

/** Entries with no input hash get that of the current input. The caller holds the log's lock. */
export function saveLog(
  puzzle: PuzzlePackage,
  log: GuessLog,
  input = digestOfInput(ownInputFile(puzzle)),
): void {
  const stamped = <Entry extends Sent>(entry: Entry): Entry => ({
    ...entry,
    input: entry.input ?? input,
  });
  const unanswered = log.unanswered?.length ? log.unanswered.map(stamped) : undefined;
  if (log.guesses.length === 0 && !unanswered && !log.waitUntil)
    rmSync(logFile(puzzle), { force: true });
  else saveJson(logFile(puzzle), { ...log, guesses: log.guesses.map(stamped), unanswered });
}

/**
 * Migrates the files of earlier versions, which have no hash, so that they are not applied to another
 * input later.
 */
export async function stampWithInputHash(puzzle: PuzzlePackage): Promise<void> {
  const file = ownInputFile(puzzle);
  const { guesses } = readWholeLog(puzzle);
  if (guesses.length === 0 || !digestOfInput(file)) return;
  if (!readAnswersFile(file).input)
    await updateRecorded(file, (same) => same, { stampsHash: true });
  if (guesses.every(({ input }) => input)) return;
  await withLock(logFile(puzzle), () => saveLog(puzzle, readWholeLog(puzzle)));
}
