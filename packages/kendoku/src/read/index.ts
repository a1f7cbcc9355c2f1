// Four families of formats, each in a folder with its grammar: keen/, data/, label-grid/ and cage-list/.
import { expectedAt, InputError, inputErrorAt, type Line, titleNote } from '@p/io';
import { resolveOptions } from '@p/puzzle';
import { type NestedArray, type Puzzle, toNestedArray } from '../model/puzzle.ts';
import { type CellOrder, type KendokuOptions, options } from '../options.ts';
import { readData } from './data/index.ts';
import { hasLargerCage, type Reading } from './draft.ts';
import { readKeenIds, readKeenSaves } from './keen/index.ts';
import { contentLines, statedNumbers } from './lines.ts';
import { Refusal } from './refusal.ts';
import { mayStandAbove, statesOtherDigits } from './titles.ts';
import { readTyped } from './typed.ts';
import { yamlRefusal } from './yaml.ts';

/** After a refusal, so many of the first lines that could be clues are tried as the end of a title. */
const MAX_DOUBTFUL_LINES = 3;

/** The puzzles in a text of any format, as nested arrays. Throws an `InputError` on a faulty one. */
export function parsePuzzles(text: string, given?: KendokuOptions): NestedArray[] {
  return readPuzzles(text, given).map(toNestedArray);
}

export function readPuzzles(text: string, given?: KendokuOptions): Puzzle[] {
  return Array.from(readings(text, given), ({ puzzle }) => puzzle);
}

/** What was passed over, and how the cells were read in a file that could mean them either way round. */
export function note(text: string, given?: KendokuOptions): string | undefined {
  let first: Reading | undefined;
  function* titles(): Generator<Line> {
    for (const reading of readings(text, given)) {
      first ??= reading;
      yield* reading.titles ?? [];
      // The other puzzles are read again only for their titles.
      if (reading === first && !mayHaveTitles(text)) return;
    }
  }
  const sentences = [titleNote(titles()), first?.note].filter((sentence) => sentence !== undefined);
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}

function mayHaveTitles(text: string): boolean {
  for (const line of contentLines(text)) if (mayStandAbove(line.text)) return true;
  return false;
}

/** One at a time, so that a file of a million IDs is never in memory as puzzles. An error's `cause` is its refusal. */
export function* readings(text: string, given?: KendokuOptions): Generator<Reading, void> {
  const order = resolveOptions(options, given).cells;
  let hasReadOne = false;
  try {
    for (const reading of readAnyFamily(text, order)) {
      hasReadOne = true;
      yield reading;
    }
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const cause = hasReadOne
      ? refusal
      : (yamlRefusal(text) ?? withTitleAdvice(refusal, text, order));
    const { offset, message } = cause;
    const error =
      offset === undefined ? new InputError(message) : inputErrorAt(text, offset, message);
    throw Object.assign(error, { cause });
  }
}

/** If the puzzle is whole without some lines at the top, they may have been meant as a title. */
function withTitleAdvice(refusal: Refusal, text: string, order: CellOrder): Refusal {
  if (refusal.kind === 'ambiguity') return refusal;
  const line = lastLineAbovePuzzle(text, order);
  if (!line) return refusal;
  if (statesOtherDigits(line.text)) {
    const fault = 'only the digits from 1 up can be used, and this line seems to name others';
    return new Refusal(line, `${fault}; put "#" before it if it does not`);
  }
  const { offset = 0, kind, message } = refusal;
  // A reader that has taken the line for a clue or a row may go on to blame the wrong line.
  if (kind === 'syntax' && offset > line.offset + line.text.length) {
    const doubt =
      'this line could be a clue, a given or a row, but the puzzle below is whole without it';
    return new Refusal(line, `${doubt}; correct it, or put "#" before it if it is a title`);
  }
  refusal.message = `${message}. Line ${line.number} could be a clue, a given or a row; if it is a title, put "#" before it`;
  return refusal;
}

/** The line below which there is a whole puzzle, if it is near the top. */
function lastLineAbovePuzzle(text: string, order: CellOrder): Line | undefined {
  let tried = 0;
  for (const line of contentLines(text)) {
    if (mayStandAbove(line.text) && !statedNumbers(line.text)) continue;
    if (++tried > MAX_DOUBTFUL_LINES) break;
    const below = text.slice(line.offset + line.text.length);
    if (beginsWithPuzzle(below, order)) return line;
  }
  return undefined;
}

function beginsWithPuzzle(text: string, order: CellOrder): boolean {
  try {
    const [first] = readAnyFamily(text, order);
    return first !== undefined && hasLargerCage(first);
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return false;
    throw error;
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
