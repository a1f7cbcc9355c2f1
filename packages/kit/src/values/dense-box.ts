// The points of a search or a picture usually fill a box. Then a plain array over that box finds an id
// in one step, where a hash table takes two jumps through far more memory.
import { ABSENT } from './slots.ts';

export type Triple = [number, number, number];

/** The box may have this many cells for each point, and a few to begin with. */
const [CELLS_PER_POINT, FREE_CELLS] = [24, 1024];

export class DenseBox {
  /** One more than each id, so that a new array is all ABSENT. */
  ids: Int32Array;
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
    this.ids = new Int32Array(this.sizeA * this.sizeB * this.sizeC);
  }

  /** ABSENT outside the box. */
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
    copy.ids.set(this.ids);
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
  const from = lows.map((low, axis) =>
    !old ? low : low < old.lows[axis]! ? low - room(axis) : old.lows[axis]!,
  );
  const to = highs.map((high, axis) =>
    !old ? high : high > old.highs[axis]! ? high + room(axis) : old.highs[axis]!,
  );
  const cells = from.reduce((cells, low, axis) => cells * (to[axis]! - low), 1);
  const isDense = cells > 0 && cells <= Math.min(2 ** 28, CELLS_PER_POINT * count + FREE_CELLS);
  return isDense ? new DenseBox(from as Triple, to as Triple) : undefined;
}
