// Interning: gives each distinct value a small number, its id, so that everything about it can be kept in plain
// arrays. Maps, sets, memos and searches are all built on this.
//
// Text is kept as it is. Any other value is kept as words, and is rebuilt from them. So nothing that the
// caller does to an array can change the table. The commonest values take just four words, and need no encoder:
//
//                    tag             a   b   c
//   7                SINGLE          0   0   7
//   [3, 4]           PAIR            0   3   4
//   [3, 4, 5]        TRIPLE          3   4   5
//   [[3, 4], 5]      TUPLE + shape   (see small-tuple.ts)
//
// The first three are called points here. If they lie close together, a DenseBox finds them.
import { Decoder } from './decoder.ts';
import { type DenseBox, largerBox } from './dense-box.ts';
import { Encoder } from './encoder.ts';
import { ABSENT } from './slots.ts';
import { DOES_NOT_FIT, pack, packed, unpack } from './small-tuple.ts';
import { LONGEST_TEXT, TextIndex } from './text-index.ts';
import { WordTable } from './word-table.ts';
import { LOWEST_INTEGER } from './words.ts';

export { ABSENT };

/** Stands in `addresses` for a value that has been removed. */
const REMOVED = 0;

// The tags of the table above. No encoder writes these words.
const SINGLE = LOWEST_INTEGER - 1;
const PAIR = LOWEST_INTEGER - 2;
const TRIPLE = LOWEST_INTEGER - 3;
const TUPLE = LOWEST_INTEGER - 256;

// How far after the tag each of the other three words is.
const WORD_A = 1;
const WORD_B = 2;
const WORD_C = 3;

/** In place of the tag of the box's points, while there is no box. */
const NO_BOX = 0;
/** At least so many points are added between one try for a box and the next. */
const POINTS_BETWEEN_TRIES = 48;

export class Numbering<T> {
  #table = new WordTable();
  #encoder: Encoder | undefined;
  #decoder: Decoder | undefined;
  #texts: TextIndex | undefined;
  /** By id: the address of the value's words, or else the text that it is. */
  #addresses: (number | string)[] = [];
  /** By id, the address of the literal form, for the values that their standard form does not give back. */
  #literals: number[] | undefined;
  /**
   * It holds only points with the tag `#boxTag`. Those inside it are not looked up in the table.
   */
  #box: DenseBox | undefined;
  #boxTag = NO_BOX;
  /** How many more points may go to the table before a larger box is tried. */
  #untilNextBox = POINTS_BETWEEN_TRIES;

  /** The next id. Ids count up from 0, and none is given twice. */
  get count(): number {
    return this.#addresses.length;
  }

  idOf(value: T): number {
    return this.find(value, false);
  }

  /** The value's id, which is new if the value is. */
  add(value: T): number {
    return this.find(value, true);
  }

  valueAt(id: number): T {
    const address = this.#addresses[id]!;
    if (typeof address === 'string') return address as T;
    const memory = this.#table.memory;
    const tag = memory[address]!;
    if (tag === PAIR) return [memory[address + WORD_B], memory[address + WORD_C]] as T;
    if (tag === TRIPLE) {
      return [memory[address + WORD_A], memory[address + WORD_B], memory[address + WORD_C]] as T;
    }
    if (tag === SINGLE) return memory[address + WORD_C] as T;
    if (tag > TUPLE && tag < LOWEST_INTEGER) {
      return unpack(tag - TUPLE, memory, address + WORD_A) as T;
    }
    this.#decoder ??= new Decoder(this.#encoder!.dictionary);
    return this.#decoder.decode(memory, this.#literals?.[id] ?? address) as T;
  }

  /** Uses up an id, as if for a value that was then removed. */
  skip(): void {
    this.#addresses.push(REMOVED);
  }

  isRemoved(id: number): boolean {
    return this.#addresses[id] === REMOVED;
  }

  /** The value's words stay, and it gets a new id if it is added again. */
  remove(id: number): void {
    const address = this.#addresses[id]!;
    if (typeof address === 'string') this.#texts!.forget(address);
    else {
      this.#table.setId(address, ABSENT);
      this.#putInBox(address, ABSENT);
    }
    this.#addresses[id] = REMOVED;
  }

  /** An encoder's tables only grow, so the copy can share it. */
  copy(): Numbering<T> {
    const copy = new Numbering<T>();
    copy.#table = this.#table.copy();
    copy.#encoder = this.#encoder;
    copy.#addresses = this.#addresses.slice();
    copy.#texts = this.#texts?.copy(copy.#addresses);
    copy.#literals = this.#literals?.slice();
    copy.#box = this.#box?.copy();
    copy.#boxTag = this.#boxTag;
    copy.#untilNextBox = this.#untilNextBox;
    return copy;
  }

  /**
   * The value's id. A new value gets the next id if `isAdding`, and otherwise the result is ABSENT.
   */
  find(value: T, isAdding: boolean): number {
    if (typeof value === 'string') {
      if (value.length <= LONGEST_TEXT) {
        this.#texts ??= new TextIndex(this.#addresses);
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
        if (typeof c === 'number' && (c | 0) === c) {
          return this.#findPoint(TRIPLE, a | 0, b | 0, c | 0, isAdding);
        }
      }
    }
    return this.#findOther(value, isAdding);
  }

  #findOther(value: T, isAdding: boolean): number {
    const shape = Array.isArray(value) ? pack(value) : DOES_NOT_FIT;
    if (shape === DOES_NOT_FIT) return this.#findEncoded(value, isAdding);
    const address = this.#table.findFour(
      TUPLE + shape,
      packed.high,
      packed.middle,
      packed.low,
      isAdding,
    );
    const known = this.#table.idAt(address);
    return known === ABSENT && isAdding ? this.#newId(address) : known;
  }

  #newId(address: number): number {
    const id = this.#addresses.length;
    this.#addresses.push(address);
    this.#table.setId(address, id);
    return id;
  }

  #findPoint(tag: number, a: number, b: number, c: number, isAdding: boolean): number {
    const index = tag === this.#boxTag ? this.#box!.indexOf(a, b, c) : ABSENT;
    if (index === ABSENT) return this.#findOutsideBox(tag, a, b, c, isAdding);
    const { idsPlusOne } = this.#box!;
    if (idsPlusOne[index] === 0 && isAdding) {
      this.#addresses.push(this.#table.appendFour(tag, a, b, c));
      idsPlusOne[index] = this.#addresses.length;
    }
    return idsPlusOne[index]! - 1;
  }

  #findOutsideBox(tag: number, a: number, b: number, c: number, isAdding: boolean): number {
    const address = this.#table.findFour(tag, a, b, c, isAdding);
    const known = this.#table.idAt(address);
    if (known !== ABSENT || !isAdding) return known;
    const id = this.#newId(address);
    this.#untilNextBox--;
    if (this.#untilNextBox === 0) this.#tryLargerBox(tag);
    return id;
  }

  #findEncoded(value: T, isAdding: boolean): number {
    this.#encoder ??= new Encoder();
    const encoder = this.#encoder;
    const end = encoder.writeStandard(value, isAdding);
    const address = this.#table.find(encoder.words, 0, end, isAdding);
    const known = this.#table.idAt(address);
    if (known !== ABSENT || !isAdding) return known;
    // This comes before the new id, since the value may hold the very set that it is being added to.
    if (!encoder.roundTrips) this.#keepLiteral(encoder, this.count, value);
    return this.#newId(address);
  }

  #keepLiteral(encoder: Encoder, id: number, value: T): void {
    const end = encoder.writeLiteral(value);
    this.#literals ??= [];
    this.#literals[id] = this.#table.append(encoder.words, 0, end);
  }

  /**
   * Makes a box round all points with one tag, if they are dense enough. That looks at every
   * value, so the next try waits until there are an eighth more, or twice as many after a failure.
   */
  #tryLargerBox(latestTag: number): void {
    const tag = this.#boxTag === NO_BOX ? latestTag : this.#boxTag;
    const { count } = this;
    const [lowA, highA] = this.#extent(tag, WORD_A);
    const [lowB, highB] = this.#extent(tag, WORD_B);
    const [lowC, highC] = this.#extent(tag, WORD_C);
    const box = largerBox(this.#box, [lowA, lowB, lowC], [highA, highB, highC], count);
    this.#untilNextBox = POINTS_BETWEEN_TRIES + (box ? Math.floor(count / 8) : count);
    if (!box) return;
    this.#box = box;
    this.#boxTag = tag;
    this.#fillBox();
  }

  // The two loops are functions of their own, so that V8 compiles them without the rest.

  /** The range of one word among all points with this tag. Its end is not included. */
  #extent(tag: number, word: number): [low: number, high: number] {
    const addresses = this.#addresses;
    const memory = this.#table.memory;
    let lowest = 0x7fffffff;
    let highest = -0x80000000;
    for (let id = 0; id < addresses.length; id++) {
      const address = addresses[id]!;
      if (typeof address !== 'number' || memory[address] !== tag) continue;
      const value = memory[address + word]!;
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
    }
    return [lowest, highest + 1];
  }

  #fillBox(): void {
    const addresses = this.#addresses;
    for (let id = 0; id < addresses.length; id++) {
      const address = addresses[id];
      if (typeof address === 'number') this.#putInBox(address, id);
    }
  }

  #putInBox(address: number, id: number): void {
    const memory = this.#table.memory;
    if (!this.#box || memory[address] !== this.#boxTag) return;
    const index = this.#box.indexOf(
      memory[address + WORD_A]!,
      memory[address + WORD_B]!,
      memory[address + WORD_C]!,
    );
    if (index !== ABSENT) this.#box.idsPlusOne[index] = id + 1;
  }
}
