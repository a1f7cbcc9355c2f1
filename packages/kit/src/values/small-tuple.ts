// A state is often a few small integers, perhaps as cells: [row, column, down, right] or [cell, way, steps].
// Up to six of 16 bits fit the three words of a point, which a table finds far sooner than encoded words.
//
//   [[3, 4], 5]      shape: 1, then a bit for each item that is a cell = 0b110      high, middle, low: 0 0, 0 3, 4 5
import { thawed } from '../frozen.ts';

const MOST_NUMBERS = 6;

/** What `pack` has made of the last tuple. Returning an object would allocate one for each key. */
export const packed = { high: 0, middle: 0, low: 0 };

/** The tuple's shape, or 0 if it does not fit. */
export function pack(tuple: readonly unknown[]): number {
  let high = 0;
  let middle = 0;
  let low = 0;
  let shape = 1;
  let count = 0;
  for (let at = 0; at < tuple.length; at++) {
    const item = tuple[at];
    if (isSmall(item)) {
      high = (high << 16) | (middle >>> 16);
      middle = (middle << 16) | (low >>> 16);
      low = (low << 16) | (item & 0xffff);
      shape = 2 * shape;
      count += 1;
    } else {
      if (!Array.isArray(item) || item.length !== 2) return 0;
      const cell = thawed<unknown[]>(item);
      const row = cell[0];
      const column = cell[1];
      if (!isSmall(row) || !isSmall(column)) return 0;
      high = middle;
      middle = low;
      low = (row << 16) | (column & 0xffff);
      shape = 2 * shape + 1;
      count += 2;
    }
    if (count > MOST_NUMBERS) return 0;
  }
  packed.high = high;
  packed.middle = middle;
  packed.low = low;
  return shape;
}

/** The three words start at `place`. */
export function unpack(shape: number, words: Int32Array, place: number): unknown[] {
  const tuple = new Array<unknown>(31 - Math.clz32(shape));
  // From the last number back, as they were shifted in.
  let half = MOST_NUMBERS;
  for (let at = tuple.length - 1; at >= 0; at--, shape >>= 1) {
    const last = numberAt(words, place, --half);
    tuple[at] = shape & 1 ? [numberAt(words, place, --half), last] : last;
  }
  return tuple;
}

function numberAt(words: Int32Array, place: number, half: number): number {
  const word = words[place + (half >> 1)]!;
  return (half & 1 ? word << 16 : word) >> 16;
}

function isSmall(value: unknown): value is number {
  return typeof value === 'number' && (value << 16) >> 16 === value;
}
