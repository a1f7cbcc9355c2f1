// Text that a person has typed: cage lists and label grids, one puzzle or several in a row.
import { InputError, inputErrorAt, type Line } from '@p/io';
import { readCageList } from './cage-list/index.ts';
import { FaultyPuzzle, judge, type Reading, type Source } from './draft.ts';
import { readLabelGrid } from './label-grid/index.ts';
import { contentLines, isHeading, mayHoldKeenId, statedNumbers } from './lines.ts';
import { tokensOf } from './cage-list/tokens.ts';

// Several times what the largest grid needs.
const [MAX_LINES, MAX_LINE_LENGTH] = [5000, 20_000];
/** Of the places where a puzzle might end, such as empty lines, so many are tried. */
const MAX_ENDS = 80;
const LIMITS = `the puzzle is past the limit of ${MAX_LINES} lines of ${MAX_LINE_LENGTH} characters`;

const FORMS = [
  'A label grid has its rows, like "ab", and then a clue a line, like "b: 4x"',
  'A cage list has one cage a line, like "4x b1 a2 b2"',
];

export function* readTyped(source: Source): Generator<Reading, void> {
  const unread = contentLines(source.text);
  const lines: Line[] = [];
  for (let isFirst = true; ; isFirst = false) {
    for (let next; lines.length <= MAX_LINES && !(next = unread.next()).done;) {
      const line = next.value;
      if (line.text.length > MAX_LINE_LENGTH) throw inputErrorAt(source.text, line.offset, LIMITS);
      lines.push(line);
    }
    if (lines.length === 0) return;
    if (!isFirst && lines.length === 1 && /^\[?(end|eof)\]?$/i.test(lines[0]!.text)) return;
    const { reading, length } = nextPuzzle(source, lines, isFirst);
    yield reading;
    lines.splice(0, length);
  }
}

/** A file is one puzzle if it can be. Otherwise each ends at the first place where it is whole. */
function nextPuzzle(
  source: Source,
  lines: Line[],
  isFirst: boolean,
): { reading: Reading; length: number } {
  const ends = likelyEnds(lines);
  const all = lines.length <= MAX_LINES ? [lines.length] : [];
  const errors = new Map<number, InputError>();
  for (const length of isFirst ? [...all, ...ends] : [...ends, ...all]) {
    try {
      const reading = readOne(source, lines.slice(0, length));
      const isAlone = isFirst && length === lines.length;
      // Digits with no clue are a piece of another puzzle, or its solution.
      if (isAlone || reading.puzzle.cages.some(({ cells }) => cells.length > 1))
        return { reading, length };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.set(length, error);
    }
  }
  // If another puzzle clearly follows, the fault is before it.
  const heading = ends.find((end) => isHeading(lines[end]!) && end > 2 && hasClue(lines[end - 1]!));
  if (heading === undefined && all.length === 0)
    throw inputErrorAt(source.text, lines[MAX_LINES]!.offset, LIMITS);
  throw (
    errors.get(heading ?? lines.length) ??
    inputErrorAt(
      source.text,
      lines[0]!.offset,
      'expected another puzzle, found digits with no clues',
    )
  );
}

/** After a gap, at a heading, and where clues give way to rows or rows to clues. */
function likelyEnds(lines: Line[]): number[] {
  const ends: number[] = [];
  for (let at = 1; at < lines.length && ends.length < MAX_ENDS; at++) {
    const [before, line] = [lines[at - 1]!, lines[at]!];
    const isTurn = hasClue(before) !== hasClue(line) || isHeading(line);
    if (isTurn || line.number > before.number + 1) ends.push(at);
  }
  return ends;
}

function hasClue(line: Line): boolean {
  return /\d/.test(line.text) && !/^[\d\s]+$/.test(line.text) && !isHeading(line);
}

function readOne(source: Source, lines: Line[]): Reading {
  const { text } = source;
  const failures: InputError[] = [];
  for (const read of [readLabelGrid, readCageList]) {
    try {
      return judge(text, read(source, lines));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(error);
    }
  }
  if (mayHoldKeenId(lines[0]!.text) && !/\s/.test(lines[0]!.text)) {
    throw inputErrorAt(
      text,
      lines[0]!.offset,
      'this looks like a damaged Keen ID; a whole one is like 2:_aa,a1m4',
    );
  }
  const doubt = failures.find(({ message }) => message.includes('ambiguous whether'));
  if (doubt) throw doubt;
  // When neither format fits, the message should come from the one that was meant.
  const body = lines.filter((line) => !statedNumbers(line));
  const meant = Number(2 * body.filter((line) => isCageLine(line)).length >= body.length);
  const failure = failures[meant]!;
  if (failure instanceof FaultyPuzzle) throw failure;
  if (meant === 0 && body.length > 1 && body.every((line) => /^\d+( +\d+)+$/.test(line.text))) {
    const message = `these numbers are no label grid with clues, and no cages that cover a square. An operator cannot be a number. ${FORMS[1]}`;
    throw inputErrorAt(text, lines[0]!.offset, message);
  }
  failure.message += `. ${FORMS[meant]}`;
  throw failure;
}

function isCageLine(line: Line): boolean {
  if (/^\W*\d+\W*[a-z]{1,2}\d/i.test(line.text)) return true;
  try {
    const { numbers, cells, signs } = tokensOf(line.text, { text: line.text, offset: 0 });
    const isLabelled = /^\p{L}\W/u.test(line.text) && numbers.length + cells.length < 3;
    return (
      signs.length > 0 &&
      numbers.length + cells.length > 1 &&
      !isLabelled &&
      !/[.:].*[.:].*[.:]/.test(line.text)
    );
  } catch {
    return (line.text.match(/\d+/g) ?? []).length > 3 && !/^\p{L}\W/u.test(line.text);
  }
}
