import { checkFunction } from '../checks.ts';
import { inTypeOf, type Integer, type Widened, toBigInt } from '../numbers/exact.ts';

/**
 * Binary search: the first number from `low` to `high`, both included, for which `holds` is true. It
 * has to stay true from there on.
 * @example
 * bisect(0, 99, (n) => n * n > 50) // 8
 */
export function bisect<T extends Integer>(
  low: T,
  high: T,
  holds: (n: Widened<T>) => boolean,
): Widened<T> | undefined {
  checkFunction(holds, 'bisect(low, high, holds)');
  if (
    Number.isSafeInteger(low) &&
    Number.isSafeInteger(high) &&
    Math.abs(high as number) + Math.abs(low as number) < 2 ** 52
  ) {
    let from = low as number;
    let to = (high as number) + 1;
    while (from < to) {
      // A shift is faster than a division, but works only within 32 bits.
      const middle = to - from < 2 ** 31 ? from + ((to - from) >> 1) : Math.floor((from + to) / 2);
      if (holds(middle as Widened<T>)) to = middle;
      else from = middle + 1;
    }
    return from > high ? undefined : (from as Widened<T>);
  }
  const last = toBigInt(high, 'bisect');
  let from = toBigInt(low, 'bisect');
  let to = last + 1n;
  while (from < to) {
    const middle = (from + to) >> 1n;
    if (holds(inTypeOf([low, high], middle, 'bisect'))) to = middle;
    else from = middle + 1n;
  }
  return from > last ? undefined : inTypeOf([low, high], from, 'bisect');
}
