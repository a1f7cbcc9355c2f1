// Code that looks right, and could give a wrong value without an error.
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';

const { add, around, bfs, Counter, dijkstra, equal, grid, range, ValueSet } = kit;
const twice = (items) => [[...items].length, [...items].length];
const ordered = (items, steps) => kit.topologicalOrder(items, (item) => steps.get(item) ?? []);
const CHAIN = new Map([
  ['a', ['b']],
  ['b', ['c']],
]);

test.each([
  [() => around([1, 2, 3]).length, 6],
  [() => [...'^>v<'].map(kit.direction).reduce(add, [0, 0]), [0, 0]],
  [() => [[4, 6, 10].reduce(kit.gcd), [1, 2].map(range)], [2, [[0], [0, 1]]]],
  [() => kit.solveLinear([[2, 3]]).flatMap((x) => [Number(x), `${x}`]), [1.5, '3/2']],
  [() => new ValueSet(kit.solveLinear([[2, 3]])).map(Number), [1.5]],
  [() => ordered(CHAIN.keys(), CHAIN), ['a', 'b', 'c']],
  [() => ordered(['a'], CHAIN), ['a']],
  [
    () => [kit.pairs('abc'), kit.permutations('ab'), new ValueSet('a').keys()].flatMap(twice),
    [3, 3, 2, 2, 1, 1],
  ],
  [() => new Counter(new Counter('abb')).get('b'), 2],
  [() => grid('   \n S \n   ', { pad: ' ' }).find('S'), [1, 1]],
  [() => grid('   \n S \n   ').find('S'), [1, 1]],
  [() => grid('ab\n  ').height, 1],
  [
    () => [`${new ValueSet([[1, 2]])}`, JSON.stringify(new Counter('a'))],
    ['[[1, 2]]', '[["a",1]]'],
  ],
  [() => [...new kit.Deque([1]).push(...[]).unshift(...[])], [1]],
  [() => new ValueSet([[1, 2]]).has(1, 2), true],
  [
    () => {
      const { costs } = kit.gridBfs({ grid: grid('..#'), start: [0, 0], open: (to) => to !== '#' });
      return [costs.get(0, 1), costs.get(0, 2)];
    },
    [1, undefined],
  ],
  [
    () => [[[3, 1], [2]].map(kit.max), [3, 1].reduce(kit.min), kit.max(range(200_000))],
    [[3, 2], 1, 199_999],
  ],
  [() => [[1, 2], [3]].map(kit.count), [2, 1]],
  [() => ((set) => [[1], [2]].filter(set.has, set))(new ValueSet([[2]])), [[2]]],
])('%s gives the right value', (code, value) => expect(code()).toEqual(value));

test.each([
  [() => kit.turnRight([1, 0, 5]), '[row, column]'],
  [() => kit.draw([[0, 0, 1]]), '[row, column]'],
  [() => grid('ab').get([0, 0, 1]), '[row, column]'],
  [() => kit.merge([[3, -5]]), 'uints'],
  [() => kit.subtract([[0, 9]], [[5, 2]]), 'uints'],
  [() => kit.crt([[1, 2, 3]]), 'pairs'],
  [() => Number(kit.solveLinear([[1n, 2n ** 60n]])[0]), 'numerator'],
  [() => ordered([...CHAIN.keys()], CHAIN), 'add it'],
  [() => grid('ab').set([0, 0], undefined), 'character'],
  [() => grid('SE').cells('SE'), 'one character'],
  [() => bfs({ start: 0, next: () => [] }).countBestPaths(), 'goal'],
  [() => new kit.PriorityQueue().push('a'), 'priority'],
  [() => new ValueSet().add(1, 2), 'in an array'],
  [() => kit.sortBy(['10', '9'], (text) => text), 'Number(text)'],
  [() => kit.minBy([1, 2], (n) => (n > 1 ? [n] : n)), 'one type'],
  [() => kit.max([]), 'at least one'],
  [() => kit.transpose([[1, 2], [3]]), 'zip'],
  [() => kit.graph(Object.entries({ 1: [2] })), 'one type'],
])('%s says what to write', (code, message) => expect(code).toThrow(message));

test.each(
  [
    grid('a'),
    new ValueSet([1]),
    new Counter('a'),
    new kit.Deque([1]),
    new kit.PriorityQueue(),
    new kit.UnionFind(),
    kit.graph([[1, 2]]),
    kit.pairs('ab'),
  ].map((thing) => [thing]),
)('a Worker does not get an empty object in silence: %#', (thing) => {
  expect(() => structuredClone(thing)).toThrow('cannot go to a Worker');
});

test('a sequence that was begun by hand goes on in a loop', () => {
  const pairs = kit.pairs('abc');
  expect([pairs.next().value, ...pairs].join(' ')).toBe('a,b a,c b,c');
});

test("changing a search's costs does not change its paths", () => {
  const paths = bfs({ start: 0, next: (n) => (n < 2 ? [n + 1] : []) });
  paths.costs.set(2, 9).delete(1);
  expect([paths.path(2), [...paths.costs.values()]]).toEqual([
    [0, 1, 2],
    [0, 9],
  ]);
});

test('paths tie although their costs round differently', () => {
  const steps = [
    [0, 1, 1],
    [1, 1, Math.SQRT2],
  ];
  const next = ([row, column]) =>
    steps.map(([down, right, cost]) => [[row + down, column + right], cost]);
  expect(dijkstra({ start: [0, 0], next, goal: (at) => equal(at, [5, 10]) }).countBestPaths()).toBe(
    252n,
  );
});

test.each(['bfs', 'dijkstra', 'A*'])('%s answers for the grid as it was searched', (kind) => {
  const map = grid('E.S.E');
  const route = { start: map.find('S'), goal: (at) => map.get(at) === 'E' };
  const next = (at) => map.neighbours(at).filter((to) => map.get(to) !== '#');
  const estimate = kind === 'A*' ? (at) => 2 - Math.abs(at[1] - 2) : undefined;
  const paths =
    kind === 'bfs'
      ? bfs({ ...route, next })
      : dijkstra({ ...route, estimate, next: (at) => next(at).map((to) => [to, 1]) });
  for (const cell of map.cells()) map.set(cell, '#');
  expect(paths.countBestPaths()).toBe(2n);
});

test.each([
  [grid('ab\ncd'), 'ab\ncd'],
  [new kit.PriorityQueue().push('b', 2).push('a', 1), "[ [ 'a', 1 ], [ 'b', 2 ] ]"],
  [new kit.UnionFind('a'), "[ [ 'a' ] ]"],
  [kit.graph([[1, 2]]), 'Map(2) { 1 => [ 2 ], 2 => [ 1 ] }'],
  [
    bfs({ start: 1, next: (n) => [n + 1], goal: (n) => n === 2 }),
    '{ cost: 1, path: [ 1, 2 ], visited: 2 }',
  ],
])('console.log shows contents: %#', (thing, shown) => expect(inspect(thing)).toBe(shown));
