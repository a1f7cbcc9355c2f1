// A label in each cell, with the clues before or after the grid:
//
//   puzzle = heading* (rows clues | clues rows)
//   clues  = (label clue)+ | clue+ in the labels' order | a grid with a clue in a cell of each cage
//
// A line such as `A 3 B 4` could be a
// row or two clues, and `Sunday` a row or a title. So the layouts that fit best are all tried, and the
// file is accepted if exactly one puzzle comes out.
import { InputError, inputErrorAt, type Line, quote } from '@p/io';
import { MAX_SIZE, rowAndColumn, sizeLimitMessage } from '../../model/puzzle.ts';
import { clueGrids } from './clue-grid.ts';
import { clueEntry, type Draft, type Source } from '../draft.ts';
import { bareClues, byName, byPlace, inOrder, type LabelledCage } from './pairing.ts';
import { readClueLine } from './clues.ts';
import { isHeading, type Piece, piecesOf, simplified, statedNumbers } from '../lines.ts';

interface Layout {
  size: number;
  rows: Line[];
  clueLines: Line[];
  pair: (labels: Piece[]) => LabelledCage[];
  /** The lines that do not look like what this layout takes them for. */
  oddLines: number;
}

const NOT_IN_A_ROW = /[^\w\s,;|"'()[\]{}]/;
/** Such as `Cages:` or `[areas]`. It may stand anywhere. */
const CAPTION = /^([a-z]{4,}( [a-z]+)?:|\[(problem|puzzle|grid|areas|cages|clues)\])$/;
const MAX_HEADING_LINES = 4;

/** A grid has as many rows as each of them has labels. */
export function mayBeLabelGrid(lines: Line[]): boolean {
  const widths = lines
    .filter(({ text }) => !NOT_IN_A_ROW.test(simplified(text)))
    .map((line) => labelsOf(line).length);
  return [...new Set(widths)].some(
    (size) => widths.filter((width) => width === size).length >= size,
  );
}

export function readLabelGrid({ text }: Source, all: Line[]): Draft {
  const lines = all.filter((line) => !CAPTION.test(simplified(line.text)));
  const clueLike = new Set(lines.filter((line) => readClueLine(line).readings.length > 0));
  const layouts = bodiesOf(lines)
    .flatMap((body) =>
      [true, false].flatMap((isGridFirst) => layoutsOf(text, body, isGridFirst, clueLike)),
    )
    .filter(
      ({ size, rows, clueLines }) =>
        !isRow(lines[lines.length - rows.length - clueLines.length - 1], rows, size),
    )
    .sort((a, b) => a.oddLines - b.oddLines);
  const drafts = new Map<string, Draft>();
  const errors: InputError[] = [];
  for (const layout of layouts.filter(({ oddLines }) => oddLines === layouts[0]!.oddLines)) {
    try {
      const draft = readLayout(text, layout);
      drafts.set(String(draft.data), draft);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  const [draft, another] = drafts.values();
  if (!draft)
    throw errors[0] ?? inputErrorAt(text, all[0]!.offset, 'expected a puzzle after this line');
  if (!another) return draft;
  throw new InputError(
    'it is ambiguous which lines are the grid; write clues as "a: 3", and put "#" before a title',
  );
}

/** The lines, less none, some or all of the titles and sizes at their start. */
function bodiesOf(lines: Line[]): Line[][] {
  const mayHead = (line: Line): boolean => isHeading(line) || /^\d+[ ,]+\d+$/.test(line.text);
  const bodies = lines.length > 0 ? [lines] : [];
  for (let at = 0; at < MAX_HEADING_LINES && at + 1 < lines.length && mayHead(lines[at]!); at++) {
    bodies.push(lines.slice(at + 1));
  }
  return bodies;
}

/** A line of the grid's own width and labels is one row too many, and no title. */
function isRow(line: Line | undefined, rows: Line[], size: number): boolean {
  const labels = line && size > 2 ? labelsOf(line) : [];
  const known = new Set(rows.flatMap(labelsOf).map(({ text }) => text));
  return (
    labels.length === size &&
    labels.every(({ text }) => known.has(text)) &&
    /(\w)\W*\1/.test(line!.text)
  );
}

function layoutsOf(
  text: string,
  body: Line[],
  isGridFirst: boolean,
  clueLike: Set<Line>,
): Layout[] {
  const fromEdge = isGridFirst ? body : body.toReversed();
  // The commonest width among the first few rows, so that a first row that is wrong gets the blame.
  const widths = fromEdge
    .slice(0, 3)
    .filter((line, index) => index === 0 || !clueLike.has(line))
    .map((line) => labelsOf(line).length);
  const size = widths[2] !== undefined && widths[1] === widths[2] ? widths[2] : widths[0]!;
  const taken = new Set(fromEdge.slice(0, size));
  const rows = body.filter((line) => taken.has(line));
  const clueLines = body.filter((line) => !taken.has(line));
  const oddRows =
    size -
    rows.filter((row) => !NOT_IN_A_ROW.test(simplified(row.text)) && labelsOf(row).length === size)
      .length;
  const layout = (pair: Layout['pair'], fits: (line: Line) => unknown): Layout => {
    return {
      size,
      rows,
      clueLines,
      pair,
      oddLines: oddRows + clueLines.filter((line) => !fits(line)).length,
    };
  };
  // The number of clues may stand before them.
  const hasCount =
    clueLines[0] && String(statedNumbers(clueLines[0])) === `${clueLines.length - 1}`;
  const namedLines = hasCount ? clueLines.slice(1) : clueLines;
  const named = layout(
    (labels) => byName(text, labels, namedLines),
    (line) => clueLike.has(line) || (hasCount && line === clueLines[0]),
  );
  // Without a single operator, bare clues could not be told from any other numbers.
  if (size < 3 || !clueLines.some(({ text }) => /[^\d\s,;|.]/.test(text))) return [named];
  const placed = clueGrids(text, clueLines, size).map((clues) =>
    layout(
      (labels) => byPlace(text, labels, clues),
      () => true,
    ),
  );
  if (placed.length > 0) return [named, ...placed];
  return [named, layout((labels) => inOrder(text, labels, clueLines), bareClues)];
}

/** Labels are words where the row has separators, and single characters where it has none. */
function labelsOf(line: Line): Piece[] {
  const pieces = piecesOf(line);
  return pieces.length === 1 ? piecesOf(pieces[0]!, /./gu) : pieces;
}

function readLayout(text: string, layout: Layout): Draft {
  const cages = layout.pair(readRows(text, layout));
  const offsets = new Map<unknown, number>();
  const data = cages
    .sort((a, b) => a.cells[0]! - b.cells[0]!)
    .map(({ clue, cells }) => {
      const cage = [
        clueEntry(text, clue, cells.length),
        ...cells.map((cell) => rowAndColumn(cell, layout.size)),
      ];
      offsets.set(cage, clue.offset);
      return cage;
    });
  const cageName = (cage: number): string => `cage ${quote(cages[cage]!.label.text)}`;
  const cellName = (row: number, column: number): string => `${row + 1},${column + 1}`;
  return { data, offsets, terms: { cageName, cellName } };
}

function readRows(text: string, { size, rows }: Layout): Piece[] {
  const labels = rows.flatMap((line, row) => {
    const stray = simplified(line.text).search(NOT_IN_A_ROW);
    const own = labelsOf(line);
    if (stray < 0 && own.length === size) return own;
    const expected = row === 0 && stray >= 0 ? 'a puzzle' : `row ${row + 1} to have ${size} labels`;
    const found = stray >= 0 ? quote(line.text) : own.length;
    throw inputErrorAt(
      text,
      line.offset + Math.max(stray, 0),
      `expected ${expected}, found ${found}`,
    );
  });
  if (rows.length < size) {
    const message = `expected a puzzle; as a label grid this needs ${size} rows, and has ${rows.length}`;
    throw inputErrorAt(text, rows[0]!.offset, message);
  }
  if (size > MAX_SIZE) throw inputErrorAt(text, rows[0]!.offset, sizeLimitMessage(size));
  return labels;
}
