// Gives each order of an object's keys a layout. An object is walked key by key through a trie, whose nodes
// remember the last step, so the usual case is one comparison for each key.
import { type Layout, OBJECT } from './words.ts';

/** A node of the trie: the keys of an object so far, in their order. */
export class KeyOrder {
  /** The layout of these keys in this order. */
  own: Layout | undefined;
  /** The layout of the same keys, in the order that the first object with them had. */
  standard: Layout | undefined;
  #longer: Map<string, KeyOrder> | undefined;
  #lastKey: string | undefined;
  #lastLonger: KeyOrder | undefined;

  followedBy(key: string): KeyOrder {
    return key === this.#lastKey ? this.#lastLonger! : this.#lookUp(key);
  }

  #lookUp(key: string): KeyOrder {
    this.#longer ??= new Map<string, KeyOrder>();
    const longer = this.#longer;
    if (!longer.has(key)) longer.set(key, new KeyOrder());
    this.#lastKey = key;
    this.#lastLonger = longer.get(key)!;
    return this.#lastLonger;
  }
}

export class Layouts {
  readonly noKeys = new KeyOrder();
  readonly #all: Layout[];
  readonly #standards = new Map<string, Layout>();

  constructor(all: Layout[]) {
    this.#all = all;
  }

  /** Gives an order its layouts, the first time that an object has just these keys. */
  add(order: KeyOrder, keys: string[]): void {
    const blank = Object.fromEntries(keys.map((key) => [key, null]));
    order.own = { word: OBJECT + this.#all.length, keys, blank };
    this.#all.push(order.own);
    const name = JSON.stringify(keys.toSorted());
    if (!this.#standards.has(name)) this.#standards.set(name, order.own);
    order.standard = this.#standards.get(name);
  }
}
