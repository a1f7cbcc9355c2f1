// Reasoning for a cage with too many tuples to list. The cage is cut along the rows, and again along
// the columns. In one line its digits differ, which bounds their weight; and the whole line's weight
// is known, so bounds on the line's other cells are bounds on the cage's too. A digit goes when even
// the best case for everything else would miss the total. Once the cage is full, the bounds meet, and
// this is the exact test of its clue.
import { type Cage, lineCells, rowAndColumn } from '../model/puzzle.ts';
import { digitsUpTo, isSingle, lowestBit } from './bits.ts';
import { goalsOf } from './goals.ts';
import { talliesOf, type Tally } from './tallies.ts';

/** What this reasoning needs of the board. */
export interface Candidates {
  /** Begins with each cell's candidates. */
  readonly state: Int32Array;
  /** Keeps only these digits in the cell. False if none is left. */
  keep(cell: number, digits: number): boolean;
}

/** One row or column, split into the cage's cells and the others. */
interface Slice {
  inside: number[];
  outside: number[];
}

interface Option {
  tallies: Tally[];
  /** The digits that the goal admits, and the one that it needs, as candidates. */
  allowed: number;
  required: number;
}

interface Range {
  low: number;
  high: number;
}

const [NO_DIGITS, ANY_DIGIT] = [0, -1];

export class BoundedCage {
  readonly #cells: number[];
  readonly #cuts: Slice[][];
  readonly #options: Option[];

  constructor(cage: Cage, size: number) {
    this.#cells = cage.cells;
    this.#cuts = [slices(cage.cells, size, 0), slices(cage.cells, size, 1)];
    this.#options = goalsOf(cage, size).flatMap((goal) => {
      const tallies = talliesOf(goal, size);
      const required = goal.largest === undefined ? NO_DIGITS : 1 << (goal.largest - 1);
      return tallies ? { tallies, allowed: digitsUpTo(goal.largest ?? size), required } : [];
    });
  }

  /** Whether the cage is whole lines whose known total is its target, so that it says nothing. */
  get alwaysHolds(): boolean {
    const wholeLines = this.#cuts.find((cut) => cut.every(({ outside }) => outside.length === 0));
    return this.#options.some(
      ({ tallies, required }) =>
        wholeLines !== undefined &&
        required === NO_DIGITS &&
        tallies.every(({ total, lineTotal }) => total === lineTotal * wholeLines.length),
    );
  }

  /** Strikes out the digits that the bounds forbid. False if the clue cannot be met. */
  narrow(board: Candidates): boolean {
    const { state } = board;
    const open =
      this.#options.length === 1
        ? this.#options
        : this.#options.filter((option) => this.#isPossible(option, state));
    const allowed = open.reduce((digits, option) => digits | option.allowed, 0);
    if (open.length === 0 || !this.#cells.every((cell) => board.keep(cell, allowed))) return false;
    if (open.length > 1) return true;
    const { tallies, required } = open[0]!;
    return (
      this.#mayHold(required, state) &&
      tallies.every((tally) => this.#cuts.every((cut) => narrowCut(cut, tally, board)))
    );
  }

  #isPossible({ tallies, allowed, required }: Option, state: Int32Array): boolean {
    return (
      this.#mayHold(required, state) &&
      this.#cells.every((cell) => state[cell]! & allowed) &&
      tallies.every((tally) =>
        this.#cuts.every((cut) => {
          const { low, high } = sumOf(cut.map((slice) => sliceRange(slice, tally, state, allowed)));
          return low <= tally.total && tally.total <= high;
        }),
      )
    );
  }

  #mayHold(required: number, state: Int32Array): boolean {
    return required === NO_DIGITS || this.#cells.some((cell) => state[cell]! & required);
  }
}

function slices(cells: number[], size: number, axis: 0 | 1): Slice[] {
  const members = new Set(cells);
  const lines = new Set(cells.map((cell) => rowAndColumn(cell, size)[axis]));
  return Array.from(lines, (line) => {
    const all = lineCells(axis, line, size);
    return {
      inside: all.filter((cell) => members.has(cell)),
      outside: all.filter((cell) => !members.has(cell)),
    };
  });
}

function narrowCut(cut: Slice[], tally: Tally, board: Candidates): boolean {
  const { total, lineTotal } = tally;
  const ranges = cut.map((slice) => sliceRange(slice, tally, board.state, ANY_DIGIT));
  const all = sumOf(ranges);
  if (total < all.low || total > all.high) return false;
  return cut.every(({ inside, outside }, index) => {
    const own = ranges[index]!;
    const low = Math.max(own.low, total - (all.high - own.high));
    const high = Math.min(own.high, total - (all.low - own.low));
    return (
      narrowCells(inside, low, high, tally, board) &&
      narrowCells(outside, lineTotal - high, lineTotal - low, tally, board)
    );
  });
}

/** Keeps the digits with which cells of one line can still weigh from `low` to `high`. */
function narrowCells(
  cells: number[],
  low: number,
  high: number,
  tally: Tally,
  board: Candidates,
): boolean {
  if (low > high) return false;
  // Usually the range is so wide that the other cells can make up for any digit, and nothing can be removed.
  const { weights, ascending } = tally;
  const spread = weights[ascending[ascending.length - 1]!]! - weights[ascending[0]!]!;
  const range = weightRange(cells, tally, board.state, ANY_DIGIT);
  if (high - range.low >= spread && range.high - low >= spread) return true;
  return cells.every((cell) => {
    const digits = board.state[cell]!;
    if (isSingle(digits)) return true;
    const others = weightRange(cells, tally, board.state, ANY_DIGIT, cell);
    let kept = 0;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const weight = tally.weights[lowestBit(rest)]!;
      if (weight + others.low <= high && weight + others.high >= low) kept |= rest & -rest;
    }
    return board.keep(cell, kept);
  });
}

function sliceRange(slice: Slice, tally: Tally, state: Int32Array, allowed: number): Range {
  const inside = weightRange(slice.inside, tally, state, allowed);
  const outside = weightRange(slice.outside, tally, state, ANY_DIGIT);
  return {
    low: Math.max(inside.low, tally.lineTotal - outside.high),
    high: Math.min(inside.high, tally.lineTotal - outside.low),
  };
}

/** What cells of one line can weigh: each by itself, or all with different digits if that is tighter. */
function weightRange(
  cells: number[],
  { weights, ascending }: Tally,
  state: Int32Array,
  allowed: number,
  except?: number,
): Range {
  const last = ascending.length - 1;
  let filled = 0;
  let open = 0;
  let openDigits = 0;
  let eachLow = 0;
  let eachHigh = 0;
  for (const cell of cells) {
    if (cell === except) continue;
    const digits = state[cell]! & allowed;
    if (isSingle(digits)) {
      filled += weights[lowestBit(digits)]!;
      continue;
    }
    open++;
    openDigits |= digits;
    let lightest = 0;
    let heaviest = last;
    while (!((digits >> ascending[lightest]!) & 1)) lightest++;
    while (!((digits >> ascending[heaviest]!) & 1)) heaviest--;
    eachLow += weights[ascending[lightest]!]!;
    eachHigh += weights[ascending[heaviest]!]!;
  }
  let distinctLow = 0;
  let distinctHigh = 0;
  for (let at = 0, lows = open, highs = open; at <= last && lows + highs > 0; at++) {
    if (lows > 0 && (openDigits >> ascending[at]!) & 1) {
      distinctLow += weights[ascending[at]!]!;
      lows--;
    }
    if (highs > 0 && (openDigits >> ascending[last - at]!) & 1) {
      distinctHigh += weights[ascending[last - at]!]!;
      highs--;
    }
  }
  return {
    low: filled + Math.max(eachLow, distinctLow),
    high: filled + Math.min(eachHigh, distinctHigh),
  };
}

function sumOf(ranges: Range[]): Range {
  const sum = { low: 0, high: 0 };
  for (const { low, high } of ranges) {
    sum.low += low;
    sum.high += high;
  }
  return sum;
}
