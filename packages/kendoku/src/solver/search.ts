// Deduce until nothing follows, then guess: try one digit in one cell, and afterwards rule it out.
// The guess goes where there are the fewest candidates for each contradiction seen so far (the dom/wdeg
// heuristic), which draws the search to the part of the grid that is actually hard.
//
// One bad early guess can cost millions of later ones. So, until it has a first solution, the search
// restarts after a number of wrong guesses that grows each time. It keeps its counts of contradictions.
// Once it has a solution it runs to the end, and so counts none twice.
import type { Placement, Solution } from '../model/puzzle.ts';
import { bitCount, isSingle, lowestBit } from './bits.ts';
import type { Board } from './board.ts';

export interface SearchSettings {
  /** Stop at this many solutions. */
  limit: number;
  maxGuesses?: number;
  /** Digits to take as given, besides the cages. */
  givens?: readonly Placement[];
}

export interface Outcome {
  count: number;
  /** The first two. */
  solutions: Solution[];
  /** The guesses ran out, so there may be more. */
  isCutShort: boolean;
}

export function noSolution(): Outcome {
  return { count: 0, solutions: [], isCutShort: false };
}

const FIRST_RESTART = 100;
const RESTART_GROWTH = 1.3;
/** A search that finds a solution for every few wrong guesses is counting, and not struggling. */
const WRONG_GUESSES_PER_SOLUTION = 8;
const NO_CELL = -1;

export class Search {
  readonly #board: Board;
  readonly #limit: number;
  readonly #outcome = noSolution();
  #guessesLeft: number;
  /** The wrong guesses left before giving up. */
  #wrongGuessesLeft: number;
  /** The wrong guesses left before starting again. */
  #untilRestart = 0;
  #restarts = 0;

  constructor(
    board: Board,
    { limit, maxGuesses = Infinity }: SearchSettings,
    maxWrongGuesses: number,
  ) {
    this.#board = board;
    this.#limit = limit;
    this.#guessesLeft = maxGuesses;
    this.#wrongGuessesLeft = maxWrongGuesses;
  }

  /** Undefined if it has made too many wrong guesses. */
  run(): Outcome | undefined {
    const outcome = this.#outcome;
    this.#board.save(0);
    for (; ; this.#restarts++) {
      this.#untilRestart = Math.ceil(FIRST_RESTART * RESTART_GROWTH ** this.#restarts);
      if (this.#explore(1) || outcome.count === this.#limit || outcome.isCutShort) return outcome;
      if (this.#wrongGuessesLeft < 0) return undefined;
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
        this.#wrongGuessesLeft += WRONG_GUESSES_PER_SOLUTION;
        return outcome.count < this.#limit;
      }
      if ((outcome.isCutShort = --this.#guessesLeft === 0)) return false;
      const guess = nthDigit(board.state[cell]!, this.#restarts * (cell + 1));
      board.save(depth);
      board.keep(cell, guess);
      if (board.deduce() && !this.#explore(depth + 1)) return false;
      if (--this.#wrongGuessesLeft < 0 || (outcome.count === 0 && --this.#untilRestart <= 0))
        return false;
      board.restore(depth);
      board.keep(cell, ~guess);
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

/** The digit at `index` modulo their number. The index changes with each restart, and so do the guesses. */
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
