// A hash table with linear probing, whose keys are runs of 32-bit words. No key is the start of
// another, so an entry needs no length. A key's place is that of its first word.
//
//   slots     | hash, place | 0, 0 (free) | hash, place | ...           at most half full
//                       v
//   entries   ABSENT | id, word, word, word | id, word, word | ...
import {
  ABSENT,
  GOLDEN_RATIO,
  grownLength,
  grownSlots,
  hashStep,
  isCrowded,
  NO_SLOTS,
  occupy,
} from './slots.ts';

/** The place of every key that is not there. The id before it is always ABSENT. */
const NOWHERE = 1;

const NO_ENTRIES = Int32Array.of(ABSENT);

export class WordTable {
  entries = NO_ENTRIES;
  #slots = NO_SLOTS;
  #end = 1;
  #count = 0;

  /** The place of `words[from..to]`. A new key gets the id ABSENT. */
  find(words: Int32Array, from: number, to: number, isAdding: boolean): number {
    let hash = 0;
    for (let at = from; at < to; at++) hash = hashStep(hash, words[at]!);
    const slots = this.#slots;
    const entries = this.entries;
    const mask = slots.length - 2;
    for (
      let slot = hash & mask, place;
      (place = slots[slot + 1]!) !== 0;
      slot = (slot + 2) & mask
    ) {
      if (slots[slot] !== hash) continue;
      let at = from;
      while (at < to && entries[place + at - from] === words[at]) at++;
      if (at === to) return place;
    }
    if (!isAdding) return NOWHERE;
    const place = this.append(words, from, to);
    this.#index(hash, place);
    return place;
  }

  /** Keeps words that are never looked up. */
  append(words: Int32Array, from: number, to: number): number {
    const place = this.#makeRoom(to - from);
    const entries = this.entries;
    for (let at = from; at < to; at++) entries[place + at - from] = words[at]!;
    return place;
  }

  /**
   * The same for the commonest keys, such as cells, with no loop over words. Keys that differ only in
   * the low bits of `last` get neighbouring slots, so that the cells of a row share a cache line.
   */
  findFour(first: number, second: number, third: number, last: number, isAdding: boolean): number {
    let hash = Math.imul(first + Math.imul(second, 0x2c1b3c6d), GOLDEN_RATIO);
    hash = Math.imul(hash ^ (hash >>> 15) ^ third, GOLDEN_RATIO);
    hash = Math.imul(hash ^ (hash >>> 15) ^ (last >> 2), GOLDEN_RATIO);
    hash = hash ^ (hash >>> 15) ^ ((last & 3) << 1);
    const slots = this.#slots;
    const entries = this.entries;
    const mask = slots.length - 2;
    for (let slot = hash & mask, at; (at = slots[slot + 1]!) !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash || entries[at] !== first || entries[at + 1] !== second) continue;
      if (entries[at + 2] === third && entries[at + 3] === last) return at;
    }
    if (!isAdding) return NOWHERE;
    const place = this.appendFour(first, second, third, last);
    this.#index(hash, place);
    return place;
  }

  /** Keeps the words of a key that is looked up elsewhere. */
  appendFour(first: number, second: number, third: number, last: number): number {
    const place = this.#makeRoom(4);
    const entries = this.entries;
    entries[place] = first;
    entries[place + 1] = second;
    entries[place + 2] = third;
    entries[place + 3] = last;
    return place;
  }

  copy(): WordTable {
    const copy = new WordTable();
    copy.entries = this.entries.slice(0, this.#end);
    copy.#slots = this.#slots.slice();
    copy.#end = this.#end;
    copy.#count = this.#count;
    return copy;
  }

  #makeRoom(length: number): number {
    const place = this.#end + 1;
    this.#end = place + length;
    if (this.#end > this.entries.length) this.#growEntries();
    this.entries[place - 1] = ABSENT;
    return place;
  }

  #index(hash: number, place: number): void {
    if (isCrowded(this.#slots, ++this.#count)) this.#slots = grownSlots(this.#slots);
    occupy(this.#slots, hash, place);
  }

  #growEntries(): void {
    // Places have to fit the slots.
    if (this.#end >= 2 ** 30) throw new RangeError('the keys are past the limit of 4 GiB');
    const larger = new Int32Array(grownLength(this.#end));
    larger.set(this.entries);
    this.entries = larger;
  }
}
