import { expectedAt, inputErrorAt, type Line } from '@p/io';
import { decodeKeen } from '../keen.ts';
import { type NestedArray, type Puzzle, toNestedArray } from '../puzzle.ts';
import { isCageLine, readCageList } from './cage-list.ts';
import { judge } from './draft.ts';
import { readLetterGrid } from './letter-grid.ts';
import { contentLines, isTitle, linesOfOnePuzzle, splitHeading } from './lines.ts';
import { readNestedArray } from './nested-array.ts';

const KEEN_ID = /^(\S*#)?\d+[a-z]*((:|%3A)[_a-z]\w*(,|%2C)\S*|#\w+)$|^(\S*#)?\d+[a-z]*:[a-z]*_/i;
/** `2:a1,a2` has the shape of an ID, but is how a cage list says "2÷ in a1 and a2". */
const DIVISION_CAGE = /^\d+:[a-z]\d+(,[a-z]\d+)+$/i;

/** The puzzles in a text of any format, as nested arrays. Throws an `InputError` on a faulty one. */
export function parsePuzzles(text: string): NestedArray[] {
  return readPuzzles(text).map(toNestedArray);
}

export function readPuzzles(text: string): Puzzle[] {
  return [...eachPuzzle(text)];
}

/** One at a time, so that a file of a million IDs is never in memory as puzzles. */
export function* eachPuzzle(text: string): Generator<Puzzle, void> {
  const binary = text.indexOf('\0');
  if (binary >= 0) throw expectedAt(text, binary, 'a puzzle');
  const [first, second] = contentLines(text);
  if (!first) throw expectedAt(text.trimEnd(), text.trimEnd().length, 'a puzzle');

  if (isKeenId(first) || (second && isKeenId(second))) {
    const title = !isKeenId(first) && isTitle(first) ? first.number : undefined;
    for (const line of contentLines(text)) {
      if (line.number !== title) yield readKeenLine(text, line);
    }
  } else {
    const array = readNestedArray(text, first);
    yield array ? judge(text, array) : readTypedPuzzle(text);
  }
}

function isKeenId({ text }: Line): boolean {
  return KEEN_ID.test(text) && !DIVISION_CAGE.test(text);
}

function readKeenLine(text: string, line: Line): Puzzle {
  const start = /^\d/.test(line.text) ? 0 : line.text.indexOf('#') + 1;
  if (!line.text.includes('%')) {
    return decodeKeen(text, line.offset + start, line.offset + line.text.length);
  }
  const id = line.text.slice(start).replace(/%3A/i, ':').replace(/%2C/i, ',');
  try {
    return decodeKeen(id, 0, id.length);
  } catch (error) {
    // Columns of the unescaped ID are not the file's, so the error points at the ID as a whole.
    throw inputErrorAt(text, line.offset + start, (error as Error).message);
  }
}

function readTypedPuzzle(text: string): Puzzle {
  const lines = linesOfOnePuzzle(text);
  const { body, size } = splitHeading(text, lines);
  try {
    return judge(text, readLetterGrid(text, lines));
  } catch (error) {
    // When neither format fits, the message should come from the one that was meant.
    if (body.filter(isCageLine).length * 2 < body.length) throw error;
    return judge(text, readCageList(text, body, size));
  }
}
