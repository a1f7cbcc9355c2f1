// A hash table whose keys are runs of 32-bit words. The keys lie one after another in `memory`, each
// behind its id. A key's address is the index of its first word, and is the reference in its slot (see
// slots.ts). No key is the start of another, so no length has to be kept.
//
//   slots    | hash, address | 0, FREE | hash, address | ...
//                       |
//                       v
//   memory   ABSENT | id, word, word, word | id, word, word | ...
import {
  ABSENT,
  FREE,
  GOLDEN_RATIO,
  grownLength,
  grownSlots,
  hashStep,
  isCrowded,
  NO_SLOTS,
  occupy,
  REFERENCE,
  SLOT_LENGTH,
} from './slots.ts';

/** The address of every key that is not there. The id before it is always ABSENT. */
const NOWHERE = 1;

const NO_MEMORY = Int32Array.of(ABSENT);

export class WordTable {
  memory = NO_MEMORY;
  #slots = NO_SLOTS;
  #end = 1;
  #count = 0;

  /** The id of the key at this address. */
  idAt(address: number): number {
    return this.memory[address - 1]!;
  }

  setId(address: number, id: number): void {
    this.memory[address - 1] = id;
  }

  /**
   * The address of the key `words[from..to]`. A new key is added if `isAdding`, and otherwise is
   * NOWHERE. Either way its id is ABSENT, until the caller sets one.
   */
  find(words: Int32Array, from: number, to: number, isAdding: boolean): number {
    let hash = 0;
    for (let at = from; at < to; at++) hash = hashStep(hash, words[at]!);
    const slots = this.#slots;
    const memory = this.memory;
    const mask = slots.length - SLOT_LENGTH;
    for (let slot = hash & mask; ; slot = (slot + SLOT_LENGTH) & mask) {
      const address = slots[slot + REFERENCE]!;
      if (address === FREE) break;
      if (slots[slot] !== hash) continue;
      let at = from;
      while (at < to && memory[address + at - from] === words[at]) at++;
      if (at === to) return address;
    }
    if (!isAdding) return NOWHERE;
    const address = this.append(words, from, to);
    this.#addSlot(hash, address);
    return address;
  }

  /** Stores words without a slot, so that `find` does not see them. It returns their address. */
  append(words: Int32Array, from: number, to: number): number {
    const address = this.#makeRoom(to - from);
    const memory = this.memory;
    for (let at = from; at < to; at++) memory[address + at - from] = words[at]!;
    return address;
  }

  /**
   * `find` for a key of four words, such as a cell, with no loop over them. Keys that differ only in
   * the low bits of `last` get neighbouring slots, so that the cells of a row share a cache line.
   */
  findFour(first: number, second: number, third: number, last: number, isAdding: boolean): number {
    let hash = Math.imul(first + Math.imul(second, 0x2c1b3c6d), GOLDEN_RATIO);
    hash = Math.imul(hash ^ (hash >>> 15) ^ third, GOLDEN_RATIO);
    hash = Math.imul(hash ^ (hash >>> 15) ^ (last >> 2), GOLDEN_RATIO);
    hash = hash ^ (hash >>> 15) ^ ((last & 3) << 1);
    const slots = this.#slots;
    const memory = this.memory;
    const mask = slots.length - SLOT_LENGTH;
    for (let slot = hash & mask; ; slot = (slot + SLOT_LENGTH) & mask) {
      const at = slots[slot + REFERENCE]!;
      if (at === FREE) break;
      if (slots[slot] !== hash || memory[at] !== first || memory[at + 1] !== second) continue;
      if (memory[at + 2] === third && memory[at + 3] === last) return at;
    }
    if (!isAdding) return NOWHERE;
    const address = this.appendFour(first, second, third, last);
    this.#addSlot(hash, address);
    return address;
  }

  /** `append` for four words. */
  appendFour(first: number, second: number, third: number, last: number): number {
    const address = this.#makeRoom(4);
    const memory = this.memory;
    memory[address] = first;
    memory[address + 1] = second;
    memory[address + 2] = third;
    memory[address + 3] = last;
    return address;
  }

  copy(): WordTable {
    const copy = new WordTable();
    copy.memory = this.memory.slice(0, this.#end);
    copy.#slots = this.#slots.slice();
    copy.#end = this.#end;
    copy.#count = this.#count;
    return copy;
  }

  #makeRoom(length: number): number {
    const address = this.#end + 1;
    this.#end = address + length;
    if (this.#end > this.memory.length) this.#growMemory();
    this.setId(address, ABSENT);
    return address;
  }

  #addSlot(hash: number, address: number): void {
    this.#count++;
    if (isCrowded(this.#slots, this.#count)) this.#slots = grownSlots(this.#slots);
    occupy(this.#slots, hash, address);
  }

  #growMemory(): void {
    // An address has to fit into one word of a slot.
    if (this.#end >= 2 ** 30) throw new RangeError('the keys are past the limit of 4 GiB');
    const larger = new Int32Array(grownLength(this.#end));
    larger.set(this.memory);
    this.memory = larger;
  }
}
