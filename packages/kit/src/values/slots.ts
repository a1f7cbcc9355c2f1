// The slots of a hash table with linear probing. A slot is two words of one array: a key's hash, and a
// reference that tells the table's owner where the key is. At most half of the slots are in use.
//
//   | hash, reference | 0, FREE | hash, reference | ...
//     ^ slot
//           ^ slot + REFERENCE
//
// The count of slots is a power of two, so `& (slots.length - SLOT_LENGTH)` turns any number into a slot.
export const SLOT_LENGTH = 2;
export const REFERENCE = 1;
/** The reference of a slot that is not in use. No key may have it. */
export const FREE = 0;

/** In place of an id or an index, for something that is not there. */
export const ABSENT = -1;
/** 2^32 divided by the golden ratio. Multiplying by it spreads similar numbers far apart. */
export const GOLDEN_RATIO = 0x9e3779b1 | 0;
/** Shared by all empty tables, as a typed array is slow to make. */
export const NO_SLOTS = new Int32Array(SLOT_LENGTH);

/** Mixes one more word into a hash. */
export function hashStep(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, GOLDEN_RATIO);
  return mixed ^ (mixed >>> 15);
}

/** Whether so many keys would fill more than half of the slots. */
export function isCrowded(slots: Int32Array, count: number): boolean {
  return 2 * count * SLOT_LENGTH > slots.length;
}

/** Takes the first free slot from the one that the hash points to. */
export function occupy(slots: Int32Array, hash: number, reference: number): void {
  const mask = slots.length - SLOT_LENGTH;
  let slot = hash & mask;
  while (slots[slot + REFERENCE] !== FREE) slot = (slot + SLOT_LENGTH) & mask;
  slots[slot] = hash;
  slots[slot + REFERENCE] = reference;
}

export function grownSlots(old: Int32Array): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(grownLength(old.length));
  for (let slot = 0; slot < old.length; slot += SLOT_LENGTH) {
    const reference = old[slot + REFERENCE]!;
    if (reference !== FREE) occupy(slots, old[slot]!, reference);
  }
  return slots;
}

/** A small table grows in large steps, since growing costs it more than the room that it wastes. */
export function grownLength(length: number): number {
  if (length < 2 ** 8) return 8 * length;
  if (length < 2 ** 17) return 4 * length;
  return 2 * length;
}
