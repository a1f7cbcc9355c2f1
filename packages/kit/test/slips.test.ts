// Calls that are habits from other libraries, and the proper calls that look like them.
import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';

const { bfs, blankGrid, dijkstra, grid, gridBfs, maxBy, memo, minBy, range, sortBy } = kit;
const { DOWN, RIGHT, turnLeft, turnRight, ValueMap, windows } = kit;

test.each([0, 2000])('a memo keeps the fields of a match beside %i items', (size) => {
  const remembered = memo(() => ['a12'.match(/(?<n>\d+)/), range(size)]);
  for (let call = 0; call < 3; call++) {
    const [match] = remembered();
    expect([match.groups.n, match.index]).toEqual(['12', 1]);
    Reflect.set(match.groups, 'n', 'spoiled');
  }
});

test('an async result that cannot be copied is worked out again', async () => {
  const remembered = memo(() => Promise.resolve([1, 2].values()));
  for (const items of await Promise.all(range(3).map(() => remembered()))) {
    expect([...items]).toEqual([1, 2]);
  }
});

test.each([sortBy, minBy, maxBy])('$name refuses a comparator', (rank) => {
  const byOrder = (a, b) => (a < b ? -1 : 1);
  expect(() => rank(['b', 'a'], byOrder)).toThrow('not a comparator');
  expect(() => rank(['b', 'a'], (a, b) => a.localeCompare(b))).toThrow('not a comparator');
});

test('a key may have a second parameter that it can do without', () => {
  const scaled = (n, scale) => n * (scale ?? 1);
  expect(minBy([2, 1], scaled)).toBe(1);
  expect(minBy(['10', '9'], parseInt)).toBe('9');
  expect(minBy(grid('ba').cells(), grid('ba').get)).toEqual([0, 1]);
  for (const key of [kit.sum, kit.product, kit.min, kit.max, kit.gcd, kit.lcm]) {
    expect(minBy([[3], [2]], key)).toEqual([2]);
  }
  expect(minBy(['3', '2'], kit.ints)).toBe('2');
});

test.each(['map', 'cells', 'find', 'count'])('%s refuses (value, row, column)', (name) => {
  expect(() => grid('ab')[name]((_, row, column) => row === column)).toThrow('[row, column]');
});

const maze = { grid: grid('ab'), start: [0, 0], open: () => true };
const line = { start: 0, next: () => [] };

test.each([
  [() => gridBfs({ ...maze, diagonals: true }), 'write bfs'],
  [() => gridBfs({ ...maze, end: [0, 1] }), 'write goal'],
  [() => bfs({ ...line, end: 1 }), 'write goal'],
  [() => dijkstra({ ...line, target: 1 }), 'write goal'],
  [() => turnRight(RIGHT, 180), 'each turn'],
  [() => windows([1, 2, 3], 2, 2), 'for a step'],
  [() => sortBy([1], Number, 'desc'), 'negate'],
  [() => new ValueMap().get('a', 0), '??'],
  [() => new ValueMap().get([1, 2], 0), '??'],
  [() => new ValueMap([[1, 1]]).get(2, 0), '??'],
  [() => grid('ab').get([0, 0], RIGHT), 'add(cell, way)'],
  [() => blankGrid(1, 1, 0).set([0, 0], 1, 2), 'set(cell, value)'],
])('%s says what to write', (code, message) => expect(code).toThrow(message));

test('other fields may be spread into a search', () => {
  expect(gridBfs({ ...maze, name: 'a', end: 1, goal: [0, 1] }).cost).toBe(1);
  expect(bfs({ ...line, end: 1, goal: undefined }).costs.size).toBe(1);
});

test('turns and look-ups work as callbacks', () => {
  expect([RIGHT, RIGHT].map(turnRight)).toEqual([DOWN, DOWN]);
  expect(Array.from([DOWN, DOWN, DOWN], turnLeft)).toEqual([RIGHT, RIGHT, RIGHT]);
  expect(maze.grid.cells().map(maze.grid.get)).toEqual(['a', 'b']);
  expect(new ValueMap([[[1, 2], 'a']]).get(1, 3)).toBeUndefined();
});

test('a copy of a grid shares its objects, and structuredClone parts them', () => {
  const lists = blankGrid(1, 1, []);
  expect(lists.copy().get(0, 0)).toBe(lists.get(0, 0));
  expect(lists.map((value) => structuredClone(value)).get(0, 0)).not.toBe(lists.get(0, 0));
});

// A few keys are kept in a list, and many in a table.
test.each([0, 3, 500])('a collection of %i keys goes into itself as it was before', (size) => {
  const collections = [
    { make: () => new kit.ValueSet(range(size)), add: (set, key) => set.add(key) },
    { make: () => new kit.Counter(range(size)), add: (counter, key) => counter.add(key) },
    {
      make: () => new ValueMap(range(size).map((n) => [n, n])),
      add: (map, key) => map.set(key, 1),
    },
  ];
  for (const { make, add } of collections) {
    for (const keyOf of [(itself) => itself, (itself) => [1, { itself }]]) {
      const actual = make();
      const expected = make();
      for (let round = 0; round < 3; round++) {
        add(actual, keyOf(actual));
        add(expected, keyOf(expected.copy()));
        expect(actual.size).toBe(size + round + 1);
        expect(actual.has(keyOf(actual))).toBe(false);
        expect(actual.has(keyOf(make()))).toBe(true);
        expect(JSON.stringify(actual)).toBe(JSON.stringify(expected));
      }
    }
  }
});

test('a counter refuses a default that it would ignore', () => {
  const letters = new kit.Counter('aab');
  expect(() => letters.get('z', 5)).toThrow('for a default');
  expect([letters.get('a', 5), letters.get('z', 0)]).toEqual([2, 0]);
  const cells = new kit.Counter([[1, 2]]);
  expect([cells.get(1, 2), cells.get(1, 3)]).toEqual([1, 0]);
});

test('cartesian takes a single list of cells as one list', () => {
  expect([...kit.cartesian([RIGHT, DOWN])]).toEqual([[RIGHT], [DOWN]]);
});

test.each([Uint8Array, Uint8ClampedArray, Int8Array, Uint32Array, Float32Array, Buffer])(
  'a point in a $name never wraps around',
  (Typed) => {
    const calls = [
      (point) => kit.around(point),
      (point) => kit.around(point, { diagonals: true }),
      (point) => [-1, 1].map((times) => kit.add(point, Array(point.length).fill(1), times)),
    ];
    for (const [call, axes, value] of kit.cartesian(calls, [1, 2, 3, 4], [0, 5, 127, 2 ** 24])) {
      const point = Typed.from(Array(axes).fill(value));
      const expected = call([...point]);
      const fits = expected.flat().every((number) => Typed.from([number])[0] === number);
      const actual = outcomeOf(() => call(point).map((other) => [...other]));
      if (actual instanceof Error && !fits) expect(actual.message).toContain('write [...point]');
      else expect(String(actual)).toBe(String(expected));
    }
  },
);

test('the neighbours of a typed point in space are found among typed keys', () => {
  const cubes = [Int32Array.of(0, 0, 0), Int32Array.of(0, 0, 1)];
  expect(kit.regions(cubes, kit.around)).toEqual([cubes]);
});

function outcomeOf(code) {
  try {
    return code();
  } catch (error) {
    return error;
  }
}
