// Interning: gives each distinct value a small number, its id, so that everything about it can be kept in plain
// arrays. Maps, sets, memos and searches are all built on this.
//
// Text is kept as it is. Any other value is kept as words, and is rebuilt from them. So nothing that the
// caller does to an array can change the table.
import { Decoder } from './decoder.ts';
import { type DenseBox, largerBox, type Triple } from './dense-box.ts';
import { Encoder } from './encoder.ts';
import { ABSENT } from './slots.ts';
import { pack, packed, unpack } from './small-tuple.ts';
import { LONGEST_TEXT, TextIndex } from './text-index.ts';
import { WordTable } from './word-table.ts';
import { LOWEST_INTEGER } from './words.ts';

export { ABSENT };

/** Stands in `places` for a value that has been removed. */
const REMOVED = 0;
/** The first of four words: for an integer, and for arrays of two or three. No encoder writes these. */
const [SINGLE, PAIR, TRIPLE] = [LOWEST_INTEGER - 1, LOWEST_INTEGER - 2, LOWEST_INTEGER - 3];
/** The same for a small tuple, with its shape added. */
const TUPLE = LOWEST_INTEGER - 256;
const FIRST_BOX = 48;

export class Numbering<T> {
  #table = new WordTable();
  #encoder: Encoder | undefined;
  #decoder: Decoder | undefined;
  #texts: TextIndex | undefined;
  /** By id: the place of the value's words, or else the text that it is. */
  #places: (number | string)[] = [];
  /** By id, the place of the literal form, for the values that their standard form does not give back. */
  #literals: number[] | undefined;
  /** For the points of one kind. Those inside it are not in the table's slots. */
  #box: DenseBox | undefined;
  #boxKind = 0;
  /** How many more points may go to the table before a larger box is tried. */
  #untilNextBox = FIRST_BOX;

  /** The next id. Ids count up from 0, and none is given twice. */
  get count(): number {
    return this.#places.length;
  }

  idOf(value: T): number {
    return this.find(value, false);
  }

  /** The value's id, which is new if the value is. */
  add(value: T): number {
    return this.find(value, true);
  }

  valueAt(id: number): T {
    const place = this.#places[id]!;
    if (typeof place === 'string') return place as T;
    const entries = this.#table.entries;
    const first = entries[place]!;
    if (first === PAIR) return [entries[place + 2], entries[place + 3]] as T;
    if (first === TRIPLE) return [entries[place + 1], entries[place + 2], entries[place + 3]] as T;
    if (first === SINGLE) return entries[place + 3] as T;
    if (first > TUPLE && first < LOWEST_INTEGER)
      return unpack(first - TUPLE, entries, place + 1) as T;
    this.#decoder ??= new Decoder(this.#encoder!.dictionary);
    return this.#decoder.decode(entries, this.#literals?.[id] ?? place) as T;
  }

  /** Uses up an id, as if for a value that was then removed. */
  skip(): void {
    this.#places.push(REMOVED);
  }

  isRemoved(id: number): boolean {
    return this.#places[id] === REMOVED;
  }

  /** The value's words stay, and it gets a new id if it is added again. */
  remove(id: number): void {
    const place = this.#places[id]!;
    if (typeof place === 'string') this.#texts!.forget(place);
    else {
      this.#table.entries[place - 1] = ABSENT;
      this.#putInBox(place, ABSENT);
    }
    this.#places[id] = REMOVED;
  }

  /** An encoder's tables only grow, so the copy can share it. */
  copy(): Numbering<T> {
    const copy = new Numbering<T>();
    copy.#table = this.#table.copy();
    copy.#encoder = this.#encoder;
    copy.#places = this.#places.slice();
    copy.#texts = this.#texts?.copy(copy.#places);
    copy.#literals = this.#literals?.slice();
    copy.#box = this.#box?.copy();
    copy.#boxKind = this.#boxKind;
    copy.#untilNextBox = this.#untilNextBox;
    return copy;
  }

  /** `idOf` or `add`. */
  find(value: T, isAdding: boolean): number {
    if (typeof value === 'string') {
      if (value.length <= LONGEST_TEXT) {
        this.#texts ??= new TextIndex(this.#places);
        return this.#texts.find(value, isAdding);
      }
    } else if (typeof value === 'number') {
      if ((value | 0) === value) return this.#findPoint(SINGLE, 0, 0, value | 0, isAdding);
    } else if (Array.isArray(value) && (value.length === 2 || value.length === 3)) {
      const a: unknown = value[0];
      const b: unknown = value[1];
      if (typeof a === 'number' && (a | 0) === a && typeof b === 'number' && (b | 0) === b) {
        if (value.length === 2) return this.#findPoint(PAIR, 0, a | 0, b | 0, isAdding);
        const c: unknown = value[2];
        if (typeof c === 'number' && (c | 0) === c)
          return this.#findPoint(TRIPLE, a | 0, b | 0, c | 0, isAdding);
      }
    }
    return this.#findOther(value, isAdding);
  }

  #findOther(value: T, isAdding: boolean): number {
    const shape = Array.isArray(value) ? pack(value) : 0;
    if (shape === 0) return this.#findEncoded(value, isAdding);
    const place = this.#table.findFour(
      TUPLE + shape,
      packed.high,
      packed.middle,
      packed.low,
      isAdding,
    );
    const known = this.#table.entries[place - 1]!;
    return known === ABSENT && isAdding ? this.#newId(place) : known;
  }

  /** A key's id is kept just before its words. */
  #newId(place: number): number {
    const id = this.#places.push(place) - 1;
    this.#table.entries[place - 1] = id;
    return id;
  }

  #findPoint(kind: number, a: number, b: number, c: number, isAdding: boolean): number {
    const index = kind === this.#boxKind ? this.#box!.indexOf(a, b, c) : ABSENT;
    if (index === ABSENT) return this.#findOutsideBox(kind, a, b, c, isAdding);
    const { ids } = this.#box!;
    if (ids[index] === 0 && isAdding)
      ids[index] = this.#places.push(this.#table.appendFour(kind, a, b, c));
    return ids[index]! - 1;
  }

  #findOutsideBox(kind: number, a: number, b: number, c: number, isAdding: boolean): number {
    const place = this.#table.findFour(kind, a, b, c, isAdding);
    const known = this.#table.entries[place - 1]!;
    if (known !== ABSENT || !isAdding) return known;
    const id = this.#newId(place);
    if (--this.#untilNextBox === 0) this.#tryLargerBox(this.#boxKind || kind);
    return id;
  }

  #findEncoded(value: T, isAdding: boolean): number {
    const encoder = (this.#encoder ??= new Encoder());
    const end = encoder.writeStandard(value, isAdding);
    const place = this.#table.find(encoder.words, 0, end, isAdding);
    const known = this.#table.entries[place - 1]!;
    if (known !== ABSENT || !isAdding) return known;
    const id = this.#newId(place);
    if (!encoder.roundTrips) this.#keepLiteral(encoder, id, value);
    return id;
  }

  #keepLiteral(encoder: Encoder, id: number, value: T): void {
    const end = encoder.writeLiteral(value);
    this.#literals ??= [];
    this.#literals[id] = this.#table.append(encoder.words, 0, end);
  }

  /**
   * This takes time linear in the number of values, so the next try waits until that has grown by a
   * fraction.
   */
  #tryLargerBox(kind: number): void {
    const places = this.#places,
      entries = this.#table.entries;
    const lows: Triple = [2 ** 31 - 1, 2 ** 31 - 1, 2 ** 31 - 1];
    const highs: Triple = [-(2 ** 31), -(2 ** 31), -(2 ** 31)];
    for (let id = 0; id < places.length; id++) {
      const place = places[id]!;
      for (let axis = 0; axis < 3 && typeof place === 'number' && entries[place] === kind; axis++) {
        const word = entries[place + 1 + axis]!;
        if (word < lows[axis]!) lows[axis] = word;
        if (word >= highs[axis]!) highs[axis] = word + 1;
      }
    }
    const box = largerBox(this.#box, lows, highs, places.length);
    this.#untilNextBox = FIRST_BOX + (box ? places.length >> 3 : places.length);
    if (!box) return;
    this.#box = box;
    this.#boxKind = kind;
    for (let id = 0; id < places.length; id++)
      if (typeof places[id] === 'number') this.#putInBox(places[id] as number, id);
  }

  #putInBox(place: number, id: number): void {
    const entries = this.#table.entries;
    if (!this.#box || entries[place] !== this.#boxKind) return;
    const index = this.#box.indexOf(entries[place + 1]!, entries[place + 2]!, entries[place + 3]!);
    if (index !== ABSENT) this.#box.ids[index] = id + 1;
  }
}
