// Writes the guess log, and ties what the site has said to the input that it was said of.
import { digestOfInput, readAnswersFile } from '@p/puzzle/files';
import { rmSync } from 'node:fs';
import { type GuessLog, logFile, readWholeLog, type Sent } from './guesses.ts';
import { ownInputFile } from './inputs.ts';
import type { PuzzlePackage } from './packages.ts';
import { saveJson, updateRecorded, withLock } from './saving.ts';

/** Entries that name no input get the one that is there. The caller holds the log's lock. */
export function saveLog(
  puzzle: PuzzlePackage,
  log: GuessLog,
  input = digestOfInput(ownInputFile(puzzle)),
): void {
  const tied = <Entry extends Sent>(entry: Entry): Entry => ({
    ...entry,
    input: entry.input ?? input,
  });
  const unanswered = log.unanswered?.length ? log.unanswered.map(tied) : undefined;
  if (log.guesses.length === 0 && !unanswered && !log.waitUntil)
    rmSync(logFile(puzzle), { force: true });
  else saveJson(logFile(puzzle), { ...log, guesses: log.guesses.map(tied), unanswered });
}

/** For the files of earlier versions, so that they stay with this input when another takes its place. */
export async function tieToInput(puzzle: PuzzlePackage): Promise<void> {
  const file = ownInputFile(puzzle);
  const { guesses } = readWholeLog(puzzle);
  if (guesses.length === 0 || !digestOfInput(file)) return;
  if (!readAnswersFile(file).input) await updateRecorded(file, (same) => same, { tie: true });
  if (guesses.every(({ input }) => input)) return;
  await withLock(logFile(puzzle), () => saveLog(puzzle, readWholeLog(puzzle)));
}
