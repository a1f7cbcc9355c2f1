// A hash table with linear probing, whose keys are runs of 32-bit words. No key is the start of
// another, so an entry needs no length. A key's place is that of its first word.
//
//   slots     | hash, place | 0, 0 (free) | hash, place | ...           at most half full
//                       v
//   entries   ABSENT | id, word, word, word | id, word, word | ...
export const ABSENT = -1;
/** The place of every key that is not there. The id before it is always ABSENT. */
const NOWHERE = 1;

const GOLDEN_RATIO = 0x9e3779b1 | 0;
/** Shared by all empty tables, as a typed array is slow to make. */
const [NO_SLOTS, NO_ENTRIES] = [new Int32Array(2), Int32Array.of(ABSENT)];

export class WordTable {
  entries = NO_ENTRIES;
  #slots = NO_SLOTS;
  #end = 1;
  #count = 0;

  /** The place of `words[from..to]`. A new key gets the id ABSENT. */
  find(words: Int32Array, from: number, to: number, isAdding: boolean): number {
    let hash = 0;
    for (let at = from; at < to; at++) {
      hash = Math.imul(hash ^ words[at]!, GOLDEN_RATIO);
      hash ^= hash >>> 15;
    }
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
    const place = this.#append(to - from);
    this.#index(hash, place);
    const grown = this.entries;
    for (let at = from; at < to; at++) grown[place + at - from] = words[at]!;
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
    const place = this.#append(4);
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

  #append(length: number): number {
    const place = this.#end + 1;
    this.#end = place + length;
    if (this.#end > this.entries.length) this.#growEntries();
    this.entries[place - 1] = ABSENT;
    return place;
  }

  #index(hash: number, place: number): void {
    if (4 * ++this.#count > this.#slots.length) this.#growSlots();
    occupy(this.#slots, hash, place);
  }

  #growEntries(): void {
    // Places have to fit the slots.
    if (this.#end >= 2 ** 30) throw new RangeError('the keys are past the limit of 4 GiB');
    const larger = new Int32Array(grown(this.#end));
    larger.set(this.entries);
    this.entries = larger;
  }

  #growSlots(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(grown(old.length)));
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] !== 0) occupy(slots, old[from]!, old[from + 1]!);
    }
  }
}

function occupy(slots: Int32Array, hash: number, place: number): void {
  const mask = slots.length - 2;
  let slot = hash & mask;
  while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
  slots[slot] = hash;
  slots[slot + 1] = place;
}

/** While a table is small, growing costs more than the room that it wastes. */
function grown(length: number): number {
  return length * (length < 2 ** 8 ? 8 : length < 2 ** 17 ? 4 : 2);
}
