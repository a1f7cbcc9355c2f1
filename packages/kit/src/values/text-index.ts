// Finds a text's index in an array, and adds the text if it is new.
//
// A native Map needs no warming up, so it serves until there are many texts. Then it loses to a table that
// keeps each hash beside its index, since the Map has to visit every text that it passes over.
import { ABSENT, grownSlots, hashStep, isCrowded, NO_SLOTS, occupy } from './slots.ts';

/** V8 hashes a longer string by its length alone. */
export const LONGEST_TEXT = 16_383;
const MANY_TEXTS = 2 ** 16;
/** A longer text stays in the Map: it is often the same string each time, whose hash V8 remembers. */
const LONGEST_IN_TABLE = 100;

export class TextIndex {
  /** It may hold other things too. An item that is overwritten with one of those has been removed. */
  readonly #texts: unknown[];
  #map = new Map<string, number>();
  /** With one more than each index. */
  #slots = NO_SLOTS;
  #count = 0;
  #hasTable = false;

  constructor(texts: unknown[]) {
    this.#texts = texts;
  }

  find(text: string, isAdding: boolean): number {
    if (this.#hasTable && text.length <= LONGEST_IN_TABLE) {
      return this.#findInTable(text, isAdding);
    }
    const known = this.#map.get(text) ?? ABSENT;
    if (known !== ABSENT || !isAdding) return known;
    const index = this.#texts.push(text) - 1;
    this.#map.set(text, index);
    if (!this.#hasTable && this.#map.size === MANY_TEXTS) this.#moveToTable();
    return index;
  }

  /** The caller overwrites the text in the array. */
  forget(text: string): void {
    if (this.#map.has(text)) this.#map.set(text, ABSENT);
  }

  /** For a copy of the array. */
  copy(texts: unknown[]): TextIndex {
    const copy = new TextIndex(texts);
    copy.#map = new Map(this.#map);
    copy.#slots = this.#slots.slice();
    copy.#count = this.#count;
    copy.#hasTable = this.#hasTable;
    return copy;
  }

  #findInTable(text: string, isAdding: boolean): number {
    const hash = hashOf(text);
    const slots = this.#slots;
    const mask = slots.length - 2;
    let removedSlot = ABSENT;
    for (let slot = hash & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const index = slots[slot + 1]! - 1;
      const known = this.#texts[index];
      if (typeof known !== 'string') removedSlot = slot;
      else if (known === text) return index;
    }
    if (!isAdding) return ABSENT;
    const index = this.#texts.push(text) - 1;
    // A text that comes and goes would otherwise leave a trail of slots for each search to pass.
    if (removedSlot === ABSENT) this.#occupy(hash, index);
    else slots[removedSlot + 1] = index + 1;
    return index;
  }

  #occupy(hash: number, index: number): void {
    if (isCrowded(this.#slots, ++this.#count)) this.#slots = grownSlots(this.#slots);
    occupy(this.#slots, hash, index + 1);
  }

  #moveToTable(): void {
    const long = new Map<string, number>();
    this.#map.forEach((index, text) => {
      if (index === ABSENT) return;
      if (text.length > LONGEST_IN_TABLE) long.set(text, index);
      else this.#occupy(hashOf(text), index);
    });
    this.#map = long;
    this.#hasTable = true;
  }
}

function hashOf(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = hashStep(hash, text.charCodeAt(at));
  return hash;
}
