// Four families of formats, each in a folder with its grammar: keen/, data/, label-grid/ and cage-list/.
import { expectedAt, InputError, inputErrorAt } from '@p/io';
import { resolveOptions } from '@p/puzzle';
import { type NestedArray, type Puzzle, toNestedArray } from '../model/puzzle.ts';
import { type CellOrder, type KendokuOptions, options } from '../options.ts';
import { readData } from './data/index.ts';
import type { Reading } from './draft.ts';
import { readKeenIds, readKeenSaves } from './keen/index.ts';
import { contentLines } from './lines.ts';
import { Refusal } from './refusal.ts';
import { readTyped } from './typed.ts';

/** The puzzles in a text of any format, as nested arrays. Throws an `InputError` on a faulty one. */
export function parsePuzzles(text: string, given?: KendokuOptions): NestedArray[] {
  return readPuzzles(text, given).map(toNestedArray);
}

export function readPuzzles(text: string, given?: KendokuOptions): Puzzle[] {
  return Array.from(readings(text, given), ({ puzzle }) => puzzle);
}

/** How the cells were read, for a file that could mean them either way round. */
export function note(text: string, given?: KendokuOptions): string | undefined {
  const [first] = readings(text, given);
  return first?.note;
}

/** One at a time, so that a file of a million IDs is never in memory as puzzles. An error's `cause` is its refusal. */
export function* readings(text: string, given?: KendokuOptions): Generator<Reading, void> {
  try {
    yield* readAnyFamily(text, resolveOptions(options, given).cells);
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    const { offset, message } = cause;
    const error =
      offset === undefined ? new InputError(message) : inputErrorAt(text, offset, message);
    throw Object.assign(error, { cause });
  }
}

function readAnyFamily(text: string, order: CellOrder): Iterable<Reading> {
  if (text.includes('\0')) throw expectedAt(text, text.indexOf('\0'), 'a puzzle');
  if (!contentLines(text).next().done)
    return (
      readKeenSaves(text) ?? readKeenIds(text) ?? readData(text, order) ?? readTyped(text, order)
    );
  if (!/^\s*#/.test(text)) throw expectedAt(text.trimEnd(), text.trimEnd().length, 'a puzzle');
  throw new InputError(
    'expected a puzzle, but each line that begins with "#" is a comment. A drawn grid cannot be read: type one cage a line, like "4x b1 a2 b2"',
  );
}
