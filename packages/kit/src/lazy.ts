// A sequence that is made one item at a time, like a generator's, but can be gone through again.
import { INSPECT } from '@p/io';
import { COPY } from './memo/copy.ts';

/** An iterator over the sequence. V8 can inline `next`, which it cannot for a generator. */
export interface Cursor<T> {
  next(): IteratorResult<T, void>;
}

/** It has the shape of every other result, which keeps the loops that read them fast. */
export const DONE = { value: undefined, done: true } as const;

const UNCLONABLE = Symbol('a sequence cannot go to a Worker; send [...it]');
const SHOWN_ITEMS = 100;
const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values())) as Record<
  string,
  unknown
>;

class Lazy<T> {
  /** `structuredClone` would give `{}` in silence. It refuses a symbol, and quotes it. */
  private readonly unclonable = UNCLONABLE;
  readonly #start: () => Cursor<T>;
  /** For whoever calls `next` on the sequence itself. */
  #own: Cursor<T> | undefined;

  constructor(start: () => Cursor<T>) {
    this.#start = start;
  }

  next(): IteratorResult<T, void> {
    const step = (this.#own ??= this.#start()).next();
    return step.done ? DONE : step;
  }

  return(): IteratorResult<T, void> {
    this.#own = { next: () => DONE };
    return DONE;
  }

  throw(error: unknown): never {
    throw error;
  }

  /** After a call of `next`, a loop goes on from there, as it would for a generator. */
  [Symbol.iterator](): Cursor<T> {
    return this.#own ?? this.#start();
  }

  [COPY](): Lazy<T> {
    return new Lazy(this.#start);
  }

  [INSPECT](): unknown {
    const [items, cursor]: [unknown[], Cursor<T>] = [[], this.#start()];
    for (let step; !(step = cursor.next()).done; items.push(step.value)) {
      if (items.length === SHOWN_ITEMS) return [...items, '…'];
    }
    return items;
  }
}

// From Node 22 on, iterators have `map`, `filter` and so on. Here each starts a pass of its own.
for (const name of Object.getOwnPropertyNames(iteratorPrototype).filter(
  (name) => name !== 'constructor',
)) {
  const helper = iteratorPrototype[name] as (...args: unknown[]) => unknown;
  function value(this: Lazy<unknown>, ...args: unknown[]): unknown {
    return helper.apply(this[Symbol.iterator](), args);
  }
  Object.defineProperty(Lazy.prototype, name, { value, writable: true, configurable: true });
}

/** A cursor has to extend this, since `[Symbol.iterator]()` has to give something iterable. */
export class IteratorBase {}
Object.setPrototypeOf(IteratorBase.prototype, iteratorPrototype);

export function lazy<T>(start: () => Cursor<T>): Generator<T, void> {
  return new Lazy(start) as never;
}
