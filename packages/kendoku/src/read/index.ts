// Every format is read into a draft, which faults.ts then validates. Only Keen's IDs, which cannot
// describe a faulty layout, go straight to a puzzle.
import { expectedAt, InputError } from '@p/io';
import { resolveOptions } from '@p/puzzle';
import { type KendokuOptions, options } from '../options.ts';
import { type NestedArray, type Puzzle, toNestedArray } from '../model/puzzle.ts';
import { readData } from './data/index.ts';
import type { Reading, Source } from './draft.ts';
import { readKeenIds, readKeenSaves } from './keen/index.ts';
import { contentLines } from './lines.ts';
import { readTyped } from './typed.ts';

/** Each gives undefined for a text that is not its own. The last takes any. */
const FORMATS: ((source: Source) => Iterable<Reading> | undefined)[] = [
  readKeenSaves,
  readKeenIds,
  readData,
  readTyped,
];

/** The puzzles in a text of any format, as nested arrays. Throws an `InputError` on a faulty one. */
export function parsePuzzles(text: string, given?: KendokuOptions): NestedArray[] {
  return readPuzzles(text, given).map(toNestedArray);
}

export function readPuzzles(text: string, given?: KendokuOptions): Puzzle[] {
  return [...eachPuzzle(text, given)];
}

/** One at a time, so that a file of a million IDs is never in memory as puzzles. */
export function* eachPuzzle(text: string, given?: KendokuOptions): Generator<Puzzle, void> {
  for (const { puzzle } of readings(text, given)) yield puzzle;
}

/** How the cells were read, for a file that could mean them either way round. */
export function note(text: string, given?: KendokuOptions): string | undefined {
  const [first] = readings(text, given);
  return first?.note;
}

function readings(text: string, given?: KendokuOptions): Iterable<Reading> {
  const binary = text.indexOf('\0');
  if (binary >= 0) throw expectedAt(text, binary, 'a puzzle');
  const source = { text, order: resolveOptions(options, given).cells };
  const [first] = contentLines(text);
  for (const format of first ? FORMATS : []) {
    const found = format(source);
    if (found) return found;
  }
  if (/^\s*#/.test(text)) {
    throw new InputError(
      'expected a puzzle, but each line that begins with "#" is a comment. A drawn grid cannot be read: type one cage a line, like "4x b1 a2 b2"',
    );
  }
  throw expectedAt(text.trimEnd(), text.trimEnd().length, 'a puzzle');
}
