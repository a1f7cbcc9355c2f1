// The points of a search or a picture usually fill a box. Then a plain array over that box finds an id
// in one step, where a hash table takes two jumps through far more memory.
import { ABSENT } from './slots.ts';

export type Triple = [number, number, number];

/** A box may have so many cells for each point, and SPARE_CELLS more, up to MAX_CELLS. */
const CELLS_PER_POINT = 24;
const SPARE_CELLS = 1024;
const MAX_CELLS = 2 ** 28;

/** Its three axes are called a, b and c. Points with fewer axes have 0 for the first ones. */
export class DenseBox {
  /**
   * By a point's index, its id plus 1. So the zeros of a new array stand for ABSENT, which is -1.
   */
  idsPlusOne: Int32Array;
  readonly lowA: number;
  readonly lowB: number;
  readonly lowC: number;
  readonly sizeA: number;
  readonly sizeB: number;
  readonly sizeC: number;

  /** From `lows` up to, but not including, `highs`. */
  constructor(lows: Triple, highs: Triple) {
    this.lowA = lows[0];
    this.lowB = lows[1];
    this.lowC = lows[2];
    this.sizeA = highs[0] - lows[0];
    this.sizeB = highs[1] - lows[1];
    this.sizeC = highs[2] - lows[2];
    this.idsPlusOne = new Int32Array(this.sizeA * this.sizeB * this.sizeC);
  }

  /** The point's index in `idsPlusOne`, or ABSENT outside the box. */
  indexOf(a: number, b: number, c: number): number {
    a -= this.lowA;
    b -= this.lowB;
    c -= this.lowC;
    const isInside =
      a >= 0 && b >= 0 && c >= 0 && a < this.sizeA && b < this.sizeB && c < this.sizeC;
    return isInside ? (a * this.sizeB + b) * this.sizeC + c : ABSENT;
  }

  get lows(): Triple {
    return [this.lowA, this.lowB, this.lowC];
  }

  get highs(): Triple {
    return [this.lowA + this.sizeA, this.lowB + this.sizeB, this.lowC + this.sizeC];
  }

  copy(): DenseBox {
    const copy = new DenseBox(this.lows, this.highs);
    copy.idsPlusOne.set(this.idsPlusOne);
    return copy;
  }
}

/**
 * An empty box that holds the old one and the points' bounds, with room on each side where they have
 * outgrown it. Undefined if the points are too sparse for one.
 */
export function largerBox(
  old: DenseBox | undefined,
  lows: Triple,
  highs: Triple,
  count: number,
): DenseBox | undefined {
  const room = (axis: number): number => Math.floor((highs[axis]! - lows[axis]!) / 2);
  const from = lows.map((low, axis) => {
    if (!old) return low;
    return low < old.lows[axis]! ? low - room(axis) : old.lows[axis]!;
  });
  const to = highs.map((high, axis) => {
    if (!old) return high;
    return high > old.highs[axis]! ? high + room(axis) : old.highs[axis]!;
  });
  const cells = from.reduce((product, low, axis) => product * (to[axis]! - low), 1);
  const mostCells = Math.min(MAX_CELLS, CELLS_PER_POINT * count + SPARE_CELLS);
  return cells > 0 && cells <= mostCells ? new DenseBox(from as Triple, to as Triple) : undefined;
}
