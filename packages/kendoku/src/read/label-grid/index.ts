// A label in each cell, with the clues before or after the grid:
//
//   puzzle = heading* (rows clues | clues rows)
//   rows   = n lines of n labels
//   clues  = labelled clues | bare clues in the labels' order | a grid with a clue in a cell of each cage
//
// `A 3 B 4` could be a row or two clues, and `Sunday` a row or a title. So every way to divide the
// lines by this grammar is read, and the caller accepts the file if all that succeed agree.
import { quote } from '@p/io';
import { clueProblem } from '../../model/faults.ts';
import { type Cage, MAX_SIZE, type Operator, sizeLimitMessage } from '../../model/puzzle.ts';
import { clueEntry, type Reading } from '../draft.ts';
import { type ContentLine, isHeading } from '../lines.ts';
import { attempt, expected, type Piece, Refusal } from '../refusal.ts';
import { LETTERS, piecesOf } from '../tokens.ts';
import { isLabelledClue } from './clues.ts';
import { type LabelledCage, pairingsOf } from './pairing.ts';

const ROW = new RegExp(String.raw`^[\w${LETTERS}\s,;|"'()[\]{}]+$`);
/** Such as `Cages:` or `[areas]`. It may stand anywhere. */
const CAPTION = /^([a-z]{4,}( [a-z]+)?:|\[(problem|puzzle|grid|areas|cages|clues)\])$/i;
const MAX_HEADINGS = 4;

/** The result of each way to divide the lines. */
export function readLabelGrids(all: ContentLine[], rowOf = labelsOf): (Reading | Refusal)[] {
  const lines = all.filter(({ text }) => !':]'.includes(text.at(-1)!) || !CAPTION.test(text));
  const known: Piece[][] = [];
  const labelsAt = (at: number): Piece[] => (known[at] ??= lines[at] ? rowOf(lines[at]) : []);
  const results: (Reading | Refusal)[] = [];
  function divide(headings: number, top: number, size: number): void {
    for (let row = 0; row < size; row++) if (labelsAt(top + row).length !== size) return;
    const rows = known.slice(top, top + size);
    const titles = lines.slice(0, headings);
    const areRows = titles.filter((_, at) => labelsAt(at).length === size).length > 1;
    if (size === 0 || areRows || !titles.every((line) => isTitleOf(rows, line))) return;
    for (const pair of pairingsOf(rows.flat(), lines.toSpliced(top, size).slice(headings)))
      results.push(attempt(() => readingOf(rows, pair)));
  }
  const lastSize = labelsAt(lines.length - 1).length;
  for (let headings = 0; headings <= MAX_HEADINGS; headings++) {
    divide(headings, headings, labelsAt(headings).length);
    if (lines.length - lastSize > headings) divide(headings, lines.length - lastSize, lastSize);
  }
  return results;
}

/** For lines that no way of dividing can read: the refusal of one that has found whole rows, if any has. */
export function clueRefusal(lines: ContentLine[]): Refusal | undefined {
  const refusals = readLabelGrids(lines, clearRowOf) as Refusal[];
  const furthest = refusals.toSorted((a, b) => b.offset! - a.offset!)[0];
  return refusals.find(({ kind }) => kind !== 'syntax') ?? furthest;
}

/** The first line that spoils a square of the commonest width. */
export function rowRefusal(lines: ContentLine[]): Refusal {
  const widths = lines.map((line) => clearRowOf(line).length);
  const weightOf = (size: number): number => size * widths.filter((w) => w === size).length ** 2;
  const size = [...new Set(widths)].sort((a, b) => weightOf(b) - weightOf(a))[0]!;
  let top = widths.indexOf(size);
  // If the grid is short, a line above it of about the same length is a faulty first row.
  const gap = Math.abs((lines[top - 1]?.text.length ?? Infinity) - lines[top]!.text.length);
  if (!widths[top + size - 1] && gap <= 2) top--;
  for (let at = top; at < top + size; at++) {
    const what = `row ${at - top + 1} to have ${size} labels`;
    if (widths[at] === 0) return expected(what, lines[at]!);
    if (widths[at] !== size)
      return new Refusal(lines[at] ?? lines.at(-1), `expected ${what}, found ${widths[at] ?? 0}`);
  }
  return expected('a puzzle', lines.find(({ text }) => !isHeading(text)) ?? lines[0]!);
}

function clearRowOf(line: Piece): Piece[] {
  return line.text.length > 1 && !isLabelledClue(line) ? labelsOf(line) : [];
}

/** Labels are words where the row has separators, and single characters where it has none. */
function labelsOf(line: Piece): Piece[] {
  if (!ROW.test(line.text)) return [];
  const pieces = piecesOf(line);
  if (pieces.length !== 1) return pieces;
  return Array.from(pieces[0]!.text, (text, at) => ({ text, offset: pieces[0]!.offset + at }));
}

/** A line of the grid's own width and labels is one row too many, and no title. */
function isTitleOf(rows: Piece[][], line: Piece): boolean {
  const labels = labelsOf(line).map(({ text }) => text);
  const known = new Set(rows.flat().map(({ text }) => text));
  const isRow = labels.length === rows.length && labels.every((label) => known.has(label));
  if (rows.length > 2 && isRow && new Set(labels).size < labels.length) return false;
  // The size may be followed by the number of cages, or given twice.
  const statesSize = /^\d+[ ,]+\d+$/.test(line.text) && labels.includes(`${rows.length}`);
  return statesSize || isHeading(line.text);
}

/** Labels cannot overlap or leave a gap, so only the clues need checking. */
function readingOf(rows: Piece[][], pair: () => LabelledCage[]): Reading {
  const size = rows.length;
  if (size > MAX_SIZE) throw new Refusal(rows[0]![0], sizeLimitMessage(size));
  const cages = pair().map(({ label, clue, cells }): Cage => {
    const entry = clueEntry(clue, cells.length);
    const problem = clueProblem(entry, cells.length);
    if (problem) throw new Refusal(clue, `cage ${quote(label.text)}: ${problem}`, 'integrity');
    return { target: entry[0], operator: entry[1] as Operator, cells };
  });
  return { puzzle: { size, cages: cages.sort((a, b) => a.cells[0]! - b.cells[0]!) } };
}
