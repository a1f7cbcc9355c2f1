import { checkNoMore, describe, FREEZE, frozenByMemo, INSPECT, wrongCall } from '@p/io/for-kit';
import { checkIterable, checkLast } from './checks.ts';

const UNCLONABLE = Symbol('a Deque cannot go to a Worker; send [...it]');

/**
 * A list that is quick to change at both ends. Its methods are named as an array's are.
 * @example
 * const circle = new Deque([1, 2, 3]);
 * circle.rotate(1).shift() // 3
 * [...circle.push(4)] // [1, 2, 4]
 */
export class Deque<T> implements Iterable<T> {
  /** Makes `structuredClone` throw with the text of this symbol, and not return a broken copy. */
  private readonly unclonable = UNCLONABLE;
  /**
   * A ring buffer, whose length is a power of two. The items a to e may lie like this:
   *
   *     | d | e |   |   |   | a | b | c |      first = 5, size = 5
   */
  #items = new Array<T | undefined>(8);
  #first = 0;
  #size = 0;
  #isFrozen = false;

  constructor(items?: Iterable<T>);
  constructor(items: Iterable<T> = [], extra?: unknown) {
    checkNoMore(extra, 'new Deque takes one list');
    for (const item of checkIterable(items, 'new Deque(items)')) this.#pushOne(item);
  }

  get size(): number {
    return this.#size;
  }

  /** Another name for `size`, so that `while (queue.length)` works. */
  get length(): number {
    return this.#size;
  }

  /**
   * The item at an index, which counts from the back if it is negative.
   * @example
   * new Deque([4, 5, 6]).at(-1) // 6
   */
  at(index: number): T | undefined {
    if (typeof index !== 'number') throw wrongCall('at takes a number', index);
    const whole = Math.trunc(index);
    const offset = whole < 0 ? whole + this.#size : whole;
    return offset >= 0 && offset < this.#size ? this.#items[this.#slot(offset)] : undefined;
  }

  /**
   * Adds the items at the back.
   * @example
   * [...new Deque([1]).push(2, 3)] // [1, 2, 3]
   */
  push(...items: T[]): this {
    // One item is the usual case, and without a loop V8 makes no array for it.
    if (items.length === 1) this.#pushOne(items[0] as T);
    else for (let at = 0; at < items.length; at++) this.#pushOne(items[at] as T);
    return this;
  }

  /**
   * Adds the items at the front, in the order given.
   * @example
   * [...new Deque([3]).unshift(1, 2)] // [1, 2, 3]
   */
  unshift(...items: T[]): this {
    if (items.length === 1) this.#unshiftOne(items[0] as T);
    else for (let at = items.length - 1; at >= 0; at--) this.#unshiftOne(items[at] as T);
    return this;
  }

  /** Removes the last item, and returns it. */
  pop(): T | undefined;
  pop(extra?: unknown): T | undefined {
    checkLast(extra, 'pop()', 'it takes the last item, and shift() the first');
    this.#checkNotFrozen();
    if (this.#size === 0) return undefined;
    this.#size--;
    return this.#items[this.#slot(this.#size)];
  }

  /** Removes the first item, and returns it. */
  shift(): T | undefined;
  shift(extra?: unknown): T | undefined {
    checkLast(extra, 'shift()', 'call it for each item');
    this.#checkNotFrozen();
    if (this.#size === 0) return undefined;
    const item = this.#items[this.#first];
    this.#first = this.#slot(1);
    this.#size--;
    return item;
  }

  /** Moves so many items from the back to the front, or the other way if negative. */
  rotate(steps: number): this {
    if (!Number.isSafeInteger(steps)) {
      throw new RangeError(`a deque cannot rotate by ${describe(steps)}; give a whole number`);
    }
    const size = this.#size;
    let remaining = size > 0 ? steps % size : 0;
    // The shorter way round.
    if (2 * Math.abs(remaining) > size) remaining -= Math.sign(remaining) * size;
    for (; remaining > 0; remaining--) this.#unshiftOne(this.pop() as T);
    for (; remaining < 0; remaining++) this.#pushOne(this.shift() as T);
    return this;
  }

  /** A copy that can be changed by itself. Items that are objects are shared. */
  copy(): Deque<T> {
    return new Deque(this);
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

  [FREEZE](visit: (held: unknown) => void): void {
    this.#isFrozen = true;
    for (const item of this) visit(item);
  }

  #checkNotFrozen(): void {
    if (this.#isFrozen) throw frozenByMemo(this);
  }

  #pushOne(item: T): void {
    this.#checkNotFrozen();
    if (this.#size === this.#items.length) this.#grow();
    this.#items[this.#slot(this.#size)] = item;
    this.#size++;
  }

  #unshiftOne(item: T): void {
    this.#checkNotFrozen();
    if (this.#size === this.#items.length) this.#grow();
    this.#first = this.#slot(-1);
    this.#items[this.#first] = item;
    this.#size++;
  }

  /** Where in the ring the item is that lies so far after the first. */
  #slot(offset: number): number {
    return (this.#first + offset) & (this.#items.length - 1);
  }

  /**
   * Doubles a full ring. In two copies side by side, all the items follow the first in a row, so
   * nothing has to move: `c a b` becomes `c a b c a b`.
   */
  #grow(): void {
    this.#items = this.#items.concat(this.#items);
  }
}
