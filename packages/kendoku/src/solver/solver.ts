import type { Cage, Puzzle } from '../puzzle.ts';
import { bitCount, digitsUpTo, isSingle } from './bits.ts';
import { Board } from './board.ts';
import { BoundedCage } from './bounds.ts';
import { Search } from './search.ts';
import { TupleTables } from './tuples.ts';

/** Enough for any four cells at the largest size. Each guess saves a bit for every tuple. */
const MAX_TUPLES = 25_000;

export interface Deduction {
  openCells: number[];
  /** In the open cells together. */
  candidates: number;
}

/** Solves puzzles one after another, reusing its memory and its tables of tuples. */
export class Solver {
  readonly #boards = new Map<number, Board>();
  readonly #maxTuples: number;

  /** Cages with more tuples than `maxTuples` are handled by bounds. */
  constructor(maxTuples = MAX_TUPLES) {
    this.#maxTuples = maxTuples;
  }

  search(puzzle: Puzzle, limit: number, maxGuesses = Infinity): Search {
    const board = this.#boardFor(puzzle);
    const search = new Search(board, limit, maxGuesses);
    if (board.load(puzzle)) search.run();
    return search;
  }

  /** What deduction alone leaves of a puzzle that has a solution. */
  deduce(puzzle: Puzzle, rules: { locking: boolean }): Deduction {
    const board = this.#boardFor(puzzle);
    board.load(puzzle, rules);
    const left: Deduction = { openCells: [], candidates: 0 };
    board.state.subarray(0, puzzle.size ** 2).forEach((digits, cell) => {
      if (isSingle(digits)) return;
      left.openCells.push(cell);
      left.candidates += bitCount(digits);
    });
    return left;
  }

  #boardFor({ size }: Puzzle): Board {
    let board = this.#boards.get(size);
    if (!board) {
      board = new Board(size, new TupleTables(size, this.#maxTuples));
      this.#boards.set(size, board);
    }
    return board;
  }
}

/** Whether a cage is seen to be impossible with no regard to the others. */
export function failsAlone(cage: Cage, size: number): boolean {
  const table = new TupleTables(size, MAX_TUPLES).of(cage);
  if (table) return table.count === 0;
  const state = new Int32Array(size * size).fill(digitsUpTo(size));
  const keep = (cell: number, digits: number): boolean => (state[cell]! & digits) !== 0;
  return !new BoundedCage(cage, size).narrow({ state, keep });
}
