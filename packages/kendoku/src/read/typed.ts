// Text that a person has typed: cage lists and label grids, one puzzle or several in a row.
import { InputError, inputErrorAt, type Line } from '@p/io';
import { clueText } from '../model/clues.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { mayBeCageList, readCageList } from './cage-list/index.ts';
import { type Draft, FaultyPuzzle, validate, type Reading, type Source } from './draft.ts';
import { mayBeLabelGrid, readLabelGrid } from './label-grid/index.ts';
import { contentLines, isHeading, mayHoldKeenId, statedNumbers } from './lines.ts';
import { tokensOf } from './cage-list/tokens.ts';

// Several times what the largest grid needs.
const [MAX_LINES, MAX_LINE_LENGTH] = [5000, 20_000];
/** Of the places where a puzzle might end, such as empty lines, so many are tried. */
const MAX_ENDS = 80;
const LIMITS = `the puzzle is past the limit of ${MAX_LINES} lines of ${MAX_LINE_LENGTH} characters`;

interface Family {
  /** A quick test that saves reading. False only for lines that `read` would refuse. */
  mayFit: (lines: Line[]) => boolean;
  read: (source: Source, lines: Line[]) => Draft;
  form: string;
}

const FAMILIES: Family[] = [
  {
    mayFit: mayBeLabelGrid,
    read: readLabelGrid,
    form: 'A label grid has its rows, like "ab", and then a clue a line, like "b: 4x"',
  },
  {
    mayFit: mayBeCageList,
    read: readCageList,
    form: 'A cage list has one cage a line, like "4x b1 a2 b2"',
  },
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
  const all = lines.length <= MAX_LINES ? [lines.length] : [];
  const errors = new Map<number, InputError>();
  function* lengths(): Generator<number> {
    if (isFirst) yield* all;
    yield* likelyEnds(lines);
    if (!isFirst) yield* all;
  }
  for (const length of lengths()) {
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
  const heading = likelyEnds(lines).find(
    (end) => isHeading(lines[end]!) && end > 2 && hasClue(lines[end - 1]!),
  );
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

/** Throws unless the families that can read the lines agree on the puzzle. */
function readOne(source: Source, lines: Line[]): Reading {
  const { text } = source;
  const attempt = ({ read }: Family): Reading | InputError => {
    try {
      return validate(text, read(source, lines));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error;
    }
  };
  const results = FAMILIES.map((family) => (family.mayFit(lines) ? attempt(family) : undefined));
  const [reading, rival] = results.filter(
    (result): result is Reading => !!result && 'puzzle' in result,
  );
  if (rival && !isSame(reading!.puzzle, rival.puzzle))
    throw inputErrorAt(
      text,
      lines[0]!.offset,
      'it is ambiguous whether this is a label grid or a cage list',
    );
  if (reading) return reading;

  const failureOf = (at: number): InputError =>
    (results[at] ?? attempt(FAMILIES[at]!)) as InputError;
  if (mayHoldKeenId(lines[0]!.text) && !/\s/.test(lines[0]!.text)) {
    throw inputErrorAt(
      text,
      lines[0]!.offset,
      'this looks like a damaged Keen ID; a whole one is like 2:_aa,a1m4',
    );
  }
  const doubt = failureOf(0);
  if (doubt.message.includes('ambiguous whether')) throw doubt;
  // When neither format fits, the message should come from the one that was meant.
  const body = lines.filter((line) => !statedNumbers(line));
  const meant = Number(2 * body.filter((line) => isCageLine(line)).length >= body.length);
  const failure = meant === 0 ? doubt : failureOf(1);
  if (failure instanceof FaultyPuzzle) throw failure;
  if (meant === 0 && body.length > 1 && body.every((line) => /^\d+( +\d+)+$/.test(line.text))) {
    const message = `these numbers are no label grid with clues, and no cages that cover a square. An operator cannot be a number. ${FAMILIES[1]!.form}`;
    throw inputErrorAt(text, lines[0]!.offset, message);
  }
  failure.message += `. ${FAMILIES[meant]!.form}`;
  throw failure;
}

function isSame(...puzzles: [Puzzle, Puzzle]): boolean {
  const [a, b] = puzzles.map(({ cages }) =>
    cages
      .map((cage) => `${clueText(cage)} ${cage.cells.toSorted().join()}`)
      .sort()
      .join(),
  );
  return a === b;
}

function isCageLine(line: Line): boolean {
  if (/^\W*\d+\W*[a-z]{1,2}\d/i.test(line.text)) return true;
  try {
    const { numbers, cells, signs } = tokensOf(line.text, { text: line.text, offset: 0 });
    const isLabelled = /^[a-z]\W/i.test(line.text) && numbers.length + cells.length < 3;
    return (
      signs.length > 0 &&
      numbers.length + cells.length > 1 &&
      !isLabelled &&
      !/[.:].*[.:].*[.:]/.test(line.text)
    );
  } catch {
    return (line.text.match(/\d+/g) ?? []).length > 3 && !/^[a-z]\W/i.test(line.text);
  }
}
