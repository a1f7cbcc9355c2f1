// What a ValueMap and a ValueSet share: keys in the order of their insertion, which is that of their
// ids. Deleting leaves a gap, and the gaps are closed once they outnumber the keys.
import { type Cursor, DONE, IteratorBase } from '../lazy.ts';
import { ABSENT, Numbering } from './numbering.ts';

/**
 * Closing the gaps gives the keys new ids, and begins a generation. `newIds` lets a running iterator
 * find its place in the next.
 */
interface Generation {
  next?: Generation;
  newIds?: number[];
}

const TOLERATED_GAPS = 64;

export class Entries<Key, Item> {
  keys: Numbering<Key>;
  /** By id. A set leaves it empty. */
  items: (Item | undefined)[];
  generation: Generation = {};
  /** No id below this is in use, so a set that is emptied from the front never passes the same gap twice. */
  firstId = 0;
  #gaps = 0;

  constructor(keys = new Numbering<Key>(), items: (Item | undefined)[] = []) {
    this.keys = keys;
    this.items = items;
  }

  get size(): number {
    return this.keys.count - this.#gaps;
  }

  delete(key: Key): boolean {
    const id = this.keys.idOf(key);
    if (id === ABSENT) return false;
    this.removeId(id);
    if (this.#gaps > 2 * this.size + TOLERATED_GAPS) this.#renumber(true);
    return true;
  }

  removeId(id: number): void {
    this.keys.remove(id);
    if (id < this.items.length) this.items[id] = undefined;
    this.#gaps++;
    while (this.firstId < this.keys.count && this.keys.isRemoved(this.firstId)) this.firstId++;
  }

  clear(): void {
    this.#renumber(false);
  }

  copy(): Entries<Key, Item> {
    const copy = new Entries(this.keys.copy(), this.items.slice());
    copy.firstId = this.firstId;
    copy.#gaps = this.#gaps;
    return copy;
  }

  #renumber(keepsKeys: boolean): void {
    const { keys, items } = this;
    const newIds: number[] = [];
    [this.keys, this.items] = [new Numbering(), []];
    for (let id = 0; keepsKeys && id < keys.count; id++) {
      newIds.push(this.keys.count);
      if (keys.isRemoved(id)) continue;
      this.keys.add(keys.valueAt(id));
      if (id < items.length) this.items.push(items[id]);
    }
    newIds.push(this.keys.count);
    this.firstId = this.#gaps = 0;
    this.generation.newIds = newIds;
    this.generation = this.generation.next = {};
  }
}

/** Like a native Map's iterator, it also visits what is added during it, and not what is deleted. */
export class EntryIterator<Key, Item, T> extends IteratorBase implements Cursor<T> {
  readonly #entries: Entries<Key, Item>;
  readonly #what: 'key' | 'item' | 'both';
  #generation: Generation;
  #id = 0;

  constructor(entries: Entries<Key, Item>, what: 'key' | 'item' | 'both') {
    super();
    this.#entries = entries;
    this.#what = what;
    this.#generation = entries.generation;
  }

  next(): IteratorResult<T, void> {
    const { keys, items, firstId } = this.#entries;
    let id = this.#id;
    for (; this.#generation.next; this.#generation = this.#generation.next)
      id = this.#generation.newIds![id] ?? 0;
    if (id < firstId) id = firstId;
    while (id < keys.count && keys.isRemoved(id)) id++;
    this.#id = id;
    if (id >= keys.count) return DONE;
    this.#id++;
    const what = this.#what;
    const value =
      what === 'key'
        ? keys.valueAt(id)
        : what === 'item'
          ? items[id]
          : [keys.valueAt(id), items[id]];
    return { value: value as T, done: false };
  }
}
