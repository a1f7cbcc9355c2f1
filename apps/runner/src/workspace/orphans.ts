// Inputs belong to the package of the same name. So renaming only the package leaves them to no day.
import { basename } from 'node:path';
import { nameOfDate, parseDate } from './dates.ts';
import { hasOwnInput, inputFolders, isSealed, recordedInputs } from './inputs.ts';
import { listPuzzles, type PuzzlePackage, puzzleNamed } from './packages.ts';

/** Such as `2022-06`, in `2022-06-tuning`. */
const LEADING_DATE = /^\d{4}-\d\d?(?!\d)/;

/** The folders in inputs/ that have answers, sealed or not, and no puzzle. */
export function unownedAnswers(home: string): string[] {
  const owned = new Set(listPuzzles(home).map(({ inputs }) => inputs));
  return inputFolders(home).filter(
    (folder) => !owned.has(folder) && (isSealed(folder) || hasAnswers(folder)),
  );
}

/** For a day that has no inputs of its own: the folder of its date that has some, and belongs to no day. */
export function lostInputs(puzzle: PuzzlePackage): string | undefined {
  const { home, name, aoc, inputs } = puzzle;
  const date = aoc ? nameOfDate(aoc) : dateIn(name);
  if (date === undefined || hasPlayersInput(inputs)) return undefined;
  const orphans = inputFolders(home, (other) => dateIn(other) === date).filter(
    (folder) => puzzleNamed(home, basename(folder))?.inputs !== folder,
  );
  // Examples are tracked, so git may have moved those and left the rest.
  return (
    orphans.find(hasPlayersInput) ?? (hasAnswers(inputs) ? undefined : orphans.find(hasAnswers))
  );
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
