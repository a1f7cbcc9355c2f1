// The slots of a hash table with linear probing. Each is a hash and a number that is not 0.
//
//   | hash, number | 0, 0 (free) | hash, number | ...           at most half full
export const ABSENT = -1;
export const GOLDEN_RATIO = 0x9e3779b1 | 0;
/** Shared by all empty tables, as a typed array is slow to make. */
export const NO_SLOTS = new Int32Array(2);

export function hashStep(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, GOLDEN_RATIO);
  return mixed ^ (mixed >>> 15);
}

export function isCrowded(slots: Int32Array, count: number): boolean {
  return 4 * count > slots.length;
}

export function occupy(slots: Int32Array, hash: number, number: number): void {
  const mask = slots.length - 2;
  let slot = hash & mask;
  while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
  slots[slot] = hash;
  slots[slot + 1] = number;
}

export function grownSlots(old: Int32Array): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(grownLength(old.length));
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] !== 0) occupy(slots, old[from]!, old[from + 1]!);
  }
  return slots;
}

/** While a table is small, growing costs more than the room that it wastes. */
export function grownLength(length: number): number {
  return length * (length < 2 ** 8 ? 8 : length < 2 ** 17 ? 4 : 2);
}
