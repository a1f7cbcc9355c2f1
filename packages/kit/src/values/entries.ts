// What a ValueMap and a ValueSet hold: keys in the order of their insertion, which is that of their ids.
// Deleting leaves a gap, and the gaps are closed once there are over twice as many as keys.
//
// A copy shares the entries until either is changed (copy on write). So copying is free, and shared entries
// never change, which makes them the collection's CONTENTS.
import { type ChangeableKeys, copyOfKeys, KeyList, type Keys } from './keys.ts';
import { Numbering } from './numbering.ts';
import type { ContainerKind, Members } from './value.ts';

const TOLERATED_GAPS = 64;

export class Entries<Key, Item> implements Members {
  /** The empty entries that all new collections share, so that making a collection is cheap. */
  static readonly NONE = new Entries<unknown, unknown>(new KeyList([])).share();

  keys: Keys<Key>;
  /** By id. A set leaves it empty. */
  readonly items: (Item | undefined)[];
  /** No id below this is in use, so a set that is emptied from the front never passes the same gap twice. */
  firstId = 0;
  gaps = 0;
  isShared = false;
  /**
   * The same object as `keys`, once that is a Numbering. V8 can inline calls through this field,
   * since it only ever holds that one class.
   */
  #table: Numbering<Key> | undefined;

  /**
   * If the keys are neither a KeyList nor a Numbering, call `share`, so that a change copies them
   * first.
   */
  constructor(keys: Keys<Key>, items: (Item | undefined)[] = []) {
    this.keys = keys;
    this.items = items;
    this.#table = keys instanceof Numbering ? (keys as Numbering<Key>) : undefined;
  }

  get size(): number {
    return this.keys.count - this.gaps;
  }

  get hasTooManyGaps(): boolean {
    return this.gaps > 2 * this.size + TOLERATED_GAPS;
  }

  idOf(key: Key): number {
    return this.#table ? this.#table.find(key, false) : this.#bestKeys().idOf(key);
  }

  /** The key's id, which is new if the key is. */
  add(key: Key): number {
    if (this.#table) return this.#table.find(key, true);
    return (this.#bestKeys() as ChangeableKeys<Key>).add(key);
  }

  remove(id: number): void {
    (this.keys as ChangeableKeys<Key>).remove(id);
    if (id < this.items.length) this.items[id] = undefined;
    this.gaps++;
    while (this.firstId < this.keys.count && this.keys.isRemoved(this.firstId)) this.firstId++;
  }

  share(): this {
    this.isShared = true;
    return this;
  }

  copy(): Entries<Key, Item> {
    const items = Array.isArray(this.items) ? this.items.slice() : Array.from<Item>(this.items);
    const copy = new Entries(copyOfKeys(this.keys), items);
    copy.firstId = this.firstId;
    copy.gaps = this.gaps;
    return copy;
  }

  /**
   * New entries without gaps. `newIds` has, for each old id, the new id of the first key from there
   * on.
   */
  withoutGaps(): { entries: Entries<Key, Item>; newIds: number[] } {
    const { keys, items } = this;
    const kept = new Numbering<Key>();
    const keptItems: (Item | undefined)[] = [];
    const newIds: number[] = [];
    for (let id = 0; id < keys.count; id++) {
      newIds.push(kept.count);
      if (keys.isRemoved(id)) continue;
      kept.add(keys.valueAt(id));
      if (id < items.length) keptItems.push(items[id]);
    }
    newIds.push(kept.count);
    return { entries: new Entries(kept, keptItems), newIds };
  }

  list(kind: ContainerKind): unknown[] {
    const { keys, items } = this;
    const parts: unknown[] = [];
    for (let id = this.firstId; id < keys.count; id++) {
      if (keys.isRemoved(id)) continue;
      const key = keys instanceof KeyList ? (keys as KeyList<Key>).peekAt(id) : keys.valueAt(id);
      parts.push(kind === 'map' ? [key, items[id]] : key);
    }
    return parts;
  }

  /** The keys, after moving them from a list to a table if that now pays. */
  #bestKeys(): Keys<Key> {
    if (this.keys instanceof KeyList && this.keys.isWorthATable) {
      this.#table = (this.keys as KeyList<Key>).toNumbering();
      this.keys = this.#table;
    }
    return this.keys;
  }
}
