// Gives each order of an object's keys a layout. An object is walked key by key through a trie, whose nodes
// remember the last step, so the usual case is one comparison for each key.
import { type Layout, OBJECT } from './words.ts';

export class Shape {
  /** Of these keys in this order, and in the order in which they were first met together. */
  own: Layout | undefined;
  standard: Layout | undefined;
  #longer: Map<string, Shape> | undefined;
  #lastKey: string | undefined;
  #lastLonger: Shape | undefined;

  followedBy(key: string): Shape {
    return key === this.#lastKey ? this.#lastLonger! : this.#lookUp(key);
  }

  #lookUp(key: string): Shape {
    const longer = (this.#longer ??= new Map<string, Shape>());
    if (!longer.has(key)) longer.set(key, new Shape());
    this.#lastKey = key;
    this.#lastLonger = longer.get(key)!;
    return this.#lastLonger;
  }
}

export class Layouts {
  readonly noKeys = new Shape();
  readonly #all: Layout[];
  readonly #standards = new Map<string, Layout>();

  constructor(all: Layout[]) {
    this.#all = all;
  }

  /** For a shape that ends an object for the first time. */
  add(shape: Shape, keys: string[]): void {
    const blank = Object.fromEntries(keys.map((key) => [key, null]));
    shape.own = { word: OBJECT + this.#all.length, keys, blank };
    this.#all.push(shape.own);
    const name = JSON.stringify(keys.toSorted());
    if (!this.#standards.has(name)) this.#standards.set(name, shape.own);
    shape.standard = this.#standards.get(name);
  }
}
