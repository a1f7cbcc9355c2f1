// Estimates how likely each digit is in each cell, by belief propagation. It only steers the decisions,
// so its floating-point errors cannot make an answer wrong.
//
// Each line needs each digit exactly once, and the cages that cross the line compete for it. A cage's
// bid is the odds that it has the digit there, going by all else. In one round, each cage in turn:
//
//   1. weighs each digit of each of its lines by 1 / (the other cages' bids)
//   2. weighs each live tuple by the product of those weights, which gives its cells' chances
//   3. makes new bids from those chances
//
// Many a large grid is solved with hardly a backtrack this way. A round costs as much as a contradiction does.
import { lowestBit } from '../bits.ts';
import type { Part } from './parts.ts';
import type { Tables } from './tables.ts';

/**
 * Neighbouring cages share many lines, so a belief comes back to its cage as if it were news. Counting
 * a little of a cage's own bid against it stops that feedback from making wrong beliefs certain.
 */
const OWN_SHARE = 0.03;
/** The share of the old bid that is kept. */
const DAMPING = 0.2;
const FIRST_BID = 0.2;
const [TINY, MAX_BID] = [1e-6, 1e4];

interface Bidder extends Part {
  lines: number[];
  /** For each cell, where its row and its column start in `bids`. */
  rowStarts: number[];
  columnStarts: number[];
  /** By index into `lines`, and digit. */
  bids: Float64Array;
}

export class Beliefs {
  /** By cell and digit, which is also by fact. */
  readonly chances: Float64Array;
  readonly #size: number;
  readonly #bidders: Bidder[];
  /** By line and digit. */
  readonly #allBids: Float64Array;
  // Working memory for one cage: the first two are laid out like its bids, and the others by cell and digit.
  readonly #lineWeights: Float64Array;
  readonly #lineChances: Float64Array;
  readonly #cellWeights: Float64Array;
  readonly #cellSums: Float64Array;

  constructor(size: number, parts: Part[]) {
    this.#size = size;
    this.chances = new Float64Array(size ** 3);
    this.#allBids = new Float64Array(2 * size * size);
    const longest = Math.max(...parts.map(({ cells }) => cells.length));
    this.#lineWeights = new Float64Array(2 * longest * size);
    this.#lineChances = new Float64Array(2 * longest * size);
    this.#cellWeights = new Float64Array(longest * size);
    this.#cellSums = new Float64Array(longest * size);
    this.#bidders = parts.map((part) => {
      const rows = part.cells.map((cell) => Math.floor(cell / size));
      const columns = part.cells.map((cell) => size + (cell % size));
      const lines = [...new Set([...rows, ...columns])];
      const startOf = (line: number): number => lines.indexOf(line) * size;
      for (const line of lines) {
        for (let bit = 0; bit < size; bit++) this.#allBids[line * size + bit]! += FIRST_BID;
      }
      const bids = new Float64Array(lines.length * size).fill(FIRST_BID);
      const { cells, count, tuples } = part;
      return {
        cells,
        count,
        tuples,
        lines,
        rowStarts: rows.map(startOf),
        columnStarts: columns.map(startOf),
        bids,
      };
    });
  }

  /** Goes on from the last beliefs, which are mostly still good. */
  update(tables: Tables, rounds: number): void {
    for (let round = 0; round < rounds; round++) {
      for (let index = 0; index < this.#bidders.length; index++) {
        const bidder = this.#bidders[index]!;
        this.#weighDigits(bidder);
        this.#bid(bidder, this.#weighTuples(bidder, tables.liveWords(index)));
      }
    }
  }

  #weighDigits({ cells, lines, rowStarts, columnStarts, bids }: Bidder): void {
    const size = this.#size;
    const weights = this.#lineWeights;
    for (let index = 0, at = 0; index < lines.length; index++) {
      for (let bit = 0; bit < size; bit++, at++) {
        const rivals = this.#allBids[lines[index]! * size + bit]! - (1 - OWN_SHARE) * bids[at]!;
        weights[at] = 1 / (rivals > TINY ? rivals : TINY);
        this.#lineChances[at] = 0;
      }
    }
    for (let index = 0, at = 0; index < cells.length; index++) {
      for (let bit = 0; bit < size; bit++, at++) {
        this.#cellWeights[at] =
          weights[rowStarts[index]! + bit]! * weights[columnStarts[index]! + bit]!;
        this.#cellSums[at] = 0;
      }
    }
  }

  /** Returns the weight of all live tuples together. */
  #weighTuples({ cells: { length }, tuples }: Bidder, liveWords: Int32Array): number {
    const size = this.#size;
    const weights = this.#cellWeights;
    const sums = this.#cellSums;
    let total = 0;
    for (let pair = 0; pair < liveWords.length; pair += 2) {
      for (let live = liveWords[pair + 1]!; live !== 0; live &= live - 1) {
        const start = (32 * liveWords[pair]! + lowestBit(live)) * length;
        let weight = 1;
        for (let at = 0; at < length; at++) weight *= weights[at * size + tuples[start + at]!]!;
        for (let at = 0; at < length; at++) sums[at * size + tuples[start + at]!]! += weight;
        total += weight;
      }
    }
    return total;
  }

  #bid({ cells, lines, rowStarts, columnStarts, bids }: Bidder, totalWeight: number): void {
    const size = this.#size;
    const lineChances = this.#lineChances;
    const scale = 1 / totalWeight;
    for (let index = 0, at = 0; index < cells.length; index++) {
      for (let bit = 0; bit < size; bit++, at++) {
        const chance = (this.chances[cells[index]! * size + bit] = this.#cellSums[at]! * scale);
        lineChances[rowStarts[index]! + bit]! += chance;
        lineChances[columnStarts[index]! + bit]! += chance;
      }
    }
    for (let index = 0, at = 0; index < lines.length; index++) {
      for (let bit = 0; bit < size; bit++, at++) {
        // Dividing by the line's own weight leaves the odds that the rest of the grid gives.
        const chance = lineChances[at]!;
        const against = (1 - chance) * this.#lineWeights[at]!;
        const odds = chance < MAX_BID * against ? chance / against : MAX_BID;
        const change = (1 - DAMPING) * (odds - bids[at]!);
        bids[at]! += change;
        this.#allBids[lines[index]! * size + bit]! += change;
      }
    }
  }
}
