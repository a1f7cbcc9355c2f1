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
import { type Cage, MAX_SIZE } from '../model/puzzle.ts';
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

/** Past this many cells, the key of a cage's shape would not be exact. */
const MAX_CELLS = 10;
/** Past this, the key of a clue would not be exact. */
const MAX_TARGET = 2 ** 45;
const STEPS_PER_TUPLE = 16;
/** Enough for any four cells at the largest size. Each guess saves a bit for every tuple. */
export const MAX_TUPLES = 25_000;
const POOL_BYTES = 1 << 14;

// Working memory, which holds nothing from one table to the next.
/** The tuples of the latest cage, end to end, with digit d as d - 1. */
const listed = new Uint8Array((MAX_TUPLES + 1) * MAX_CELLS);
/** By cell of that cage: its digit less one, and its two lines. */
const bits = new Int32Array(MAX_CELLS);
const rowOf = new Int32Array(MAX_CELLS);
const columnOf = new Int32Array(MAX_CELLS);
/** By line, the digits that the cage has put there so far. */
const taken = new Int32Array(2 * MAX_SIZE);

/** Makes tables, once for all cages that have the same clue and lie alike in rows and columns. */
export class TupleTables {
  readonly #known = new Map<number, Map<number, TupleTable | null>>();
  readonly #pool = new Pool();
  readonly #size: number;
  readonly #maxTuples: number;

  constructor(size: number, maxTuples: number) {
    this.#size = size;
    this.#maxTuples = Math.min(maxTuples, MAX_TUPLES);
  }

  /** The cage's table, or null if it has too many tuples to list. */
  of(cage: Cage): TupleTable | null {
    if (!mayBeListed(cage)) return null;
    const { target, operator, cells } = cage;
    const shape = shapeKey(cells, this.#size);
    let byClue = this.#known.get(shape);
    if (!byClue) this.#known.set(shape, (byClue = new Map<number, TupleTable | null>()));
    const clue = target * 128 + operator.charCodeAt(0);
    let table = byClue.get(clue);
    if (table === undefined) {
      byClue.set(clue, (table = tabulate(cage, this.#size, this.#maxTuples, this.#pool)));
    }
    return table;
  }
}

/** The cage's tuples end to end, with digit d as d - 1. Undefined if there are too many. */
export function listedTuples(cage: Cage, size: number, maxTuples: number): Uint8Array | undefined {
  const count = mayBeListed(cage) ? listTuples(cage, size, maxTuples) : Infinity;
  return count > maxTuples ? undefined : listed.slice(0, count * cage.cells.length);
}

function mayBeListed(cage: Cage): cage is Cage & { target: number } {
  return cage.cells.length <= MAX_CELLS && cage.target <= MAX_TARGET;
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

function tabulate(cage: Cage, size: number, maxTuples: number, pool: Pool): TupleTable | null {
  const { length } = cage.cells;
  const count = listTuples(cage, size, maxTuples);
  if (count > maxTuples) return null;
  const segments = segmentsOf(cage.cells, size);
  const words = (count + 31) >> 5;
  const slotLength = size * words;
  const sets = pool.take((length + segments.length) * slotLength);
  const candidates: number[] = [];
  for (let slot = 0; slot < length; slot++) {
    let digits = 0;
    for (let tuple = 0; tuple < count; tuple++) {
      const bit = listed[tuple * length + slot]!;
      sets[slot * slotLength + bit * words + (tuple >> 5)]! |= 1 << tuple;
      digits |= 1 << bit;
    }
    candidates.push(digits);
  }
  for (let index = 0; index < segments.length; index++) {
    const start = (length + index) * slotLength;
    for (const member of segments[index]!.members) {
      for (let at = 0; at < slotLength; at++) sets[start + at]! |= sets[member * slotLength + at]!;
    }
  }
  return { count, words, sets, candidates, segments };
}

/** Hands out zeroed words. A typed array with memory of its own costs more to make than a small table does to fill. */
class Pool {
  #buffer = new ArrayBuffer(0);
  #used = 0;

  take(words: number): Int32Array {
    const bytes = 4 * words;
    if (this.#used + bytes > this.#buffer.byteLength) {
      this.#buffer = new ArrayBuffer(Math.max(bytes, POOL_BYTES));
      this.#used = 0;
    }
    this.#used += bytes;
    return new Int32Array(this.#buffer, this.#used - bytes, words);
  }
}

export function segmentsOf(cells: number[], size: number): SegmentShape[] {
  const segments: SegmentShape[] = [];
  for (let axis = 0; axis < 2; axis++) {
    let linesSeen = 0;
    for (let first = 0; first < cells.length - 1; first++) {
      const line = lineOf(cells[first]!, size, axis);
      if ((linesSeen >> line) & 1) continue;
      linesSeen |= 1 << line;
      const members = [first];
      for (let index = first + 1; index < cells.length; index++) {
        if (lineOf(cells[index]!, size, axis) === line) members.push(index);
      }
      if (members.length > 1) segments.push({ inRow: axis === 0, members });
    }
  }
  return segments;
}

function lineOf(cell: number, size: number, axis: number): number {
  return axis === 0 ? (cell / size) | 0 : cell % size;
}

/**
 * Writes the tuples into `listed`, and returns their number: more than `maxTuples` if it gave up.
 * A tuple that meets two goals is listed twice, which is harmless.
 */
function listTuples(cage: Cage, size: number, maxTuples: number): number {
  const { cells } = cage;
  const last = cells.length - 1;
  for (let index = 0; index <= last; index++) {
    rowOf[index] = lineOf(cells[index]!, size, 0);
    columnOf[index] = size + lineOf(cells[index]!, size, 1);
    taken[rowOf[index]!] = taken[columnOf[index]!] = 0;
  }
  let count = 0;
  let stepsLeft = maxTuples * STEPS_PER_TUPLE;

  /** Fills the cells from `index` on so that they make `rest`. False once past the budget. */
  function fill(goal: Goal, index: number, rest: number, used: number): boolean {
    if (--stepsLeft < 0) return false;
    const top = goal.largest ?? size;
    const row = rowOf[index]!;
    const column = columnOf[index]!;
    let free = digitsUpTo(top) & ~taken[row]! & ~taken[column]!;
    if (index === last) {
      if (rest < 1 || rest > top || !((free >> (rest - 1)) & 1)) return true;
      if (goal.largest !== undefined && rest !== top && !(used >> (top - 1))) return true;
      bits[index] = rest - 1;
      for (let at = 0; at <= last; at++) listed[count * (last + 1) + at] = bits[at]!;
      return ++count <= maxTuples;
    }
    const isSum = goal.kind === 'sum';
    const least = isSum ? last - index : 1;
    let most = top;
    for (let cell = index + 1; cell < last; cell++) most = isSum ? most + top : most * top;
    for (; free !== 0; free &= free - 1) {
      const bit = lowestBit(free);
      const next = isSum ? rest - bit - 1 : rest / (bit + 1);
      if (next < least) break;
      if (next > most || !Number.isInteger(next)) continue;
      bits[index] = bit;
      taken[row]! |= 1 << bit;
      taken[column]! |= 1 << bit;
      if (!fill(goal, index + 1, next, used | (1 << bit))) return false;
      taken[row]! ^= 1 << bit;
      taken[column]! ^= 1 << bit;
    }
    return true;
  }

  return goalsOf(cage, size).every((goal) => fill(goal, 0, Number(goal.total), 0))
    ? count
    : Infinity;
}
