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
import { type Cage, rowAndColumn, shareALine } from '../model/puzzle.ts';
import { anyOf, digitsUpTo, lowestBit } from './bits.ts';
import { TupleLister } from './listing.ts';

export interface TupleTable {
  count: number;
  /** The 32-bit words in one set of tuples. */
  words: number;
  /**
   * A word of the set for a slot and a digit is `sets[start + word * stride + slot * size + digit - 1]`.
   * The cells' slots come first.
   */
  start: number;
  stride: number;
  /** By slot, the digits that some tuple puts there, and those that all do. */
  may: number[];
  must: number[];
  /** Each as indexes into the cage's cells. */
  segments: number[][];
}

/** What cages have in common if the same pairs of their cells share a line. */
interface Shape {
  /** For each cell, the earlier ones that share a line with it, as bits. */
  peers: number[];
  segments: number[][];
  byClue: Map<number, TupleTable | null>;
}

/** Enough for any four cells at the largest size. Each decision saves a bit for every tuple. */
export const MAX_TUPLES = 25_000;
// Past these, the key of a shape or of a clue would not be exact.
const MAX_CELLS = 10;
const MAX_TARGET = 2 ** 45;

/** Makes tables, once for all cages that have the same clue and shape. */
export class TupleTables {
  readonly #shapes = new Map<number, Shape>();
  readonly #size: number;
  readonly #lister: TupleLister;
  #end = 0;

  constructor(size: number, maxTuples: number) {
    this.#size = size;
    this.#lister = new TupleLister(size, maxTuples);
  }

  /** A new table may replace this array by a longer one. */
  get sets(): Int32Array {
    return this.#lister.sets;
  }

  /** The cage's table, or null if it has too many tuples to list. */
  of(cage: Cage): TupleTable | null {
    const { target, operator, cells } = cage;
    if (cells.length > MAX_CELLS || typeof target === 'bigint' || target > MAX_TARGET) return null;
    const shape = this.#shapeOf(cells);
    const clue = target * 128 + operator.charCodeAt(0);
    let table = shape.byClue.get(clue);
    if (table === undefined) shape.byClue.set(clue, (table = this.#tabulate(cage, shape)));
    return table;
  }

  /** The tuples of a cage with this table and so many cells, end to end, with digit d as d - 1. */
  tuplesOf({ count, words, start, stride }: TupleTable, cells: number): Uint8Array {
    const tuples = new Uint8Array(count * cells);
    for (let set = 0; set < cells * this.#size; set++) {
      const [cell, bit] = [Math.floor(set / this.#size), set % this.#size];
      for (let word = 0; word < words; word++) {
        for (let rest = this.sets[start + word * stride + set]!; rest !== 0; rest &= rest - 1)
          tuples[(32 * word + lowestBit(rest)) * cells + cell] = bit;
      }
    }
    return tuples;
  }

  #shapeOf(cells: number[]): Shape {
    let key = 1;
    for (let index = 1; index < cells.length; index++)
      key = key * (1 << index) + peersOf(cells, index, this.#size);
    let shape = this.#shapes.get(key);
    if (!shape) {
      const peers = cells.map((_, index) => peersOf(cells, index, this.#size));
      shape = { peers, segments: segmentsOf(cells, this.#size), byClue: new Map() };
      this.#shapes.set(key, shape);
    }
    return shape;
  }

  #tabulate(cage: Cage, { peers, segments }: Shape): TupleTable | null {
    const size = this.#size;
    const start = this.#end;
    const stride = (peers.length + segments.length) * size;
    const count = this.#lister.list(cage, peers, start, stride);
    if (count === undefined) return null;
    const words = (count + 31) >> 5;
    this.#end += words * stride;

    const { sets } = this;
    const table: TupleTable = { count, words, start, stride, may: [], must: [], segments };
    for (let slot = 0; slot * size < stride; slot++) {
      const members = slot < peers.length ? NO_MEMBERS : segments[slot - peers.length]!;
      let may = 0;
      let must = digitsUpTo(size);
      for (let word = 0; word < words; word++) {
        const first = start + word * stride;
        const all = word < words - 1 ? -1 : (-1 >>> -count) | 0;
        for (let bit = 0; bit < size; bit++) {
          let tuples = sets[first + slot * size + bit]!;
          for (let at = 0; at < members.length; at++)
            tuples |= sets[first + members[at]! * size + bit]!;
          sets[first + slot * size + bit] = tuples;
          may |= anyOf(tuples) << bit;
          must &= ~(anyOf(tuples ^ all) << bit);
        }
      }
      table.may.push(may);
      table.must.push(must);
    }
    return table;
  }
}

const NO_MEMBERS: number[] = [];

function peersOf(cells: number[], index: number, size: number): number {
  let peers = 0;
  for (let other = 0; other < index; other++) {
    if (shareALine(cells[index]!, cells[other]!, size)) peers |= 1 << other;
  }
  return peers;
}

/** Each as indexes into `cells`. */
export function segmentsOf(cells: number[], size: number): number[][] {
  const byLine = new Map<number, number[]>();
  cells.forEach((cell, index) => {
    const [row, column] = rowAndColumn(cell, size);
    for (const line of [row, size + column]) byLine.set(line, [...(byLine.get(line) ?? []), index]);
  });
  return [...byLine.values()].filter((members) => members.length > 1);
}
