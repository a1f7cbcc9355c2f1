import { ABSENT, Numbering } from './numbering.ts';

/** A Map whose keys are compared by value: `new ValueMap([[[1, 2], 'a']]).get([1, 2])` is 'a'. */
export class ValueMap<Key, Item> implements Iterable<[Key, Item]> {
  #keys = new Numbering<Key>();
  #items: (Item | undefined)[] = [];
  /** The ids in the order of insertion. Until something iterates or deletes, they simply count up. */
  #order: Set<number> | undefined;

  constructor(entries: Iterable<readonly [Key, Item]> = []) {
    for (const [key, item] of entries) this.set(key, item);
  }

  get size(): number {
    return this.#order?.size ?? this.#items.length;
  }

  has(key: Key): boolean {
    return this.#keys.idOf(key) !== ABSENT;
  }

  get(key: Key): Item | undefined {
    const id = this.#keys.idOf(key);
    return id === ABSENT ? undefined : this.#items[id];
  }

  set(key: Key, item: Item): this {
    const id = this.#keys.add(key);
    this.#order?.add(id);
    this.#items[id] = item;
    return this;
  }

  delete(key: Key): boolean {
    const order = this.#ids();
    const id = this.#keys.remove(key);
    if (id !== ABSENT) this.#items[id] = undefined;
    return order.delete(id);
  }

  clear(): void {
    [this.#keys, this.#items] = [new Numbering(), []];
    this.#order?.clear();
  }

  *keys(): Generator<Key, void> {
    for (const id of this.#ids()) yield this.#keys.valueAt(id);
  }

  *values(): Generator<Item, void> {
    for (const id of this.#ids()) yield this.#items[id] as Item;
  }

  *entries(): Generator<[Key, Item], void> {
    for (const id of this.#ids()) yield [this.#keys.valueAt(id), this.#items[id] as Item];
  }

  forEach(visit: (item: Item, key: Key, map: this) => void): void {
    for (const [key, item] of this) visit(item, key, this);
  }

  [Symbol.iterator](): Generator<[Key, Item], void> {
    return this.entries();
  }

  /** What `console.log` shows. */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Map(this);
  }

  /** A Set, which also settles what it means to iterate during a change. */
  #ids(): Set<number> {
    return (this.#order ??= new Set(this.#items.keys()));
  }
}
