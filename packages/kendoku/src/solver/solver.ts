// Start reading here. Each word below has one meaning throughout the solver.
//
//   cell         a square of the grid, numbered row * size + column
//   line         a row or a column; the rows are numbered first
//   position     where a cell lies along a line, from 0
//   candidates   the digits that a cell may still have, as bits: digit d is bit d - 1
//   places       the positions in a line that a digit may still have, as bits
//   cage         cells with a clue, such as 6× in three cells
//   goal         a sum or a product that would meet a clue: 2− is met by 4 and 2, which is the sum 6
//   tuple        one way to fill a cage; it is live until one of its digits is ruled out
//   segment      two or more cells of a cage in one line
//   slot         a cell or a segment of a cage: something that a tuple can put a digit into
//   table        for each slot and digit, the set of tuples that put that digit there
//   band         several whole rows, or columns
//   leftover     the cage that a band's known total implies
//
// There are three ways to work, and each takes over where the one before would be too slow:
//
//   board.ts      constraint propagation: by the tables, or by bounds.ts for a cage too large for one
//   search.ts     backtracking, which is enough for any puzzle that is meant for a person
//   learning/     starts afresh after too many wrong guesses, with leftovers and clause learning (CDCL)
import type { Cage, Puzzle } from '../model/puzzle.ts';
import { smallLeftovers } from './bands.ts';
import { bitCount, digitsUpTo, isSingle } from './bits.ts';
import { Board } from './board.ts';
import { BoundedCage } from './bounds.ts';
import { stateFacts } from './learning/facts.ts';
import { Learner } from './learning/learner.ts';
import { type SearchSettings, type Outcome, Search } from './search.ts';
import { MAX_TUPLES, type TabledCage, TupleTables } from './tuples.ts';

export interface Deduction {
  openCells: number[];
  /** In the open cells together. */
  candidates: number;
}

const DEFAULTS = {
  maxTuples: MAX_TUPLES,
  /** The wrong guesses after which learning takes over. They cost about as much as setting it up. */
  maxWrongGuesses: 500,
};
/** A leftover with more tuples costs more time than it saves. */
const MAX_LEFTOVER_TUPLES = 4000;

/** Solves puzzles one after another, reusing its memory and its tables. Cells in no cage are free. */
export class Solver {
  readonly #boards = new Map<number, Board>();
  readonly #settings: typeof DEFAULTS;

  constructor(settings?: Partial<typeof DEFAULTS>) {
    this.#settings = { ...DEFAULTS, ...settings };
  }

  search(puzzle: Puzzle, settings: SearchSettings): Outcome {
    const board = this.#boardFor(puzzle);
    if (!board.load(puzzle) || !board.assume(settings.givens ?? [])) {
      return noSolution();
    }
    // Bounds cannot say why they rule a digit out, so nothing could be learnt from them.
    const search = new Search(
      board,
      settings,
      board.usesBounds ? Infinity : this.#settings.maxWrongGuesses,
    );
    return search.run() ?? learn(puzzle, board.tables, settings);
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
      board = new Board(size, new TupleTables(size, this.#settings.maxTuples));
      this.#boards.set(size, board);
    }
    return board;
  }
}

function noSolution(): Outcome {
  return { count: 0, solutions: [], isCutShort: false };
}

function learn(puzzle: Puzzle, tables: TupleTables, settings: SearchSettings): Outcome {
  const smallTables = new TupleTables(puzzle.size, MAX_LEFTOVER_TUPLES);
  const tabled = (cages: Cage[], from: TupleTables): TabledCage[] =>
    cages.flatMap((cage) => {
      const table = from.of(cage);
      return table ? { cells: cage.cells, table } : [];
    });
  const leftovers = smallLeftovers(puzzle);
  if (leftovers.some(({ cells }) => cells.length === 0)) return noSolution();
  const cages = [...tabled(puzzle.cages, tables), ...tabled(leftovers, smallTables)];
  if (cages.some(({ table }) => table.count === 0)) return noSolution();
  return new Learner(puzzle.size, stateFacts(puzzle.size, cages)).run(settings);
}

/** Whether a cage is seen to be impossible with no regard to the others. */
export function failsAlone(cage: Cage, size: number): boolean {
  const table = new TupleTables(size, DEFAULTS.maxTuples).of(cage);
  if (table) return table.count === 0;
  const state = new Int32Array(size * size).fill(digitsUpTo(size));
  const keep = (cell: number, digits: number): boolean => (state[cell]! & digits) !== 0;
  return !new BoundedCage(cage, size).narrow({ state, keep });
}
