// What is still possible, and the deductions that follow each time something is ruled out:
//
//   cage      a tuple dies with any of its digits, and a digit with the last tuple that uses it
//   singles   a cell with one digit left takes it, and so does a digit's last place in a line
//   locking   a digit that a cage must put in a line leaves the rest of that line, and a cage that
//             holds all of a digit's places in a line must use it there
//
// Work is done only for what changed. All that changes lies in one array, so that undoing a guess
// is one copy:   candidates by cell | places by line and digit | live tuples by cage
import type { Cage, Puzzle } from '../puzzle.ts';
import { leftoverCages } from './bands.ts';
import { bitCount, digitsUpTo, isSingle, lowestBit } from './bits.ts';
import { BoundedCage } from './bounds.ts';
import { sumsAgreeInParity } from './parity.ts';
import type { TupleTable, TupleTables } from './tuples.ts';

/** Two or more cells of a cage in one line. Lines are numbered rows first, then columns. */
interface Segment {
  line: number;
  /** The cells, as a set of positions along the line. */
  positions: number;
  /** Where the segment's slot starts in the cage's `sets`. */
  slot: number;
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

const NO_SETS = new Int32Array(0);
/** The queue is a ring with more entries than the largest grid has cages. */
const QUEUE_MASK = 1023;

export class Board {
  readonly size: number;
  state: Int32Array;
  /** How much of `state` is in use. What follows is room for saved copies. */
  #length = 0;
  /** For each cell, how often a contradiction arose close to it. The search steers by this. */
  readonly conflicts: Float64Array;

  readonly #tables: TupleTables;
  readonly #cageOf: ListedCage[] = [];
  /** For each cell, where its slot starts in its cage's `sets`. */
  readonly #slotOf: Int32Array;
  /** By line * size + position: the cell there, and the positions and slot of its segment. */
  readonly #cellAt: Int32Array;
  readonly #segmentAt: Int32Array;
  readonly #segmentSlotAt: Int32Array;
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
    this.conflicts = new Float64Array(cells);
    this.#slotOf = new Int32Array(cells);
    this.#cellAt = new Int32Array(2 * cells).map((_, at) =>
      at < cells ? at : (at % size) * size + Math.floor((at - cells) / size),
    );
    this.#segmentAt = new Int32Array(2 * cells);
    this.#segmentSlotAt = new Int32Array(2 * cells);
    this.#lost = new Int32Array(cells);
    this.#cellStack = new Int32Array(cells);
  }

  /** Starts on a puzzle and deduces all it can. False if that shows a contradiction. */
  load(puzzle: Puzzle, { locking = true } = {}): boolean {
    const { size } = this;
    this.#length = 3 * size * size;
    this.state.fill(digitsUpTo(size), 0, this.#length);
    this.#segmentAt.fill(0);
    this.conflicts.fill(1);
    const large: Cage[] = [];
    let possible = true;
    for (const cage of puzzle.cages) {
      const table = this.#tables.of(cage);
      if (!table) large.push(cage);
      possible = this.#addCage(cage.cells, table, locking) && possible;
    }
    if (large.length > 0) possible &&= sumsAgreeInParity(puzzle);
    this.#bounded = (large.length > 0 ? [...large, ...leftoverCages(puzzle, large)] : [])
      .map((cage) => ({ cage: new BoundedCage(cage, size), cells: cage.cells }))
      .filter(({ cage }) => !cage.alwaysHolds)
      .map((bounded) => ({ ...bounded, seen: this.#length++ }));
    this.#reserve(this.#length);
    for (const { seen } of this.#bounded) this.state[seen] = -1;
    return possible ? this.deduce() : this.#abandon();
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
        if (!this.#spread(cell)) return this.#blame(this.#cageOf[cell]!.cells);
      } else if (this.#cageHead !== this.#cageTail) {
        const cage = this.#nextCage();
        if (!this.#revise(cage)) return this.#blame(cage.cells);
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
    for (let word = 0; word < words; word++) this.state[cage.live + word] = -1;
    this.state[this.#length - 1] = -1 >>> -table.count;
    let slot = 0;
    for (let index = 0; index < cells.length; index++, slot += size * words) {
      this.#slotOf[cells[index]!] = slot;
      this.keep(cells[index]!, table.candidates[index]!);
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
        this.#segmentSlotAt[line * size + lowestBit(rest)] = slot;
      }
      cage.segments.push({ line, positions, slot });
      slot += size * words;
    }
    this.#enqueue(cage);
    return true;
  }

  /** Tells a cell's row, column and cage of the digits that it has lost. */
  #spread(cell: number): boolean {
    const { size, state } = this;
    const row = (cell / size) | 0;
    const column = cell - row * size;
    const cage = this.#cageOf[cell]!;
    const slot = this.#slotOf[cell]!;
    let lost = this.#lost[cell]!;
    this.#lost[cell] = 0;
    for (; lost !== 0; lost &= lost - 1) {
      const bit = lowestBit(lost);
      this.#filterTuples(cage, slot + bit * cage.words, -1);
      if (!this.#dropPlace(row, bit, column) || !this.#dropPlace(size + column, bit, row)) {
        return false;
      }
    }
    if (!isSingle(state[cell]!)) return true;
    const bit = lowestBit(state[cell]!);
    return this.#confine(row, bit, 1 << column) && this.#confine(size + column, bit, 1 << row);
  }

  /** A digit has lost a place in a line. The places left may be one cell, or all in one cage. */
  #dropPlace(line: number, bit: number, position: number): boolean {
    const { size, state } = this;
    const places = (state[(size + line) * size + bit]! &= ~(1 << position));
    if (places === 0) return false;
    const at = line * size + lowestBit(places);
    if (isSingle(places)) return this.keep(this.#cellAt[at]!, 1 << bit);
    if ((places & ~this.#segmentAt[at]!) === 0) {
      const cage = this.#cageOf[this.#cellAt[at]!]!;
      this.#filterTuples(cage, this.#segmentSlotAt[at]! + bit * cage.words, 0);
    }
    return true;
  }

  /** Takes a digit out of a line everywhere but at these positions. */
  #confine(line: number, bit: number, positions: number): boolean {
    const { size } = this;
    let others = this.state[(size + line) * size + bit]! & ~positions;
    for (; others !== 0; others &= others - 1) {
      if (!this.keep(this.#cellAt[line * size + lowestBit(others)]!, ~(1 << bit))) return false;
    }
    return true;
  }

  /** Keeps the live tuples that are in the set at `start`, or with `invert` -1 those that are not. */
  #filterTuples(cage: ListedCage, start: number, invert: number): void {
    const { state } = this;
    const { sets, words, live } = cage;
    let died = 0;
    for (let word = 0; word < words; word++) {
      const before = state[live + word]!;
      const after = before & (sets[start + word]! ^ invert);
      state[live + word] = after;
      died |= before ^ after;
    }
    if (died !== 0) this.#enqueue(cage);
  }

  /** Some of a cage's tuples have died. Digits may have lost their last one, or become certain. */
  #revise(cage: ListedCage): boolean {
    const { size, state } = this;
    const { cells, words, segments } = cage;
    let used = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const supported = this.#digitsInTuples(cage, index * size * words, state[cell]!, 0);
      if (!this.keep(cell, supported)) return false;
      used |= supported;
    }
    for (let index = 0; index < segments.length; index++) {
      const { line, positions, slot } = segments[index]!;
      let certain = used & ~this.#digitsInTuples(cage, slot, used, -1);
      for (; certain !== 0; certain &= certain - 1) {
        if (!this.#confine(line, lowestBit(certain), positions)) return false;
      }
    }
    return true;
  }

  /** Those of `digits` that a live tuple puts in the slot, or with `invert` -1 leaves out of it. */
  #digitsInTuples(cage: ListedCage, slot: number, digits: number, invert: number): number {
    const { state } = this;
    const { sets, words, live } = cage;
    let unseen = digits;
    for (let word = 0; word < words && unseen !== 0; word++) {
      const tuples = state[live + word]!;
      if (tuples === 0) continue;
      for (let rest = unseen; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        const found = tuples & (sets[slot + bit * words + word]! ^ invert);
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
    if (length <= this.state.length) return;
    const larger = new Int32Array(2 * length);
    larger.set(this.state);
    this.state = larger;
  }
}
