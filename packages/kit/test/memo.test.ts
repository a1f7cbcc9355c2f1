import { inspect } from 'node:util';
import { expect, test, vi } from 'vitest';
import * as kit from '../src/index.ts';

const { blankGrid, grid, memo, range, ValueMap, ValueSet } = kit;

class Box {
  items = [1];
  add() {
    this.items.push(2);
  }
}
class Tied {
  count = 0;
  add = () => this.count++;
}
class Labelled extends ValueSet {
  labels = [];
}
function ring() {
  const node = { value: 1 };
  return Object.assign(node, { next: { next: node } });
}
const HIDDEN = Symbol('hidden');
const shown = (result) => inspect(result, { depth: 6 });

test.each([
  [() => [2, 1], (result) => result.sort()],
  [() => ({ all: [1] }), (result) => result.all.push(2)],
  [() => ({ [HIDDEN]: [1] }), (result) => result[HIDDEN].push(2)],
  [() => Object.freeze([[1]]), (result) => result[0].push(2)],
  [() => 'a1'.match(/(?<n>\d)/), (result) => (result.groups.n = '2')],
  [() => new Date(0), (result) => result.setUTCHours(1)],
  [() => new Set([1]), (result) => result.delete(1)],
  [() => new Set([[1]]), (result) => [...result][0].push(2)],
  [() => new Map(), (result) => result.set(1, 1)],
  [() => new Map([[[1], 2]]), (result) => [...result.keys()][0].push(3)],
  [() => new Map([[1, [2]]]), (result) => result.get(1).push(3)],
  [() => new WeakMap(), (result) => result.set({}, 1)],
  [() => new WeakSet(), (result) => result.add({})],
  [() => new ValueSet([1]), (result) => result.clear()],
  [() => new ValueSet([1]), (result) => result.delete(1)],
  [() => new ValueSet(), (result) => result.add(1)],
  [() => new Labelled(), (result) => result.labels.push(1)],
  [() => new ValueMap([[1, [2]]]), (result) => result.get(1).push(3)],
  [() => new kit.Counter('a'), (result) => result.add('a')],
  [() => grid('ab'), (result) => result.set(0, 0, 'c')],
  [() => grid('ab'), (result) => result.paste(0, 0, grid('c'))],
  [() => grid('ab'), (result) => result.rows.push(['c', 'd'])],
  [() => grid('ab'), (result) => (result.rows[0][0] = 'c')],
  [() => blankGrid(1, 1, []), (result) => result.get(0, 0).push(1)],
  [() => new kit.Deque([[1]]), (result) => result.at(0).push(2)],
  ...['push', 'unshift', 'rotate'].map((name) => [() => new kit.Deque('abc'), (it) => it[name](1)]),
  ...['pop', 'shift'].map((name) => [() => new kit.Deque('a'), (result) => result[name]()]),
  [() => new kit.PriorityQueue().push(1, 1), (result) => result.pop()],
  [() => new kit.PriorityQueue(), (result) => result.push(1, 1)],
  [() => new kit.PriorityQueue().push([1], 1), (result) => result.copy().pop().push(2)],
  [() => new kit.UnionFind('ab'), (result) => result.join('a', 'b')],
  [() => kit.bfs({ start: 0, next: () => [] }), (result) => result.costs.set(0, 9)],
  [() => new Box(), (result) => result.add()],
  [() => new Tied(), (result) => result.add()],
  [() => Object.assign(() => 1, { seen: 0 }), (result) => result.seen++],
  [() => Object.assign(() => 1, { all: [] }), (result) => result.all.push(1)],
  [ring, (result) => result.next.next.value++],
])('each call gets the very result of %s, and %s throws', (make, change) => {
  const made = make();
  const remembered = memo(() => ({ made }));
  for (let call = 0; call < 2; call++) {
    expect(remembered().made).toBe(made);
    expect(() => change(made)).toThrow(/from a memo|read only|not extensible/);
    expect(shown(made)).toBe(shown(make()));
  }
});

test.each([
  [new ValueSet([1]), (set) => set.add(2)],
  [new kit.Counter('a'), (counter) => counter.add('a')],
  [grid('ab'), (map) => (map.rows[0][0] = 'c')],
  [new kit.Deque([1]), (deque) => deque.pop()],
  [new kit.PriorityQueue(), (queue) => queue.push(1, 1)],
  [new kit.UnionFind('ab'), (sets) => sets.join('a', 'b')],
])('a copy of a frozen %o is free to change', (value, change) => {
  const before = shown(value);
  const copy = memo(() => value)().copy();
  change(copy);
  expect([shown(value), shown(copy) === before]).toEqual([before, false]);
});

test('what a program has kept from before cannot change a frozen grid', () => {
  const map = grid('ab');
  const { rows, set } = map;
  const earlier = map.copy();
  memo((given) => [given])(map);
  expect(() => (rows[0][0] = 'c')).toThrow('read only');
  expect(() => set(0, 0, 'c')).toThrow('from a memo');
  earlier.set(0, 0, 'c');
  expect([map.rows === rows, String(map), String(earlier)]).toEqual([true, 'ab', 'cb']);
});

test('an object that is in many results is looked at only twice', () => {
  let looks = 0;
  const large = new Proxy({}, { getPrototypeOf: () => (looks++, Object.prototype) });
  const remembered = memo((n) => [n, large]);
  range(2).forEach((n) => remembered(n));
  const looksSoFar = looks;
  range(99).forEach((n) => remembered(n));
  expect([looksSoFar > 0, looks]).toEqual([true, looksSoFar]);
});

test('a getter is not called', () => {
  const from = (n) => ({
    n,
    get next() {
      return from(n + 1);
    },
  });
  expect(memo(from)(1).next.next.n).toBe(3);
});

test.each([
  [() => new Int32Array(3), (result) => result[2]++],
  [() => Float64Array.of(NaN, 1), (result) => result[1]++],
  [() => Buffer.from('a'), (result) => result[0]++],
  [() => new ArrayBuffer(1), (result) => new DataView(result).setInt8(0, 1)],
  [() => /a/g, (result) => result.test('a')],
])('the next call notices a change to %s', (make, change) => {
  const made = make();
  const inner = memo(() => ({ holder: { made } }));
  const outer = memo((n) => [n, inner().holder]);
  for (const n of [0, 1, 2, 2]) expect(outer(n)[1].made).toBe(made);
  change(made);
  for (const call of [inner, () => outer(0), () => outer(2), memo(() => made)]) {
    expect(call).toThrow('from a memo has been changed');
  }
});

test('a change is blamed only on the results that hold it', () => {
  const common = { rows: [[1]] };
  const remembered = memo((_n) => [common, new Uint8Array(1)]);
  remembered(1);
  remembered(2)[1][0] = 9;
  const other = memo(() => common);
  expect([other(), other(), remembered(1)[0]]).toEqual([common, common, common]);
  expect(() => remembered(2)).toThrow('has been changed');
});

test.each([0, 1, 2])('a change is noticed from each node of a cycle: node %i', (changed) => {
  const nodes = range(3).map(() => ({ bytes: new Uint8Array(1), links: [] }));
  nodes.forEach((node, at) => node.links.push({ to: nodes[(at + 1) % 3] }));
  const linksOf = memo((at) => nodes[at].links);
  range(3).forEach((at) => linksOf(at));
  nodes[changed].bytes[0]++;
  for (const at of range(3)) expect(() => linksOf(at)).toThrow('has been changed');
});

test('a chain of results looks at each typed array once while it is built', () => {
  const compare = vi.spyOn(Buffer, 'compare');
  const chain = memo((n) => (n ? { before: chain(n - 1), bytes: new Uint8Array(4) } : null));
  chain(500);
  chain(500);
  expect(compare).toHaveBeenCalledTimes(500);
  compare.mockRestore();
});

test('a function that is the result itself is frozen', () => {
  expect(() => memo(() => Object.assign(() => 1, { seen: 0 }))().seen++).toThrow('read only');
});

test('a pattern from a memo can be used again', () => {
  const pattern = memo((text) => new RegExp(text, 'g'));
  expect(range(2).map(() => 'aba'.replace(pattern('a'), ''))).toEqual(['b', 'b']);
});

test('a Map that was frozen by hand is refused, since it could still be changed', () => {
  expect(memo(() => Object.freeze(new Map()))).toThrow('Object.freeze');
});

test.each([() => [1].values(), function* () {}, async function* () {}, () => kit.pairs('ab')])(
  'an iterator is refused on every call: %s',
  async (make) => {
    const holder = [make()];
    const remembered = memo(() => holder);
    for (let call = 0; call < 3; call++) expect(remembered).toThrow('[...items]');
    await expect(memo(async () => [make()])()).rejects.toThrow('[...items]');
  },
);

test('what a promise gives is frozen before anyone sees it', async () => {
  const remembered = memo(async () => ({ later: Promise.resolve([1]), bytes: new Uint8Array(1) }));
  expect(remembered()).toBe(remembered());
  const result = await remembered();
  expect([result, await result.later].map(Object.isFrozen)).toEqual([true, true]);
  result.bytes[0]++;
  expect(remembered).toThrow('has been changed');
  await expect(memo(() => Promise.reject(new Error('its own')))()).rejects.toThrow('its own');
});

test('code that would ignore a change to a frozen object gets none', () => {
  const run = (code) => new Function('memo', code)(memo);
  expect(() => run('memo(() => ({ n: 0 }))().n++')).toThrow("'use strict'");
  expect(() => run("'use strict'; memo(() => ({ n: 0 }))().n++")).toThrow('read only');
  expect(run('return memo((n) => n + 1)(1)')).toBe(2);
});

test.each([
  (items, each) => items.map(each),
  (items, each) => new Set(items).forEach(each),
  (items, each) => new ValueSet([0, ...items]).difference([0]).map(each),
  (items, each) => new ValueSet(items).forEach(each),
  (items, each) => new ValueMap(items.entries()).forEach(each),
  (items, each) => Int32Array.from(items).map(each),
  (items, each) => grid([items]).map(each),
  (items, each) => grid([items]).count(each),
  ...[kit.sum, kit.product, kit.min, kit.max, kit.count, kit.groupBy],
])('as a callback, a memo gets the item alone: %s', (use) => {
  const calls = [];
  const each = memo((n, step = 1) => calls.push([n, step]));
  use([7, 7, 7], each);
  each(7);
  expect(calls).toEqual([[7, 1]]);
});

test('a memo gets the index if it declares one, and all that is passed by hand', () => {
  expect([7, 7].map(memo((n, index) => n + index))).toEqual([7, 8]);
  const total = memo((...numbers) => kit.sum(numbers));
  expect([total(1), total(1, 2), total(1, 2, 3)]).toEqual([1, 3, 6]);
});

test('a direct call keeps arguments that look like those of map', () => {
  const COINS = [1, 2, 5];
  const ways = memo((left, at = 0, coins = COINS) => {
    if (left <= 0 || at === coins.length) return left === 0 ? 1 : 0;
    return ways(left - coins[at], at, coins) + ways(left, at + 1, coins);
  });
  expect([ways(5, 2, COINS), ways(10), ways(5, 0, [5, 2, 1])]).toEqual([1, 10, 4]);
  expect([COINS.map(ways), ways(2, 1, COINS)]).toEqual([[1, 2, 4], 1]);
});

test.each([
  (each, args) => each(...args),
  (each, args) => each.call(null, ...args),
  (each, args) => each.apply(each, args),
  (each, args) => Reflect.apply(each, null, args),
  (each, args) => each.bind(null, ...args)(),
  (each, args) => args[2].map((item, at, list) => each(item, at, list))[0],
  (each, args) => new Function('each', 'args', 'return each(...args)')(each, args),
])('so does %s, also between calls by map', (call) => {
  const each = memo((n, at = 9, list = []) => `${n} ${at} ${list}`);
  for (let round = 0; round < 3; round++) {
    expect([call(each, [7, 0, [7]]), [7].map(each)]).toEqual(['7 0 7', ['7 9 ']]);
  }
});

test('map does not make its list part of a key', () => {
  let reads = 0;
  const items = new Proxy(Array(500).fill(7), { get: (list, key) => (reads++, list[key]) });
  let calls = 0;
  items.map(memo((_item) => ++calls));
  expect(calls).toBe(1);
  expect(reads).toBeLessThan(5 * 500);
});

test.each([
  ['grid', () => blankGrid(9, 9, 0), (map, n) => map.set([8, 8], n)],
  ['grid, through rows', () => blankGrid(9, 9, 0), (map, n) => (map.rows[8][8] = n)],
  ['grid of arrays', () => blankGrid(9, 9, [0]), (map, n) => (map.get([8, 8])[0] = n)],
  ['set', () => new ValueSet(range(99)), (set, n) => (n ? set.add(-1) : set.delete(-1))],
  ['map', () => new ValueMap(range(99).entries()), (map, n) => map.set(0, n)],
  ['map of arrays', () => kit.groupBy(range(99), Number), (map, n) => (map.get(0)[0] = n)],
  [
    'counter',
    () => new kit.Counter(range(99)),
    (counts, n) => counts.add(0, n + 1 - counts.get(0)),
  ],
])('a memo notices when a large %s changes, and when it changes back', (_, make, change) => {
  const value = make();
  let calls = 0;
  const callOf = memo((_value, _row) => ++calls);
  const seen = [0, 0, 1, 1, 0, 1].map((n) => (change(value, n), callOf(value, 7)));
  expect(seen).toEqual([1, 1, 2, 2, 1, 2]);
});

test('a grid that is in every key is read once', () => {
  let reads = 0;
  const row = new Proxy(range(99), { get: (cells, key) => (reads++, cells[key]) });
  const map = new (blankGrid(1, 1, 0).constructor)([row], false);
  const remembered = memo((_map, n) => n);
  for (const n of range(500)) remembered(map, n);
  // Its width is read for each key, and its cells are not.
  expect(reads).toBeLessThan(2 * 500);
});

test('a result may be a long chain of objects', () => {
  const last = { next: null };
  memo(() => range(50_000).reduce((next) => ({ next }), last))();
  expect(Object.isFrozen(last)).toBe(true);
});

test('a direct call keeps its arguments, also where it looks like the next one of a map or a find', () => {
  const list = [1, 2, 3];
  const placed = memo((item, at = 0, all = []) =>
    item === 1 && all.length === 0 ? placed(2, 1, list) : item + 10 * at,
  );
  expect(list.map(placed)).toEqual([12, 2, 3]);
  list.find(placed);
  expect(placed(2, 1, list)).toBe(12);
});
