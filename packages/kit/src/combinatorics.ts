// Each of these makes its results one at a time, in dictionary order, and can be gone through again.
import { checkNoMore } from '@p/io';
import { checkIterable, checkSize } from './checks.ts';
import { type Cursor, DONE, lazy, IteratorBase } from './lazy.ts';
import { range } from './sequences.ts';

/**
 * Every order.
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
  return lazy(
    () =>
      new Choices(
        all.map(() => all),
        range(all.length),
        nextPermutation,
      ),
  );
}

/** Raises the last place that can rise, and sorts what follows it. */
function nextPermutation(order: number[]): number {
  let place = order.length - 2;
  while (place >= 0 && order[place]! > order[place + 1]!) place--;
  if (place < 0) return -1;
  let higher = order.length - 1;
  while (order[higher]! < order[place]!) higher--;
  swap(order, place, higher);
  for (let low = place + 1, high = order.length - 1; low < high;) swap(order, low++, high--);
  return place;
}

/**
 * Every choice of `size` items.
 * @example
 * [...combinations([1, 2, 3], 2)] // [[1, 2], [1, 3], [2, 3]]
 */
export function combinations<T>(items: Iterable<T>, size: number): Generator<T[], void> {
  const all = [...checkIterable(items, 'combinations(items, size)')];
  if (checkSize(size, 0) > all.length) return lazy(() => [].values());
  const advance = (chosen: number[]): number => {
    let place = size - 1;
    while (place >= 0 && chosen[place] === all.length - size + place) place--;
    if (place < 0) return -1;
    for (let at = place, index = chosen[place]! + 1; at < size; at++) chosen[at] = index++;
    return place;
  };
  return lazy(
    () =>
      new Choices(
        range(size).map(() => all),
        range(size),
        advance,
      ),
  );
}

/**
 * The Cartesian product: every way to take one item from each list.
 * @example
 * [...cartesian([1, 2], 'ab')] // [[1, 'a'], [1, 'b'], [2, 'a'], [2, 'b']]
 */
export function cartesian<Row extends unknown[]>(
  ...lists: { [At in keyof Row]: Iterable<Row[At]> }
): Generator<Row, void> {
  const all = lists.map((list: Iterable<unknown>) => [
    ...checkIterable(list, 'cartesian(list, list)'),
  ]);
  if (all.some(({ length }) => length === 0)) return lazy(() => [].values());
  const advance = (chosen: number[]): number => {
    let place = all.length - 1;
    while (place >= 0 && ++chosen[place]! === all[place]!.length) chosen[place--] = 0;
    return place;
  };
  return lazy(
    () =>
      new Choices(
        all,
        all.map(() => 0),
        advance,
      ) as Cursor<Row>,
  );
}

/**
 * Every two items.
 * @example
 * [...pairs('abc')] // [['a', 'b'], ['a', 'c'], ['b', 'c']]
 */
export function pairs<T>(items: Iterable<T>): Generator<[T, T], void>;
export function pairs<T>(items: Iterable<T>, extra?: unknown): Generator<[T, T], void> {
  checkNoMore(extra, 'unlike cartesian, pairs takes one list');
  const all = [...checkIterable(items, 'pairs(items)')];
  return lazy(() => new Pairs(all));
}

/** An index into a list for each place. `advance` returns the first place that it has changed, or -1 at the end. */
class Choices<T> extends IteratorBase implements Cursor<T[]> {
  readonly #lists: T[][];
  readonly #indices: number[];
  readonly #advance: (indices: number[]) => number;
  readonly #row: T[];
  #isDone = false;

  constructor(lists: T[][], indices: number[], advance: (indices: number[]) => number) {
    super();
    this.#lists = lists;
    this.#indices = indices;
    this.#advance = advance;
    this.#row = indices.map((index, place) => lists[place]![index]!);
  }

  next(): IteratorResult<T[], void> {
    if (this.#isDone) return DONE;
    const row = this.#row,
      indices = this.#indices;
    const value = row.slice();
    const changed = this.#advance(indices);
    if (changed < 0) this.#isDone = true;
    else
      for (let place = changed; place < row.length; place++)
        row[place] = this.#lists[place]![indices[place]!]!;
    return { value, done: false };
  }
}

class Pairs<T> extends IteratorBase implements Cursor<[T, T]> {
  readonly #all: T[];
  #first = 0;
  #second = 0;

  constructor(all: T[]) {
    super();
    this.#all = all;
  }

  /** The result has one form to the end, where its pair means nothing. So V8 need not allocate either. */
  next(): IteratorResult<[T, T], void> {
    const all = this.#all;
    if (++this.#second >= all.length) this.#second = ++this.#first + 1;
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
