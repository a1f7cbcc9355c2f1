import { INSPECT } from './values/value.ts';

/**
 * A list that is quick to change at both ends, with an array's names for that.
 * @example
 * const circle = new Deque([1, 2, 3]);
 * circle.rotate(1).shift() // 3
 * [...circle.push(4)] // [1, 2, 4]
 */
export class Deque<T> implements Iterable<T> {
  /** A ring buffer, whose length is a power of two. */
  #items = new Array<T | undefined>(8);
  #first = 0;
  #size = 0;

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.push(item);
  }

  get size(): number {
    return this.#size;
  }

  /** Counted from the front, or from the back if negative. */
  at(index: number): T | undefined {
    const offset = index < 0 ? index + this.#size : index;
    return offset >= 0 && offset < this.#size ? this.#items[this.#slot(offset)] : undefined;
  }

  push(item: T): this {
    if (this.#size === this.#items.length) this.#grow();
    this.#items[this.#slot(this.#size++)] = item;
    return this;
  }

  unshift(item: T): this {
    if (this.#size === this.#items.length) this.#grow();
    this.#items[(this.#first = this.#slot(-1))] = item;
    this.#size++;
    return this;
  }

  pop(): T | undefined {
    return this.#size > 0 ? this.#items[this.#slot(--this.#size)] : undefined;
  }

  shift(): T | undefined {
    if (this.#size === 0) return undefined;
    const item = this.#items[this.#first];
    this.#first = this.#slot(1);
    this.#size--;
    return item;
  }

  /** Moves so many items from the back to the front, or the other way if negative. */
  rotate(steps: number): this {
    if (!Number.isSafeInteger(steps)) throw new RangeError(`a deque cannot rotate by ${steps}`);
    const size = this.#size;
    let left = size > 0 ? steps % size : 0;
    // The shorter way round.
    if (2 * Math.abs(left) > size) left -= Math.sign(left) * size;
    for (; left > 0; left--) this.unshift(this.pop() as T);
    for (; left < 0; left++) this.push(this.shift() as T);
    return this;
  }

  *[Symbol.iterator](): Generator<T, void> {
    for (let index = 0; index < this.#size; index++) yield this.at(index) as T;
  }

  toJSON(): T[] {
    return [...this];
  }

  toString(): string {
    return [...this].join();
  }

  [INSPECT](): unknown {
    return [...this];
  }

  #slot(offset: number): number {
    return (this.#first + offset) & (this.#items.length - 1);
  }

  /** The ring is full, so two turns of it have all the items in a row from the first. */
  #grow(): void {
    this.#items = this.#items.concat(this.#items);
  }
}
