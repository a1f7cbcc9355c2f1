import { sum } from '../numbers/totals.ts';
import { ValueMap } from './map.ts';

/** How often each value occurs: `new Counter('abb').get('b')` is 2, and `.get('z')` is 0. */
export class Counter<T> extends ValueMap<T, number> {
  constructor(values: Iterable<T> = []) {
    super();
    for (const value of values) this.add(value);
  }

  override get(value: T): number {
    return super.get(value) ?? 0;
  }

  /** Counts a value once more, or so many times: `fish.add(age, 1000)`. Throws past 2^53. */
  add(value: T, times = 1): this {
    return this.set(value, sum([this.get(value), times]));
  }

  /** The values with their counts, the highest first: `new Counter('abb').ranked()[0]` is ['b', 2]. */
  ranked(): [value: T, count: number][] {
    return [...this].sort(([, a], [, b]) => b - a);
  }
}
