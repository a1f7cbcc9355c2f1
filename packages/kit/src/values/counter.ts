import { sum } from '../numbers/totals.ts';
import { entriesOf, ValueMap } from './map.ts';

/**
 * How often each value occurs. Given another counter, or a map of counts, it starts from those.
 * @example
 * new Counter('abb').get('b') // 2
 * new Counter('abb').add('a', 1000).ranked() // [['a', 1001], ['b', 2]]
 */
export class Counter<T> extends ValueMap<T, number> {
  constructor(counts: ValueMap<T, number> | Map<T, number>);
  constructor(values?: Iterable<T>);
  constructor(values: Iterable<unknown> = []) {
    super();
    if (values instanceof ValueMap || values instanceof Map) {
      for (const [value, times] of values as Iterable<[T, number]>) this.add(value, times);
    } else {
      const { keys, items } = entriesOf(this);
      for (const value of values) {
        const id = keys.add(value as T);
        items[id] = id < items.length ? items[id]! + 1 : 1;
      }
    }
  }

  /** 0 for a value that was never counted. */
  override get(value: T): number {
    return super.get(value) ?? 0;
  }

  /** Counts a value once more, or so many times. Throws past 2^53. */
  add(value: T, times?: number): this;
  add(value: T, times = 1, collection?: unknown): this {
    const { keys, items } = entriesOf(this);
    // As a callback of `forEach`, it gets an index and the collection.
    const more = collection === undefined ? times : 1;
    if (!Number.isSafeInteger(more)) return this.set(value, sum([this.get(value), more]));
    const id = keys.add(value);
    const count = id < items.length ? items[id]! : 0;
    items[id] = Number.isSafeInteger(count + more) ? count + more : sum([count, more]);
    return this;
  }

  /** The values with their counts, the highest first. */
  ranked(): [value: T, count: number][] {
    return [...this].sort((a, b) => b[1] - a[1]);
  }
}
