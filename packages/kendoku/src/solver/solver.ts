// Start reading here. Each word below has one meaning throughout the solver.
//
//   cell         a square of the grid, numbered row * size + column
//   line         a row or a column; the rows are numbered first
//   candidates   the digits that a cell may still have, as bits: digit d is bit d - 1
//   cage         cells with a clue, such as 6× in three cells
//   goal         a sum or a product that would meet a clue: 2− is met by 4 and 2, which is the sum 6
//   tuple        one way to fill a cage; it is live until one of its digits is ruled out
//   segment      two or more cells of a cage in one line
//   slot         a cell or a segment of a cage: something that a tuple can put a digit into
//   table        for each slot and digit, the set of tuples that put that digit there
//   band         several whole rows, or columns
//   leftover     the cage that a band's known total implies
//   decision     a choice that is only tried out, such as a digit for a cell
//   backtrack    taking a decision back
//
// There are three ways to work, and each takes over where the one before would be too slow:
//
//   board.ts      constraint propagation: by the tables, or by bounds.ts for a cage too large for one
//   search.ts     backtracking, which is enough for any puzzle that is meant for a person
//   learning/     clause learning (CDCL), which starts afresh after too many backtracks
import type { Cage, Puzzle, Solution } from '../model/puzzle.ts';
import { leftoverOf, type Total } from './bands.ts';
import { bitCount, digitsUpTo, isSingle } from './bits.ts';
import { Board } from './board.ts';
import { BoundedCage } from './bounds.ts';
import { searchByLearning } from './learning/index.ts';
import { noSolution, type Outcome, Search, type SearchSettings } from './search.ts';
import { MAX_TUPLES, TupleTables } from './tuples.ts';

export interface Deduction {
  openCells: number[];
  /** In the open cells together. */
  candidates: number;
}

/** Tests lower these, to reach every method with small grids. */
interface Limits {
  maxTuples?: number;
  /** The backtracks after which learning takes over. */
  maxBacktracks?: number;
}

/** So many backtracks cost about as much as setting up the learner. */
const backtracksFor = (size: number): number => Math.max(500, size ** 3 / 5);

/** Solves puzzles one after another, reusing its memory and its tables. Cells in no cage are free. */
export class Solver {
  readonly #boards = new Map<number, Board>();
  readonly #limits: Limits;

  constructor(limits: Limits = {}) {
    this.#limits = limits;
  }

  search(puzzle: Puzzle, settings: SearchSettings): Outcome {
    const board = this.#boardFor(puzzle);
    if (!board.load(puzzle) || !board.assume(settings.givens ?? [])) {
      return noSolution();
    }
    const { maxBacktracks = backtracksFor(puzzle.size) } = this.#limits;
    const outcome = new Search(board, settings, maxBacktracks).run();
    if (outcome) return outcome;
    board.restore(0);
    const candidates = board.state.slice(0, puzzle.size ** 2);
    return (
      searchByLearning(puzzle, candidates, board.tables, settings) ??
      new Search(board, settings, Infinity).run()!
    );
  }

  first(puzzle: Puzzle): Solution | undefined {
    return this.search(puzzle, { limit: 1 }).solutions[0];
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
      board = new Board(size, new TupleTables(size, this.#limits.maxTuples ?? MAX_TUPLES));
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

/** Whether a cage is impossible by itself, or the cages' sums or products miss that of the whole grid. */
export function failsAtAGlance(puzzle: Puzzle): boolean {
  const { size, cages } = puzzle;
  const everyCell = [...new Array<number>(size * size).keys()];
  const missesTotal = (operator: Total, ofNothing: number): boolean => {
    const { cells, target } = leftoverOf(puzzle, everyCell, operator);
    return cells.length === 0 && target !== ofNothing;
  };
  return missesTotal('+', 0) || missesTotal('*', 1) || cages.some((cage) => failsAlone(cage, size));
}
