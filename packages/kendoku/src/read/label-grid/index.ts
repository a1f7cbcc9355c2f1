// A label in each cell, with the clues before or after the grid:
//
//   puzzle = (title | size)* (rows clues | clues rows)
//   rows   = n lines of n labels
//   clues  = labelled clues | bare clues in the labels' order | a grid with a clue in a cell of each cage
//
// `A 3 B 4` could be a row or two clues, and `Sunday` a row or a title. So every way to divide the
// lines by this grammar is read, and the caller accepts the file if all that succeed agree.
import { quote, uints } from '@p/io';
import { clueProblem } from '../../model/faults.ts';
import { type Cage, MAX_SIZE, type Operator, sizeLimitMessage } from '../../model/puzzle.ts';
import { clueEntry, hasLargerCage, type Reading } from '../draft.ts';
import { type ContentLine, statedNumbers } from '../lines.ts';
import { ambiguous, attempt, expected, type Piece, Refusal } from '../refusal.ts';
import { countAbove, mayStandAbove } from '../titles.ts';
import { LETTERS, piecesOf } from '../tokens.ts';
import { isLabelledClue } from './clues.ts';
import { type LabelledCage, pairingsOf } from './pairing.ts';

const ROW = new RegExp(String.raw`^[\w${LETTERS}\s,;|"'()[\]{}]+$`);
/** Such as `Cages:` or `[areas]`. It may stand anywhere. */
const CAPTION = /^([a-z]{4,}( [a-z]+)?:|\[(problem|puzzle|grid|areas|cages|clues)\])$/i;
/** Each line of a title is one more way to divide the lines, so their number has a limit. */
const MAX_TITLE_LINES = 200;
/** The size, and then the number of cages or the size again. */
const TWO_NUMBERS = /^\d+[ ,]+\d+$/;
const TITLE_DOUBT =
  'whether this line is a title, or a row or a clue too many; put "#" before it if it is a title';

/** The result of each way to divide the lines. */
export function readLabelGrids(all: ContentLine[], rowOf = labelsOf): (Reading | Refusal)[] {
  const lines = all.filter(({ text }) => !':]'.includes(text.at(-1)!) || !CAPTION.test(text));
  const known: Piece[][] = [];
  const labelsAt = (at: number): Piece[] => (known[at] ??= lines[at] ? rowOf(lines[at]) : []);
  const results: (Reading | Refusal)[] = [];
  function divide(start: number, top: number, size: number): void {
    if (size === 0) return;
    for (let row = 0; row < size; row++) if (labelsAt(top + row).length !== size) return;
    const rows = known.slice(top, top + size);
    const above = lines.slice(0, start);
    const doubtful = start > 0 ? lineOfPuzzleAmong(above, rows) : undefined;
    // Captions at the top are passed over too.
    const passed = all.slice(0, all.indexOf(lines[start]!));
    const titles = passed.filter(({ text }) => !statesSize(text, size));
    for (const pair of pairingsOf(rows.flat(), lines.toSpliced(top, size).slice(start))) {
      const result = attempt(() => ({ ...readingOf(rows, pair), titles }));
      if (!doubtful) results.push(result);
      else if ('puzzle' in result && hasLargerCage(result))
        results.push(ambiguous(doubtful, TITLE_DOUBT));
    }
  }
  const lastSize = labelsAt(lines.length - 1).length;
  for (let start = 0; start < lines.length && start <= MAX_TITLE_LINES; start++) {
    divide(start, start, labelsAt(start).length);
    if (lines.length - lastSize > start) divide(start, lines.length - lastSize, lastSize);
    const { text } = lines[start]!;
    if (!mayStandAbove(text) && !TWO_NUMBERS.test(text)) break;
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
  return expected('a puzzle', lines[countAbove(lines)] ?? lines[0]!);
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

function statesSize(line: string, size: number): boolean {
  const numbers = TWO_NUMBERS.test(line) ? uints(line) : statedNumbers(line);
  return numbers?.includes(size) ?? false;
}

/** The first line above the grid that could be one of its rows or clues, and so is no title. */
function lineOfPuzzleAmong(above: Piece[], rows: Piece[][]): Piece | undefined {
  const size = rows.length;
  const known = new Set(rows.flat().map(({ text }) => text));
  const ofGridWidth: Piece[] = [];
  for (const line of above) {
    const labels = labelsOf(line).map(({ text }) => text);
    if (statesSize(line.text, size)) continue;
    if (TWO_NUMBERS.test(line.text) || mayBeRow(labels, known, size)) return line;
    const [firstWord = ''] = line.text.split(/[\s:=,;]/);
    if (known.has(firstWord) && isLabelledClue(line)) return line;
    if (labels.length === size && labels.every(({ length }) => length <= 2)) ofGridWidth.push(line);
  }
  // That many are another grid, which has lost its clues.
  return ofGridWidth.length >= Math.max(size, 2) ? ofGridWidth[0] : undefined;
}

/** It has the grid's width and labels. With one slip, it still has a cage that goes across. */
function mayBeRow(labels: string[], known: Set<string>, size: number): boolean {
  const strangers = labels.filter((label) => !known.has(label)).length;
  const slips = Math.max(strangers, Math.abs(labels.length - size));
  const repeats = labels.some((label, at) => label === labels[at - 1]);
  return slips === 0 || (slips === 1 && repeats);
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
