// The keys of a set or a map, each with an id. Ids count up from 0 in the order of insertion.
//
// Most sets are small and short-lived, such as one in each state of a search. A hash table would cost them
// more to build than it saves. So keys start in a KeyList, and move to a Numbering once looking through the
// list has cost about as much as the move, or the list is no longer short.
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
// Rough costs, in steps. A step is a comparison of two numbers.
/** To make a table. */
const STEPS_PER_TABLE = 1000;
/** To move one key into it. */
const STEPS_PER_KEY = 30;
/** To compare two points. */
const STEPS_PER_POINT = 2;
/** To compare two other objects. */
const STEPS_PER_OBJECT = 40;
/** A longer list always moves to a table. A copy of so few keys is a list again. */
const FEW_KEYS = 32;

export class KeyList<Key> implements Keys<Key> {
  /** Copies, which nothing changes. So lists can share them. */
  readonly #keys: (Key | typeof REMOVED)[];
  /** What all look-ups in this list have cost so far. */
  #steps = 0;

  /** It takes the keys over. They have to be distinct. */
  constructor(keys: (Key | typeof REMOVED)[]) {
    this.#keys = keys;
  }

  get count(): number {
    return this.#keys.length;
  }

  get isWorthATable(): boolean {
    const { length } = this.#keys;
    return length > FEW_KEYS || this.#steps > STEPS_PER_TABLE + STEPS_PER_KEY * length;
  }

  idOf(key: Key): number {
    const keys = this.#keys;
    if (typeof key === 'string' || Number.isInteger(key)) {
      this.#steps += keys.length;
      return keys.indexOf(key);
    }
    if (isPoint(key)) {
      this.#steps += STEPS_PER_POINT * keys.length;
      for (let id = 0; id < keys.length; id++) if (isSamePoint(key, keys[id])) return id;
      return ABSENT;
    }
    this.#steps += STEPS_PER_OBJECT * keys.length;
    // The copy is made only because `copyOf` throws for something that cannot be a key.
    const value = copyOf(key);
    for (let id = 0; id < keys.length; id++) if (areEqual(value, keys[id])) return id;
    return ABSENT;
  }

  add(key: Key): number {
    const id = this.idOf(key);
    if (id !== ABSENT) return id;
    this.#keys.push(copyOf(key));
    return this.#keys.length - 1;
  }

  valueAt(id: number): Key {
    const key = this.#keys[id] as Key;
    return isObject(key) ? copyOf(key) : key;
  }

  /** The key itself and not a copy, so it must not be changed. */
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
}

function isPoint(key: unknown): key is number[] {
  if (!Array.isArray(key)) return false;
  for (let axis = 0; axis < key.length; axis++) if (!Number.isInteger(key[axis])) return false;
  return true;
}

function isSamePoint(point: number[], other: unknown): boolean {
  if (!Array.isArray(other) || other.length !== point.length) return false;
  for (let axis = 0; axis < point.length; axis++) if (point[axis] !== other[axis]) return false;
  return true;
}

/** A copy that can be changed, in which each key has the same id. */
export function copyOfKeys<Key>(keys: Keys<Key>): ChangeableKeys<Key> {
  if (keys instanceof KeyList) return (keys as KeyList<Key>).copy();
  if (keys instanceof Numbering && keys.count > FEW_KEYS) return (keys as Numbering<Key>).copy();
  const list: (Key | typeof REMOVED)[] = [];
  for (let id = 0; id < keys.count; id++) {
    list.push(keys.isRemoved(id) ? REMOVED : keys.valueAt(id));
  }
  return new KeyList(list);
}
