// Reads a value back from its words (see words.ts).
import { KIND, REBUILD } from '@p/io/for-kit';
import { type Container, holdsObjects, itemsOf } from './value.ts';
import {
  ARRAY,
  BIGINT,
  BUILT,
  CHARACTER,
  CONSTANT,
  CONSTANTS,
  type Dictionary,
  float,
  floatBits,
  LOWEST_INTEGER,
  OBJECT,
  RUN,
  PAYLOAD,
  PIECES,
  RECORD,
  TEXT,
} from './words.ts';

const RECENT_CONTAINERS = 16;

export class Decoder {
  readonly #dictionary: Dictionary;
  #cursor = 0;
  /**
   * By a run's number. A grid, set or map that is in every key is read once, and then copied for
   * free.
   */
  readonly #recent = new Map<number, Container>();

  constructor(dictionary: Dictionary) {
    this.#dictionary = dictionary;
  }

  decode(words: Int32Array, address: number): unknown {
    this.#cursor = address;
    return this.#read(words);
  }

  #read(words: Int32Array): unknown {
    const word = words[this.#cursor++]!;
    return word >= LOWEST_INTEGER ? word : this.#readTagged(words, word);
  }

  #readTagged(words: Int32Array, word: number): unknown {
    const payload = word & PAYLOAD;
    switch (word - payload) {
      case ARRAY:
        return this.#readArray(words, payload);
      case OBJECT:
        return this.#readObject(words, payload);
      case CHARACTER:
        return String.fromCharCode(payload);
      case TEXT:
        return this.#dictionary.texts[payload];
      case CONSTANT:
        return CONSTANTS[payload];
      case RUN:
        return this.#readRun(payload);
      case BUILT: {
        const species = this.#dictionary.species[payload]!;
        const parts = this.#read(words) as unknown[];
        return REBUILD in species ? species[REBUILD](parts) : species.from(parts);
      }
    }
    if (word === BIGINT) return BigInt(this.#read(words) as number | string);
    if (word === PIECES) return (this.#read(words) as string[]).join('');
    if (word === RECORD) return this.#dictionary.records[words[this.#cursor++]!];
    // The only tag left is FLOAT.
    floatBits[0] = words[this.#cursor++]!;
    floatBits[1] = words[this.#cursor++]!;
    return float[0];
  }

  #readArray(words: Int32Array, length: number): unknown[] {
    const at = this.#cursor;
    // V8 learns for each array literal what it holds. This one only ever gets integers, so the cells
    // that it makes are stored as compactly as those that a player makes.
    if (length === 2 && words[at]! >= LOWEST_INTEGER && words[at + 1]! >= LOWEST_INTEGER) {
      this.#cursor += 2;
      return [words[at], words[at + 1]];
    }
    if (length === 2) return [this.#read(words), this.#read(words)];
    const items: unknown[] = [];
    for (let index = 0; index < length; index++) items.push(this.#read(words));
    return items;
  }

  #readObject(words: Int32Array, layout: number): object {
    const { keys, blank } = this.#dictionary.layouts[layout]!;
    const object: Record<string, unknown> = { ...blank };
    for (let index = 0; index < keys.length; index++) object[keys[index]!] = this.#read(words);
    return object;
  }

  #readRun(number: number): unknown {
    const { runs, runAddresses } = this.#dictionary;
    const address = runAddresses[number]!;
    const isBuilt = (runs.memory[address]! & ~PAYLOAD) === BUILT;
    const recent = isBuilt ? this.#recent.get(number) : undefined;
    if (recent) return recent.copy();
    const resumeAt = this.#cursor;
    const value = this.decode(runs.memory, address);
    this.#cursor = resumeAt;
    return isBuilt ? this.#remember(number, value as Container) : value;
  }

  #remember(number: number, container: Container): Container {
    const kind = container[KIND];
    // A typed array has no KIND, and no `copy`.
    if (!kind) return container;
    // Copies would share the objects in it, so it has to be read anew each time.
    if (kind !== 'set' && holdsObjects(kind, itemsOf(container))) return container;
    if (this.#recent.size === RECENT_CONTAINERS) this.#recent.clear();
    this.#recent.set(number, container);
    return container.copy();
  }
}
