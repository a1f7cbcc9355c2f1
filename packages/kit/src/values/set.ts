/* eslint-disable prefer-rest-params -- see checkArgumentCount */
import {
  asCallback,
  checkNoMore,
  INSPECT,
  KIND,
  REBUILD,
  type Species,
  SPECIES,
} from '@p/io/for-kit';
import { checkArgumentCount, checkFunction, checkIterable } from '../checks.ts';
import { lazy } from '../lazy.ts';
import {
  Collection,
  entriesOf,
  EntryIterator,
  ownEntriesOf,
  separateFromKey,
  withEntries,
} from './collection.ts';
import { Entries } from './entries.ts';
import { type ChangeableKeys, KeyList } from './keys.ts';
import { ABSENT } from './numbering.ts';
import type { Loose } from './value.ts';

const SETS: Species = { [REBUILD]: (members: unknown[]) => setOf(new KeyList(members)) };

/**
 * A Set whose members are compared by value.
 * @example
 * new ValueSet([[1, 2], [1, 2]]).size // 1
 */
export class ValueSet<T> extends Collection<T, never> implements Iterable<T> {
  constructor(values?: Iterable<Loose<T>>);
  constructor(values?: Iterable<Loose<T>>, extra?: unknown) {
    super();
    checkNoMore(extra, 'new ValueSet takes one list');
    if (values === undefined || values === null) return;
    if (values instanceof ValueSet) {
      withEntries(this, entriesOf(values as ValueSet<T>).share());
      return;
    }
    const entries = new Entries<T, never>(new KeyList([]));
    for (const value of checkIterable(values, 'new ValueSet(values)')) entries.add(value as T);
    withEntries(this, entries);
  }

  /**
   * Adds a copy of the value, unless an equal one is there.
   * @example
   * [...new ValueSet().add([1, 2])] // [[1, 2]]
   */
  add(value: Loose<T>): this {
    if (arguments.length !== 1) checkArgumentCount(arguments, 1, 'add(value)');
    this.#add(value as T);
    return this;
  }

  /** A copy that can be changed by itself. */
  copy(): ValueSet<T> {
    return new ValueSet(this);
  }

  /**
   * A new set of what is in either.
   * @example
   * [...new ValueSet([1, 2]).union([2, 3])] // [1, 2, 3]
   */
  union(others: Iterable<Loose<T>>): ValueSet<T> {
    if (arguments.length !== 1) checkArgumentCount(arguments, 1, 'union(others)');
    const all = this.copy();
    for (const value of checkIterable(others, 'union(others)')) all.#add(value as T);
    return all;
  }

  /**
   * A new set of what is in both.
   * @example
   * [...new ValueSet('abc').intersection('cbx')] // ['b', 'c']
   */
  intersection(others: Iterable<Loose<T>>): ValueSet<T> {
    if (arguments.length !== 1) checkArgumentCount(arguments, 1, 'intersection(others)');
    return this.#filtered(checkIterable(others, 'intersection(others)'), 'keep');
  }

  /**
   * A new set of what is in this one, and not among the others.
   * @example
   * [...new ValueSet([1, 2]).difference([2, 3])] // [1]
   */
  difference(others: Iterable<Loose<T>>): ValueSet<T> {
    if (arguments.length !== 1) checkArgumentCount(arguments, 1, 'difference(others)');
    return this.#filtered(checkIterable(others, 'difference(others)'), 'drop');
  }

  /**
   * As an array's `map`.
   * @example
   * new ValueSet([[1, 2], [3, 4]]).map(([row]) => row) // [1, 3]
   */
  map<Result>(change: (value: T, index: number) => Result): Result[] {
    checkFunction(change, 'map(change)');
    return [...this].map(asCallback(change));
  }

  keys(): Generator<T, void> {
    return this.values();
  }

  values(): Generator<T, void> {
    return lazy(() => new EntryIterator(this, 'key'));
  }

  entries(): Generator<[T, T], void> {
    function* twice(values: Iterable<T>): Generator<[T, T], void> {
      for (const value of values) yield [value, value];
    }
    return lazy(() => twice(this));
  }

  /**
   * As a Set's `forEach`.
   * @example
   * new ValueSet([1]).forEach((value) => value) // undefined
   */
  forEach(visit: (value: T, again: T, set: this) => void): void {
    checkFunction(visit, 'forEach(visit)');
    visit = asCallback(visit);
    for (const value of this) visit(value, value, this);
  }

  [Symbol.iterator](): Generator<T, void> {
    return new EntryIterator(this, 'key');
  }

  toJSON(): T[] {
    return [...this];
  }

  [INSPECT](): unknown {
    return new Set(this);
  }

  get [KIND](): string {
    return 'set';
  }

  get [SPECIES](): Species {
    return SETS;
  }

  #add(value: T): void {
    const entries = entriesOf(this);
    // Shared entries are copied only for a real change.
    if (entries.isShared && entries.idOf(value) !== ABSENT) return;
    const own = ownEntriesOf(this);
    const id = own.add(value);
    if (own.isShared) separateFromKey(this, id);
  }

  /** A new set, which keeps only the members that are among the others, or drops just those. */
  #filtered(others: Iterable<Loose<T>>, action: 'keep' | 'drop'): ValueSet<T> {
    const theirs = others instanceof ValueSet ? (others as ValueSet<T>) : new ValueSet(others);
    const members = entriesOf(this).list('set') as T[];
    const keepsTheirs = action === 'keep';
    const kept = members.filter((value) => theirs.has(value) === keepsTheirs);
    return setOf(new KeyList(kept));
  }
}

/** For the kit's own code, which has numbered the members already. */
export function setOf<T>(members: ChangeableKeys<T>): ValueSet<T> {
  return withEntries(new ValueSet<T>(), new Entries<T, never>(members));
}
