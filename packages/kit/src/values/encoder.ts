// Writes any value as 32-bit words, so that equal values and no others get the same words, and reads it
// back. An integer is its own word. The lowest words are tags, with a payload in their low 27 bits.
//
//   { at: [3, 4], name: 'cart' }      OBJECT + shape,   ARRAY + 2, 3, 4,   TEXT + number
//
// Texts, the keys of objects and large parts are interned: each is kept once, and a word refers to it.
// So a long array that is in every key takes room only once.
import { LONGEST_TEXT, TextMap } from './text-map.ts';
import { isPlain, kindOf, type KitValue } from './value.ts';
import { WordTable } from './word-table.ts';

const PAYLOAD = 2 ** 27 - 1;
const tag = (number: number): number => (-(2 ** 31) + number * (PAYLOAD + 1)) | 0;
const ARRAY = tag(0);
const [OBJECT, TEXT, CHARACTER, CONSTANT, PIECES, MEMBERS, OTHER] = [1, 2, 3, 4, 5, 6, 7].map(
  tag,
) as [number, number, number, number, number, number, number];
/** An integer below this is written as a float. */
export const LOWEST_INTEGER = tag(8);
/** What follows: two words of bits; a number or a text; the place of a part; a grid's rows. */
const [FLOAT, BIGINT, PART, GRID] = [OTHER, OTHER + 1, OTHER + 2, OTHER + 3];
/** For a text that no key has. */
const UNKNOWN = OTHER + 4;

/** NaN is here because it has many bit patterns. */
const CONSTANTS = [false, true, null, undefined, NaN];
const LONGEST_INLINE_PART = 48;

const float = new Float64Array(1);
const floatBits = new Int32Array(float.buffer);

/** The keys of an object in their order, as a node of a trie. */
class Shape {
  readonly longer = new Map<string, Shape>();
  lastKey: string | undefined;
  lastLonger: Shape | undefined;
  layout: Layout | undefined;
}

/** One for each set of keys, in the order in which they were first met. */
interface Layout {
  word: number;
  shape: Shape;
  keys: string[];
  blank: object;
}

export class Encoder {
  /** What `encode` has written. All encoders share it. */
  static words = new Int32Array(256);
  /** Whether reading those words gives the value just as it was, down to the order of its keys. */
  roundTrips = true;

  #isAdding = false;
  #cursor = 0;
  readonly #parts = new WordTable();
  readonly #texts: string[] = [];
  readonly #textNumbers = new TextMap();
  readonly #layouts: Layout[] = [];
  readonly #layoutsByKeys = new Map<string, Layout>();
  readonly #noKeys = new Shape();
  #lastLongText: [text: string, pieces: string[]] | undefined;

  /** Returns the number of words. */
  encode(value: unknown, isAdding: boolean): number {
    this.#isAdding = isAdding;
    this.roundTrips = true;
    const end = this.#write(value, 0);
    if (end <= Encoder.words.length) return end;
    // A typed array ignores what is written past its end.
    Encoder.words = new Int32Array(2 * end);
    return this.encode(value, isAdding);
  }

  decode(words: Int32Array, place: number): unknown {
    this.#cursor = place;
    return this.#read(words);
  }

  #write(value: unknown, at: number): number {
    const words = Encoder.words;
    if (typeof value === 'object' && value !== null) {
      if (!Array.isArray(value)) {
        return isPlain(value) ? this.#writeObject(value, at) : this.#writeKitValue(value, at);
      }
      words[at++] = ARRAY + value.length;
      for (let index = 0; index < value.length; index++) {
        const item: unknown = value[index];
        if (typeof item === 'number' && (item | 0) === item && item >= LOWEST_INTEGER)
          words[at++] = item;
        else at = this.#writeItem(item, at);
      }
      return at;
    }
    if (typeof value === 'string') return this.#writeText(value, at);
    if (typeof value === 'boolean') words[at] = value ? CONSTANT + 1 : CONSTANT;
    else if (typeof value === 'number' && (value | 0) === value && value >= LOWEST_INTEGER)
      words[at] = value;
    else return this.#writeRare(value, at);
    return at + 1;
  }

  #writeItem(item: unknown, at: number): number {
    const end = this.#write(item, at);
    return end - at > LONGEST_INLINE_PART ? this.#intern(at, end) : end;
  }

  #intern(at: number, end: number): number {
    const words = Encoder.words;
    if (end + 1 > words.length) return Math.max(end, words.length + 1);
    words[at + 1] = this.#parts.find(words, at, end, this.#isAdding);
    words[at] = PART;
    return at + 2;
  }

  #writeText(text: string, at: number): number {
    if (text.length === 1) Encoder.words[at] = CHARACTER + text.charCodeAt(0);
    else if (text.length > LONGEST_TEXT) return this.#writePieces(text, at);
    else {
      let number = this.#textNumbers.get(text);
      if (number === undefined && this.#isAdding) {
        this.#textNumbers.set(text, (number = this.#texts.push(text) - 1));
      }
      Encoder.words[at] = number === undefined ? UNKNOWN : TEXT + number;
    }
    return at + 1;
  }

  /** The same long text is often in every key, and V8 remembers the hashes of its pieces. */
  #writePieces(text: string, at: number): number {
    if (text !== this.#lastLongText?.[0]) {
      const cut = (_: unknown, index: number): string =>
        text.substr(index * LONGEST_TEXT, LONGEST_TEXT);
      this.#lastLongText = [
        text,
        Array.from({ length: Math.ceil(text.length / LONGEST_TEXT) }, cut),
      ];
    }
    Encoder.words[at] = PIECES;
    return this.#write(this.#lastLongText[1], at + 1);
  }

  #writeObject(object: Record<string, unknown>, start: number): number {
    let shape = this.#noKeys;
    let at = start + 1;
    for (const key in object) {
      shape = key === shape.lastKey ? shape.lastLonger! : longerShape(shape, key);
      at = this.#writeItem(object[key], at);
    }
    const layout = (shape.layout ??= this.#layoutOf(Object.keys(object), shape));
    Encoder.words[start] = layout.word;
    if (layout.shape === shape) return at;
    this.roundTrips = false;
    return layout.keys.reduce((at, key) => this.#writeItem(object[key], at), start + 1);
  }

  #layoutOf(keys: string[], shape: Shape): Layout {
    const name = JSON.stringify(keys.toSorted());
    if (!this.#layoutsByKeys.has(name)) {
      const blank = Object.fromEntries(keys.map((key) => [key, null]));
      const layout = { word: OBJECT + this.#layouts.length, shape, keys, blank };
      this.#layouts.push(layout);
      this.#layoutsByKeys.set(name, layout);
    }
    return this.#layoutsByKeys.get(name)!;
  }

  #writeKitValue(value: object, start: number): number {
    const kind = kindOf(value);
    this.roundTrips = false;
    if (kind === 'record') return this.#writeObject({ ...value }, start);
    if (kind === 'grid') {
      Encoder.words[start] = GRID;
      return this.#write((value as KitValue).rows, start + 1);
    }
    // The order of a set's members does not count, so each is interned, and their places are sorted.
    const members = [...(value as KitValue)];
    const words = Encoder.words;
    let at = start + 2;
    for (const member of members) {
      const end = this.#intern(at, this.#write(member, at));
      if (end > words.length) return end + members.length;
      words[at] = words[++at]!;
    }
    words[start] = MEMBERS + members.length;
    words[start + 1] = Number(kind === 'map');
    words.subarray(start + 2, at).sort();
    return at;
  }

  #writeRare(value: unknown, at: number): number {
    const words = Encoder.words;
    if (typeof value === 'bigint') {
      const number = Number(value);
      words[at] = BIGINT;
      return this.#write(Number.isSafeInteger(number) ? number : String(value), at + 1);
    }
    if (typeof value === 'number' && !Number.isNaN(value)) {
      float[0] = value;
      words[at] = FLOAT;
      words[at + 1] = floatBits[0]!;
      words[at + 2] = floatBits[1]!;
      return at + 3;
    }
    const constant = CONSTANTS.findIndex((known) => Object.is(known, value));
    if (constant < 0) kindOf(value);
    words[at] = CONSTANT + constant;
    return at + 1;
  }

  #read(words: Int32Array): unknown {
    const word = words[this.#cursor++]!;
    if (word >= LOWEST_INTEGER) return word;
    const payload = word & PAYLOAD;
    switch (word - payload) {
      case ARRAY: {
        if (payload === 2) return [this.#read(words), this.#read(words)];
        const items: unknown[] = [];
        for (let index = 0; index < payload; index++) items.push(this.#read(words));
        return items;
      }
      case OBJECT: {
        const { keys, blank } = this.#layouts[payload]!;
        const object: Record<string, unknown> = { ...blank };
        for (let index = 0; index < keys.length; index++) object[keys[index]!] = this.#read(words);
        return object;
      }
      case TEXT:
        return this.#texts[payload];
      case CHARACTER:
        return String.fromCharCode(payload);
      case CONSTANT:
        return CONSTANTS[payload];
      case PIECES:
        return (this.#read(words) as string[]).join('');
    }
    if (word === BIGINT) return BigInt(this.#read(words) as number | string);
    const next = this.#cursor + (word === FLOAT ? 2 : 1);
    if (word === FLOAT) [floatBits[0], floatBits[1]] = [words[next - 2]!, words[next - 1]!];
    const value = word === FLOAT ? float[0] : this.decode(this.#parts.entries, words[next - 1]!);
    this.#cursor = next;
    return value;
  }
}

function longerShape(shape: Shape, key: string): Shape {
  if (!shape.longer.has(key)) shape.longer.set(key, new Shape());
  shape.lastKey = key;
  return (shape.lastLonger = shape.longer.get(key)!);
}
