// What is still possible. Each slot has two sets of digits: those that it may hold, and those that it
// must. A line falls into slots, which are its segments and its other cells. Two kinds of pass take turns:
//
//   a cage    a slot may hold what some live tuple puts there, and must hold what all of them do
//   a line    what one slot must hold, no other may; and what only one slot may hold, it must
//
//            | a  a | b | c |     a is 3+, so its segment must hold 1 and 2
//     may      1 2    1 3  234    The line takes those from b and c. Only c may hold 4, so it must.
//     must     1 2    -    -      That kills tuples of b and c, and their cages go next.
//
// For a cell, the line's two rules are the naked and the hidden single. For a segment they are pointing
// and claiming, which together are called locking. A pass handles all digits at once, and runs only where
// something has changed. All that changes lies in one array, so that undoing a decision is one copy:
//
//   state   | may: cells, segments | must: the same | live tuples    | last narrowing | saved copies ...
//           0                      2 size^2         4 size^2, by cage  by large cage  length
import type { Cage, Placement, Puzzle } from '../model/puzzle.ts';
import { leftoversAround } from './bands.ts';
import { anyOf, bitCount, digitsUpTo, grown, isSingle, lowestBit } from './bits.ts';
import { BoundedCage } from './bounds.ts';
import { sumsAgreeInParity } from './parity.ts';
import type { TupleTable, TupleTables } from './tuples.ts';

/** A cage with its tuples. A cell without any is such a cage by itself, with no words. */
interface ListedCage {
  cells: number[];
  words: number;
  stride: number;
  /** Where its live tuples start in the state. */
  live: number;
  /** Its segments are the slots from `firstSegment` up to `segmentEnd`. */
  firstSegment: number;
  segmentEnd: number;
  isQueued: boolean;
}

const ALL_TUPLES = -1;
const ALL_LINES = -1;
/** What a line's contradiction counts for each cage in it, as against a cage's own. */
const LINE_BLAME = 0.25;
const NEVER = -1;

export class Board {
  readonly size: number;
  /** It begins with each cell's candidates. */
  state: Int32Array;
  /** For each cell, how often a contradiction arose close to it. The search steers by this. */
  readonly conflicts: Float64Array;
  /** Added to a slot, this gives the place in `state` of what it must hold. */
  readonly #must: number;
  /** How much of `state` is in use. What follows is room for saved copies. */
  #length = 0;
  #slots = 0;
  readonly tables: TupleTables;

  // By slot: its cage, where its sets start, and the row and the column that it is a slot of, as bits.
  readonly #cageOf: ListedCage[] = [];
  readonly #firstSetOf: Int32Array;
  readonly #rowBitOf: Int32Array;
  readonly #columnBitOf: Int32Array;
  /** A line's slots are from `line * size` up to `lineEnds[line]`. */
  readonly #lineSlots: Int32Array;
  readonly #lineEnds: Int32Array;
  /** `seen` is where the state notes how many candidates the cage had when it was last narrowed. */
  #bounded: { cage: BoundedCage; cells: number[]; seen: number }[] = [];

  // What is due for a pass.
  #changedRows = 0;
  #changedColumns = 0;
  /** A stack with a count of its own, since `pop` would shrink the array again and again. */
  readonly #changedCages: ListedCage[] = [];
  #changedCount = 0;

  constructor(size: number, tables: TupleTables) {
    const cells = size * size;
    this.size = size;
    this.state = new Int32Array(64 * cells);
    this.conflicts = new Float64Array(cells);
    this.#must = 2 * cells;
    this.tables = tables;
    this.#firstSetOf = new Int32Array(2 * cells);
    this.#rowBitOf = new Int32Array(2 * cells);
    this.#columnBitOf = new Int32Array(2 * cells);
    this.#lineSlots = new Int32Array(2 * cells);
    this.#lineEnds = new Int32Array(2 * size);
  }

  /** Starts on a puzzle and deduces all it can. False if that shows a contradiction. */
  load(puzzle: Puzzle, { locking = true } = {}): boolean {
    const { size } = this;
    this.#slots = size * size;
    this.#length = 2 * this.#must;
    this.conflicts.fill(1);
    for (let line = 0; line < 2 * size; line++) this.#lineEnds[line] = line * size;
    const large: Cage[] = [];
    let listedCells = 0;
    for (const cage of puzzle.cages) {
      const table = this.tables.of(cage);
      if (table?.count === 0) return false;
      if (table) listedCells += this.#addCage(cage.cells, table, locking);
      else large.push(cage);
    }
    if (listedCells < size * size) this.#addOtherCells(puzzle, large);
    this.#bounded = [];
    if (large.length > 0 && !this.#addBounds(puzzle, large)) return false;
    this.#changedRows = this.#changedColumns = digitsUpTo(size);
    return this.deduce();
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

  /** Keeps only these digits in the cell. False if that leaves it no digit, or its cage no tuple. */
  keep(cell: number, digits: number): boolean {
    const lost = this.state[cell]! & ~digits;
    return lost === 0 || this.#narrow(cell, lost, 0);
  }

  /** Draws every consequence, cheap ones first. False on a contradiction. */
  deduce(): boolean {
    for (;;) {
      while (this.#changedCount > 0) this.#passOverCage(this.#changedCages[--this.#changedCount]!);
      const rows = this.#changedRows;
      const columns = this.#changedColumns;
      this.#changedRows = this.#changedColumns = 0;
      if (rows !== 0 || columns !== 0) {
        if (!this.#passOverLines(rows, 0) || !this.#passOverLines(columns, this.size)) return false;
      } else {
        if (!this.#narrowBounded()) return false;
        if (this.#isIdle()) return true;
      }
    }
  }

  /** Returns its number of cells. */
  #addCage(cells: number[], table: TupleTable, locking: boolean): number {
    const { size } = this;
    const { words, stride, segments } = table;
    const live = this.#length;
    const firstSegment = this.#slots;
    const segmentEnd = (this.#slots += locking ? segments.length : 0);
    const cage = { cells, words, stride, live, firstSegment, segmentEnd, isQueued: false };
    this.#reserve((this.#length += words));
    for (let word = 0; word < words; word++) this.state[live + word] = ALL_TUPLES;
    this.state[this.#length - 1] = ALL_TUPLES >>> -table.count;

    // The lines in which the cage has a segment. There its cells are no slots of the line.
    let rows = 0;
    let columns = 0;
    for (let slot = firstSegment; slot < segmentEnd; slot++) {
      const members = segments[slot - firstSegment]!;
      const first = cells[members[0]!]!;
      const row = (first / size) | 0;
      const column = first - row * size;
      const isInColumn = cells[members[1]!]! % size === column;
      if (isInColumn) columns |= 1 << column;
      else rows |= 1 << row;
      this.#addSlot(slot, cage, table, cells.length + slot - firstSegment);
      this.#joinLines(slot, row, column, isInColumn ? ALL_LINES : 0, isInColumn ? 0 : ALL_LINES);
    }
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const row = (cell / size) | 0;
      this.#addSlot(cell, cage, table, index);
      this.#joinLines(cell, row, cell - row * size, rows, columns);
    }
    return cells.length;
  }

  #addSlot(slot: number, cage: ListedCage, { may, must, start }: TupleTable, index: number): void {
    this.#cageOf[slot] = cage;
    this.#firstSetOf[slot] = start + index * this.size;
    this.state[slot] = may[index]!;
    this.state[this.#must + slot] = must[index]!;
  }

  /** Makes it a slot of its row and of its column, unless they are among those to skip. */
  #joinLines(
    slot: number,
    row: number,
    column: number,
    skipRows: number,
    skipColumns: number,
  ): void {
    if ((this.#rowBitOf[slot] = (1 << row) & ~skipRows))
      this.#lineSlots[this.#lineEnds[row]!++] = slot;
    if ((this.#columnBitOf[slot] = (1 << column) & ~skipColumns))
      this.#lineSlots[this.#lineEnds[this.size + column]!++] = slot;
  }

  /** The cells of large cages, and those in no cage. */
  #addOtherCells({ size, cages }: Puzzle, large: Cage[]): void {
    const listed = new Set(cages.flatMap((cage) => (large.includes(cage) ? [] : cage.cells)));
    for (let cell = 0; cell < size * size; cell++) {
      if (listed.has(cell)) continue;
      this.#cageOf[cell] = {
        cells: [cell],
        words: 0,
        stride: 0,
        live: 0,
        firstSegment: 0,
        segmentEnd: 0,
        isQueued: false,
      };
      this.state[cell] = digitsUpTo(size);
      this.state[this.#must + cell] = 0;
      this.#joinLines(cell, (cell / size) | 0, cell % size, 0, 0);
    }
  }

  #addBounds(puzzle: Puzzle, large: Cage[]): boolean {
    this.#bounded = [...large, ...leftoversAround(puzzle, large)]
      .map((cage) => ({ cage: new BoundedCage(cage, this.size), cells: cage.cells }))
      .filter(({ cage }) => !cage.alwaysHolds)
      .map((bounded) => ({ ...bounded, seen: this.#length++ }));
    this.#reserve(this.#length);
    for (const { seen } of this.#bounded) this.state[seen] = NEVER;
    return sumsAgreeInParity(puzzle);
  }

  /** `lines` has a bit for each, counted from the line `first`. */
  #passOverLines(lines: number, first: number): boolean {
    const { size, state } = this;
    const slots = this.#lineSlots;
    const must = this.#must;
    for (let rest = lines; rest !== 0; rest &= rest - 1) {
      const line = first + lowestBit(rest);
      const end = this.#lineEnds[line]!;
      // The digits that one slot at least may hold, or two; and the same for must.
      let mayOnce = 0;
      let mayTwice = 0;
      let mustOnce = 0;
      let mustTwice = 0;
      for (let at = line * size; at < end; at++) {
        const slot = slots[at]!;
        mayTwice |= mayOnce & state[slot]!;
        mayOnce |= state[slot]!;
        mustTwice |= mustOnce & state[must + slot]!;
        mustOnce |= state[must + slot]!;
      }
      if (mayOnce !== digitsUpTo(size) || mustTwice !== 0) return this.#blameLine(line);
      // With each digit either settled in its slot or open in several, there is nothing to do.
      if ((mustOnce ^ mayTwice) === mayOnce) continue;
      for (let at = line * size; at < end; at++) {
        const slot = slots[at]!;
        const open = state[slot]! & ~state[must + slot]!;
        const lost = open & mustOnce;
        const gained = open & ~mayTwice;
        if ((lost | gained) !== 0 && !this.#narrow(slot, lost, gained))
          return this.#blame(this.#cageOf[slot]!.cells);
      }
    }
    return true;
  }

  /** A slot may no longer hold `lost`, and now must hold `gained`. Kills the tuples that disagree. */
  #narrow(slot: number, lost: number, gained: number): boolean {
    const { state } = this;
    const cage = this.#cageOf[slot]!;
    const { words, stride, live } = cage;
    const { sets } = this.tables;
    if (words === 0) return this.#narrowUnlisted(slot, lost, gained);
    const firstSet = this.#firstSetOf[slot]!;
    let survivors = 0;
    for (let word = 0; word < words; word++) {
      let tuples = state[live + word]!;
      if (tuples === 0) continue;
      for (let rest = lost | gained; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        tuples &= sets[firstSet + word * stride + bit]! ^ -((lost >> bit) & 1);
      }
      survivors |= state[live + word] = tuples;
    }
    this.#update(slot, lost, gained);
    if (!cage.isQueued) this.#changedCages[this.#changedCount++] = cage;
    cage.isQueued = true;
    return survivors !== 0;
  }

  /** With no table to say so, a cell's own rule is applied here: it holds exactly one digit. */
  #narrowUnlisted(cell: number, lost: number, gained: number): boolean {
    const digits = gained !== 0 ? gained : this.state[cell]! & ~lost;
    if (digits === 0 || !isSingle(gained)) return false;
    this.#update(cell, ~digits, isSingle(digits) ? digits : 0);
    return true;
  }

  #passOverCage(cage: ListedCage): void {
    const { cells, segmentEnd } = cage;
    cage.isQueued = false;
    for (let index = 0; index < cells.length; index++) this.#readTuples(cage, cells[index]!);
    for (let slot = cage.firstSegment; slot < segmentEnd; slot++) this.#readTuples(cage, slot);
  }

  /** Finds the open digits that no live tuple puts in a slot, and those that all do. */
  #readTuples({ words, stride, live }: ListedCage, slot: number): void {
    const { sets } = this.tables;
    const { state } = this;
    const firstSet = this.#firstSetOf[slot]!;
    let inNone = state[slot]! & ~state[this.#must + slot]!;
    let inAll = inNone;
    for (let word = 0; word < words && (inNone | inAll) !== 0; word++) {
      const tuples = state[live + word]!;
      if (tuples === 0) continue;
      for (let rest = inNone | inAll; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        const holding = tuples & sets[firstSet + word * stride + bit]!;
        inNone &= ~(anyOf(holding) << bit);
        inAll &= ~(anyOf(holding ^ tuples) << bit);
      }
    }
    this.#update(slot, inNone, inAll);
  }

  #update(slot: number, lost: number, gained: number): void {
    const hasChanged = -anyOf(lost | gained);
    this.state[slot]! &= ~lost;
    this.state[this.#must + slot]! |= gained;
    this.#changedRows |= this.#rowBitOf[slot]! & hasChanged;
    this.#changedColumns |= this.#columnBitOf[slot]! & hasChanged;
  }

  /** Bounds are slow, so they run only for cages that changed, and only until one of them removes a digit. */
  #narrowBounded(): boolean {
    for (const { cage, cells, seen } of this.#bounded) {
      const candidates = cells.reduce((sum, cell) => sum + bitCount(this.state[cell]!), 0);
      if (this.state[seen] === candidates) continue;
      this.state[seen] = candidates;
      if (!cage.narrow(this)) return this.#blame(cells);
      if (!this.#isIdle()) break;
    }
    return true;
  }

  #isIdle(): boolean {
    return (this.#changedRows | this.#changedColumns | this.#changedCount) === 0;
  }

  #blameLine(line: number): false {
    for (let at = line * this.size; at < this.#lineEnds[line]!; at++) {
      for (const cell of this.#cageOf[this.#lineSlots[at]!]!.cells)
        this.conflicts[cell]! += LINE_BLAME;
    }
    return this.#abandon();
  }

  #blame(cells: number[]): false {
    for (const cell of cells) this.conflicts[cell]!++;
    return this.#abandon();
  }

  #abandon(): false {
    this.#changedRows = this.#changedColumns = 0;
    while (this.#changedCount > 0) this.#changedCages[--this.#changedCount]!.isQueued = false;
    return false;
  }

  #reserve(length: number): void {
    if (length > this.state.length) this.state = grown(this.state, length);
  }
}
