// Each of these makes its results one at a time, in dictionary order, and can be gone through again.
import { checkNoMore } from '@p/io/for-kit';
import { checkIterable, checkSize } from './checks.ts';
import { Cursor, DONE, lazy, NoItems } from './lazy.ts';
import { range } from './sequences.ts';

/**
 * Changes the indices into those of the next result. It returns the first position that it has
 * changed, or FINISHED if there is no next result.
 */
type Advance = (indices: number[]) => number;

const FINISHED = -1;

/**
 * Every order in which the items can be put.
 * @example
 * [...permutations([1, 2])] // [[1, 2], [2, 1]]
 */
export function permutations<T>(items: Iterable<T>): Generator<T[], void> {
  if (arguments.length === 2) {
    throw new TypeError(
      'permutations takes no size; take those of each of combinations(items, size)',
    );
  }
  const all = [...checkIterable(items, 'permutations(items)')];
  const lists = all.map(() => all);
  return lazy(() => new Choices(lists, range(all.length), nextPermutation));
}

/**
 * Finds the last index that has a higher one after it, swaps it with the lowest such one, and puts
 * what follows in rising order: 0 2 3 1 becomes 0 3 2 1, and then 0 3 1 2.
 */
function nextPermutation(indices: number[]): number {
  let position = indices.length - 2;
  while (position >= 0 && indices[position]! > indices[position + 1]!) position--;
  if (position < 0) return FINISHED;
  let higher = indices.length - 1;
  while (indices[higher]! < indices[position]!) higher--;
  swap(indices, position, higher);
  // What follows is in falling order, so reversing it sorts it.
  for (let left = position + 1, right = indices.length - 1; left < right; left++, right--) {
    swap(indices, left, right);
  }
  return position;
}

/**
 * Every choice of `size` items.
 * @example
 * [...combinations([1, 2, 3], 2)] // [[1, 2], [1, 3], [2, 3]]
 */
export function combinations<T>(items: Iterable<T>, size: number): Generator<T[], void> {
  const all = [...checkIterable(items, 'combinations(items, size)')];
  checkSize(size, 0);
  if (size > all.length) return lazy(() => new NoItems());
  // Raises the last index that can still rise, and lets the later ones follow it: 0 3 4 becomes 1 2 3.
  const advance: Advance = (indices) => {
    let position = size - 1;
    while (position >= 0 && indices[position] === all.length - size + position) position--;
    if (position < 0) return FINISHED;
    indices[position]!++;
    for (let later = position + 1; later < size; later++) indices[later] = indices[later - 1]! + 1;
    return position;
  };
  const lists = range(size).map(() => all);
  return lazy(() => new Choices(lists, range(size), advance));
}

/**
 * The Cartesian product: every way to take one item from each list. Each list is an argument, so
 * for an array of lists, write `cartesian(...lists)`.
 * @example
 * [...cartesian([1, 2], 'ab')] // [[1, 'a'], [1, 'b'], [2, 'a'], [2, 'b']]
 */
export function cartesian<Row extends unknown[]>(
  ...lists: { [At in keyof Row]: Iterable<Row[At]> }
): Generator<Row, void> {
  const all = lists.map((list: Iterable<unknown>) => [
    ...checkIterable(list, 'cartesian(list, list)'),
  ]);
  if (all.some((list) => list.length === 0)) return lazy(() => new NoItems());
  // Counts like an odometer: an index that passes the end of its list goes back to 0, and carries.
  const advance: Advance = (indices) => {
    for (let position = all.length - 1; position >= 0; position--) {
      indices[position]!++;
      if (indices[position]! < all[position]!.length) return position;
      indices[position] = 0;
    }
    return FINISHED;
  };
  const rows = lazy(() => {
    const firstIndices = all.map(() => 0);
    return new Choices(all, firstIndices, advance);
  });
  return rows as Generator<Row, void>;
}

/**
 * Every choice of two items.
 * @example
 * [...pairs('abc')] // [['a', 'b'], ['a', 'c'], ['b', 'c']]
 */
export function pairs<T>(items: Iterable<T>): Generator<[T, T], void>;
export function pairs<T>(items: Iterable<T>, extra?: unknown): Generator<[T, T], void> {
  checkNoMore(extra, 'unlike cartesian, pairs takes one list');
  const all = [...checkIterable(items, 'pairs(items)')];
  return lazy(() => new Pairs(all));
}

/** Makes rows that have one item of each list: `row[position]` is `lists[position][indices[position]]`. */
class Choices<T> extends Cursor<T[]> {
  readonly #lists: T[][];
  readonly #indices: number[];
  readonly #advance: Advance;
  readonly #row: T[];
  #isDone = false;

  constructor(lists: T[][], indices: number[], advance: Advance) {
    super();
    this.#lists = lists;
    this.#indices = indices;
    this.#advance = advance;
    this.#row = indices.map((index, position) => lists[position]![index]!);
  }

  next(): IteratorResult<T[], void> {
    if (this.#isDone) return DONE;
    const row = this.#row;
    const indices = this.#indices;
    const value = row.slice();
    const firstChanged = this.#advance(indices);
    if (firstChanged === FINISHED) {
      this.#isDone = true;
    } else {
      for (let position = firstChanged; position < row.length; position++) {
        row[position] = this.#lists[position]![indices[position]!]!;
      }
    }
    return { value, done: false };
  }
}

class Pairs<T> extends Cursor<[T, T]> {
  readonly #all: T[];
  #first = 0;
  #second = 0;

  constructor(all: T[]) {
    super();
    this.#all = all;
  }

  /**
   * Even when it is done, this returns a pair, which nobody reads. With a single `return`, V8 can
   * avoid making the result and the pair at all.
   */
  next(): IteratorResult<[T, T], void> {
    const all = this.#all;
    this.#second++;
    if (this.#second >= all.length) {
      this.#first++;
      this.#second = this.#first + 1;
    }
    const done = this.#second >= all.length;
    const value = [all[done ? 0 : this.#first], all[done ? 0 : this.#second]];
    return { value, done } as IteratorResult<[T, T], void>;
  }
}

function swap(items: number[], a: number, b: number): void {
  const first = items[a]!;
  items[a] = items[b]!;
  items[b] = first;
}
