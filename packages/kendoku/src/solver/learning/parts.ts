// The learner needs the tuples of everything that it reasons about. A cage with too many of them is
// cut into parts of a few cells, which have no clue of their own. subtotals.ts ties them together again.
import { type Cage, type Puzzle, shareALine } from '../../model/puzzle.ts';
import type { TupleTables } from '../tuples.ts';

/** A whole cage, some cells of a large one, or a cell that is in no cage. */
export interface Part {
  cells: number[];
  count: number;
  /** The tuples end to end, with digit d as d - 1. */
  tuples: Uint8Array;
  /** The large cage that it was cut from. */
  cutFrom?: Cage;
}

const MAX_TUPLES_OF_A_CUT = 7000;

/** Parts that cover the grid. They have only the tuples that agree with each cell's `candidates`. */
export function partsOf(puzzle: Puzzle, candidates: Int32Array, tables: TupleTables): Part[] {
  const { size, cages } = puzzle;
  const caged = new Set(cages.flatMap(({ cells }) => cells));
  const free = [...candidates.keys()].filter((cell) => !caged.has(cell));
  const parts = cages.flatMap((cage) => {
    const table = tables.of(cage);
    if (table)
      return possiblePart(cage.cells, tables.tuplesOf(table, cage.cells.length), candidates);
    return cut(cage.cells, size).map((cells) => ({
      ...possiblePart(cells, everyTuple(cells, size), candidates),
      cutFrom: cage,
    }));
  });
  return [
    ...parts,
    ...free.map((cell) => possiblePart([cell], everyTuple([cell], size), candidates)),
  ];
}

/** Into pieces of about the same length, in reading order, so that cells of one row stay together. */
function cut(cells: number[], size: number): number[][] {
  const longest = Math.floor(Math.log(MAX_TUPLES_OF_A_CUT) / Math.log(Math.max(size, 2)));
  const pieces = Math.ceil(cells.length / longest);
  const sorted = cells.toSorted((a, b) => a - b);
  const startOf = (piece: number): number => Math.ceil((piece * cells.length) / pieces);
  return Array.from({ length: pieces }, (_, at) => sorted.slice(startOf(at), startOf(at + 1)));
}

/** The ways to fill cells with no digit twice in a line. */
function everyTuple(cells: number[], size: number): Uint8Array {
  const all: number[] = [];
  function extend(tuple: number[]): void {
    const cell = cells[tuple.length];
    if (cell === undefined) return void all.push(...tuple);
    for (let bit = 0; bit < size; bit++) {
      if (!tuple.some((other, at) => other === bit && shareALine(cells[at]!, cell, size)))
        extend([...tuple, bit]);
    }
  }
  extend([]);
  return Uint8Array.from(all);
}

function possiblePart(cells: number[], tuples: Uint8Array, candidates: Int32Array): Part {
  const { length } = cells;
  let count = 0;
  for (let start = 0; start < tuples.length; start += length) {
    let isPossible = 1;
    for (let at = 0; at < length; at++) {
      const bit = (tuples[count * length + at] = tuples[start + at]!);
      isPossible &= candidates[cells[at]!]! >> bit;
    }
    count += isPossible;
  }
  return { cells, count, tuples };
}
