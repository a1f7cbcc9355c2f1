// A state is often a few small integers, perhaps as cells: [row, column, down, right] or [cell, way, steps].
// Up to six numbers of 16 bits fit into three words, which a table finds much faster than an encoded value.
// Each number is shifted in from the right. The tuple's shape tells how they were nested: it is a 1 bit,
// and then a bit for each item, which is 1 for a cell and 0 for a number.
//
//   tuple          shape     high     middle   low
//   [[3, 4], 5]    0b110     | 0  0 | 0  3   | 4  5 |
import { thawed } from '../frozen.ts';

const MOST_NUMBERS = 6;
/** In place of a shape. A real one is never 0, because of its leading 1 bit. */
export const DOES_NOT_FIT = 0;

/** What `pack` has made of the last tuple. Returning an object would allocate one for each key. */
export const packed = { high: 0, middle: 0, low: 0 };

/** Writes the tuple to `packed`, and returns its shape, or DOES_NOT_FIT. */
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
      if (!Array.isArray(item) || item.length !== 2) return DOES_NOT_FIT;
      const cell = thawed<unknown[]>(item);
      const row = cell[0];
      const column = cell[1];
      if (!isSmall(row) || !isSmall(column)) return DOES_NOT_FIT;
      high = middle;
      middle = low;
      low = (row << 16) | (column & 0xffff);
      shape = 2 * shape + 1;
      count += 2;
    }
    if (count > MOST_NUMBERS) return DOES_NOT_FIT;
  }
  packed.high = high;
  packed.middle = middle;
  packed.low = low;
  return shape;
}

/** The tuple of this shape, from the three words that start at `address`. */
export function unpack(shape: number, words: Int32Array, address: number): unknown[] {
  const bitsAfterLeadingOne = 31 - Math.clz32(shape);
  const tuple = new Array<unknown>(bitsAfterLeadingOne);
  // The last number is always in the last half of a word, so this goes from there back.
  let half = MOST_NUMBERS - 1;
  for (let at = tuple.length - 1; at >= 0; at--) {
    const last = numberAt(words, address, half);
    const isCell = (shape & 1) === 1;
    tuple[at] = isCell ? [numberAt(words, address, half - 1), last] : last;
    half -= isCell ? 2 : 1;
    shape >>= 1;
  }
  return tuple;
}

/** The number in one of the six halves of the words, counted from the left. `>>` restores its sign. */
function numberAt(words: Int32Array, address: number, half: number): number {
  const word = words[address + (half >> 1)]!;
  const isRightHalf = (half & 1) === 1;
  return isRightHalf ? (word << 16) >> 16 : word >> 16;
}

/** Whether it is an integer that fits 16 bits, with its sign. */
function isSmall(value: unknown): value is number {
  return typeof value === 'number' && (value << 16) >> 16 === value;
}
