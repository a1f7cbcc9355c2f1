import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';

const { blankGrid, memo, range, ValueMap, ValueSet } = kit;

class Box {
  items = [1];
  add() {
    this.items.push(2);
  }
}
class Secret {
  #count = 0;
  add() {
    this.#count++;
  }
  [inspect.custom]() {
    return this.#count;
  }
}
class Tied {
  count = 0;
  add = () => this.count++;
}
function ring() {
  const node = { value: 1 };
  return Object.assign(node, { next: { next: node } });
}

const RESULTS = [
  [() => ({ all: [1] }), (result) => result.all.push(2)],
  [() => new Int32Array(3), (result) => result[0]++],
  [() => Buffer.from('a'), (result) => result[0]++],
  [() => new Date(0), (result) => result.setTime(result.getTime() + 1)],
  [() => new Set([[1]]), (result) => [...result][0].push(2)],
  [() => new Map([[[1], [2]]]), (result) => [...result][0].forEach((part) => part.push(3))],
  [() => new Map(), (result) => result.set(result.size, 1)],
  [() => new ValueSet([1]), (result) => result.clear()],
  [() => new ValueMap([[1, [2]]]), (result) => result.get(1).push(3)],
  [() => new kit.Counter('a'), (result) => result.add('a')],
  [() => kit.grid('ab'), (result) => result.paste(0, 0, kit.grid('c'))],
  [() => kit.grid('ab'), (result) => result.rows.push(['c', 'd'])],
  [() => blankGrid(1, 1, []), (result) => result.get(0, 0).push(1)],
  [() => new kit.Deque([[1]]), (result) => result.pop().push(2)],
  [() => new kit.PriorityQueue().push([1], 1), (result) => result.pop().push(2)],
  [() => new kit.UnionFind('ab'), (result) => result.join('a', 'b')],
  [() => kit.bfs({ start: 0, next: () => [] }), (result) => result.costs.set(0, 9)],
  [() => new Box(), (result) => result.add()],
  [() => new Secret(), (result) => result.add()],
  [() => new Tied(), (result) => result.add()],
  [() => [1, 2].values(), (result) => result.next()],
  [() => kit.pairs('abc'), (result) => result.next()],
  [ring, (result) => result.next.next.value++],
];

test.each(RESULTS)('what a memo remembers cannot be changed through %s', (make, change) => {
  const shown = (result) => inspect(result, { depth: 6 });
  for (const size of [0, 2000]) {
    const remembered = memo(() => [make(), range(size)]);
    for (let call = 0; call < 3; call++) {
      const [result] = remembered();
      expect(shown(result)).toBe(shown(make()));
      try {
        change(result);
      } catch (error) {
        // Only what is shared may refuse.
        expect([Object.isFrozen(result), error.name]).toEqual([true, 'TypeError']);
      }
    }
  }
});

test('a large result is shared, and a copy of it is free to change', () => {
  const large = memo(() => new ValueSet(range(2000)));
  large();
  expect(large()).toBe(large());
  expect(() => large().clear()).toThrow('make a copy');
  expect([large().copy().add(-1).size, large().size]).toEqual([2001, 2000]);
});

test("a native map that comes as a copy still knows the player's objects", () => {
  const node = { name: 'a' };
  const distances = memo(() => new Map([[node, 5]]));
  expect(range(3).map(() => distances().get(node))).toEqual([5, 5, 5]);
});

test("a promise's result is kept safe too", async () => {
  const remembered = memo(async () => [1]);
  for (let call = 0; call < 3; call++) expect((await remembered()).push(2)).toBe(2);
});

test('a memo that can keep nothing says so before it takes for ever', () => {
  const grow = memo((n) => (n === 0 ? new Secret() : grow(n - 1) && grow(n - 1)));
  expect(() => grow(99)).toThrow('cannot be copied');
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
  class Link {
    next?: Link;
  }
  const chain = memo(() => {
    const links = range(20_000).map(() => new Link());
    links.forEach((link, at) => (link.next = links[at + 1]));
    return links;
  });
  chain();
  expect(chain()[0].next === chain()[1]).toBe(true);
});

test('a cycle through a map leads back to its copy', () => {
  const remembered = memo(() => {
    const map = new ValueMap();
    return map.set(1, { map });
  });
  remembered();
  expect(remembered().get(1).map === remembered()).toBe(true);
});

test('a bound method works on the result that it came with', () => {
  class Bound extends Box {
    add = Box.prototype.add.bind(this);
  }
  const remembered = memo(() => new Bound());
  for (let call = 0; call < 3; call++) {
    const result = remembered();
    result.add();
    expect(result.items).toEqual([1, 2]);
  }
});

test.each([kit.Deque, kit.PriorityQueue, kit.UnionFind, ValueSet])(
  'a result keeps its subclass of $name',
  (Base) => {
    class Own extends Base {}
    const remembered = memo(() => new Own());
    remembered();
    expect(remembered()).toBeInstanceOf(Own);
  },
);
