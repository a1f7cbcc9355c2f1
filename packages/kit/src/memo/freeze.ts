// Freezes a memo's result and all that it holds, in time linear in what was not frozen before.
//
//   arrays, objects, functions          Object.freeze
//   the kit's grids and collections     their method FREEZE
//   Map, Set, WeakMap, WeakSet, Date    the methods that change them are replaced
//   typed arrays, buffers, RegExp       cannot be frozen, so each gets a watch
//   promises                            their value is frozen when it comes
//   iterators                           refused, since reading one uses it up
import { Grid } from '@p/io';
import { CONTENTS, describe, FREEZE, frozenByMemo } from '@p/io/for-kit';
import { isPlain } from '../values/value.ts';
import { cannotBeFrozen, Watch, watchHolders } from './watch.ts';

interface Freezable {
  [FREEZE](visit: (held: unknown) => void): void;
}

/**
 * Objects that need no further look, each with its watch if it has one. Any other is entered only
 * when it is met a second time, since most are not, and a WeakMap is slow to fill.
 */
const finished = new WeakMap<object, Watch | undefined>();

export function canChange(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** Gives a watch if some of the result cannot be frozen now. */
export function freeze(result: object): Watch | undefined {
  return new Freezer(result).freeze();
}

/** For the value of a promise, whose watch this is. */
export function freezeLater(value: unknown, watch: Watch): unknown {
  const held = canChange(value) ? freeze(value) : undefined;
  if (held) watch.held.push(held);
  return value;
}

/** One walk over a result. It keeps a queue, as recursion along the nodes of a maze would overflow. */
class Freezer {
  /** Each object that was met, followed by its holder. Two arrays would make a small result slower. */
  readonly #met: object[];
  #current: object;
  /** They count as finished only at the end, since the walk may yet throw. */
  #toFinish: Set<object> | undefined;
  #watches: Map<object, Watch> | undefined;

  constructor(result: object) {
    this.#met = [result, result];
    this.#current = result;
  }

  freeze(): Watch | undefined {
    for (let at = 0; at < this.#met.length; at += 2) {
      const value = this.#met[at]!;
      this.#current = value;
      if (Object.isExtensible(value) || this.#needsAnotherLook(value)) this.#freezeOne(value);
    }
    this.#toFinish?.forEach((value) => finished.set(value, undefined));
    if (!this.#watches) return undefined;
    watchHolders(this.#watches, this.#holders());
    this.#watches.forEach((watch, value) => finished.set(value, watch));
    return this.#watches.get(this.#met[0]!);
  }

  #visit(held: unknown): void {
    if (canChange(held)) this.#met.push(held, this.#current);
  }

  #holders(): Map<object, object[]> {
    const holders = new Map<object, object[]>();
    // The result itself has no holder.
    for (let at = 2; at < this.#met.length; at += 2) {
      const value = this.#met[at]!;
      if (!holders.has(value)) holders.set(value, []);
      holders.get(value)!.push(this.#met[at + 1]!);
    }
    return holders;
  }

  /** That an object is frozen says nothing of what it holds, since the player may have frozen it. */
  #needsAnotherLook(value: object): boolean {
    if (finished.has(value)) {
      const watch = finished.get(value);
      if (watch) this.#noteWatch(value, watch);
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
    } else if (typeof value === 'function') this.#freezeFunction(value);
    else if (isIterator(value)) throw refusedIterator();
    else if (isPlain(value)) this.#freezeFields(value);
    else if (value instanceof Promise) this.#watch(value, () => watchOfPromise(value));
    else if (cannotBeFrozen(value)) this.#watch(value, () => new Watch(value));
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

  /** Its fields are those that were assigned. A class's prototype is no part of the result. */
  #freezeFunction(value: object): void {
    for (const key of Object.keys(value)) {
      this.#visit(Object.getOwnPropertyDescriptor(value, key)!.value);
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

  /** A typed array that is in many results has one watch, and so is copied once. */
  #watch(value: object, makeWatch: () => Watch): void {
    const known = finished.get(value);
    known?.check?.();
    const watch = known ?? makeWatch();
    finished.set(value, watch);
    this.#noteWatch(value, watch);
  }

  #noteWatch(value: object, watch: Watch): void {
    this.#watches ??= new Map();
    this.#watches.set(value, watch);
  }
}

function watchOfPromise(promise: Promise<unknown>): Watch {
  const watch = new Watch();
  // A failure is for whoever awaits the promise to hear of.
  void promise.then(
    (value) => freezeLater(value, watch),
    () => {},
  );
  return watch;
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

function isIterator(value: object): boolean {
  const isIterable = Symbol.iterator in value || Symbol.asyncIterator in value;
  return isIterable && 'next' in value && typeof value.next === 'function';
}

function refusedIterator(): TypeError {
  return new TypeError(
    'a memo cannot return an iterator, since reading it uses it up; return its items, as in [...items]',
  );
}
