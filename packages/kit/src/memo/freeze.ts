// Freezes a memo's result and all that it holds, in time linear in what was not frozen before.
//
//   arrays, objects, instances          Object.freeze
//   the kit's grids and collections     their method FREEZE
//   Map, Set, WeakMap, WeakSet, Date    the methods that change them are replaced
//   typed arrays, buffers, RegExp       cannot be frozen, so each gets a check for later
//   promises                            their value is frozen when it comes
//   iterators                           refused, since reading one uses it up
import { Grid } from '@p/io';
import { CONTENTS, describe, FREEZE, frozenByMemo } from '@p/io/for-kit';
import { isObject, isPlain } from '../values/value.ts';

/** The kit is compiled without Node's types. */
declare const Buffer: { compare(a: Uint8Array, b: Uint8Array): number };

/** Each throws if something that could not be frozen has changed. */
export type Checks = Set<() => void>;

interface Freezable {
  [FREEZE](visit: (held: unknown) => void): void;
}

/**
 * Objects that need no further look, with the checks of a result that they are in. An object is
 * entered only when it is met a second time, since most are not, and a WeakMap is slow to fill.
 */
const finished = new WeakMap<object, Checks | undefined>();

/** One walk over a result. It keeps a stack, as recursion along the nodes of a maze would overflow. */
export class Freezer {
  checks: Checks | undefined;
  readonly #pending: object[] = [];
  /** They count as finished only at the end, since the walk may yet throw. */
  #toFinish: Set<object> | undefined;

  freeze(result: unknown): void {
    this.#visit(result);
    while (this.#pending.length > 0) {
      const value = this.#pending.pop()!;
      if (Object.isExtensible(value) || this.#needsAnotherLook(value)) this.#freezeOne(value);
    }
    this.#toFinish?.forEach((value) => finished.set(value, this.checks));
  }

  #visit(held: unknown): void {
    if (isObject(held)) this.#pending.push(held);
  }

  /** That an object is frozen says nothing of what it holds, since the player may have frozen it. */
  #needsAnotherLook(value: object): boolean {
    if (finished.has(value)) {
      finished.get(value)?.forEach((check) => this.#addCheck(check));
      return false;
    }
    this.#toFinish ??= new Set();
    if (this.#toFinish.has(value)) return false;
    this.#toFinish.add(value);
    return true;
  }

  #freezeOne(value: object): void {
    if (Array.isArray(value)) {
      // This includes named fields, such as the `groups` of a match.
      const items: unknown[] = Object.values(value);
      for (let at = 0; at < items.length; at++) this.#visit(items[at]);
      Object.freeze(value);
    } else if (isIterator(value)) throw refusedIterator();
    else if (isPlain(value)) this.#freezeFields(value);
    else if (value instanceof Promise) this.#freezeLater(value);
    else if (cannotBeFrozen(value)) this.#addCheck(checkFor(value));
    else {
      this.#freezeHiddenState(value);
      // A grid guards its rows itself, since V8 reads frozen arrays more slowly.
      this.#freezeFields(value, value instanceof Grid ? value[CONTENTS]() : undefined);
    }
  }

  /** A getter is not called. It may make a new object each time, without end. */
  #freezeFields(value: object, except?: object): void {
    // This is three times as fast as `Reflect.ownKeys`.
    const keys: PropertyKey[] = Object.getOwnPropertyNames(value);
    keys.push(...Object.getOwnPropertySymbols(value));
    for (const key of keys) {
      const field: unknown = Object.getOwnPropertyDescriptor(value, key)!.value;
      if (field !== except) this.#visit(field);
    }
    Object.freeze(value);
  }

  #freezeHiddenState(value: object): void {
    if (FREEZE in value) (value as Freezable)[FREEZE]((held) => this.#visit(held));
    else if (value instanceof Set) {
      for (const member of value) this.#visit(member);
      this.#refuseCalls(value, SET_CHANGES);
    } else if (value instanceof Map) {
      for (const key of value.keys()) this.#visit(key);
      for (const item of value.values()) this.#visit(item);
      this.#refuseCalls(value, MAP_CHANGES);
    } else if (value instanceof WeakSet) this.#refuseCalls(value, SET_CHANGES);
    else if (value instanceof WeakMap) this.#refuseCalls(value, MAP_CHANGES);
    else if (value instanceof Date) this.#refuseCalls(value, DATE_CHANGES);
  }

  #refuseCalls(value: object, methods: string[]): void {
    if (Object.isExtensible(value)) {
      for (const name of methods) Object.defineProperty(value, name, REFUSAL);
    } else if (Reflect.get(value, methods[0]!) !== REFUSAL.value) {
      throw new TypeError(
        `a memo cannot guard ${describe(value)} after Object.freeze, which does not stop changes to it; leave that call out`,
      );
    }
  }

  #freezeLater(promise: Promise<unknown>): void {
    this.checks ??= new Set();
    // A failure is for whoever awaits the promise to hear of.
    void promise.then(
      (value) => this.freeze(value),
      () => {},
    );
  }

  #addCheck(check: () => void): void {
    this.checks ??= new Set();
    this.checks.add(check);
  }
}

const SET_CHANGES = ['add', 'delete', 'clear'];
/** Newer versions of Node also have `getOrInsert`. */
const MAP_CHANGES = methodsOf(Map, /^(set|delete|clear|getOrInsert)/);
const DATE_CHANGES = methodsOf(Date, /^set/);

function methodsOf(builtIn: { prototype: object }, pattern: RegExp): string[] {
  return Object.getOwnPropertyNames(builtIn.prototype).filter((name) => pattern.test(name));
}

const REFUSAL = {
  value(this: object): never {
    throw frozenByMemo(this, `new ${this.constructor.name}(it)`);
  },
};

type Unfreezable = ArrayBufferView | ArrayBufferLike | RegExp;

/** A frozen RegExp would make `replace` and `match` throw, since they reset its `lastIndex`. */
function cannotBeFrozen(value: object): value is Unfreezable {
  const isBuffer = value instanceof ArrayBuffer || value instanceof SharedArrayBuffer;
  return isBuffer || ArrayBuffer.isView(value) || value instanceof RegExp;
}

/** So that a typed array in many results is copied once. */
const knownChecks = new WeakMap<Unfreezable, () => void>();

function checkFor(value: Unfreezable): () => void {
  if (!knownChecks.has(value)) {
    knownChecks.set(value, value instanceof RegExp ? checkOfPlace(value) : checkOfBytes(value));
  }
  return knownChecks.get(value)!;
}

function checkOfPlace(pattern: RegExp): () => void {
  const { lastIndex } = pattern;
  return () => {
    if (pattern.lastIndex !== lastIndex) throw changed(pattern, 'new RegExp(it)');
  };
}

function checkOfBytes(value: ArrayBufferView | ArrayBufferLike): () => void {
  const bytes = ArrayBuffer.isView(value)
    ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    : new Uint8Array(value);
  const before = bytes.slice();
  return () => {
    if (Buffer.compare(bytes, before) !== 0) throw changed(value, 'it.slice()');
  };
}

function changed(value: object, copy: string): TypeError {
  return new TypeError(
    `${describe(value)} that came from a memo has been changed since; change a copy, as from ${copy}`,
  );
}

function isIterator(value: object): boolean {
  const isIterable = Symbol.iterator in value || Symbol.asyncIterator in value;
  return isIterable && 'next' in value && typeof value.next === 'function';
}

function refusedIterator(): TypeError {
  return new TypeError(
    'a memo cannot return an iterator, since reading it uses it up; return its items, as in [...items]',
  );
}
