/** Up to, but not including, the end: `range(3)` is [0, 1, 2], and `range(9, 0, -4)` is [9, 5, 1]. */
export function range(
  ...bounds: [end: number] | [start: number, end: number, step?: number]
): number[] {
  const [start, end, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
  if (![start, end, step].every(Number.isSafeInteger) || step === 0) {
    throw new RangeError(
      `range needs whole numbers, and a step that is not 0: ${bounds.join(', ')}`,
    );
  }
  return Array.from(
    { length: Math.ceil((end - start) / step) },
    (_, index) => start + index * step,
  );
}

/** Each run of `size` neighbours: `windows([1, 2, 3], 2)` is [[1, 2], [2, 3]]. */
export function windows<T>(items: Iterable<T>, size: number): T[][] {
  const all = [...items];
  return range(all.length - checked(size, 1) + 1).map((start) => all.slice(start, start + size));
}

/** Cut into pieces of `size`, of which the last may be short: `chunks([1, 2, 3], 2)` is [[1, 2], [3]]. */
export function chunks<T>(items: Iterable<T>, size: number): T[][] {
  const all = [...items];
  return range(0, all.length, checked(size, 1)).map((start) => all.slice(start, start + size));
}

/** Side by side, as far as the shortest goes: `zip([1, 2], 'ab')` is [[1, 'a'], [2, 'b']]. */
export function zip<Row extends unknown[]>(
  ...columns: { [At in keyof Row]: Iterable<Row[At]> }
): Row[] {
  const iterators = columns.map((column: Iterable<unknown>) => column[Symbol.iterator]());
  const rows: Row[] = [];
  while (iterators.length > 0) {
    const steps = iterators.map((iterator) => iterator.next());
    if (steps.some(({ done }) => done)) break;
    rows.push(steps.map(({ value }): unknown => value) as Row);
  }
  return rows;
}

/** Every order, one at a time: `[...permutations([1, 2])]` is [[1, 2], [2, 1]]. */
export function* permutations<T>(items: Iterable<T>): Generator<T[], void> {
  const all = [...items];
  const order = range(all.length);
  for (;;) {
    yield order.map((at) => all[at]!);
    // The next in dictionary order: raise the last place that can rise, and sort what follows it.
    let place = order.length - 2;
    while (place >= 0 && order[place]! > order[place + 1]!) place--;
    if (place < 0) return;
    let higher = order.length - 1;
    while (order[higher]! < order[place]!) higher--;
    swap(order, place, higher);
    for (let low = place + 1, high = order.length - 1; low < high;) swap(order, low++, high--);
  }
}

/** Every choice of `size` items, one at a time: `[...combinations([1, 2, 3], 2)]` is [[1, 2], [1, 3], [2, 3]]. */
export function* combinations<T>(items: Iterable<T>, size: number): Generator<T[], void> {
  const all = [...items];
  if (checked(size, 0) > all.length) return;
  const chosen = range(size);
  for (;;) {
    yield chosen.map((at) => all[at]!);
    let place = size - 1;
    while (place >= 0 && chosen[place] === all.length - size + place) place--;
    if (place < 0) return;
    chosen[place]!++;
    while (++place < size) chosen[place] = chosen[place - 1]! + 1;
  }
}

/** Every two items, one pair at a time: `[...pairs('abc')]` is [['a', 'b'], ['a', 'c'], ['b', 'c']]. */
export function* pairs<T>(items: Iterable<T>): Generator<[T, T], void> {
  const all = [...items];
  for (let first = 0; first < all.length; first++) {
    for (let second = first + 1; second < all.length; second++) yield [all[first]!, all[second]!];
  }
}

/** The first item with the lowest score: `minBy(['ab', 'c'], (word) => word.length)` is 'c'. Throws if there is none. */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number | bigint): T {
  let best: { item: T; score: number | bigint } | undefined;
  for (const item of items) {
    const own = score(item);
    if (typeof own !== 'bigint' && Number.isNaN(Number(own)))
      throw new RangeError(`a score is ${own}`);
    if (!best || own < best.score) best = { item, score: own };
  }
  if (!best) throw new RangeError('there is no item to choose from');
  return best.item;
}

/** The first item with the highest score: `maxBy(['ab', 'c'], (word) => word.length)` is 'ab'. Throws if there is none. */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number | bigint): T {
  return minBy(items, (item) => -score(item));
}

function swap(items: number[], a: number, b: number): void {
  const first = items[a]!;
  items[a] = items[b]!;
  items[b] = first;
}

function checked(size: number, least: number): number {
  if (Number.isInteger(size) && size >= least) return size;
  throw new RangeError(`the size has to be a whole number from ${least} up, not ${size}`);
}
