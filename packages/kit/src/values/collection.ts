/* eslint-disable prefer-rest-params -- see checkArgumentCount */
// What a ValueSet and a ValueMap have in common.
import { CONTENTS } from '@p/io';
import { checkArgumentCount, withoutCallbackExtras } from '../checks.ts';
import { type Cursor, DONE, IteratorBase } from '../lazy.ts';
import { Entries } from './entries.ts';
import { ABSENT } from './numbering.ts';
import { textOf } from './value.ts';

/**
 * Closing the gaps gives the keys new ids, and begins a generation. `newIds` lets a running iterator
 * find its place in the next.
 */
interface Generation {
  next?: Generation;
  newIds?: number[];
}

/** For the kit's own code: the entries to read, the entries to change, and other entries in their place. */
export let entriesOf: <Key, Item>(collection: Collection<Key, Item>) => Entries<Key, Item>;
export let ownEntriesOf: typeof entriesOf;
export let withEntries: <Key, Item, Made extends Collection<Key, Item>>(
  collection: Made,
  entries: Entries<Key, Item>,
) => Made;
let generationOf: <Key, Item>(collection: Collection<Key, Item>) => Generation;

const UNCLONABLE = Symbol('a ValueSet or ValueMap cannot go to a Worker; send [...it]');

export abstract class Collection<Key, Item> {
  /** `structuredClone` would give `{}` in silence. It refuses a symbol, and quotes it. */
  private readonly unclonable = UNCLONABLE;
  #entries = Entries.NONE as Entries<Key, Item>;
  #generation: Generation | undefined;

  static {
    entriesOf = (collection) => collection.#entries;
    ownEntriesOf = (collection) => {
      if (collection.#entries.isShared) collection.#entries = collection.#entries.copy();
      return collection.#entries;
    };
    withEntries = (collection, entries) => {
      collection.#entries = entries;
      return collection;
    };
    generationOf = (collection) => (collection.#generation ??= {});
  }

  get size(): number {
    return this.#entries.size;
  }

  /**
   * Whether an equal key is there.
   * @example
   * new ValueSet([[1, 2]]).has([1, 2]) // true
   * new ValueMap([[[1, 2], 'a']]).has([1, 2]) // true
   */
  has(key: Key): boolean {
    if (arguments.length !== 1) return this.has(keyMeant(this, arguments));
    return this.#entries.idOf(key) !== ABSENT;
  }

  /**
   * Removes a key, and says whether it was there.
   * @example
   * new ValueSet([[1, 2]]).delete([1, 2]) // true
   * new ValueMap([[[1, 2], 'a']]).delete([1, 2]) // true
   */
  delete(key: Key): boolean {
    if (arguments.length !== 1) return this.delete(keyMeant(this, arguments));
    const id = this.#entries.idOf(key);
    if (id === ABSENT) return false;
    const own = ownEntriesOf(this);
    own.remove(id);
    if (own.hasTooManyGaps) {
      const { entries, newIds } = own.withoutGaps();
      this.#renumber(entries, newIds);
    }
    return true;
  }

  clear(): void {
    this.#renumber(Entries.NONE as Entries<Key, Item>, []);
  }

  toString(): string {
    return textOf([...this]);
  }

  abstract [Symbol.iterator](): Iterator<unknown>;

  [CONTENTS](): object {
    return this.#entries.share();
  }

  #renumber(entries: Entries<Key, Item>, newIds: number[]): void {
    this.#entries = entries;
    if (!this.#generation) return;
    this.#generation.newIds = newIds;
    this.#generation = this.#generation.next = {};
  }
}

/** For a look-up with other than one argument. `has(row, column)` means that cell, if the collection has it. */
export function keyMeant<Key>(collection: Collection<Key, unknown>, args: ArrayLike<unknown>): Key {
  if (args.length === 0) checkArgumentCount(args, 1, 'a look-up with its key');
  const given = withoutCallbackExtras(Array.from(args));
  return (given.length > 1 && collection.has(given as Key) ? given : given[0]) as Key;
}

/** Like a native Map's iterator, it also visits what is added during it, and not what is deleted. */
export class EntryIterator<Key, Item, T> extends IteratorBase implements Cursor<T> {
  readonly #collection: Collection<Key, Item>;
  readonly #what: 'key' | 'item' | 'both';
  #generation: Generation;
  #id = 0;

  constructor(collection: Collection<Key, Item>, what: 'key' | 'item' | 'both') {
    super();
    this.#collection = collection;
    this.#what = what;
    this.#generation = generationOf(collection);
  }

  next(): IteratorResult<T, void> {
    const { keys, items, firstId, gaps } = entriesOf(this.#collection);
    let id = this.#id;
    for (; this.#generation.next; this.#generation = this.#generation.next)
      id = this.#generation.newIds![id] ?? 0;
    if (id < firstId) id = firstId;
    while (gaps > 0 && id < keys.count && keys.isRemoved(id)) id++;
    this.#id = id;
    if (id >= keys.count) return DONE;
    this.#id++;
    let value: unknown;
    if (this.#what === 'key') value = keys.valueAt(id);
    else if (this.#what === 'item') value = items[id];
    else value = [keys.valueAt(id), items[id]];
    return { value: value as T, done: false };
  }
}
