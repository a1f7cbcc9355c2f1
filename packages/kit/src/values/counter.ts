/* eslint-disable prefer-rest-params -- see checkArgumentCount */
import { checkNoMore, wrongCall } from '@p/io/for-kit';
import { checkArgumentCount, checkIterable, checkLast } from '../checks.ts';
import { lazy } from '../lazy.ts';
import { sum } from '../numbers/totals.ts';
import {
  couldBeKey,
  EntryIterator,
  keyMeant,
  ownEntriesOf,
  separateFromKey,
} from './collection.ts';
import { ValueMap } from './map.ts';
import { isObject, type Loose } from './value.ts';

/**
 * How often each value occurs. Given another counter, or a map of counts, it starts from those.
 * @example
 * new Counter('abb').get('b') // 2
 */
export class Counter<T> extends ValueMap<T, number> {
  constructor(counts: ValueMap<T, number> | Map<T, number>);
  constructor(values?: Iterable<Loose<T>>);
  constructor(values?: Iterable<unknown>, extra?: unknown) {
    super();
    checkNoMore(extra, 'new Counter takes one list');
    if (values === undefined) return;
    if (values instanceof ValueMap || values instanceof Map) {
      for (const [value, times] of values as Iterable<[T, number]>) this.add(value, times);
      return;
    }
    const entries = ownEntriesOf(this);
    const counts = entries.items;
    for (const value of checkIterable(values, 'new Counter(values)')) {
      if (CounterEntry.isOne(value)) throw givenEntries();
      const id = entries.add(value as T);
      counts[id] = id < counts.length ? counts[id]! + 1 : 1;
    }
  }

  /**
   * How often the value was counted, which is 0 if it never was.
   * @example
   * new Counter([[1, 2], [1, 2]]).get([1, 2]) // 2
   */
  override get(value: Loose<T>): number {
    if (arguments.length !== 1) {
      if (arguments.length === 2) checkDefaultUnused(this, value, arguments[1]);
      return this.get(keyMeant(this, arguments));
    }
    return super.get(value) ?? 0;
  }

  /**
   * Counts a value once more, or so many times. Throws past 2^53.
   * @example
   * new Counter().add([1, 2], 1000).get([1, 2]) // 1000
   */
  add(value: Loose<T>, times?: number): this {
    if (arguments.length === 0 || arguments.length > 2) {
      checkArgumentCount(arguments, 1, 'add(value) or add(value, times)');
      return this.add(value);
    }
    const more = times ?? 1;
    if (!Number.isSafeInteger(more)) return this.set(value, sum([this.get(value), more]));
    const entries = ownEntriesOf(this);
    const counts = entries.items;
    const id = entries.add(value as T);
    const count = id < counts.length ? counts[id]! : 0;
    // Past 2^53, `sum` throws its usual message.
    counts[id] = Number.isSafeInteger(count + more) ? count + more : sum([count, more]);
    if (entries.isShared) separateFromKey(this, id);
    return this;
  }

  /**
   * The values with their counts, the highest first.
   * @example
   * new Counter('abb').ranked() // [['b', 2], ['a', 1]]
   */
  ranked(): [value: T, count: number][];
  ranked(extra?: unknown): [value: T, count: number][] {
    checkLast(extra, 'ranked()', 'for the first few, write ranked().slice(0, count)');
    return [...this].sort((a, b) => b[1] - a[1]);
  }

  override entries(): Generator<[T, number], void> {
    return lazy(() => this[Symbol.iterator]());
  }

  override [Symbol.iterator](): Generator<[T, number], void> {
    return new MarkingIterator(this, 'both');
  }
}

/** A constructor that returns an object makes it the `this` of a subclass, which adds its fields. */
class Given {
  constructor(object: object) {
    return object;
  }
}

/**
 * `new Counter([...counter])` would count each entry once. An entry looks like any other pair, such as
 * a cell, so a counter marks those that it hands out, with a private field that nothing else can see.
 */
class CounterEntry extends Given {
  readonly #mark = true;

  static isOne(value: unknown): boolean {
    return isObject(value) && #mark in value && value.#mark;
  }
}

class MarkingIterator<T> extends EntryIterator<T, number, [T, number]> {
  override next(): IteratorResult<[T, number], void> {
    const step = super.next();
    if (!step.done) new CounterEntry(step.value);
    return step;
  }
}

function givenEntries(): TypeError {
  return new TypeError(
    "new Counter would count a counter's entries as values; write counter.copy(), or new Counter(new ValueMap(entries))",
  );
}

/** `get(value, 5)` throws where 0 would be returned in place of the 5. `get(row, column)` asks for a pair. */
function checkDefaultUnused(counter: Counter<unknown>, value: unknown, extra: unknown): void {
  if (extra === undefined || extra === 0) return;
  if (counter.has(value) || couldBeKey(counter, value, extra)) return;
  const advice =
    'for a default, write counter.get(value) || 1, and for a pair, counter.get([a, b])';
  throw wrongCall('get takes only a value', [value, extra], advice);
}
