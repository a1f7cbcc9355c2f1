import { lazy } from '../lazy.ts';
import { Entries, EntryIterator } from './entries.ts';
import { ABSENT, type Numbering } from './numbering.ts';
import { INSPECT, KIND, textOf } from './value.ts';

/** For the kit's own code, which fills a map without looking each key up. */
export let entriesOf: <Key, Item>(map: ValueMap<Key, Item>) => Entries<Key, Item>;
export let mapOf: <Key, Item>(
  entries: Entries<Key, Item>,
  map?: ValueMap<Key, Item>,
) => ValueMap<Key, Item>;

/**
 * A Map whose keys are compared by value.
 * @example
 * new ValueMap([[[1, 2], 'a']]).get([1, 2]) // 'a'
 */
export class ValueMap<Key, Item> implements Iterable<[Key, Item]> {
  #entries = new Entries<Key, Item>();

  static {
    entriesOf = (map) => map.#entries;
    mapOf = <Key, Item>(entries: Entries<Key, Item>, map = new ValueMap<Key, Item>()) => {
      map.#entries = entries;
      return map;
    };
  }

  constructor(entries?: Iterable<readonly [Key, Item]>) {
    if (entries) for (const entry of entries) this.set(entry[0], entry[1]);
  }

  get size(): number {
    return this.#entries.size;
  }

  get [KIND](): string {
    return 'map';
  }

  has(key: Key): boolean {
    return this.#entries.keys.idOf(key) !== ABSENT;
  }

  get(key: Key): Item | undefined {
    const entries = this.#entries;
    const id = entries.keys.idOf(key);
    return id === ABSENT ? undefined : entries.items[id];
  }

  set(key: Key, item: Item): this {
    const entries = this.#entries;
    entries.items[entries.keys.add(key)] = item;
    return this;
  }

  delete(key: Key): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  /** A map of its own to change, with the same items. */
  copy(): this {
    const copy = new (this.constructor as new () => this)();
    copy.#entries = this.#entries.copy();
    return copy;
  }

  keys(): Generator<Key, void> {
    return lazy(() => new EntryIterator(this.#entries, 'key'));
  }

  values(): Generator<Item, void> {
    return lazy(() => new EntryIterator(this.#entries, 'item'));
  }

  entries(): Generator<[Key, Item], void> {
    return lazy(() => new EntryIterator(this.#entries, 'both'));
  }

  forEach(visit: (item: Item, key: Key, map: this) => void): void {
    for (const [key, item] of this) visit(item, key, this);
  }

  [Symbol.iterator](): Generator<[Key, Item], void> {
    return new EntryIterator(this.#entries, 'both') as never;
  }

  toJSON(): [Key, Item][] {
    return [...this];
  }

  toString(): string {
    return textOf([...this]);
  }

  [INSPECT](): unknown {
    return new Map(this);
  }
}

/** Shares a search's own tables, and copies them only if it is changed. */
class CopyOnWriteMap<Key, Item> extends ValueMap<Key, Item> {
  #isOwner = false;

  override set(key: Key, item: Item): this {
    this.#own();
    return super.set(key, item);
  }

  override delete(key: Key): boolean {
    this.#own();
    return super.delete(key);
  }

  #own(): void {
    const entries = entriesOf(this);
    if (!this.#isOwner)
      [entries.keys, entries.items] = [entries.keys.copy(), entries.items.slice()];
    this.#isOwner = true;
  }
}

export function copyOnWriteMap<Key, Item>(
  keys: Numbering<Key>,
  items: Item[],
): ValueMap<Key, Item> {
  return mapOf(new Entries(keys, items), new CopyOnWriteMap());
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
  const entries = new Entries<Key, Item[]>();
  let index = 0;
  for (const item of items)
    (entries.items[entries.keys.add(keyOf(item, index++))] ??= []).push(item);
  return mapOf(entries);
}
