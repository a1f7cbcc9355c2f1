// Inputs belong to the package of the same name. So renaming only the package leaves them to no day.
import { basename } from 'node:path';
import { nameOfDate, parseDate } from '../workspace/dates.ts';
import {
  hasOwnInput,
  inputFolders,
  isSealed,
  ownInputFile,
  recordedInputs,
} from '../workspace/inputs.ts';
import { listPuzzles, type PuzzlePackage, puzzleNamed } from '../workspace/packages.ts';
import { digestOfInput } from '../workspace/text.ts';
import { recordedParts } from './recorded.ts';

/** Such as `2022-06`, in `2022-06-tuning`. */
const LEADING_DATE = /^\d{4}-\d\d?(?!\d)/;

/** The folders in inputs/ that have answers, sealed or not, and no puzzle. */
export function unownedAnswers(home: string): string[] {
  const owned = new Set(listPuzzles(home).map(({ inputs }) => inputs));
  return inputFolders(home).filter(
    (folder) => !owned.has(folder) && (isSealed(folder) || hasAnswers(folder)),
  );
}

/** A folder of the day's date that belongs to no day, and has inputs or answers that this day lacks. */
export function lostInputs(puzzle: PuzzlePackage): string | undefined {
  const { home, name, aoc, inputs } = puzzle;
  const date = aoc ? nameOfDate(aoc) : dateIn(name);
  if (date === undefined) return undefined;
  const orphans = inputFolders(home, (other) => dateIn(other) === date).filter(
    (folder) => puzzleNamed(home, basename(folder))?.inputs !== folder,
  );
  if (hasPlayersInput(inputs)) return orphans.find((folder) => hasMoreAnswers(folder, inputs));
  // Examples are tracked, so git may have moved those and left the rest.
  return (
    orphans.find(hasPlayersInput) ?? (hasAnswers(inputs) ? undefined : orphans.find(hasAnswers))
  );
}

/** Whether `orphan` has an answer to the day's input that the day has not. */
function hasMoreAnswers(orphan: string, inputs: string): boolean {
  const theirs = ownInputFile({ inputs: orphan });
  const own = ownInputFile({ inputs });
  try {
    const digest = digestOfInput(own);
    // With no input beside them, the answers are what is left of a move.
    if (digest === undefined || (digestOfInput(theirs) ?? digest) !== digest) return false;
    return recordedParts(theirs).some((part) => !recordedParts(own).includes(part));
  } catch {
    // The day's test reports a damaged file of its own, and the other folder is listed in any case.
    return false;
  }
}

function dateIn(name: string): string | undefined {
  const date = parseDate(LEADING_DATE.exec(name)?.[0] ?? '');
  return date && nameOfDate(date);
}

function hasPlayersInput(folder: string): boolean {
  return hasOwnInput({ inputs: folder }) || isSealed(folder);
}

function hasAnswers(folder: string): boolean {
  return recordedInputs(folder).length > 0;
}
