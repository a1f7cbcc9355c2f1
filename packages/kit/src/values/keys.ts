// The keys of a set or a map, each with an id. Ids count up from 0 in the order of insertion.
//
// Most sets are small and short-lived, such as one in each state of a search. A hash table would cost them
// more to build than it saves. So keys start in a KeyList, and move to a Numbering once looking through the
// list has cost about as much as the move.
import { ABSENT, Numbering } from './numbering.ts';
import { areEqual, copyOf, isObject } from './value.ts';

/** A search offers its own tables this way, so that its `costs` need no copy. */
export interface Keys<Key> {
  /** The next id. */
  readonly count: number;
  idOf(key: Key): number;
  valueAt(id: number): Key;
  isRemoved(id: number): boolean;
}

export type ChangeableKeys<Key> = KeyList<Key> | Numbering<Key>;

const REMOVED = Symbol('removed');
/** What a move costs, counted in comparisons of plain keys. */
const [STEPS_PER_TABLE, STEPS_PER_KEY] = [1500, 30];
const STEPS_PER_OBJECT = 4;
/** A copy of so few keys is a list again. */
const FEW_KEYS = 32;

export class KeyList<Key> implements Keys<Key> {
  /** Copies, which nothing changes. So lists can share them. */
  readonly #keys: (Key | typeof REMOVED)[];
  #steps = 0;

  /** It takes the keys over. They have to be distinct. */
  constructor(keys: (Key | typeof REMOVED)[]) {
    this.#keys = keys;
  }

  get count(): number {
    return this.#keys.length;
  }

  get isWorthATable(): boolean {
    return this.#steps > STEPS_PER_TABLE + STEPS_PER_KEY * this.#keys.length;
  }

  idOf(key: Key): number {
    return this.#indexOf(copyOf(key));
  }

  add(key: Key): number {
    const copy = copyOf(key);
    const id = this.#indexOf(copy);
    return id === ABSENT ? this.#keys.push(copy) - 1 : id;
  }

  valueAt(id: number): Key {
    const key = this.#keys[id] as Key;
    return isObject(key) ? copyOf(key) : key;
  }

  /** The keys themselves, to read and not to change. */
  peekAt(id: number): Key {
    return this.#keys[id] as Key;
  }

  isRemoved(id: number): boolean {
    return this.#keys[id] === REMOVED;
  }

  remove(id: number): void {
    this.#keys[id] = REMOVED;
  }

  copy(): KeyList<Key> {
    return new KeyList(this.#keys.slice());
  }

  toNumbering(): Numbering<Key> {
    const numbering = new Numbering<Key>();
    for (const key of this.#keys) {
      if (key === REMOVED) numbering.skip();
      else numbering.add(key);
    }
    return numbering;
  }

  #indexOf(key: Key): number {
    const keys = this.#keys;
    this.#steps += keys.length + STEPS_PER_KEY;
    if (!isObject(key) && key === key) return keys.indexOf(key);
    this.#steps += STEPS_PER_OBJECT * keys.length;
    for (let id = 0; id < keys.length; id++) if (areEqual(key, keys[id])) return id;
    return ABSENT;
  }
}

/** With the same ids. */
export function copyOfKeys<Key>(keys: Keys<Key>): ChangeableKeys<Key> {
  if (keys instanceof KeyList) return (keys as KeyList<Key>).copy();
  if (keys instanceof Numbering && keys.count > FEW_KEYS) return (keys as Numbering<Key>).copy();
  const list: (Key | typeof REMOVED)[] = [];
  for (let id = 0; id < keys.count; id++)
    list.push(keys.isRemoved(id) ? REMOVED : keys.valueAt(id));
  return new KeyList(list);
}
