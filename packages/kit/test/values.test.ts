import fc from 'fast-check';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import {
  afterSteps,
  bfs,
  Counter,
  equal,
  grid,
  groupBy,
  memo,
  range,
  ValueMap,
  ValueSet,
} from '../src/index.ts';

fc.configureGlobal({ seed: 13, numRuns: 100 });

const LEAVES = [
  0,
  -0,
  1,
  -1,
  2,
  12,
  0.5,
  2 ** 31,
  -(2 ** 31),
  2 ** 32,
  NaN,
  1n,
  2n ** 64n,
  '',
  '1',
  '1,2',
  'a\0',
  'a',
  -(2 ** 30) - 1,
  'x'.repeat(17_000),
  true,
  false,
  null,
  undefined,
];
/** At the limits of 16 bits. */
const edge = fc.constantFrom(-32769, -32768, -1, 0, 32767, 32768);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...LEAVES),
    fc.array(fc.integer({ min: -1, max: 2 }), { maxLength: 4 }),
    fc.array(fc.oneof(edge, fc.tuple(edge, edge)), { maxLength: 4 }),
    fc.constantFrom(Int8Array.of(1), Int32Array.of(1), Float64Array.of(0.5), BigInt64Array.of(1n)),
    fc.nat(2).map((last) => [...range(60), last]),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b'), tie('value')),
  ),
}));
const spelled = (key) =>
  inspect(key, {
    depth: null,
    maxStringLength: 9,
    sorted: true,
    breakLength: Infinity,
    compact: true,
  })
    .replaceAll('-0', '0')
    .replaceAll('[Object: null prototype] ', '');

test('a ValueMap does what a Map does with spelled-out keys, in the same order', () => {
  const change = fc.tuple(fc.constantFrom('set', 'set', 'delete', 'get', 'has'), value);
  fc.assert(
    fc.property(fc.array(change, { size: 'large', maxLength: 400 }), (changes) => {
      const [map, plain] = [new ValueMap(), new Map()];
      const seen = (result) => (typeof result === 'object' ? result.size : result);
      const results = changes.map(([method, key], item) =>
        seen(method === 'set' ? map.set(key, item) : map[method](key)),
      );
      expect(results).toEqual(
        changes.map(([method, key], item) => seen(plain[method](spelled(key), item))),
      );
      expect(Array.from(map, ([key, item]) => [spelled(key), item])).toEqual([...plain]);
    }),
    { numRuns: 30 },
  );
});

test('equal agrees with the spelling', () => {
  fc.assert(
    fc.property(value, value, (a, b) => void expect(equal(a, b)).toBe(spelled(a) === spelled(b))),
    { numRuns: 1000 },
  );
});

test('keys that only look alike are apart, and the order of fields is kept but does not count', () => {
  expect(new ValueSet([[1, 2], [12], ['1', 2], '1,2', [[1], 2], [1n, 2]]).size).toBe(6);
  expect(
    [
      ...new ValueSet([
        { b: 1, a: 2 },
        { a: 2, b: 1 },
      ]),
    ].map(Object.keys),
  ).toEqual([['b', 'a']]);
});

test('a window that slides over many keys keeps the right ones', () => {
  const window = new ValueSet();
  for (let n = 0; n < 20_000; n++)
    window.add([n, n % 2 ? 'odd' : 0]).delete([n - 3, n % 2 ? 0 : 'odd']);
  expect(window.map(([n]) => n)).toEqual([19_997, 19_998, 19_999]);
});

test.each([() => [1, 2], () => [[1], 'a'], () => ({ 0: [1] })])(
  'changing a key, before or after it is handed back, changes nothing: %s',
  (make) => {
    const key = make();
    const map = new ValueMap([[key, 'kept']]);
    for (const held of [key, ...map.keys()]) {
      if (Array.isArray(held[0])) held[0][0] = 9;
      else held[0] = 9;
    }
    expect([...map]).toEqual([[make(), 'kept']]);
    expect(map.get(make())).toBe('kept');
  },
);

test.each([new Set([1]), new Date(0), [() => 1], new WeakMap()])(
  '%o is refused as a key, and does no harm',
  (key) => {
    const set = new ValueSet([[1]]);
    expect(() => set.add(key)).toThrow('cannot be compared by value');
    expect([...set.add([2])]).toEqual([[1], [2]]);
  },
);

test('a key comes back with its classes, and with the order in which its sets were filled', () => {
  const many = range(60).reverse();
  const keys = [
    { seen: new ValueSet('ba'), bytes: Buffer.from('a') },
    { bytes: Buffer.from('b'), seen: new ValueSet('ab') },
    [new ValueMap([['a', 1]]), new ValueSet(many), 1],
    [new Counter('a'), new ValueSet(many.toReversed()), 2],
    [new Counter('ba'), new ValueSet([new ValueSet(many), grid('a')]), 3],
  ];
  const shown = (key) =>
    inspect([key, Object.values(key).map((part) => part.constructor.name)], { depth: null });
  const costs = bfs({ starts: keys, next: () => [] }).costs;
  for (const [key] of costs) Object.values(key).forEach((part) => part.clear?.());
  expect(Array.from(costs.keys(), shown)).toEqual(keys.map(shown));
});

test('copies of a set never change each other', () => {
  const change = fc.tuple(
    fc.constantFrom('add', 'add', 'delete', 'has', 'copy'),
    fc.nat(9),
    fc.nat(50),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 300, maxLength: 300 }), (changes) => {
      const all = [[new ValueSet(range(40)), new Set(range(40))]];
      for (const [method, which, value] of changes) {
        const [set, plain] = all[which % all.length];
        if (method === 'copy') all.push([set.copy(), new Set(plain)]);
        else for (const one of [set, plain]) one[method](value);
      }
      expect(all.map(([set]) => [...set].join())).toEqual(
        all.map(([, plain]) => [...plain].join()),
      );
    }),
    { numRuns: 10 },
  );
});

test('texts are found when there are too many for a native Map to be quick', () => {
  const texts = range(70_000).map((n) => (n % 1000 ? `t${n}` : `t${n}`.padEnd(200)));
  const set = new ValueSet(texts);
  const some = [0, 1, 69_000, 69_999].map((n) => texts[n]);
  const copy = set.copy();
  for (const text of some) set.delete(text);
  expect([some.filter(set.has, set), some.filter(copy.has, copy)]).toEqual([[], some]);
  for (const text of [...some, ...texts]) set.add(text);
  expect([set.size, [...set].slice(-4)]).toEqual([texts.length, some]);
});

test('a counter counts, ranks and never rounds', () => {
  const counts = new Counter('abb').add('c', 5);
  expect([counts.ranked().join(' '), counts.get('z'), counts.size]).toEqual(['c,5 b,2 a,1', 0, 3]);
  expect(() => counts.add('c', Number.MAX_SAFE_INTEGER)).toThrow('bigint');
});

test('memo calls once for equal arguments, also when the result is undefined', () => {
  fc.assert(
    fc.property(fc.array(fc.array(value, { maxLength: 2 })), (calls) => {
      const made = [];
      const remembered = memo((...args) => void made.push(spelled(args)));
      for (const args of [...calls, ...calls]) remembered(...args);
      expect(made).toEqual([...new Set(calls.map(spelled))]);
    }),
  );
  const fibonacci = memo((n) => (n < 2n ? n : fibonacci(n - 1n) + fibonacci(n - 2n)));
  expect(fibonacci(100n)).toBe(354224848179261915075n);
});

test('afterSteps is stepping, even with a step that works in place', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(7), { minLength: 8, maxLength: 8 }), fc.nat(40), (next, steps) => {
      let expected = 0;
      for (let taken = 0; taken < steps; taken++) expected = next[expected];
      expect(afterSteps([0], (state) => state.fill(next[state[0]]), steps)).toEqual([expected]);
    }),
  );
  expect(afterSteps(0, (n) => (n + 1) % 7, 10n ** 30n)).toBe(1);
});

test('grids, sets and maps are values, whatever their order', () => {
  const members = fc.array(value, { maxLength: 3 });
  fc.assert(
    fc.property(members, members, (a, b) => {
      const makers = [
        (all) => new ValueSet(all),
        (all) => new Counter(all),
        (all) => ({ in: [new ValueSet(all)] }),
      ];
      for (const make of makers) {
        const keys = new ValueSet([make(a), make(a.toReversed()), make(b)]);
        expect([keys.size, equal([...keys][0], make(a))]).toEqual([
          equal(make(a), make(b)) ? 1 : 2,
          true,
        ]);
      }
      const isSame = equal(
        [...new Set(a.map(spelled))].sort(),
        [...new Set(b.map(spelled))].sort(),
      );
      expect(equal(new ValueSet(a), new ValueSet(b))).toBe(isSame);
    }),
  );
  expect(new ValueSet([new ValueSet(range(999)), new ValueSet(range(999).reverse())]).size).toBe(1);
  expect(String(afterSteps(grid('ab\ncd'), (map) => map.rotate(), 1e12 + 1))).toBe('ca\ndb');
  expect(new ValueSet([grid('ab'), grid('ab'), grid('a\nb'), [['a', 'b']]]).size).toBe(3);
});

test('a pass goes on as a native one does, while its set is changed and renumbered', () => {
  const visits = (set) => {
    const seen = [];
    for (const n of set) {
      seen.push(n);
      for (const other of [n, n + 1, n + 3]) set.delete(other);
      if (n < 900) set.add(n + 500);
      if (n === 1001) set.clear();
    }
    return seen;
  };
  expect(visits(new ValueSet(range(300)))).toEqual(visits(new Set(range(300))));
});

test('sets combine, and items group, as filtering gives', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(9)), fc.uniqueArray(fc.nat(9)), (a, b) => {
      const set = new ValueSet(a);
      expect([
        [...set.union(b)],
        [...set.intersection(b)],
        [...set.difference(b)],
        [...set],
      ]).toEqual([
        [...new Set([...a, ...b])],
        a.filter((n) => b.includes(n)),
        a.filter((n) => !b.includes(n)),
        a,
      ]);
      expect(groupBy(a, (n) => [n % 2]).get([0]) ?? []).toEqual(a.filter((n) => n % 2 === 0));
    }),
  );
});

test('points are found as their box grows, shrinks in use, and meets strays', () => {
  const coordinate = fc.oneof(
    { weight: 200, arbitrary: fc.integer({ min: -9, max: 9 }) },
    { weight: 1, arbitrary: fc.constantFrom(2 ** 31 - 1, -(2 ** 31), 40) },
  );
  const change = fc.tuple(
    fc.constantFrom('add', 'add', 'add', 'delete', 'has'),
    coordinate,
    coordinate,
    fc.nat(9),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 600, maxLength: 600 }), (changes) => {
      const [set, plain] = [new ValueSet(), new Set()];
      const seen = (result) => result.size ?? result;
      const keys = changes.map(([, a, b, kind], at) =>
        kind === 0 ? a : kind === 1 ? [a, b, 0] : [a + (at >> 6), b],
      );
      expect(changes.map(([method], at) => seen(set[method](keys[at])))).toEqual(
        changes.map(([method], at) => seen(plain[method](String(keys[at])))),
      );
      expect(set.copy().map(String)).toEqual([...plain]);
    }),
    { numRuns: 15 },
  );
});
