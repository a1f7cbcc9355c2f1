// Writes any value as words (see words.ts), in either of two forms.
//
// In the standard form, equal values and no others get the same words: a set's members are sorted, and an
// object's keys are put in one order. That is what a table looks up. The literal form leaves everything as
// it came, and is needed only to give a key back when its standard form would not.
import { CONTENTS, KIND, type Species, SPECIES } from '@p/io/for-kit';
import { thawed } from '../frozen.ts';
import { Layouts } from './layouts.ts';
import { ABSENT } from './slots.ts';
import { LONGEST_TEXT, TextIndex } from './text-index.ts';
import {
  type Container,
  type ContainerKind,
  holdsObjects,
  isPlain,
  kindOf,
  notAValue,
  itemsOf,
  sizeOf,
} from './value.ts';
import {
  ARRAY,
  BIGINT,
  BUILT,
  CHARACTER,
  CONSTANT,
  CONSTANTS,
  Dictionary,
  FALSE,
  FLOAT,
  float,
  floatBits,
  LOWEST_INTEGER,
  OBJECT,
  RUN,
  PIECES,
  RECORD,
  TEXT,
  TRUE,
  type TypedArray,
  type TypedArrayClass,
  UNKNOWN,
} from './words.ts';

/** An item of more words than this is interned: kept once as a run, and referred to by one word. */
const LONGEST_INLINE_RUN = 48;
/** Up to so many words, an insertion sort is done before the built-in one has started. */
const FEW_WORDS = 32;

/** The one word that stands for a large grid, set or map, in each form. */
interface KnownContents {
  standard?: number;
  literal?: number;
  roundTrips: boolean;
}

export class Encoder {
  readonly dictionary = new Dictionary();
  /** The words of the value that was written last. V8 makes a typed array of up to 16 quickly. */
  words = new Int32Array(16);
  /** Whether the standard form gives the value back just as it was, down to its orders. */
  roundTrips = true;

  #end = 0;
  /**
   * Whether new texts and runs go into the dictionary. A look-up writes UNKNOWN for them instead.
   */
  #isAdding = false;
  #isLiteral = false;
  readonly #texts = new TextIndex(this.dictionary.texts);
  readonly #layouts = new Layouts(this.dictionary.layouts);
  /**
   * The first species of each kind that was met. The standard form uses it for all of that kind, so
   * that a Counter equals a ValueMap with the same entries.
   */
  readonly #standardSpecies: Partial<Record<ContainerKind, Species>> = {};
  readonly #known = new WeakMap<object, KnownContents>();
  #lastLongText: { text: string; pieces: string[] } | undefined;

  /** Returns the number of words. */
  writeStandard(value: unknown, isAdding: boolean): number {
    this.#isAdding = isAdding;
    this.#isLiteral = false;
    this.roundTrips = true;
    this.#end = 0;
    this.#write(value);
    return this.#end;
  }

  /** Returns the number of words. */
  writeLiteral(value: unknown): number {
    this.#isAdding = true;
    this.#isLiteral = true;
    this.#end = 0;
    this.#write(value);
    return this.#end;
  }

  #push(word: number): void {
    if (this.#end === this.words.length) this.#reserve(1);
    this.words[this.#end++] = word;
  }

  #reserve(count: number): void {
    const larger = new Int32Array(4 * (this.#end + count));
    larger.set(this.words);
    this.words = larger;
  }

  #write(value: unknown): void {
    if (typeof value === 'object' && value !== null) {
      if (Array.isArray(value)) this.#writeArray(value);
      else if (isPlain(value)) this.#writeObject(value);
      else this.#writeInstance(value);
    } else if (typeof value === 'string') this.#writeText(value);
    else if (isOwnWord(value)) this.#push(value);
    else if (typeof value === 'boolean') this.#push(value ? TRUE : FALSE);
    else this.#writeRare(value);
  }

  /** Integers and characters are most of all keys, so they are written here without a call. */
  #writeArray(items: readonly unknown[]): void {
    const { length } = items;
    if (this.#end + length >= this.words.length) this.#reserve(length + 1);
    let words = this.words;
    let end = this.#end;
    words[end++] = ARRAY + length;
    for (let index = 0; index < length; index++) {
      const item = items[index];
      if (isOwnWord(item)) words[end++] = item;
      else if (typeof item === 'string' && item.length === 1) {
        words[end++] = CHARACTER + item.charCodeAt(0);
      } else {
        this.#end = end;
        this.#writeItem(item);
        if (this.#end + length - index > this.words.length) this.#reserve(length - index);
        words = this.words;
        end = this.#end;
      }
    }
    this.#end = end;
  }

  #writeItem(item: unknown): void {
    const isPair = Array.isArray(item) && item.length === 2;
    if (!isPair || !this.#tryWriteCell(thawed(item))) this.#writeOrIntern(item);
  }

  #writeOrIntern(item: unknown): void {
    const start = this.#end;
    this.#write(item);
    if (this.#end - start > LONGEST_INLINE_RUN) this.#intern(start);
  }

  /** Cells are the commonest items, and this is small enough for V8 to inline. */
  #tryWriteCell(pair: unknown[]): boolean {
    const row = pair[0];
    const column = pair[1];
    const { words } = this;
    const at = this.#end;
    if (!isOwnWord(row) || !isOwnWord(column) || at + 3 > words.length) return false;
    words[at] = ARRAY + 2;
    words[at + 1] = row;
    words[at + 2] = column;
    this.#end = at + 3;
    return true;
  }

  /** Replaces the words from `start` on with one that refers to them. */
  #intern(start: number): void {
    const { runs, runAddresses } = this.dictionary;
    const address = runs.find(this.words, start, this.#end, this.#isAdding);
    let number = runs.idAt(address);
    if (number === ABSENT && this.#isAdding) {
      number = runAddresses.length;
      runAddresses.push(address);
      runs.setId(address, number);
    }
    this.#end = start;
    this.#push(number === ABSENT ? UNKNOWN : RUN + number);
  }

  #writeText(text: string): void {
    if (text.length === 1) this.#push(CHARACTER + text.charCodeAt(0));
    else if (text.length > LONGEST_TEXT) this.#writePieces(text);
    else {
      const number = this.#texts.find(text, this.#isAdding);
      this.#push(number === ABSENT ? UNKNOWN : TEXT + number);
    }
  }

  /** The same long text is often in every key, and V8 remembers the hashes of its pieces. */
  #writePieces(text: string): void {
    if (text !== this.#lastLongText?.text) {
      const pieces: string[] = [];
      for (let at = 0; at < text.length; at += LONGEST_TEXT) {
        pieces.push(text.slice(at, at + LONGEST_TEXT));
      }
      this.#lastLongText = { text, pieces };
    }
    this.#push(PIECES);
    this.#writeArray(this.#lastLongText.pieces);
  }

  #writeObject(object: Record<string, unknown>): void {
    const start = this.#end;
    this.#push(OBJECT);
    let order = this.#layouts.noKeys;
    for (const key in object) {
      order = order.followedBy(key);
      const item = object[key];
      if (isOwnWord(item)) this.#push(item);
      else this.#writeItem(item);
    }
    if (!order.own) this.#layouts.add(order, Object.keys(object));
    const layout = this.#isLiteral ? order.own! : order.standard!;
    this.words[start] = layout.word;
    if (layout === order.own) return;
    // The keys came in another order than the standard one, so the fields are written again.
    this.roundTrips = false;
    this.#end = start + 1;
    for (const key of layout.keys) this.#writeItem(object[key]);
  }

  #writeInstance(value: object): void {
    const kind = kindOf(value);
    if (kind === 'record') this.#writeRecord(value);
    else if (kind === 'typed array') {
      this.#pushSpecies((value as TypedArray).constructor);
      this.#writeArray(value as number[]);
    } else if (sizeOf(value as Container) > LONGEST_INLINE_RUN) {
      this.#writeLargeContainer(value as Container);
    } else this.#writeContainer(value as Container, itemsOf(value as Container));
  }

  /**
   * For a Fraction. It equals a plain object with its fields, but the literal form keeps the object
   * itself.
   */
  #writeRecord(record: object): void {
    this.roundTrips = false;
    if (!this.#isLiteral) return this.#writeObject({ ...record });
    this.#push(RECORD);
    const { records } = this.dictionary;
    this.#push(records.length);
    records.push(record);
  }

  /** It is written once, and after that takes constant time for as long as it does not change. */
  #writeLargeContainer(container: Container): void {
    const contents = container[CONTENTS]();
    const known = this.#known.get(contents) ?? { roundTrips: true };
    const knownWord = this.#isLiteral ? known.literal : known.standard;
    if (knownWord !== undefined) {
      this.roundTrips &&= known.roundTrips;
      return this.#push(knownWord);
    }
    const start = this.#end;
    const roundTripsSoFar = this.roundTrips;
    const parts = itemsOf(container);
    this.roundTrips = true;
    this.#writeContainer(container, parts);
    this.#intern(start);
    const word = this.words[start]!;
    if (word !== UNKNOWN && !holdsObjects(container[KIND], parts)) {
      if (this.#isLiteral) known.literal = word;
      else {
        known.standard = word;
        known.roundTrips = this.roundTrips;
      }
      this.#known.set(contents, known);
    }
    this.roundTrips &&= roundTripsSoFar;
  }

  #writeContainer(container: Container, parts: unknown[]): void {
    const kind = container[KIND];
    const species = container[SPECIES];
    this.#standardSpecies[kind] ??= species;
    const standard = this.#standardSpecies[kind];
    if (species !== standard) this.roundTrips = false;
    this.#pushSpecies(this.#isLiteral ? species : standard);
    if (kind === 'grid' || this.#isLiteral) this.#writeArray(parts);
    else this.#writeSorted(parts);
  }

  /** Each member becomes one word, so that the words can be sorted. */
  #writeSorted(members: unknown[]): void {
    this.#push(ARRAY + members.length);
    const first = this.#end;
    let isSorted = true;
    for (let index = 0; index < members.length; index++) {
      const at = first + index;
      this.#write(members[index]);
      if (this.#end > at + 1) this.#intern(at);
      if (index > 0 && this.words[at]! < this.words[at - 1]!) isSorted = false;
    }
    if (isSorted) return;
    this.roundTrips = false;
    sortWords(this.words, first, this.#end);
  }

  #pushSpecies(species: Species | TypedArrayClass): void {
    const all = this.dictionary.species;
    if (!all.includes(species)) all.push(species);
    this.#push(BUILT + all.indexOf(species));
  }

  #writeRare(value: unknown): void {
    if (typeof value === 'bigint') {
      const number = Number(value);
      this.#push(BIGINT);
      this.#write(Number.isSafeInteger(number) ? number : String(value));
    } else if (typeof value === 'number' && !Number.isNaN(value)) {
      float[0] = value;
      this.#push(FLOAT);
      this.#push(floatBits[0]!);
      this.#push(floatBits[1]!);
    } else {
      const constant = CONSTANTS.findIndex((known) => Object.is(known, value));
      if (constant < 0) throw notAValue(value);
      this.#push(CONSTANT + constant);
    }
  }
}

/** Whether it is an integer that is written as itself, with no tag. */
function isOwnWord(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value && value >= LOWEST_INTEGER;
}

function sortWords(words: Int32Array, from: number, to: number): void {
  if (to - from > FEW_WORDS) {
    words.subarray(from, to).sort();
    return;
  }
  for (let next = from + 1; next < to; next++) {
    const word = words[next]!;
    let at = next;
    for (; at > from && words[at - 1]! > word; at--) words[at] = words[at - 1]!;
    words[at] = word;
  }
}
