// Lists the ways to fill a small cage, and stores the list sideways: for each cell and digit, the
// set of tuples that have that digit there, a bit a tuple. Striking out a digit is then one AND.
// Constraint solvers know this as a compact table.
//
// A worked cage, 6× on a 4 x 4 grid:    A B      A and B share a row, and A and C a column
//                                       C
//
//   tuple    0 1 2 3 4 5         slot   digit 1   digit 2   digit 3     (tuple 0 is the left bit here)
//   A        1 1 2 2 3 3         A      110000    001100    000011
//   B        2 3 1 3 1 2         B      001010    100001    010100
//   C        3 2 3 1 2 1         C      000101    010010    101000
//                                A B    111010    101101    010111
//
// If C loses its 3, the live tuples become 010111. They all lie within "A B has a 3", so no other cell
// of that row can be 3.
import type { Cage } from '../model/puzzle.ts';
import { digitsUpTo, lowestBit } from './bits.ts';
import { type Goal, goalsOf } from './goals.ts';

/** Two or more cells of a cage that share a row or a column. */
interface SegmentShape {
  inRow: boolean;
  /** Indexes into the cage's cells. */
  members: number[];
}

export interface TupleTable {
  count: number;
  /** The 32-bit words in one set of tuples. */
  words: number;
  /** The cells' slots come first. A slot and digit's set starts at `(slot * size + digit - 1) * words`. */
  sets: Int32Array;
  /** For each cell, the digits that some tuple puts there. */
  candidates: number[];
  segments: SegmentShape[];
}

export interface TabledCage {
  cells: number[];
  table: TupleTable;
}

/** Past this many cells, the key of a cage's shape would not be exact. */
const MAX_CELLS = 10;
const STEPS_PER_TUPLE = 16;

/** Makes tables, once for all cages that have the same clue and lie alike in rows and columns. */
export class TupleTables {
  readonly #known = new Map<number, Map<number, TupleTable | null>>();
  readonly #size: number;
  readonly #maxTuples: number;

  constructor(size: number, maxTuples: number) {
    this.#size = size;
    this.#maxTuples = maxTuples;
  }

  /** The cage's table, or null if it has too many tuples to list. */
  of(cage: Cage): TupleTable | null {
    const { target, operator, cells } = cage;
    if (cells.length > MAX_CELLS || typeof target === 'bigint' || target > 2 ** 45) return null;
    const shape = shapeKey(cells, this.#size);
    let byClue = this.#known.get(shape);
    if (!byClue) this.#known.set(shape, (byClue = new Map<number, TupleTable | null>()));
    const clue = target * 128 + operator.charCodeAt(0);
    let table = byClue.get(clue);
    if (table === undefined) {
      byClue.set(clue, (table = tabulate(cage, this.#size, this.#maxTuples)));
    }
    return table;
  }
}

/** For each cell, the first cell in its row and the first in its column, as one number. */
function shapeKey(cells: number[], size: number): number {
  let key = 1;
  for (let index = 1; index < cells.length; index++) {
    const row = (cells[index]! / size) | 0;
    const column = cells[index]! % size;
    let firstInRow = 0;
    let firstInColumn = 0;
    while (((cells[firstInRow]! / size) | 0) !== row) firstInRow++;
    while (cells[firstInColumn]! % size !== column) firstInColumn++;
    key = (key * (index + 1) + firstInRow) * (index + 1) + firstInColumn;
  }
  return key;
}

function tabulate(cage: Cage, size: number, maxTuples: number): TupleTable | null {
  const { length } = cage.cells;
  const tuples = listTuples(cage, size, maxTuples);
  if (!tuples) return null;
  const segments = segmentsOf(cage.cells, size);
  const count = tuples.length / length;
  const words = (count + 31) >> 5;
  const slotLength = size * words;
  const sets = new Int32Array((length + segments.length) * slotLength);
  const candidates = cage.cells.map(() => 0);
  for (let tuple = 0, at = 0; tuple < count; tuple++) {
    for (let slot = 0; slot < length; slot++) {
      const bit = tuples[at++]! - 1;
      sets[slot * slotLength + bit * words + (tuple >> 5)]! |= 1 << tuple;
      candidates[slot]! |= 1 << bit;
    }
  }
  segments.forEach(({ members }, index) => {
    for (const member of members) {
      for (let at = 0; at < slotLength; at++) {
        sets[(length + index) * slotLength + at]! |= sets[member * slotLength + at]!;
      }
    }
  });
  return { count, words, sets, candidates, segments };
}

function segmentsOf(cells: number[], size: number): SegmentShape[] {
  const segments: SegmentShape[] = [];
  for (const inRow of [true, false]) {
    const lines = cells.map((cell) => (inRow ? (cell / size) | 0 : cell % size));
    lines.forEach((line, first) => {
      if (lines.indexOf(line) < first || lines.lastIndexOf(line) === first) return;
      const members: number[] = [];
      for (let index = first; index >= 0; index = lines.indexOf(line, index + 1)) {
        members.push(index);
      }
      segments.push({ inRow, members });
    });
  }
  return segments;
}

/** The tuples' digits end to end. A tuple that meets two goals is listed twice, which is harmless. */
function listTuples(cage: Cage, size: number, maxTuples: number): number[] | null {
  const { cells } = cage;
  const tuples: number[] = [];
  const digits = cells.map(() => 0);
  const rows = cells.map((cell) => (cell / size) | 0);
  const columns = cells.map((cell) => cell % size);
  let stepsLeft = maxTuples * STEPS_PER_TUPLE;

  /** Fills the cells from `index` on so that they make `rest`. False once past the budget. */
  function fill(goal: Goal, index: number, rest: number): boolean {
    if (--stepsLeft < 0) return false;
    const top = goal.largest ?? size;
    let free = digitsUpTo(top);
    for (let earlier = 0; earlier < index; earlier++) {
      if (rows[earlier] === rows[index] || columns[earlier] === columns[index]) {
        free &= ~(1 << (digits[earlier]! - 1));
      }
    }
    const later = cells.length - index - 1;
    if (later === 0) {
      if (rest < 1 || rest > top || !((free >> (rest - 1)) & 1)) return true;
      digits[index] = rest;
      if (goal.largest === undefined || digits.includes(top)) {
        for (const digit of digits) tuples.push(digit);
      }
      return tuples.length <= maxTuples * cells.length;
    }
    const isSum = goal.kind === 'sum';
    const least = isSum ? later : 1;
    let most = top;
    for (let cell = 1; cell < later; cell++) most = isSum ? most + top : most * top;
    for (; free !== 0; free &= free - 1) {
      const digit = lowestBit(free) + 1;
      const next = isSum ? rest - digit : rest / digit;
      if (next < least) break;
      if (next > most || !Number.isInteger(next)) continue;
      digits[index] = digit;
      if (!fill(goal, index + 1, next)) return false;
    }
    return true;
  }

  return goalsOf(cage, size).every((goal) => fill(goal, 0, Number(goal.total))) ? tuples : null;
}
