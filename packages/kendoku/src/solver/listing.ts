// Lists a cage's tuples by backtracking, and writes them sideways as it goes. All the tuples below one
// choice of a digit are consecutive, so that choice is recorded once, as a run of bits.
import type { Cage } from '../model/puzzle.ts';
import { digitsUpTo, grown, lowestBit } from './bits.ts';
import { type Goal, goalsOf } from './goals.ts';

const STEPS_PER_TUPLE = 16;

export class TupleLister {
  /** The sets of all tables, end to end. What is past the last table is 0. */
  sets = new Int32Array(1 << 12);
  readonly #size: number;
  readonly #maxTuples: number;

  // About the cage that is being listed.
  #start = 0;
  #stride = 0;
  #count = 0;
  #stepsLeft = 0;
  /** By cell: the earlier cells that share a line with it, as bits; and its digit, as a bit. */
  #peers: number[] = [];
  readonly #digits: number[] = [];
  // About the goal that is being met.
  #isSum = true;
  #largest = 0;
  #allowed = 0;
  #required = 0;

  constructor(size: number, maxTuples: number) {
    this.#size = size;
    this.#maxTuples = maxTuples;
  }

  /**
   * Writes the cells' sets from `start`, with `stride` between words. Returns the number of tuples, or
   * undefined if there are too many. A tuple that meets two goals is listed twice, which is harmless.
   */
  list(cage: Cage, peers: number[], start: number, stride: number): number | undefined {
    this.#start = start;
    this.#stride = stride;
    this.#peers = peers;
    this.#count = 0;
    this.#stepsLeft = this.#maxTuples * STEPS_PER_TUPLE;
    for (const goal of goalsOf(cage, this.#size)) {
      if (this.#meet(goal)) continue;
      this.sets.fill(0, start);
      return undefined;
    }
    return this.#count;
  }

  #meet({ kind, total, largest }: Goal): boolean {
    const rest = Number(total);
    this.#isSum = kind === 'sum';
    this.#largest = largest ?? this.#size;
    this.#required = largest === undefined ? 0 : 1 << (largest - 1);
    this.#allowed = digitsUpTo(this.#largest);
    let most = this.#isSum ? 0 : 1;
    for (let cell = 1; cell < this.#peers.length; cell++)
      most = this.#isSum ? most + this.#largest : most * this.#largest;
    for (let digit = 2; !this.#isSum && digit <= this.#largest; digit++) {
      if (!Number.isInteger(rest / digit)) this.#allowed &= ~(1 << (digit - 1));
    }
    if (this.#peers.length > 1) return this.#fill(0, rest, most, 0);
    return rest > this.#largest || this.#finish(0, rest, 0);
  }

  /**
   * Fills the cells from `index` on so that they make `rest`. Those after it can make `most`, and
   * those before it hold the digits `used`. False once past the budget.
   */
  #fill(index: number, rest: number, most: number, used: number): boolean {
    if (--this.#stepsLeft < 0) return false;
    const isSum = this.#isSum;
    const cellsAfter = this.#peers.length - 1 - index;
    const least = isSum ? cellsAfter : 1;
    const mostAfterNext = isSum ? most - this.#largest : most / this.#largest;
    for (let free = this.#freeDigits(index); free !== 0; free &= free - 1) {
      const bit = lowestBit(free);
      const next = isSum ? rest - bit - 1 : rest / (bit + 1);
      if (next < least) break;
      if (next > most || !Number.isInteger(next)) continue;
      const first = this.#count;
      const nowUsed = used | (this.#digits[index] = 1 << bit);
      const isWithinBudget =
        cellsAfter === 1
          ? this.#finish(index + 1, next, nowUsed)
          : this.#fill(index + 1, next, mostAfterNext, nowUsed);
      if (!isWithinBudget) return false;
      this.#record(index, bit, first);
    }
    return true;
  }

  /** The last cell has to be `digit`. */
  #finish(index: number, digit: number, used: number): boolean {
    const own = digit < 1 ? 0 : this.#freeDigits(index) & (1 << (digit - 1));
    if (own === 0 || (this.#required & ~(used | own)) !== 0) return true;
    const needed = this.#start + ((this.#count >> 5) + 1) * this.#stride;
    if (needed > this.sets.length) this.sets = grown(this.sets, needed);
    this.#record(index, lowestBit(own), this.#count++);
    return this.#count <= this.#maxTuples;
  }

  #freeDigits(index: number): number {
    let free = this.#allowed;
    for (let rest = this.#peers[index]!; rest !== 0; rest &= rest - 1)
      free &= ~this.#digits[lowestBit(rest)]!;
    return free;
  }

  /** The tuples from `first` up to the latest have this digit in this cell. */
  #record(index: number, bit: number, first: number): void {
    const set = this.#start + index * this.#size + bit;
    const end = this.#count;
    for (let tuple = first; tuple < end; tuple = (tuple | 31) + 1) {
      const run = end - tuple >= 32 ? -1 : ~(-1 << (end - tuple));
      this.sets[set + (tuple >> 5) * this.#stride]! |= run << tuple;
    }
  }
}
