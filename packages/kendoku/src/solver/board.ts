// What is still possible, and the rules that apply each time something is ruled out:
//
//   cage digits     a tuple dies with any of its digits, and a candidate with the last tuple that has it
//   last digit      a cell with one candidate takes it, and it leaves the cell's row and column
//   last place      a digit with one place in a line takes it
//   pointing        a digit that a cage must put in a segment leaves the rest of that line
//   claiming        a segment that has all of a digit's places in a line must take it
//
// Pointing and claiming together are called locking. Work is done only for what has changed. All that
// changes lies in one array, so that undoing a guess is one copy:
//
//   state   | candidates  | places             | live tuples    | last narrowing | saved copies ...
//           | by cell     | by line, and digit | words, by cage | by large cage  | by depth
//           0             size^2               3 size^2                          length
import type { Cage, Placement, Puzzle } from '../model/puzzle.ts';
import { leftoversAround } from './bands.ts';
import { bitCount, digitsUpTo, grown, isSingle, lowestBit } from './bits.ts';
import { BoundedCage } from './bounds.ts';
import { sumsAgreeInParity } from './parity.ts';
import type { TupleTable, TupleTables } from './tuples.ts';

interface Segment {
  line: number;
  /** The cells, as a set of positions along the line. */
  positions: number;
  /** Where its slot's sets start in the cage's `sets`. */
  firstSet: number;
}

/** A cage with its tuples. One that is too large to list has no words, and so does nothing. */
interface ListedCage {
  cells: number[];
  sets: Int32Array;
  words: number;
  /** Where its live tuples start in the state. */
  live: number;
  segments: Segment[];
  queued: boolean;
}

/** XOR with one of these picks the tuples that are in a set, or those that are not. */
const [IN_SET, NOT_IN_SET] = [0, -1];
const ALL_TUPLES = -1;
const NEVER = -1;
const NO_SETS = new Int32Array(0);
const NO_CAGE: ListedCage = {
  cells: [],
  sets: NO_SETS,
  words: 0,
  live: 0,
  segments: [],
  queued: false,
};
/** The queue is a ring with more entries than the largest grid has cages. */
const QUEUE_MASK = 1023;

/** Where `state` has the places in a line of the digit with this bit. */
function placesIndex(line: number, bit: number, size: number): number {
  return (size + line) * size + bit;
}

export class Board {
  readonly size: number;
  state: Int32Array;
  /** How much of `state` is in use. What follows is room for saved copies. */
  #length = 0;
  /** For each cell, how often a contradiction arose close to it. The search steers by this. */
  readonly conflicts: Float64Array;

  readonly #tables: TupleTables;
  readonly #cageOf: ListedCage[];
  /** For each cell, where its slot's sets start in its cage's `sets`. */
  readonly #firstSetOf: Int32Array;
  /** By line * size + position: the cell there, and its segment's positions and first set. */
  readonly #cellAt: Int32Array;
  readonly #segmentAt: Int32Array;
  readonly #segmentSetsAt: Int32Array;
  /** `seen` is where the state notes how many candidates the cage had when it was last narrowed. */
  #bounded: { cage: BoundedCage; cells: number[]; seen: number }[] = [];

  /** For each cell, the digits that it has lost and whose consequences are still to be drawn. */
  readonly #lost: Int32Array;
  readonly #cellStack: Int32Array;
  #cellCount = 0;
  readonly #cageQueue: ListedCage[] = [];
  #cageHead = 0;
  #cageTail = 0;

  constructor(size: number, tables: TupleTables) {
    const cells = size * size;
    this.size = size;
    this.#tables = tables;
    this.state = new Int32Array(64 * cells);
    this.#cageOf = Array.from({ length: cells }, () => NO_CAGE);
    this.conflicts = new Float64Array(cells);
    this.#firstSetOf = new Int32Array(cells);
    this.#cellAt = new Int32Array(2 * cells).map((_, at) =>
      at < cells ? at : (at % size) * size + Math.floor((at - cells) / size),
    );
    this.#segmentAt = new Int32Array(2 * cells);
    this.#segmentSetsAt = new Int32Array(2 * cells);
    this.#lost = new Int32Array(cells);
    this.#cellStack = new Int32Array(cells);
  }

  /** Starts on a puzzle and deduces all it can. False if that shows a contradiction. */
  load(puzzle: Puzzle, { locking = true } = {}): boolean {
    const { size } = this;
    this.#length = 3 * size * size;
    this.state.fill(digitsUpTo(size), 0, size * size).fill(0, size * size, this.#length);
    this.#segmentAt.fill(0);
    this.conflicts.fill(1);
    this.#cageOf.fill(NO_CAGE);
    const large: Cage[] = [];
    let possible = true;
    for (const cage of puzzle.cages) {
      const table = this.#tables.of(cage);
      if (!table) large.push(cage);
      possible = this.#addCage(cage.cells, table, locking) && possible;
    }
    if (large.length > 0) possible &&= sumsAgreeInParity(puzzle);
    this.#bounded = (large.length > 0 ? [...large, ...leftoversAround(puzzle, large)] : [])
      .map((cage) => ({ cage: new BoundedCage(cage, size), cells: cage.cells }))
      .filter(({ cage }) => !cage.alwaysHolds)
      .map((bounded) => ({ ...bounded, seen: this.#length++ }));
    this.#reserve(this.#length);
    for (const { seen } of this.#bounded) this.state[seen] = NEVER;
    return possible && this.#findPlaces() ? this.deduce() : this.#abandon();
  }

  /** Fills in digits, and deduces. False if that shows a contradiction. */
  assume(placements: readonly Placement[]): boolean {
    const fit = placements.every(({ cell, digit }) => this.keep(cell, 1 << (digit - 1)));
    return fit ? this.deduce() : this.#abandon();
  }

  save(depth: number): void {
    this.#reserve((depth + 2) * this.#length);
    this.state.copyWithin((depth + 1) * this.#length, 0, this.#length);
  }

  restore(depth: number): void {
    this.state.copyWithin(0, (depth + 1) * this.#length, (depth + 2) * this.#length);
  }

  /** Keeps only these digits in the cell. False, with no change, if that would leave none. */
  keep(cell: number, digits: number): boolean {
    const before = this.state[cell]!;
    const gone = before & ~digits;
    if (gone === 0) return true;
    if (gone === before) return false;
    this.state[cell] = before & digits;
    if (this.#lost[cell] === 0) this.#cellStack[this.#cellCount++] = cell;
    this.#lost[cell]! |= gone;
    return true;
  }

  /** Draws every consequence, cheap ones first. False on a contradiction. */
  deduce(): boolean {
    for (;;) {
      if (this.#cellCount > 0) {
        const cell = this.#cellStack[--this.#cellCount]!;
        if (!this.#spreadLosses(cell)) return this.#blame(this.#cageOf[cell]!.cells);
      } else if (this.#cageHead !== this.#cageTail) {
        const cage = this.#nextCage();
        if (!this.#cageDigitsAndPointing(cage)) return this.#blame(cage.cells);
      } else {
        if (!this.#narrowBounded()) return false;
        if (this.#cellCount === 0) return true;
      }
    }
  }

  #addCage(cells: number[], table: TupleTable | null, locking: boolean): boolean {
    const { size } = this;
    const words = table?.words ?? 0;
    const sets = table?.sets ?? NO_SETS;
    const cage: ListedCage = {
      cells,
      sets,
      words,
      live: this.#length,
      segments: [],
      queued: false,
    };
    for (const cell of cells) this.#cageOf[cell] = cage;
    if (!table) return true;
    if (table.count === 0) return false;

    this.#reserve((this.#length += words));
    for (let word = 0; word < words; word++) this.state[cage.live + word] = ALL_TUPLES;
    this.state[this.#length - 1] = ALL_TUPLES >>> -table.count;
    let firstSet = 0;
    for (let index = 0; index < cells.length; index++, firstSet += size * words) {
      this.#firstSetOf[cells[index]!] = firstSet;
      this.state[cells[index]!] = table.candidates[index]!;
    }
    if (!locking) return true;
    for (const { inRow, members } of table.segments) {
      const first = cells[members[0]!]!;
      const line = inRow ? (first / size) | 0 : size + (first % size);
      let positions = 0;
      for (const member of members) {
        positions |= 1 << (inRow ? cells[member]! % size : (cells[member]! / size) | 0);
      }
      for (let rest = positions; rest !== 0; rest &= rest - 1) {
        this.#segmentAt[line * size + lowestBit(rest)] = positions;
        this.#segmentSetsAt[line * size + lowestBit(rest)] = firstSet;
      }
      cage.segments.push({ line, positions, firstSet });
      firstSet += size * words;
    }
    this.#enqueue(cage);
    return true;
  }

  /** The tables rule out most digits from the start, so it is quicker to go by those that are left. */
  #findPlaces(): boolean {
    const { size, state } = this;
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        for (let rest = state[cell]!; rest !== 0; rest &= rest - 1) {
          state[placesIndex(row, lowestBit(rest), size)]! |= 1 << column;
          state[placesIndex(size + column, lowestBit(rest), size)]! |= 1 << row;
        }
      }
    }
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        const digits = state[cell]!;
        if (isSingle(digits) && !this.#lastDigit(row, column, lowestBit(digits))) return false;
      }
    }
    for (let line = 0; line < 2 * size; line++) {
      for (let bit = 0; bit < size; bit++)
        if (!this.#lastPlaceAndClaiming(line, bit, 0)) return false;
    }
    return true;
  }

  /** Tells a cell's row, column and cage of the digits that it has lost. */
  #spreadLosses(cell: number): boolean {
    const { size, state } = this;
    const row = (cell / size) | 0;
    const column = cell - row * size;
    const cage = this.#cageOf[cell]!;
    const firstSet = this.#firstSetOf[cell]!;
    let lost = this.#lost[cell]!;
    this.#lost[cell] = 0;
    for (; lost !== 0; lost &= lost - 1) {
      const bit = lowestBit(lost);
      this.#filterTuples(cage, firstSet + bit * cage.words, NOT_IN_SET);
      if (
        !this.#lastPlaceAndClaiming(row, bit, 1 << column) ||
        !this.#lastPlaceAndClaiming(size + column, bit, 1 << row)
      ) {
        return false;
      }
    }
    return !isSingle(state[cell]!) || this.#lastDigit(row, column, lowestBit(state[cell]!));
  }

  #lastDigit(row: number, column: number, bit: number): boolean {
    const { size } = this;
    return this.#confineTo(row, bit, 1 << column) && this.#confineTo(size + column, bit, 1 << row);
  }

  /** A digit has lost these places in a line. The places left may be one cell, or all in one cage. */
  #lastPlaceAndClaiming(line: number, bit: number, lost: number): boolean {
    const { size, state } = this;
    const places = (state[placesIndex(line, bit, size)]! &= ~lost);
    if (places === 0) return false;
    const at = line * size + lowestBit(places);
    if (isSingle(places)) return this.keep(this.#cellAt[at]!, 1 << bit);
    if ((places & ~this.#segmentAt[at]!) === 0) {
      const cage = this.#cageOf[this.#cellAt[at]!]!;
      this.#filterTuples(cage, this.#segmentSetsAt[at]! + bit * cage.words, IN_SET);
    }
    return true;
  }

  /** Takes a digit out of a line everywhere but at these positions. */
  #confineTo(line: number, bit: number, positions: number): boolean {
    const { size } = this;
    let others = this.state[placesIndex(line, bit, size)]! & ~positions;
    for (; others !== 0; others &= others - 1) {
      if (!this.keep(this.#cellAt[line * size + lowestBit(others)]!, ~(1 << bit))) return false;
    }
    return true;
  }

  /** Keeps the live tuples that are on this side of the set at `start`. */
  #filterTuples(cage: ListedCage, start: number, side: number): void {
    const { state } = this;
    const { sets, words, live } = cage;
    let died = 0;
    for (let word = 0; word < words; word++) {
      const before = state[live + word]!;
      const after = before & (sets[start + word]! ^ side);
      state[live + word] = after;
      died |= before ^ after;
    }
    if (died !== 0) this.#enqueue(cage);
  }

  /** Some of a cage's tuples have died. Digits may have lost their last one, or become certain. */
  #cageDigitsAndPointing(cage: ListedCage): boolean {
    const { size, state } = this;
    const { cells, words, segments } = cage;
    let used = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const supported = this.#digitsInTuples(cage, index * size * words, state[cell]!, IN_SET);
      if (!this.keep(cell, supported)) return false;
      used |= supported;
    }
    for (let index = 0; index < segments.length; index++) {
      const { line, positions, firstSet } = segments[index]!;
      let certain = used & ~this.#digitsInTuples(cage, firstSet, used, NOT_IN_SET);
      for (; certain !== 0; certain &= certain - 1) {
        if (!this.#confineTo(line, lowestBit(certain), positions)) return false;
      }
    }
    return true;
  }

  /** Those of `digits` that some live tuple puts in a slot, or with NOT_IN_SET leaves out of it. */
  #digitsInTuples(cage: ListedCage, firstSet: number, digits: number, side: number): number {
    const { state } = this;
    const { sets, words, live } = cage;
    let unseen = digits;
    for (let word = 0; word < words && unseen !== 0; word++) {
      const tuples = state[live + word]!;
      if (tuples === 0) continue;
      for (let rest = unseen; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        const found = tuples & (sets[firstSet + bit * words + word]! ^ side);
        unseen &= ~(((found | -found) >>> 31) << bit);
      }
    }
    return digits & ~unseen;
  }

  /** Bounds are slow, so they run only for cages that changed, and only until one of them bites. */
  #narrowBounded(): boolean {
    for (const { cage, cells, seen } of this.#bounded) {
      const candidates = cells.reduce((sum, cell) => sum + bitCount(this.state[cell]!), 0);
      if (this.state[seen] === candidates) continue;
      this.state[seen] = candidates;
      if (!cage.narrow(this)) return this.#blame(cells);
      if (this.#cellCount > 0) break;
    }
    return true;
  }

  #enqueue(cage: ListedCage): void {
    if (cage.queued) return;
    cage.queued = true;
    this.#cageQueue[this.#cageTail] = cage;
    this.#cageTail = (this.#cageTail + 1) & QUEUE_MASK;
  }

  #nextCage(): ListedCage {
    const cage = this.#cageQueue[this.#cageHead]!;
    this.#cageHead = (this.#cageHead + 1) & QUEUE_MASK;
    cage.queued = false;
    return cage;
  }

  #blame(cells: number[]): false {
    for (const cell of cells) this.conflicts[cell]!++;
    return this.#abandon();
  }

  #abandon(): false {
    while (this.#cellCount > 0) this.#lost[this.#cellStack[--this.#cellCount]!] = 0;
    while (this.#cageHead !== this.#cageTail) this.#nextCage();
    return false;
  }

  #reserve(length: number): void {
    if (length > this.state.length) this.state = grown(this.state, length);
  }
}
