// Deduce until nothing follows, then make a decision: try one digit in one cell, and afterwards rule it out.
// The decision goes where there are the fewest candidates for each contradiction seen so far (the dom/wdeg
// heuristic), which draws the search to the part of the grid that is actually hard.
//
// One bad early decision can cost millions of later ones. So, until it has a first solution, the search
// restarts after a number of backtracks that grows each time. It keeps its counts of contradictions.
// Once it has a solution it runs to the end, and so counts none twice.
import type { Placement, Solution } from '../model/puzzle.ts';
import { bitCount, isSingle, lowestBit } from './bits.ts';
import type { Board } from './board.ts';

export interface SearchSettings {
  /** Stop at this many solutions. */
  limit: number;
  maxDecisions?: number;
  /** Digits to take as given, besides the cages. */
  givens?: readonly Placement[];
}

export interface Outcome {
  count: number;
  /** The first two. */
  solutions: Solution[];
  /** The decisions ran out, so there may be more. */
  isCutShort: boolean;
}

export function noSolution(): Outcome {
  return { count: 0, solutions: [], isCutShort: false };
}

const FIRST_RESTART = 100;
const RESTART_GROWTH = 1.3;
/** A search that finds a solution for every few backtracks is counting, and not struggling. */
const BACKTRACKS_PER_SOLUTION = 8;
const NO_CELL = -1;

export class Search {
  readonly #board: Board;
  readonly #limit: number;
  readonly #outcome = noSolution();
  #decisionsLeft: number;
  /** The backtracks left before giving up. */
  #backtracksLeft: number;
  /** The backtracks left before starting again. */
  #untilRestart = 0;
  #restarts = 0;

  constructor(
    board: Board,
    { limit, maxDecisions = Infinity }: SearchSettings,
    maxBacktracks: number,
  ) {
    this.#board = board;
    this.#limit = limit;
    this.#decisionsLeft = maxDecisions;
    this.#backtracksLeft = maxBacktracks;
  }

  /** Undefined if it has made too many backtracks. */
  run(): Outcome | undefined {
    const outcome = this.#outcome;
    this.#board.save(0);
    for (; ; this.#restarts++) {
      this.#untilRestart = Math.ceil(FIRST_RESTART * RESTART_GROWTH ** this.#restarts);
      if (this.#explore(1) || outcome.count === this.#limit || outcome.isCutShort) return outcome;
      if (this.#backtracksLeft < 0) return undefined;
      this.#board.restore(0);
    }
  }

  /** Visits every solution that the board still allows. False if it stopped early. */
  #explore(depth: number): boolean {
    const board = this.#board;
    const outcome = this.#outcome;
    do {
      const cell = mostUrgentCell(board);
      if (cell === NO_CELL) {
        if (outcome.count++ < 2) outcome.solutions.push(digitsOn(board));
        this.#backtracksLeft += BACKTRACKS_PER_SOLUTION;
        return outcome.count < this.#limit;
      }
      if ((outcome.isCutShort = --this.#decisionsLeft === 0)) return false;
      const digit = nthDigit(board.state[cell]!, this.#restarts * (cell + 1));
      board.save(depth);
      board.keep(cell, digit);
      if (board.deduce() && !this.#explore(depth + 1)) return false;
      if (--this.#backtracksLeft < 0 || (outcome.count === 0 && --this.#untilRestart <= 0))
        return false;
      board.restore(depth);
      board.keep(cell, ~digit);
    } while (board.deduce());
    return true;
  }
}

/** NO_CELL if every cell is filled. */
function mostUrgentCell({ state, conflicts }: Board): number {
  let best = NO_CELL;
  let bestUrgency = 0;
  for (let cell = 0; cell < conflicts.length; cell++) {
    const digits = state[cell]!;
    if (isSingle(digits)) continue;
    const urgency = conflicts[cell]! / bitCount(digits);
    if (urgency > bestUrgency) {
      best = cell;
      bestUrgency = urgency;
    }
  }
  return best;
}

/** The digit at `index` modulo their number. The index changes with each restart, and so do the decisions. */
function nthDigit(digits: number, index: number): number {
  let rest = digits;
  for (let skip = index % bitCount(digits); skip > 0; skip--) rest &= rest - 1;
  return rest & -rest;
}

function digitsOn({ state, size }: Board): Solution {
  const digits: Solution = [];
  for (let cell = 0; cell < size * size; cell++) digits.push(lowestBit(state[cell]!) + 1);
  return digits;
}
