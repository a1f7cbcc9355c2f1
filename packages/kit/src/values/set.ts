import { lazy } from '../lazy.ts';
import { Entries, EntryIterator } from './entries.ts';
import { ABSENT, type Numbering } from './numbering.ts';
import { INSPECT, KIND, textOf } from './value.ts';

/** For the kit's own code, which has numbered the members already. */
export let setOf: <T>(members: Numbering<T>) => ValueSet<T>;

/**
 * A Set whose members are compared by value.
 * @example
 * new ValueSet([[1, 2], [1, 2]]).size // 1
 * [...new ValueSet('abc').intersection('cbx')] // ['b', 'c']
 */
export class ValueSet<T> implements Iterable<T> {
  #members = new Entries<T, never>();

  static {
    setOf = <T>(members: Numbering<T>) => {
      const set = new ValueSet<T>();
      set.#members = new Entries(members);
      return set;
    };
  }

  constructor(values?: Iterable<T>) {
    if (values instanceof ValueSet) this.#members = (values as ValueSet<T>).#members.copy();
    else if (values) for (const value of values) this.add(value);
  }

  get size(): number {
    return this.#members.size;
  }

  get [KIND](): string {
    return 'set';
  }

  has(value: T): boolean {
    return this.#members.keys.idOf(value) !== ABSENT;
  }

  add(value: T): this {
    this.#members.keys.add(value);
    return this;
  }

  delete(value: T): boolean {
    return this.#members.delete(value);
  }

  clear(): void {
    this.#members.clear();
  }

  /** A set of its own to change. */
  copy(): ValueSet<T> {
    return new ValueSet(this);
  }

  /** A new set of what is in either. */
  union(others: Iterable<T>): ValueSet<T> {
    const all = this.copy();
    for (const value of others) all.add(value);
    return all;
  }

  /** A new set of what is in both. */
  intersection(others: Iterable<T>): ValueSet<T> {
    return this.#filtered(others, true);
  }

  /** A new set of what is in this one, and not among the others. */
  difference(others: Iterable<T>): ValueSet<T> {
    return this.#filtered(others, false);
  }

  /** As an array's `map`: `seen.map(([row]) => row)` is an array of the rows. */
  map<Result>(change: (value: T) => Result): Result[] {
    const results: Result[] = [];
    for (const value of this) results.push(change(value));
    return results;
  }

  keys(): Generator<T, void> {
    return this.values();
  }

  values(): Generator<T, void> {
    return lazy(() => new EntryIterator(this.#members, 'key'));
  }

  entries(): Generator<[T, T], void> {
    function* twice(values: Iterable<T>): Generator<[T, T], void> {
      for (const value of values) yield [value, value];
    }
    return lazy(() => twice(this));
  }

  forEach(visit: (value: T, again: T, set: this) => void): void {
    for (const value of this) visit(value, value, this);
  }

  [Symbol.iterator](): Generator<T, void> {
    return new EntryIterator(this.#members, 'key') as never;
  }

  toJSON(): T[] {
    return [...this];
  }

  toString(): string {
    return textOf([...this]);
  }

  [INSPECT](): unknown {
    return new Set(this);
  }

  #filtered(others: Iterable<T>, isShared: boolean): ValueSet<T> {
    const theirs = others instanceof ValueSet ? (others as ValueSet<T>) : new ValueSet(others);
    const kept = new ValueSet<T>();
    for (const value of this) if (theirs.has(value) === isShared) kept.add(value);
    return kept;
  }
}
