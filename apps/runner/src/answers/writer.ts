// The only code that writes answers and verdicts. Each change is made under the file's lock, to the file
// as it is then, so that no command loses what another has written. `adopt` only adds new files, with
// the text that it gets here.
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { answersFileOf, ownInputFile } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { jsonText, removeSaved, saveFile, saveJson, withLock } from '../workspace/saving.ts';
import { digestOfInput } from '../workspace/text.ts';
import { readRecorded } from './recorded.ts';
import {
  ANSWER_KEYS,
  type AnswersFile,
  type GuessLog,
  logFile,
  readAnswersFile,
  readWholeLog,
  type Recorded,
  type Sent,
} from './schema.ts';

/** The text of an answers file, with its keys in their usual order. */
export function answersText(answers: AnswersFile): string {
  const keys = [...ANSWER_KEYS, 'options', 'input', 'otherInputs'] as const;
  return jsonText(Object.fromEntries(keys.map((key) => [key, answers[key]])));
}

/**
 * Changes the answers for an input as it is now, and keeps those for its earlier content. With
 * `stampsHash`, they belong to this content from now on.
 */
export function updateRecorded(
  inputFile: string,
  change: (recorded: Recorded) => Recorded,
  { stampsHash = false } = {},
): Promise<void> {
  const file = answersFileOf(inputFile);
  return withLock(file, () => {
    const before = readAnswersFile(inputFile);
    const { input: earlierHash, otherInputs, ...earlierAnswers } = before;
    const needsHash = stampsHash || Boolean(earlierHash);
    const hash = needsHash ? (digestOfInput(inputFile) ?? earlierHash) : undefined;
    // The current input's answers are at the top of the file, and all others are under their hashes.
    const others = { ...otherInputs };
    if (earlierHash) others[earlierHash] = earlierAnswers;
    if (hash) delete others[hash];

    const recorded = change(readRecorded(inputFile));
    const hasOthers = Object.keys(others).length > 0;
    const text = answersText({
      ...recorded,
      input: hash,
      otherInputs: hasOthers ? others : undefined,
    });
    const isNewAndEmpty = !existsSync(file) && text === answersText({ input: hash });
    const isUnchanged = isDeepStrictEqual(before, JSON.parse(text));
    if (!isNewAndEmpty && !isUnchanged) saveFile(file, text);
  });
}

export function removeAnswersFile(inputFile: string): void {
  removeSaved(answersFileOf(inputFile));
}

/**
 * Holds the log's lock while `work` lasts, which may save any number of times. Entries with no hash get
 * that of the input as it is at the start.
 */
export function withLog<T>(
  puzzle: PuzzlePackage,
  work: (log: GuessLog, save: (log: GuessLog) => void) => T | Promise<T>,
): Promise<T> {
  const file = logFile(puzzle);
  return withLock(file, () => {
    const input = digestOfInput(ownInputFile(puzzle));
    const stamped = <Entry extends Sent>(entry: Entry): Entry => ({
      ...entry,
      input: entry.input ?? input,
    });
    const save = (log: GuessLog): void => {
      const unanswered = log.unanswered?.length ? log.unanswered.map(stamped) : undefined;
      const isEmpty = log.guesses.length === 0 && !unanswered && !log.waitUntil;
      if (isEmpty) removeSaved(file);
      else saveJson(file, { ...log, guesses: log.guesses.map(stamped), unanswered });
    };
    return work(readWholeLog(puzzle), save);
  });
}

/**
 * Adds the input's hash to a day's answers and log, if they are from version 0.2 or before and lack it.
 * Without it, they would be applied to any other input that is put in this one's place.
 */
export async function openAnswers(puzzle: PuzzlePackage): Promise<void> {
  const file = ownInputFile(puzzle);
  try {
    const { guesses } = readWholeLog(puzzle);
    if (guesses.every(({ input }) => input) || !digestOfInput(file)) return;
    await updateRecorded(file, (same) => same, { stampsHash: true });
    await withLog(puzzle, (log, save) => save(log));
  } catch {
    // In a read-only workspace the files stay as they are. A damaged one is reported when it is next read.
  }
}
