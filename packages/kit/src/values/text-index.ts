// Finds a text's index in an array, and adds the text if it is new.
//
// A native Map needs no warming up, so it serves until there are many texts. Then it loses to a table that
// keeps each hash beside its index, since the Map has to visit every text that it passes over.
import {
  ABSENT,
  FREE,
  grownSlots,
  hashStep,
  isCrowded,
  NO_SLOTS,
  occupy,
  REFERENCE,
  SLOT_LENGTH,
} from './slots.ts';

/** V8 hashes a longer string by its length alone. */
export const LONGEST_TEXT = 16_383;
const MANY_TEXTS = 2 ** 16;
/** A longer text stays in the Map: it is often the same string each time, whose hash V8 remembers. */
const LONGEST_IN_TABLE = 100;

export class TextIndex {
  /**
   * The owner's array, which may hold other things too. The owner removes a text by overwriting it.
   */
  readonly #texts: unknown[];
  #map = new Map<string, number>();
  /** A slot's reference is the text's index plus 1, since 0 means FREE. */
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
    const index = this.#texts.length;
    this.#texts.push(text);
    this.#map.set(text, index);
    if (!this.#hasTable && this.#map.size === MANY_TEXTS) this.#moveToTable();
    return index;
  }

  /** Call this when a text is overwritten in the array. */
  forget(text: string): void {
    if (this.#map.has(text)) this.#map.set(text, ABSENT);
  }

  /** A copy of this index that works on `texts`, which is a copy of the array. */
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
    const mask = slots.length - SLOT_LENGTH;
    let removedSlot = ABSENT;
    for (
      let slot = hash & mask;
      slots[slot + REFERENCE] !== FREE;
      slot = (slot + SLOT_LENGTH) & mask
    ) {
      if (slots[slot] !== hash) continue;
      const index = slots[slot + REFERENCE]! - 1;
      const known = this.#texts[index];
      if (typeof known !== 'string') removedSlot = slot;
      else if (known === text) return index;
    }
    if (!isAdding) return ABSENT;
    const index = this.#texts.length;
    this.#texts.push(text);
    // A text that comes and goes would otherwise leave a trail of slots for each search to pass.
    if (removedSlot === ABSENT) this.#occupy(hash, index);
    else slots[removedSlot + REFERENCE] = index + 1;
    return index;
  }

  #occupy(hash: number, index: number): void {
    this.#count++;
    if (isCrowded(this.#slots, this.#count)) this.#slots = grownSlots(this.#slots);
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
