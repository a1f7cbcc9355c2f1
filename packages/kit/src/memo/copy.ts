// Copies an object of any type, one level deep. A function decides what becomes of each object that it holds.
import { isList, KIND, REBUILD, SPECIES } from '@p/io';
import {
  type Container,
  copyOfTypedArray,
  holdsObjects,
  isObject,
  isPlain,
  partsOf,
} from '../values/value.ts';

/** The method by which a Deque, a Graph or another class that cannot be a key copies itself. */
export const COPY: unique symbol = Symbol('copy');

export type CopyItem = <T>(item: T) => T;
/**
 * Steps that are put off, each of which fills a copy with copies of its items. The copy exists
 * before it is filled, so a cycle among the items can lead back to it.
 */
export type Pending = (() => void)[];

/** For an object that keeps its state where no copy can reach it. */
export class UncopyableError extends TypeError {}

const KEY_METHODS = ['has', 'get', 'set', 'add', 'delete'];

/** For each copy of an object that is a key in a native Set or Map, the player's original. */
const originalKeys = new WeakMap<object, object>();
/** By prototype, the answers of `usesPrivateFields`. */
const hidesState = new WeakMap<object, boolean>();

/**
 * Copies the object, with `copyItem(item)` for each item. With `pending`, the items may be put off.
 */
export function copyWith(original: object, copyItem: CopyItem, pending?: Pending): object {
  if (Array.isArray(original)) {
    const copy: unknown[] = original.slice();
    if (pending) pending.push(() => fillArray(copy, copyItem));
    else fillArray(copy, copyItem);
    return copy;
  }
  if (isPlain(original)) {
    const copy = { ...original };
    // Some plain objects have no prototype, such as the `groups` of a match.
    if (original.constructor === undefined) Object.setPrototypeOf(copy, null);
    if (pending) pending.push(() => fillPlain(copy, copyItem));
    else fillPlain(copy, copyItem);
    return copy;
  }
  if (COPY in original) {
    const copy = (original[COPY] as (copyItem: CopyItem) => object)(copyItem);
    return checkSameClass(copy, original);
  }
  if (KIND in original) {
    if (original[KIND] === 'record') return original;
    return checkSameClass(copyContainer(original as Container, copyItem), original);
  }
  if (original instanceof Date) return new Date(original);
  if (original instanceof RegExp) return new RegExp(original);
  if (isList(original)) return copyOfTypedArray(original);
  return copyInstance(original, copyItem, pending);
}

/** Whether it is an array with more than its items, as a match is. `slice` leaves those fields out. */
export function hasNamedFields(value: object): boolean {
  if (!Array.isArray(value)) return false;
  // Listing the keys is slow, since it makes a string of each index. Counting the values is quicker,
  // but a hole and a named field would cancel out.
  if (Object.values(value).length === value.length && !value.includes(undefined)) return false;
  return namesIn(value).length > 0;
}

export function copyNamedFields(copy: object, original: object, copyItem: CopyItem): void {
  for (const name of namesIn(original)) {
    Reflect.set(copy, name, copyItem<unknown>(Reflect.get(original, name)));
  }
}

/** The keys of an array that are not indices. They come after the indices. */
function namesIn(array: object): string[] {
  const keys = Object.keys(array);
  const lastIndex = keys.findLastIndex((key) => /^(0|[1-9]\d*)$/.test(key));
  return keys.slice(lastIndex + 1);
}

function fillArray(copy: unknown[], copyItem: CopyItem): void {
  for (let at = 0; at < copy.length; at++) if (isObject(copy[at])) copy[at] = copyItem(copy[at]);
}

function fillPlain(copy: Record<string, unknown>, copyItem: CopyItem): void {
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyItem(copy[key]);
}

/** The kit's classes know nothing of what a player's subclass adds. */
function checkSameClass(copy: object, original: object): object {
  if (copy.constructor === original.constructor) return copy;
  throw new UncopyableError(
    `a ${original.constructor.name} cannot be copied; keep the ${copy.constructor.name} in a field, and do not extend it`,
  );
}

function copyContainer(container: Container, copyItem: CopyItem): object {
  const kind = container[KIND];
  const parts = kind === 'set' ? [] : (partsOf(container) as unknown[][]);
  if (!holdsObjects(kind, parts)) return container.copy();
  const copied = parts.map((part) =>
    kind === 'grid' ? part.map((cell) => copyItem(cell)) : [part[0], copyItem(part[1])],
  );
  return container[SPECIES][REBUILD](copied);
}

function copyInstance(original: object, copyItem: CopyItem, pending?: Pending): object {
  if (hasHiddenState(original)) {
    if ('copy' in original && typeof original.copy === 'function') {
      return (original.copy as () => object)();
    }
    const name = (original as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
    throw new UncopyableError(
      `a ${name ?? original.constructor.name} cannot be copied; use arrays or plain objects, or give the class a copy()`,
    );
  }
  const copy = emptyLike(original);
  if (pending) pending.push(() => fillInstance(copy, original, copyItem));
  else fillInstance(copy, original, copyItem);
  return copy;
}

/** An object of the same class, without any fields or members. */
function emptyLike(original: object): object {
  const prototype = Object.getPrototypeOf(original) as object;
  if (!isNativeCollection(original)) return Object.create(prototype) as object;
  const collection = original instanceof Set ? new Set() : new Map();
  return Object.setPrototypeOf(collection, prototype) as object;
}

function fillInstance(copy: object, original: object, copyItem: CopyItem): void {
  for (const key of Reflect.ownKeys(original)) {
    const field = Object.getOwnPropertyDescriptor(original, key)!;
    // `acceptOriginalKeys` and `freeze` add such methods, which are meant for the original alone.
    if (!field.enumerable && typeof field.value === 'function') continue;
    if ('value' in field) {
      field.value = copyItem<unknown>(field.value);
      field.writable = true;
    }
    Object.defineProperty(copy, key, { ...field, configurable: true });
  }
  if (isNativeCollection(original)) fillNative(copy as typeof original, original, copyItem);
}

type NativeCollection = Set<unknown> | Map<unknown, unknown>;

export function isNativeCollection(value: object): value is NativeCollection {
  return value instanceof Set || value instanceof Map;
}

function fillNative(copy: NativeCollection, original: NativeCollection, copyItem: CopyItem): void {
  const standIns = new Map<unknown, unknown>();
  for (const [key, item] of original.entries()) {
    const copiedKey = copyItem(key);
    if (copiedKey !== key && isObject(key)) {
      const playersKey = originalKeys.get(key) ?? key;
      originalKeys.set(copiedKey as object, playersKey);
      standIns.set(playersKey, copiedKey);
    }
    if (copy instanceof Set) Set.prototype.add.call(copy, copiedKey);
    else Map.prototype.set.call(copy, copiedKey, copyItem(item));
  }
  if (standIns.size > 0) acceptOriginalKeys(copy, standIns);
}

/** A native collection finds an object by its identity, so `has(node)` has to lead to the node's copy. */
function acceptOriginalKeys(collection: NativeCollection, standIns: Map<unknown, unknown>): void {
  for (const name of KEY_METHODS.filter((name) => name in collection)) {
    const method = Reflect.get(collection, name) as (...args: unknown[]) => unknown;
    const value = (key: unknown, ...rest: unknown[]): unknown =>
      method.call(collection, standIns.get(key) ?? key, ...rest);
    Object.defineProperty(collection, name, { value, configurable: true });
  }
}

/**
 * Whether a copy of the fields would miss something: built-in state such as a generator's,
 * `#private` fields, or functions that are tied to the original.
 */
export function hasHiddenState(instance: object): boolean {
  if (Symbol.toStringTag in instance && !isNativeCollection(instance)) return true;
  if (usesPrivateFields(Object.getPrototypeOf(instance) as object)) return true;
  return Object.values(instance).some((field) => isTiedTo(instance, field));
}

/** An arrow function that uses `this`, or one of the instance's methods after `bind`. */
function isTiedTo(instance: object, field: unknown): boolean {
  if (typeof field !== 'function') return false;
  if (field.name.startsWith('bound ')) return field.name.slice('bound '.length) in instance;
  return /=>[^]*\bthis\b/.test(String(field));
}

function usesPrivateFields(prototype: object | null): boolean {
  if (prototype === null) return false;
  if (!hidesState.has(prototype)) {
    const usesThem = /\bthis\.#/.test(String(prototype.constructor));
    const parent = Object.getPrototypeOf(prototype) as object | null;
    hidesState.set(prototype, usesThem || usesPrivateFields(parent));
  }
  return hidesState.get(prototype)!;
}
