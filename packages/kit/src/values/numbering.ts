// Gives each distinct value a small number, its id, so that everything about it can be kept in plain
// arrays. Maps, sets, memos and searches are all built on this.
//
// It is a hash table with linear probing over 32-bit words. The commonest key, an array of small
// integers, is its own words, and takes no string and no object to keep. Anything else is spelled as
// words first. A value goes in and comes out as a copy, so nothing that the caller does to an array
// can change the table.
//
//   slots     | hash, place | 0, 0 (free) | hash, place | ...           at most half full
//                       v
//   entries   ... | id, length, 3, 4 | id, -length, spelled words | ...
import { copyOf } from './value.ts';
import { spell } from './words.ts';

export const ABSENT = -1;

/** The id and the length. An entry's place is that of its first word, so it is never 0. */
const HEADER = 2;

export class Numbering<T> {
  #slots = new Int32Array(16);
  #entries = new Int32Array(16);
  #end = 0;
  /** By id. */
  readonly #places: number[] = [];
  /** By id, the values that were spelled. */
  readonly #copies: (T | undefined)[] = [];
  readonly #freeIds: number[] = [];
  #garbage = 0;

  idOf(value: T): number {
    return this.#find(value, false);
  }

  /** The value's id, which is new if the value is. Until one is removed, ids count up from 0. */
  add(value: T): number {
    return this.#find(value, true);
  }

  valueAt(id: number): T {
    const entries = this.#entries;
    const place = this.#places[id]!;
    const length = entries[place - 1]!;
    if (length < 0) return copyOf(this.#copies[id] as T);
    // V8 makes a literal much sooner than an array that grows.
    if (length === 2) return [entries[place], entries[place + 1]] as T;
    if (length === 3) return [entries[place], entries[place + 1], entries[place + 2]] as T;
    const items: number[] = [];
    for (let at = 0; at < length; at++) items.push(entries[place + at]!);
    return items as T;
  }

  /** Returns the id that the value had, which a later value may get. */
  remove(value: T): number {
    const id = this.idOf(value);
    if (id === ABSENT) return id;
    const place = this.#places[id]!;
    const length = Math.abs(this.#entries[place - 1]!);
    this.#closeGap(this.#slotOf(place, length));
    this.#freeIds.push(id);
    this.#places[id] = ABSENT;
    if (id < this.#copies.length) this.#copies[id] = undefined;
    this.#garbage += HEADER + length;
    if (this.#garbage > this.#end / 2 + this.#places.length) this.#compact();
    return id;
  }

  #find(value: T, isAdding: boolean): number {
    let words = value as number[];
    let hash = Array.isArray(value) ? hashOf(words) : NOT_WORDS;
    const isSpelled = hash === NOT_WORDS;
    if (isSpelled) hash = hashOf((words = spell(value, [])));
    const count = words.length;
    const length = isSpelled ? -count : count;

    const slots = this.#slots;
    const entries = this.#entries;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const place = slots[slot + 1]!;
      if (place === 0) {
        if (!isAdding) return ABSENT;
        const id = this.#insert(words, length, slot, hash);
        if (isSpelled) this.#keepCopy(id, value);
        return id;
      }
      if (slots[slot] !== hash || entries[place - 1] !== length) continue;
      let at = 0;
      while (at < count && entries[place + at] === words[at]) at++;
      if (at === count) return entries[place - HEADER]!;
    }
  }

  #insert(words: number[], length: number, slot: number, hash: number): number {
    const place = this.#end + HEADER;
    this.#end = place + words.length;
    if (this.#end > this.#entries.length) this.#growEntries();
    const entries = this.#entries;
    const id = this.#freeIds.length > 0 ? this.#freeIds.pop()! : this.#places.length;
    entries[place - HEADER] = id;
    entries[place - 1] = length;
    for (let at = 0; at < words.length; at++) entries[place + at] = words[at]!;
    this.#places[id] = place;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = place;
    if (4 * this.#places.length > this.#slots.length) this.#growSlots();
    return id;
  }

  #keepCopy(id: number, value: T): void {
    while (this.#copies.length < id) this.#copies.push(undefined);
    this.#copies[id] = copyOf(value);
  }

  #growEntries(): void {
    // Places have to fit the slots.
    if (this.#end >= 2 ** 30) throw new RangeError('the keys are past the limit of 4 GiB');
    const larger = new Int32Array(2 * this.#end);
    larger.set(this.#entries);
    this.#entries = larger;
  }

  #growSlots(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(2 * old.length));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
  }

  #slotOf(place: number, count: number): number {
    const mask = this.#slots.length - 2;
    let slot = hashOf(Array.from(this.#entries.subarray(place, place + count))) & mask;
    while (this.#slots[slot + 1] !== place) slot = (slot + 2) & mask;
    return slot;
  }

  /** Frees a slot, and moves back any later one that probing would no longer reach. */
  #closeGap(gap: number): void {
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = (gap + 2) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const home = slots[slot]! & mask;
      if (((slot - home) & mask) < ((slot - gap) & mask)) continue;
      slots.copyWithin(gap, slot, slot + 2);
      gap = slot;
    }
    slots[gap + 1] = 0;
  }

  /** Drops the entries of removed values. */
  #compact(): void {
    const [old, slots] = [this.#entries, this.#slots];
    this.#entries = new Int32Array(2 * (this.#end - this.#garbage));
    this.#end = this.#garbage = 0;
    for (let slot = 0; slot < slots.length; slot += 2) {
      const from = slots[slot + 1]!;
      if (from === 0) continue;
      const entry = old.subarray(from - HEADER, from + Math.abs(old[from - 1]!));
      this.#entries.set(entry, this.#end);
      this.#places[entry[0]!] = slots[slot + 1] = this.#end + HEADER;
      this.#end += entry.length;
    }
  }
}

const NOT_WORDS = -1;

/**
 * NOT_WORDS unless each item is a 32-bit integer. Keys that differ only in their last two bits get
 * neighbouring slots, so that the cells of a row, or the directions of a cell, share a cache line.
 */
function hashOf(items: readonly unknown[]): number {
  const last = items.length - 1;
  let hash = last;
  let lowBits = 0;
  for (let at = 0; at <= last; at++) {
    const item = items[at];
    if (typeof item !== 'number' || (item | 0) !== item) return NOT_WORDS;
    lowBits = at === last ? item & 3 : 0;
    hash = Math.imul(hash ^ (item - lowBits), 0x9e3779b1 | 0);
    hash ^= hash >>> 15;
  }
  // 30 bits, which V8 keeps without a box on every platform.
  return (hash ^ (lowBits << 1)) & 0x3fffffff;
}
