import { asCallback, wrongCall } from '@p/io/for-kit';
import { arrayOf, numbersIn } from '../checks.ts';
import type { Integer, Widened } from './exact.ts';

type Worth = (item: unknown, index: number) => Integer;

/**
 * The lowest of some numbers.
 * @example
 * min(3, 1, 2) // 1
 */
export function min<T extends Integer>(first: T, ...others: T[]): Widened<T>;
/**
 * The least that an item is worth. For the item itself, use `minBy`.
 * @example
 * min(['ab', 'c'], (word) => word.length) // 1
 */
export function min<Item, T extends Integer>(
  items: Iterable<Item>,
  worth: (item: Item, index: number) => T,
): Widened<T>;
/**
 * The lowest of a list of any length. Throws if it is empty.
 * @example
 * min([3, 1, 2]) // 1
 */
export function min<T extends Integer>(values: Iterable<T>): Widened<T>;
/** The same, in the form from which TypeScript infers `rows.map(min)`. */
export function min(values: Iterable<number>): number;
export function min(...args: unknown[]): Integer {
  return extreme(args, 'min');
}

/**
 * The highest of some numbers.
 * @example
 * max(3, 1, 2) // 3
 */
export function max<T extends Integer>(first: T, ...others: T[]): Widened<T>;
/**
 * The most that an item is worth. For the item itself, use `maxBy`.
 * @example
 * max(['ab', 'c'], (word) => word.length) // 2
 */
export function max<Item, T extends Integer>(
  items: Iterable<Item>,
  worth: (item: Item, index: number) => T,
): Widened<T>;
/**
 * The highest of a list of any length. Throws if it is empty.
 * @example
 * max([3, 1, 2]) // 3
 */
export function max<T extends Integer>(values: Iterable<T>): Widened<T>;
/** The same, in the form from which TypeScript infers `rows.map(max)`. */
export function max(values: Iterable<number>): number;
export function max(...args: unknown[]): Integer {
  return extreme(args, 'max');
}

function extreme(args: unknown[], name: 'min' | 'max'): Integer {
  const worth = typeof args[1] === 'function' ? asCallback(args[1] as Worth) : undefined;
  const items = worth ? arrayOf(args[0] as Iterable<unknown>, name) : numbersIn(args, name);
  if (items.length === 0) throw new RangeError(`${name} needs at least one number`);
  const isLowest = name === 'min';
  let best: Integer = 0;
  for (let at = 0; at < items.length; at++) {
    const value = worth ? worth(items[at], at) : items[at];
    const isNumber = typeof value === 'number' && !Number.isNaN(value);
    if (!isNumber && typeof value !== 'bigint') throw wrongCall(`${name} needs numbers`, value);
    const isBetter = isLowest ? value < best : value > best;
    if (at === 0 || isBetter) best = value;
  }
  return best;
}
