// Calls that are habits from other libraries, and the proper calls that look like them.
import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';

const { bfs, blankGrid, dijkstra, grid, gridBfs, maxBy, memo, minBy, range, sortBy } = kit;
const { DOWN, RIGHT, turnLeft, turnRight, ValueMap, windows } = kit;

test.each([sortBy, minBy, maxBy])('$name refuses a comparator', (rank) => {
  const byOrder = (a, b) => (a < b ? -1 : 1);
  expect(() => rank(['b', 'a'], byOrder)).toThrow('not a comparator');
  const guarded = (a, b) => (!b ? 0 : a - b);
  expect(() => rank([2, 1], guarded)).toThrow('not a comparator');
  expect(() => rank([2, 1], (a, b, _c) => guarded(a, b))).toThrow('not a comparator');
  expect(() => rank([2, 1], memo(guarded))).toThrow('not a comparator');
  expect(() => rank(['b', 'a'], (a, b) => a.localeCompare(b))).toThrow('not a comparator');
});

test('a key may have a second parameter with a default', () => {
  const scaled = (n, scale = 1) => n * scale;
  expect(minBy([2, 1], scaled)).toBe(1);
  expect(maxBy(['a', 'bc'], kit.count)).toBe('bc');
  expect(minBy([DOWN, RIGHT], turnRight)).toEqual(DOWN);
  expect(maxBy('ab', grid('abb').count)).toBe('b');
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
const net = kit.graph(
  [
    ['a', 'b'],
    ['b', 'c'],
  ],
  { directed: true },
);
const counter = new kit.Counter('abb');
const typedCells = [Int32Array.of(0, 0), Int32Array.of(0, 1)];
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
  [() => net.distances('a'), 'get(from)'],
  [() => net.minCut('b', 'c'), 'all cuts'],
  [() => net.components('a'), 'flood'],
  [() => net.largestClique('a'), 'whole graph'],
  [() => net.countPaths('a', 'c', ['b']), 'via'],
  [() => net.longestPath('a', 'c', ['b']), 'avoid'],
  [
    () =>
      kit.graph([
        ['a', ['b']],
        ['b', null],
      ]),
    'write []',
  ],
  [
    () =>
      kit.graph([
        ['b', 'c'],
        ['a', ['b']],
      ]),
    'write []',
  ],
  [
    () =>
      kit.graph(
        new Map([
          [[0, 0], [[0, 1]]],
          [[0, 1], undefined],
        ]),
      ),
    'write []',
  ],
  [() => grid('ab').countAround([0, 0], '#', 8), 'diagonals'],
  [() => grid('ab').neighbours(0, 0, 8), 'diagonals'],
  [() => grid('ab').neighbours([0, 0], 8), 'diagonals'],
  [() => kit.around([0, 0], 8), 'diagonals'],
  [
    () =>
      grid('^>')
        .map((held) => held)
        .cells('^>v<'),
    'one character',
  ],
  [() => blankGrid(1, 1, '.').count('.#'), 'one character'],
  [() => new kit.Counter([...counter]), 'new ValueMap(entries)'],
  [() => new kit.Counter([['z', 1], ...counter.ranked()]), 'new ValueMap(entries)'],
  [() => counter.ranked(1), 'slice'],
  [() => new kit.Deque([1, 2]).pop(0), 'shift'],
  [() => bfs({ ...line, goal: () => true }).countBestPaths(1), 'goal'],
  [() => kit.regions([[0, 0]], kit.around, { diagonals: true }), 'let next'],
  [() => kit.regions(typedCells, kit.around), '[...point]'],
  [() => kit.flood(typedCells[0], grid('ab').neighbours), '[...point]'],
  [() => blankGrid(1, 1, new Date()), '.map(() => …)'],
])('%s says what to write', (code, message) => expect(code).toThrow(message));

test("a graph's methods can be passed on", () => {
  expect(bfs({ start: 'a', next: net.neighbours }).costs.get('c')).toBe(2);
  expect(net.nodes.flatMap(net.neighbours)).toEqual(['b', 'c']);
});

test('a graph may have both text and cells as its nodes', () => {
  const edges = [
    ['start', [0, 0]],
    [[0, 0], 'end'],
  ];
  expect(kit.graph(edges).longestPath('start', 'end')).toBe(2);
});

test('a grid of words is searched for any word', () => {
  const words = grid([['.', 'tree']]);
  expect([words.count('tree'), words.count('rock')]).toEqual([1, 0]);
});

test("a set's map passes the index", () => {
  expect(new kit.ValueSet('ab').map((letter, index) => letter + index)).toEqual(['a0', 'b1']);
  expect(new kit.ValueSet([1, 2]).map(range)).toEqual([[0], [0, 1]]);
});

test('each cell of a blank grid has a value of its own', () => {
  class Tile {
    sets = [new Set(), new Map([[1, []]]), new kit.Deque([[]]), new kit.UnionFind()];
  }
  const [[first, second]] = blankGrid(1, 2, new Tile()).rows;
  first.sets[0].add(1);
  first.sets[1].get(1).push(1);
  first.sets[2].at(0).push(1);
  first.sets[3].join(1, 2);
  expect(second).toStrictEqual(new Tile());
  expect([second.sets[2].at(0), second.sets[3].count]).toEqual([[], 0]);
});

test('other fields may be spread into a search', () => {
  expect(gridBfs({ ...maze, name: 'a', end: 1, goal: [0, 1] }).cost).toBe(1);
  expect(bfs({ ...line, end: 1, goal: undefined }).costs.size).toBe(1);
});

test('a number is an index only if a built-in passes it, whatever was called before', () => {
  const map = blankGrid(3, 3, '.');
  for (const call of [map.neighbours, kit.around, turnLeft, turnRight]) {
    const right = map.cells().map((cell) => call(cell));
    // So many calls that V8 inlines them.
    for (let round = 0; round < 300; round++) Array.from(map.cells(), call);
    expect(Array.from(map.cells(), call)).toEqual(right);
    for (const number of [0, 1, 2, 8]) {
      expect(() => call([1, 1], number)).toThrow(/diagonals|each turn/);
      expect(() => call([1, 1], number, true)).toThrow(/diagonals|each turn/);
      expect(() => Array.from([[1, 1]], (cell) => call(cell, number))).toThrow(/diagonals|turn/);
    }
  }
});

test.each([Array.from, (nodes) => new Set(nodes), (nodes) => new kit.ValueSet(nodes)])(
  'a graph refuses null beside lists of neighbours of any kind: %s',
  (listOf) => {
    const lists = { a: listOf(['b']), b: null };
    expect(() => kit.graph(Object.entries(lists))).toThrow('write [] for no neighbours');
  },
);

test('turns and look-ups work as callbacks', () => {
  expect([RIGHT, RIGHT].map(turnRight)).toEqual([DOWN, DOWN]);
  expect(Array.from([DOWN, DOWN, DOWN], turnLeft)).toEqual([RIGHT, RIGHT, RIGHT]);
  expect(Array.from([DOWN, DOWN], kit.around).flat()).toHaveLength(8);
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
