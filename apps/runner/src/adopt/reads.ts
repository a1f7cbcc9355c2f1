// Which of the files that a program has read is its input.
import { STANDARD_INPUT } from '@p/puzzle/adopted';
import { basename, dirname } from 'node:path';
import type { Read } from '../sandbox/trial.ts';
import { EXAMPLE } from './paths.ts';

/** The names under which the program has got the input. */
export function namesOfInput(reads: Read[]): string[] {
  const paths = reads.filter(({ gotInput }) => gotInput).map(({ path }) => path);
  const names = [
    ...new Set(paths.map((path) => (path === STANDARD_INPUT ? path : basename(path)))),
  ];
  // Where the collection has no input, every missing file has got it.
  const likeliest = names.filter((name) => /input|stdin/i.test(name));
  const areAllThere = reads.every(({ gotInput, file }) => !gotInput || file);
  return areAllThere || likeliest.length === 0 ? names : likeliest;
}

/** The file that the program has read in place of `offered`, which it has not read. */
export function preferredInput(reads: Read[], offered: string | undefined): string | undefined {
  if (reads.some(({ gotInput }) => gotInput)) return undefined;
  const files = [...new Set(reads.flatMap(({ file }) => file ?? []))].filter(
    (file) => !isExample(file),
  );
  const named = files.filter((file) => /input/i.test(basename(file)));
  if (named.length > 0) return named.length === 1 ? named[0] : undefined;
  // A word list or the like is not the input, if the day has a file that is named like one.
  const isOfferedSurely = offered !== undefined && /input/i.test(basename(offered));
  return files.length === 1 && !isOfferedSurely ? files[0] : undefined;
}

function isExample(file: string): boolean {
  return (
    EXAMPLE.test(basename(file)) || /^(examples?|samples?|tests?)$/i.test(basename(dirname(file)))
  );
}
