// Keeps a memo's result safe from whoever gets it. A small one is handed out as a copy. Copying a large
// one for each call would take longer than the memo saves, so that is shared, and cannot be changed.
import { copyOf, isPlain, KIND, type KitValue } from './value.ts';

const MAX_COPIED_ITEMS = 1000;
const MUTATORS = ['set', 'add', 'delete', 'clear'];

const shared = new WeakSet<object>();

export class Snapshot<T extends object> {
  readonly #kept: T;
  readonly #isShared: boolean;

  constructor(result: T) {
    this.#isShared = roomLeftAfter(result, MAX_COPIED_ITEMS) < 0;
    this.#kept = (this.#isShared ? frozenCopy(result, new Map()) : deepCopy(result)) as T;
  }

  get(): T {
    return this.#isShared ? this.#kept : (deepCopy(this.#kept) as T);
  }
}

function deepCopy(value: unknown): unknown {
  return copyWith(value, deepCopy);
}

/** A result may also hold native collections. */
function copyWith(value: unknown, copyItem: (item: unknown) => unknown): unknown {
  if (Array.isArray(value)) return copyOf(value, copyItem);
  const Kind = (value as object | null | undefined)?.constructor;
  if (Kind === Set) return new Set(value as Set<unknown>);
  if (Kind === Map)
    return new Map(
      Array.from(value as Map<unknown, unknown>, ([key, item]) => [key, copyItem(item)]),
    );
  return copyOf(value, copyItem);
}

/** It stops counting below 0, so it also ends on a cycle. */
function roomLeftAfter(value: unknown, room: number): number {
  if (typeof value !== 'object' || value === null) return room;
  const items = itemsIn(value);
  room -= 1 + items.length;
  for (let at = 0; at < items.length && room >= 0; at++) room = roomLeftAfter(items[at], room);
  return room;
}

function itemsIn(value: object): readonly unknown[] {
  if (Array.isArray(value)) return value;
  if (isPlain(value)) return Object.values(value);
  if ((value as KitValue)[KIND] === 'grid') return (value as KitValue).rows;
  return isCollection(value) ? [...(value as Map<unknown, unknown>).values()] : [];
}

function isCollection(value: object): boolean {
  const kind = (value as KitValue)[KIND];
  return kind === 'map' || kind === 'set' || value.constructor === Map || value.constructor === Set;
}

/** `copies` keeps what is shared inside the value shared. Where a cycle closes, the original stays. */
function frozenCopy(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value !== 'object' || value === null || shared.has(value)) return value;
  if (copies.has(value)) return copies.get(value);
  copies.set(value, value);
  const copy = copyWith(value, (item) => frozenCopy(item, copies)) as KitValue;
  if (copy === value) return value;
  copies.set(value, copy);
  shared.add(copy);
  if (copy[KIND] === 'grid') for (const row of copy.rows) Object.freeze(row);
  if (isCollection(copy))
    for (const name of MUTATORS) Object.defineProperty(copy, name, { value: refuseChange });
  return Object.freeze(copy);
}

function refuseChange(): never {
  throw new TypeError(
    'a memo shares so large a result between its calls; make a copy, and change that',
  );
}
