import { inKindOf, type Integer, type Kind, toBigInt } from '../numbers/exact.ts';

/** The first of `low` to `high`, both included, from which on `holds`: `bisect(0, 99, (n) => n * n > 50)` is 8. */
export function bisect<T extends Integer>(
  low: T,
  high: T,
  holds: (n: Kind<T>) => boolean,
): Kind<T> | undefined {
  const last = toBigInt(high, 'bisect');
  let [from, to] = [toBigInt(low, 'bisect'), last + 1n];
  while (from < to) {
    const middle = (from + to) >> 1n;
    if (holds(inKindOf([low, high], middle, 'bisect'))) to = middle;
    else from = middle + 1n;
  }
  return from > last ? undefined : inKindOf([low, high], from, 'bisect');
}
