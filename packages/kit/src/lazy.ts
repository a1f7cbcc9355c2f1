// A sequence that is made one item at a time, like a generator's, but can be gone through again.
//
// Both classes here have all the methods of a generator. Some are not written out, but taken from the
// built-in iterators: `map`, `filter` and so on, from Node 22 on. The interface of the same name as
// each class tells TypeScript of those.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type */
import { INSPECT } from '@p/io/for-kit';

/** It has the same fields as every other result of `next`, which keeps the loops that read them fast. */
export const DONE = { value: undefined, done: true } as const;

const UNCLONABLE = Symbol('a sequence cannot go to a Worker; send [...it]');
const SHOWN_ITEMS = 100;

const arrayIteratorPrototype: unknown = Object.getPrototypeOf([].values());
/** What all built-in iterators inherit from. Node 20 has no name for it. */
const iteratorPrototype = Object.getPrototypeOf(arrayIteratorPrototype) as Record<string, unknown>;

export interface Cursor<T> extends IteratorObject<T, void> {}

/** One pass over a sequence. V8 can inline its `next`, which it cannot do for a generator. */
export abstract class Cursor<T> implements Generator<T, void> {
  abstract next(): IteratorResult<T, void>;

  /** Leaving a loop early does not end the pass, just as with the iterator of an array or a Map. */
  return(): IteratorResult<T, void> {
    return DONE;
  }

  throw(error: unknown): IteratorResult<T, void> {
    throw error;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
Object.setPrototypeOf(Cursor.prototype, iteratorPrototype);

interface Lazy<T> extends IteratorObject<T, void> {}

class Lazy<T> implements Generator<T, void> {
  /** Makes `structuredClone` throw with the text of this symbol, and not return a broken copy. */
  private readonly unclonable = UNCLONABLE;
  readonly #startPass: () => Generator<T, void>;
  /** The pass that began when `next` was first called on the sequence itself. */
  #ownPass: Generator<T, void> | undefined;

  constructor(startPass: () => Generator<T, void>) {
    this.#startPass = startPass;
  }

  next(): IteratorResult<T, void> {
    this.#ownPass ??= this.#startPass();
    const step = this.#ownPass.next();
    return step.done ? DONE : step;
  }

  return(): IteratorResult<T, void> {
    this.#ownPass = new NoItems();
    return DONE;
  }

  throw(error: unknown): IteratorResult<T, void> {
    throw error;
  }

  /** After a call of `next`, a loop goes on from there, as it would for a generator. */
  [Symbol.iterator](): Generator<T, void> {
    return this.#ownPass ?? this.#startPass();
  }

  [INSPECT](): unknown {
    const items: T[] = [];
    for (const item of this.#startPass()) {
      if (items.length === SHOWN_ITEMS) return [...items, '…'];
      items.push(item);
    }
    return items;
  }
}

// Gives Lazy the methods of the built-in iterators. A call of one starts a new pass, as a loop does.
for (const name of Object.getOwnPropertyNames(iteratorPrototype)) {
  if (name === 'constructor') continue;
  const builtIn = iteratorPrototype[name] as (...args: unknown[]) => unknown;
  function method(this: Lazy<unknown>, ...args: unknown[]): unknown {
    return builtIn.apply(this[Symbol.iterator](), args);
  }
  Object.defineProperty(Lazy.prototype, name, {
    value: method,
    writable: true,
    configurable: true,
  });
}

/** A pass over an empty sequence. */
export class NoItems extends Cursor<never> {
  next(): IteratorResult<never, void> {
    return DONE;
  }
}

/** A sequence that calls `startPass` each time that it is gone through. */
export function lazy<T>(startPass: () => Generator<T, void>): Generator<T, void> {
  return new Lazy(startPass);
}
