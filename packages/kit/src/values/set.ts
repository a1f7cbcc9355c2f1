import { ValueMap } from './map.ts';

/** A Set whose members are compared by value: `new ValueSet([[1, 2], [1, 2]]).size` is 1. */
export class ValueSet<T> implements Iterable<T> {
  readonly #members = new ValueMap<T, true>();

  constructor(values: Iterable<T> = []) {
    for (const value of values) this.add(value);
  }

  get size(): number {
    return this.#members.size;
  }

  has(value: T): boolean {
    return this.#members.has(value);
  }

  add(value: T): this {
    this.#members.set(value, true);
    return this;
  }

  delete(value: T): boolean {
    return this.#members.delete(value);
  }

  clear(): void {
    this.#members.clear();
  }

  /** As an array's `map`: `seen.map(([row]) => row)` is an array of the rows. */
  map<Result>(change: (value: T) => Result): Result[] {
    return Array.from(this, (value) => change(value));
  }

  keys(): Generator<T, void> {
    return this.#members.keys();
  }

  values(): Generator<T, void> {
    return this.#members.keys();
  }

  *entries(): Generator<[T, T], void> {
    for (const value of this) yield [value, value];
  }

  forEach(visit: (value: T, again: T, set: this) => void): void {
    for (const value of this) visit(value, value, this);
  }

  [Symbol.iterator](): Generator<T, void> {
    return this.#members.keys();
  }

  /** What `console.log` shows. */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Set(this);
  }
}
