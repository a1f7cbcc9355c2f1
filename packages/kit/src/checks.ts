// Checks of arguments, since a day's code runs without a check of its types. A check that passes costs
// only a comparison or two. `call` is for the message, and shows the proper call: `windows(items, size)`.
import { describe, wrongCall } from '@p/io/for-kit';

export function checkIterable<T>(items: Iterable<T>, call: string): Iterable<T> {
  if (typeof items?.[Symbol.iterator] === 'function') return items;
  throw wrongCall(`${call} needs a list`, items);
}

/** The items as an array to read. If they are one already, it is not copied. */
export function arrayOf<T>(items: Iterable<T>, call: string): readonly T[] {
  return Array.isArray(items) ? (items as T[]) : [...checkIterable(items, call)];
}

export function checkFunction(given: unknown, call: string): void {
  if (typeof given !== 'function') throw wrongCall(`${call} needs a function`, given);
}

/**
 * Refuses any argument after the last one. Unlike `checkNoMore`, it refuses a number too, so it is
 * for functions that nobody passes to `map`.
 */
export function checkLast(extra: unknown, call: string, advice: string): void {
  if (extra === undefined) return;
  throw new TypeError(`${call} cannot also take ${describe(extra)}; ${advice}`);
}

export function checkSize(size: number, least: number): number {
  if (Number.isInteger(size) && size >= least) return size;
  throw new RangeError(wrongCall(`the size is a whole number from ${least} up`, size).message);
}

/**
 * For a call whose arguments may be any values, so that only their count shows a mistake such as
 * `seen.add(row, column)`. Callers first test `arguments.length` themselves, because passing
 * `arguments` on makes V8 build that object.
 */
export function checkArgumentCount(args: ArrayLike<unknown>, count: number, call: string): void {
  if (withoutCallbackExtras(Array.from(args)).length === count) return;
  const advice = args.length > count ? '; numbers that belong together go in an array' : '';
  const given = args.length === 1 ? '1 argument' : `${args.length} arguments`;
  throw new TypeError(`write ${call}, which cannot take ${given}${advice}`);
}

/**
 * `map`, `reduce` and `forEach` call their callback with two more arguments: the item's index and
 * the collection. This drops the last two arguments if that is what they are.
 */
export function withoutCallbackExtras<T>(args: T[]): T[] {
  if (args.length < 3) return args;
  const collection = args[args.length - 1];
  if (typeof collection !== 'object' || collection === null) return args;
  const index = args[args.length - 2];
  const item = args[args.length - 3];
  // A set gives the item again in place of an index.
  const isCallback =
    'size' in collection
      ? Object.is(index, item)
      : typeof index === 'number' && Object.is((collection as unknown[])[index], item);
  return isCallback ? args.slice(0, -2) : args;
}

/** For a function of any count of numbers, which may also come as one list. */
export function numbersIn<T>(args: (T | Iterable<T>)[], call: string): readonly T[] {
  const given = withoutCallbackExtras(args);
  const isOneList = given.length === 1 && typeof given[0] === 'object';
  return isOneList ? arrayOf(given[0] as Iterable<T>, call) : (given as T[]);
}
