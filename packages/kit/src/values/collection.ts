/* eslint-disable prefer-rest-params -- see checkArgumentCount */
// What a ValueSet and a ValueMap have in common.
import { CONTENTS, FREEZE, frozenByMemo } from '@p/io/for-kit';
import { checkArgumentCount, withoutCallbackExtras } from '../checks.ts';
import { Cursor, DONE } from '../lazy.ts';
import { Entries } from './entries.ts';
import { ABSENT } from './numbering.ts';
import { type Loose, textOf } from './value.ts';

/**
 * Closing the gaps that deleted keys have left gives the other keys new ids, and begins a generation.
 * A running iterator follows `next` and `newIds` to find where it has got to.
 */
interface Generation {
  next?: Generation;
  /** By an id of this generation, the id in the next one at which to go on. */
  newIds?: number[];
}

// These functions give the kit's own code access to a collection's private fields, without showing
// players any more methods. Only code inside the class can reach those fields, so its static block
// defines them.

/** The entries, to read. */
export let entriesOf: <Key, Item>(collection: Collection<Key, Item>) => Entries<Key, Item>;
/** The entries, to change. If they are shared, they are copied first. */
export let ownEntriesOf: typeof entriesOf;
/** Replaces the entries, and returns the collection. */
export let withEntries: <Key, Item, Made extends Collection<Key, Item>>(
  collection: Made,
  entries: Entries<Key, Item>,
) => Made;
let generationOf: <Key, Item>(collection: Collection<Key, Item>) => Generation;

const UNCLONABLE = Symbol('a ValueSet or ValueMap cannot go to a Worker; send [...it]');

export abstract class Collection<Key, Item> {
  /** Makes `structuredClone` throw with the text of this symbol, and not return a broken copy. */
  private readonly unclonable = UNCLONABLE;
  #entries = Entries.NONE as Entries<Key, Item>;
  #generation: Generation | undefined;
  /** Whether a memo has returned it. Its entries then count as shared for good. */
  #isFrozen = false;

  static {
    entriesOf = (collection) => collection.#entries;
    ownEntriesOf = (collection) => {
      if (collection.#entries.isShared) {
        if (collection.#isFrozen) throw frozenByMemo(collection);
        collection.#entries = collection.#entries.copy();
      }
      return collection.#entries;
    };
    withEntries = (collection, entries) => {
      collection.#entries = entries;
      return collection;
    };
    generationOf = (collection) => {
      collection.#generation ??= {};
      return collection.#generation;
    };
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
  has(key: Loose<Key>): boolean {
    if (arguments.length !== 1) return this.has(keyMeant(this, arguments));
    return this.#entries.idOf(key as Key) !== ABSENT;
  }

  /**
   * Removes a key, and says whether it was there.
   * @example
   * new ValueSet([[1, 2]]).delete([1, 2]) // true
   * new ValueMap([[[1, 2], 'a']]).delete([1, 2]) // true
   */
  delete(key: Loose<Key>): boolean {
    if (arguments.length !== 1) return this.delete(keyMeant(this, arguments));
    const id = this.#entries.idOf(key as Key);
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
    if (this.#isFrozen) throw frozenByMemo(this);
    this.#renumber(Entries.NONE as Entries<Key, Item>, []);
  }

  toString(): string {
    return textOf([...this]);
  }

  abstract [Symbol.iterator](): Iterator<unknown>;

  [CONTENTS](): object {
    return this.#entries.share();
  }

  /** Keys need no freezing, since only copies of them are handed out. */
  [FREEZE](visit: (held: unknown) => void): void {
    this.#isFrozen = true;
    this.#entries.share().items.forEach(visit);
  }

  #renumber(entries: Entries<Key, Item>, newIds: number[]): void {
    this.#entries = entries;
    if (!this.#generation) return;
    const next: Generation = {};
    this.#generation.newIds = newIds;
    this.#generation.next = next;
    this.#generation = next;
  }
}

/**
 * For a key that holds the collection itself, as in `set.add(set)`. Copying that key has made it share
 * the very entries that it was then added to. So the collection moves on to a copy of them, and the
 * shared ones go back to what they were without the new key.
 */
export function separateFromKey<Key, Item>(collection: Collection<Key, Item>, id: number): void {
  const shared = entriesOf(collection);
  withEntries(collection, shared.copy());
  shared.remove(id);
}

/**
 * The key that is meant by a look-up with more or fewer arguments than one. `has(row, column)`
 * means `[row, column]` if the collection has that key. Otherwise the first argument is the key.
 */
export function keyMeant<Key>(collection: Collection<Key, unknown>, args: ArrayLike<unknown>): Key {
  if (args.length === 0) checkArgumentCount(args, 1, 'a look-up with its key');
  const given = withoutCallbackExtras(Array.from(args));
  const isSpreadKey = given.length > 1 && collection.has(given as Key);
  return (isSpreadKey ? given : given[0]) as Key;
}

/**
 * Whether `[first, second]` is a key, or is a pair of the same types as the first key. An empty
 * collection is taken to be meant for cells.
 */
export function couldBeKey(
  collection: Collection<unknown, unknown>,
  first: unknown,
  second: unknown,
): boolean {
  if (collection.has([first, second])) return true;
  const [sample = [0, 0]] = new EntryIterator<unknown, unknown, unknown>(collection, 'key');
  const isPair = Array.isArray(sample) && sample.length === 2;
  return isPair && typeof sample[0] === typeof first && typeof sample[1] === typeof second;
}

/** Like a native Map's iterator, it also visits what is added during it, and not what is deleted. */
export class EntryIterator<Key, Item, T> extends Cursor<T> {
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
    while (this.#generation.next) {
      // After `clear` there are no new ids, and the iterator starts again.
      id = this.#generation.newIds![id] ?? 0;
      this.#generation = this.#generation.next;
    }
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
