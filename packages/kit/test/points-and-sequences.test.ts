import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';

fc.configureGlobal({ seed: 13, numRuns: 100 });

const { range } = kit;
const small = fc.integer({ min: -9, max: 9 });
const items = fc.array(small, { maxLength: 5 });

test('intervals hold the numbers that sets would, in order and apart', () => {
  const intervals = fc.array(
    fc.tuple(small, small).map((ends) => ends.sort((a, b) => a - b)),
    { maxLength: 5 },
  );
  const holds = (list, n) => list.some(([start, end]) => start <= n && n < end);
  const runsOf = (isIn) =>
    range(-9, 10)
      .filter((n) => isIn(n) && !isIn(n - 1))
      .map((start) => [start, range(start, 11).find((n) => !isIn(n))]);
  fc.assert(
    fc.property(intervals, intervals, (a, b) => {
      expect(kit.merge(a)).toEqual(runsOf((n) => holds(a, n)));
      expect(kit.intersect(a, b)).toEqual(runsOf((n) => holds(a, n) && holds(b, n)));
      expect(kit.subtract(a, b)).toEqual(runsOf((n) => holds(a, n) && !holds(b, n)));
    }),
  );
});

test('permutations, combinations and pairs are what recursion gives', () => {
  const orders = (all) =>
    all.length
      ? all.flatMap((item, at) => orders(all.toSpliced(at, 1)).map((rest) => [item, ...rest]))
      : [[]];
  const choices = (all, size) =>
    size
      ? all.flatMap((item, at) =>
          choices(all.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
        )
      : [[]];
  fc.assert(
    fc.property(items, fc.nat(6), (all, size) => {
      expect([...kit.permutations(all)]).toEqual(orders(all));
      expect([...kit.combinations(all, size)]).toEqual(choices(all, size));
      expect([...kit.pairs(all)]).toEqual(choices(all, 2));
    }),
  );
  expect(kit.permutations(range(50)).next().value).toEqual(range(50));
});

test('windows, chunks, zip, minBy and maxBy are what indexing gives', () => {
  fc.assert(
    fc.property(items, items, fc.integer({ min: 1, max: 6 }), (all, others, size) => {
      const runs = all.map((_, at) => all.slice(at, at + size));
      expect(kit.windows(all, size)).toEqual(runs.filter(({ length }) => length === size));
      expect(kit.chunks(all, size)).toEqual(runs.filter((_, at) => at % size === 0));
      expect(kit.zip(all, others)).toEqual(
        all.slice(0, others.length).map((item, at) => [item, others[at]]),
      );
      if (all.length === 0) return void expect(() => kit.minBy(all, Math.abs)).toThrow('no item');
      expect([kit.min(all), kit.max(...all)]).toEqual([Math.min(...all), Math.max(...all)]);
      expect(kit.minBy(all, Math.abs)).toBe(all.toSorted((a, b) => Math.abs(a) - Math.abs(b))[0]);
      expect(kit.maxBy(all, Math.abs)).toBe(all.toSorted((a, b) => Math.abs(b) - Math.abs(a))[0]);
    }),
  );
  expect([range(3), range(2, 1), range(9, 0, -4)]).toEqual([[0, 1, 2], [], [9, 5, 1]]);
});

test('sortBy is a stable sort, for short lists and long, by any kind of key', () => {
  const keys = [
    ([a]) => a,
    ([a, b]) => [a, b],
    ([a, b]) => [a * 2 ** 40, b * 2 ** 40],
    ([a, b]) => [a / 4, [BigInt(b)]],
    ([a, b]) => [a > 0, a, String.fromCharCode(110 + b)],
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(small, small), { maxLength: 120, size: 'max' }), (all) => {
      const numbered = all.map((pair, at) => [...pair, at]);
      keys.forEach((key, kind) => {
        const sorted = numbered.toSorted((a, b) => a[0] - b[0] || (kind > 0 ? a[1] - b[1] : 0));
        expect(kit.sortBy(numbered, key).join(' ')).toBe(sorted.join(' '));
        if (all.length > 0) expect(kit.minBy(numbered, key)).toBe(sorted[0]);
      });
    }),
    { numRuns: 30 },
  );
});

test('sortBy sorts a long list whose first key is an empty tuple', () => {
  const lists = [[], ...range(60, 0, -1).map((n) => [n])];
  expect(kit.sortBy(lists, (list) => list).flat()).toEqual(range(1, 61));
});

test('directions turn clockwise, in every spelling', () => {
  for (const signs of ['^>v<', 'URDL', 'nesw'])
    expect([...signs].map(kit.direction)).toEqual(kit.DIRECTIONS);
  expect(kit.DIRECTIONS.map(kit.turnRight)).toEqual([kit.RIGHT, kit.DOWN, kit.LEFT, kit.UP]);
  expect(kit.DIRECTIONS.map(kit.turnLeft)).toEqual([kit.LEFT, kit.UP, kit.RIGHT, kit.DOWN]);
  expect(kit.draw(kit.EIGHT_DIRECTIONS)).toBe('###\n#.#\n###');
  expect(() => kit.direction('x')).toThrow('found "x"');
});

test('points add, and measure their distance', () => {
  const point = fc.tuple(small, small);
  fc.assert(
    fc.property(point, point, (a, b) => {
      const [down, right] = kit.add(a, b, -1);
      expect(kit.add(b, [down, right])).toEqual(a);
      expect(kit.manhattan(a, b)).toBe(Math.abs(down) + Math.abs(right));
      expect(kit.squaredDistance(a, b)).toBe(down * down + right * right);
      expect(kit.around(a)).toEqual(kit.DIRECTIONS.map((way) => kit.add(a, way)));
    }),
  );
  expect(() => kit.squaredDistance([0], [1e9])).toThrow('bigint');
  expect(
    kit.draw([
      [-1, 5],
      [0, 7],
    ]),
  ).toBe('#..\n..#');
});

test('the Cartesian product is what nested loops give', () => {
  fc.assert(
    fc.property(fc.array(fc.array(small, { maxLength: 3 }), { maxLength: 3 }), (lists) => {
      const rows = lists.reduce(
        (rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])),
        [[]],
      );
      expect([...kit.cartesian(...lists)]).toEqual(rows);
    }),
  );
});

test('the points around one are those a step away, in any number of dimensions', () => {
  fc.assert(
    fc.property(fc.array(small, { minLength: 1, maxLength: 4 }), (point) => {
      const cube = [...kit.cartesian(...point.map((at) => [at - 1, at, at + 1]))];
      const within = (most) =>
        cube
          .filter((other) => kit.manhattan(other, point) > 0 && kit.manhattan(other, point) <= most)
          .sort();
      expect([kit.around(point).sort(), kit.around(point, { diagonals: true }).sort()]).toEqual([
        within(1),
        within(4),
      ]);
    }),
  );
});

test('a polygon has the cells that a test of each finds', () => {
  const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const corner = fc.tuple(small, small);
  fc.assert(
    fc.property(corner, corner, corner, (a, b, c) => {
      const turn = cross(a, b, c);
      fc.pre(turn !== 0);
      const isIn = (cell) =>
        [
          [a, b],
          [b, c],
          [c, a],
        ].every((side) => cross(...side, cell) * turn >= 0);
      expect(kit.cellsWithin([a, b, c, a])).toBe(
        [...kit.cartesian(range(-9, 10), range(-9, 10))].filter(isIn).length,
      );
      expect(kit.polygonArea([a, b, c])).toBe(Math.abs(turn) / 2);
    }),
  );
  expect(() =>
    kit.cellsWithin([
      [0, 0],
      [0, 1e9],
      [1e9, 0],
    ]),
  ).toThrow('2^53');
});

test('the rotations are the 24 that do not mirror', () => {
  const axes = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map(kit.rotations);
  const matrices = kit.zip(...axes);
  const determinant = ([a, b, c]) =>
    kit.sum(
      range(3),
      (i) => a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]),
    );
  expect([new kit.ValueSet(matrices).size, new Set(matrices.map(determinant))]).toEqual([
    24,
    new Set([1]),
  ]);
});

test('boxes overlap in the cells that they share', () => {
  const side = fc.tuple(fc.nat(4), fc.nat(4)).map(([start, length]) => [start, start + length]);
  const box = fc.tuple(side, side, side);
  const cellsOf = (box) =>
    new kit.ValueSet(box ? kit.cartesian(...box.map((side) => range(...side))) : []);
  fc.assert(
    fc.property(box, box, (a, b) => {
      expect([...cellsOf(kit.overlap(a, b))]).toEqual([...cellsOf(a).intersection(cellsOf(b))]);
      expect(kit.volume(a)).toBe(cellsOf(a).size);
    }),
  );
});

test('a deque does what an array does', () => {
  const change = fc.tuple(
    fc.constantFrom('push', 'push', 'unshift', 'pop', 'shift', 'rotate', 'at'),
    small,
  );
  fc.assert(
    fc.property(fc.array(change, { size: 'medium' }), (changes) => {
      const [deque, plain] = [new kit.Deque(), []];
      plain.rotate = (steps) => plain.unshift(...plain.splice(kit.mod(-steps, plain.length || 1)));
      for (const [method, value] of changes) {
        const args = method === 'pop' || method === 'shift' ? [] : [value];
        const [ours, theirs] = [deque[method](...args), plain[method](...args)];
        if (ours !== deque) expect(ours).toBe(theirs);
      }
      expect([...deque]).toEqual([...plain]);
    }),
  );
});
