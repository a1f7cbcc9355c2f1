// Keeps a memo's result safe from whoever gets it. A small one is handed out as a copy. Copying a large
// one for each call would take longer than the memo saves, so that is frozen and shared, if all of it can be.
import { type Grid, isList, KIND } from '@p/io';
import { type Container, isObject, isPlain, sizeOf } from '../values/value.ts';
import {
  COPY,
  copyNamedFields,
  copyWith,
  hasHiddenState,
  hasNamedFields,
  isNativeCollection,
  type Pending,
} from './copy.ts';

const MAX_COPIED_ITEMS = 1000;
const MUTATORS = ['set', 'add', 'delete', 'clear', 'paste'];

/** What is frozen all the way down, and so can be part of another result as it is. */
const frozen = new WeakSet<object>();

/** Its constructor throws an UncopyableError for a result that cannot be kept safe. */
export class Snapshot<T extends object> {
  readonly #kept: T;
  readonly #handOut: (kept: T) => T;

  constructor(result: T) {
    const small = smallCopy(result);
    if (small) {
      this.#kept = small.copied;
      // Only the slower copy looks for an array's named fields.
      this.#handOut = small.hasNames ? deepCopy : treeCopy;
      return;
    }
    const copies = new Map<object, object>();
    this.#kept = deepCopy(result, copies);
    // An object that is its own copy, such as a Graph, cannot be changed, and needs no freezing.
    const made = [...copies.values()].filter((copy) => !copies.has(copy));
    const isShared = made.every(canFreeze);
    if (isShared) made.forEach(freeze);
    this.#handOut = isShared ? itself : deepCopy;
  }

  get(): T {
    return this.#handOut(this.#kept);
  }
}

function itself<T>(value: T): T {
  return value;
}

/**
 * The fastest deep copy. It is only for a value that `smallCopy` has found to be small and without
 * cycles.
 */
function treeCopy<T>(value: T): T {
  return isObject(value) ? (copyOne(value, treeCopy) as T) : value;
}

/** A deep copy, or undefined if there are too many items. A cycle always counts as too many. */
function smallCopy<T>(result: T): { copied: T; hasNames: boolean } | undefined {
  let room = MAX_COPIED_ITEMS + 1;
  let hasNames = false;
  function copy<Item>(value: Item): Item {
    if (!isObject(value) || room < 0) return value;
    room -= 1 + itemCount(value);
    if (room < 0) return value;
    const made = copyOne(value, copy);
    if (hasNamedFields(value)) {
      hasNames = true;
      copyNamedFields(made, value, copy);
    }
    return made as Item;
  }
  const copied = copy(result);
  return room < 0 ? undefined : { copied, hasNames };
}

function itemCount(value: object): number {
  if (isList(value)) return value.length;
  if (isNativeCollection(value)) return value.size;
  const isContainer = KIND in value && value[KIND] !== 'record';
  return isContainer ? sizeOf(value as Container) : Object.keys(value).length;
}

/**
 * A deep copy of anything. `copies` maps each object to its copy, so an object that occurs twice is
 * copied once, and cycles work. It keeps a list of pending steps, since recursion along the nodes
 * of a maze would overflow the stack.
 */
export function deepCopy<T>(root: T, copies = new Map<object, object>()): T {
  const pending: Pending = [];
  function copy<Item>(value: Item): Item {
    if (!isObject(value) || frozen.has(value)) return value;
    if (!copies.has(value)) {
      const made = copyOne(value, copy, pending);
      copies.set(value, made);
      if (hasNamedFields(value)) pending.push(() => copyNamedFields(made, value, copy));
    }
    return copies.get(value) as Item;
  }
  const copied = copy(root);
  while (pending.length > 0) {
    const step = pending.pop()!;
    step();
  }
  return copied;
}

/** `copyWith`, for promises too. A promise's value is copied when it resolves. */
const copyOne: typeof copyWith = (value, copyItem, pending) => {
  if (!(value instanceof Promise)) return copyWith(value, copyItem, pending);
  const copy = value.then((result: unknown) => deepCopy(result));
  // The caller hears of a failure. The memo's own copy must not report it again as unhandled.
  copy.catch(() => {});
  return copy;
};

function canFreeze(value: object): boolean {
  if (Array.isArray(value) || isPlain(value) || KIND in value) return true;
  if (COPY in value || value instanceof Date || value instanceof RegExp) return false;
  return !hasHiddenState(value);
}

function freeze(value: object): void {
  const kind = KIND in value ? value[KIND] : undefined;
  if (kind === 'grid') {
    // These are a copy's rows, since a grid that has given out its own is slow as a key.
    const { rows } = (value as Grid<unknown>).copy();
    Object.defineProperty(value, 'rows', { value: Object.freeze(rows.map(Object.freeze)) });
  }
  if (kind !== undefined || isNativeCollection(value)) {
    for (const name of MUTATORS.filter((name) => name in value)) {
      Object.defineProperty(value, name, { value: refuseChange });
    }
  }
  frozen.add(Object.freeze(value));
}

function refuseChange(): never {
  throw new TypeError(
    'a memo shares so large a result between its calls; make a copy, and change that',
  );
}
