// A set of digits is an integer in which bit d - 1 stands for digit d.

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** True for the empty set too. */
export function isSingle(mask: number): boolean {
  return (mask & (mask - 1)) === 0;
}

/** 1 if any bit is set, and otherwise 0. It spares a hot loop a branch that cannot be predicted. */
export function anyOf(bits: number): number {
  return (bits | -bits) >>> 31;
}

export function bitCount(mask: number): number {
  const twos = mask - ((mask >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function digitsUpTo(largest: number): number {
  return (1 << largest) - 1;
}

/** A copy with room for twice what is needed, so that growing is rare. */
export function grown(words: Int32Array, needed: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * needed);
  larger.set(words);
  return larger;
}
