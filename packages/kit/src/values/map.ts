/* eslint-disable prefer-rest-params -- see checkArgumentCount */
import {
  asCallback,
  checkNoMore,
  INSPECT,
  KIND,
  REBUILD,
  type Species,
  SPECIES,
  wrongCall,
} from '@p/io/for-kit';
import { checkArgumentCount, checkFunction, checkIterable } from '../checks.ts';
import { lazy } from '../lazy.ts';
import {
  Collection,
  couldBeKey,
  entriesOf,
  EntryIterator,
  keyMeant,
  ownEntriesOf,
  separateFromKey,
  withEntries,
} from './collection.ts';
import { Entries } from './entries.ts';
import { KeyList } from './keys.ts';
import { ABSENT } from './numbering.ts';
import { isObject, type Loose } from './value.ts';

/**
 * A Map whose keys are compared by value.
 * @example
 * new ValueMap([[[1, 2], 'a'], [[3, 4], 'b']]).get([1, 2]) // 'a'
 */
export class ValueMap<Key, Item> extends Collection<Key, Item> implements Iterable<[Key, Item]> {
  constructor(entries?: Iterable<readonly [Loose<Key>, Item]>);
  constructor(entries?: Iterable<readonly [Loose<Key>, Item]>, extra?: unknown) {
    super();
    checkNoMore(extra, 'new ValueMap takes one list of [key, item]');
    if (entries === undefined || entries === null) return;
    for (const entry of checkIterable(entries, 'new ValueMap(entries)')) {
      if (!isObject(entry) || entry.length !== 2) throw wrongCall('an entry is [key, item]', entry);
      this.set(entry[0], entry[1]);
    }
  }

  static [REBUILD](entries: [unknown, unknown][]): object {
    const keys = new KeyList(entries.map((entry) => entry[0]));
    const items = entries.map((entry) => entry[1]);
    return withEntries(new this(), new Entries(keys, items));
  }

  /**
   * The item under an equal key, if there is one.
   * @example
   * new ValueMap([[[1, 2], 'a']]).get([1, 2]) // 'a'
   */
  get(key: Loose<Key>): Item | undefined {
    if (arguments.length !== 1) {
      if (arguments.length === 2) checkNoDefault(this, key, arguments[1]);
      return this.get(keyMeant(this, arguments));
    }
    const entries = entriesOf(this);
    const id = entries.idOf(key as Key);
    return id === ABSENT ? undefined : entries.items[id];
  }

  /**
   * Keeps the item under a copy of the key.
   * @example
   * [...new ValueMap().set([1, 2], 'a')] // [[[1, 2], 'a']]
   */
  set(key: Loose<Key>, item: Item): this {
    if (arguments.length !== 2) checkArgumentCount(arguments, 2, 'set(key, item)');
    const entries = ownEntriesOf(this);
    const id = entries.add(key as Key);
    entries.items[id] = item;
    if (entries.isShared) separateFromKey(this, id);
    return this;
  }

  /** A copy that can be changed by itself. Items that are objects are shared. */
  copy(): this {
    return withEntries(new (this.constructor as new () => this)(), entriesOf(this).share());
  }

  keys(): Generator<Key, void> {
    return lazy(() => new EntryIterator(this, 'key'));
  }

  values(): Generator<Item, void> {
    return lazy(() => new EntryIterator(this, 'item'));
  }

  entries(): Generator<[Key, Item], void> {
    return lazy(() => new EntryIterator(this, 'both'));
  }

  /**
   * As a Map's `forEach`.
   * @example
   * new ValueMap([[1, 'a']]).forEach((item, key) => item + key) // undefined
   */
  forEach(visit: (item: Item, key: Key, map: this) => void): void {
    checkFunction(visit, 'forEach(visit)');
    visit = asCallback(visit);
    for (const [key, item] of this) visit(item, key, this);
  }

  [Symbol.iterator](): Generator<[Key, Item], void> {
    return new EntryIterator(this, 'both');
  }

  toJSON(): [Key, Item][] {
    return [...this];
  }

  [INSPECT](): unknown {
    return new Map(this);
  }

  get [KIND](): string {
    return 'map';
  }

  get [SPECIES](): Species {
    return this.constructor as typeof ValueMap;
  }
}

/** `get(row, column)` asks for a pair. Any other second argument is meant as a default. */
function checkNoDefault(map: ValueMap<unknown, unknown>, key: unknown, extra: unknown): void {
  if (extra === undefined || couldBeKey(map, key, extra)) return;
  const advice = 'for a default, write map.get(key) ?? 0, and for a pair, map.get([a, b])';
  throw wrongCall('get takes only a key', [key, extra], advice);
}

/**
 * The items, sorted into lists by a key.
 * @example
 * groupBy(['ab', 'c', 'de'], (word) => word.length).get(2) // ['ab', 'de']
 */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => Key,
): ValueMap<Key, Item[]> {
  checkFunction(keyOf, 'groupBy(items, key)');
  const keyFor = asCallback(keyOf);
  const groups = new ValueMap<Key, Item[]>();
  const entries = ownEntriesOf(groups);
  let index = 0;
  for (const item of checkIterable(items, 'groupBy(items, key)')) {
    const id = entries.add(keyFor(item, index));
    index++;
    if (id === entries.items.length) entries.items.push([item]);
    else entries.items[id]!.push(item);
  }
  return groups;
}
