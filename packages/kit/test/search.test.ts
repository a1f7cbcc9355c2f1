import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bfs,
  bisect,
  dijkstra,
  flood,
  grid,
  gridBfs,
  PriorityQueue,
  range,
  regions,
  topologicalOrder,
  UnionFind,
} from '../src/index.ts';

fc.configureGlobal({ seed: 13, numRuns: 150 });

const NODES = range(6);
const node = fc.constantFrom(...NODES);
const edges = fc.array(fc.tuple(node, node, fc.nat(2)), { maxLength: 14, size: 'max' });
const some = fc.array(node, { minLength: 1, maxLength: 3 });
const targets = (edges) => (from) => edges.filter(([a]) => a === from).map(([, b]) => b);
const sorted = (items) => [...new Set(items)].sort();

/** Every path that visits no node twice. */
function allPaths(edges, starts) {
  const paths = sorted(starts).map((start) => ({ nodes: [start], cost: 0 }));
  for (const { nodes, cost } of paths) {
    for (const to of sorted(targets(edges)(nodes.at(-1))).filter((to) => !nodes.includes(to))) {
      const tolls = edges
        .filter(([a, b]) => a === nodes.at(-1) && b === to)
        .map(([, , toll]) => toll);
      paths.push({ nodes: [...nodes, to], cost: cost + Math.min(...tolls) });
    }
  }
  return paths;
}

function bestPaths(edges, starts, goals) {
  const paths = allPaths(edges, starts).filter(({ nodes }) => goals.includes(nodes.at(-1)));
  return paths.filter(({ cost }) => paths.every((other) => other.cost >= cost));
}

function expectBest(found, edges, starts, goals) {
  const best = bestPaths(edges, starts, goals);
  expect(found.cost).toBe(best[0]?.cost);
  expect(best.length > 0 ? best.map(({ nodes }) => nodes) : [undefined]).toContainEqual(
    found.path(),
  );
  const onBest = sorted(best.flatMap(({ nodes }) => nodes));
  const free = edges.filter(([, , toll]) => toll === 0);
  const freeFrom = (from) => allPaths(free, targets(free)(from)).map(({ nodes }) => nodes.at(-1));
  const onFreeCycles = NODES.filter((to) =>
    onBest.some((from) => freeFrom(from).includes(to) && freeFrom(to).includes(from)),
  );
  expect(sorted(found.onBestPaths())).toEqual(sorted([...onBest, ...onFreeCycles]));
  if (onFreeCycles.length > 0) expect(found.countBestPaths).toThrow('endlessly many');
  else {
    expect(found.countBestPaths()).toBe(BigInt(best.length));
    expect(found.allBestPaths().sort()).toEqual(best.map(({ nodes }) => nodes).sort());
  }
}

test('dijkstra and A* find what trying every path finds, with free steps and several goals', () => {
  const shares = fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(edges, some, some, fc.option(shares), (edges, starts, goals, shares) => {
      const next = (from) => edges.filter(([a]) => a === from).map(([, b, toll]) => [b, toll]);
      // Never too high, but it may fall by more than a step costs.
      const estimate =
        shares && ((at) => shares[at] * (bestPaths(edges, [at], goals)[0]?.cost ?? 9));
      expectBest(
        dijkstra({ starts, next, estimate, goal: (at) => goals.includes(at) }),
        edges,
        starts,
        goals,
      );
    }),
  );
});

test('bfs is that with steps of 1, and without a goal gives every cost', () => {
  fc.assert(
    fc.property(edges, some, some, (weighted, starts, goals) => {
      const edges = weighted.map(([a, b]) => [a, b, 1]);
      const next = targets(edges);
      expectBest(bfs({ starts, next, goal: (at) => goals.includes(at) }), edges, starts, goals);
      const all = bfs({ starts, next });
      const costs = NODES.map((at) => bestPaths(edges, starts, [at])[0]?.cost);
      expect(NODES.map((at) => all.costs.get(at))).toEqual(costs);
      expect(NODES.map((at) => all.path(at) && all.path(at).length - 1)).toEqual(costs);
    }),
  );
});

test('gridBfs gives what bfs gives', () => {
  const row = fc.stringMatching(/^[abc]{5}$/);
  const cell = fc.tuple(fc.nat(3), fc.nat(4));
  fc.assert(
    fc.property(
      fc.tuple(row, row, row, row),
      fc.array(cell, { minLength: 1, maxLength: 2 }),
      fc.option(cell, { nil: undefined }),
      (rows, starts, goal) => {
        const map = grid(rows.join('\n'));
        const open = (to, from) => from + to !== 'ac';
        const next = (at) => map.neighbours(at).filter((to) => open(map.get(to), map.get(at)));
        const results = (paths) => [
          paths.cost,
          [...paths.costs],
          [paths.costs.size, ...map.cells().map((cell) => paths.costs.get(cell))].join(),
          [...paths.costs.copy().set([9, 9], 0).keys()].join(),
          map.cells().map(paths.path),
          goal && [paths.countBestPaths(), [...paths.onBestPaths()]],
        ];
        expect(results(gridBfs({ grid: map, starts, open, goal }))).toEqual(
          results(bfs({ starts, next, goal: goal && ((at) => at.join() === goal.join()) })),
        );
      },
    ),
  );
});

test('counts are exact past 2^53, and a state may be changed in place', () => {
  function* next(at) {
    for (const axis of [0, 1]) {
      if (++at[axis] <= 40) yield at;
      at[axis]--;
    }
  }
  const paths = bfs({ start: [0, 0], next, goal: ([row, column]) => row + column === 80 });
  expect(paths.countBestPaths()).toBe(107507208733336176461620n);
});

test('a goal is not expanded for its cost, in a space without end', () => {
  const next = (n) => (n === 3 ? expect.unreachable() : [[n + 1, 0]]);
  expect(dijkstra({ start: 0, next, goal: (n) => n === 3 }).path()).toEqual([0, 1, 2, 3]);
});

test.each([-1, NaN, undefined, '1', 2 ** 53])('a cost of %j is refused', (cost) => {
  expect(() => dijkstra({ start: 0, next: () => [[1, cost]] })).toThrow(RangeError);
});

test('flood, regions and union-find agree with the paths', () => {
  fc.assert(
    fc.property(edges, (oneWay) => {
      const edges = oneWay.slice(0, 5).flatMap(([a, b]) => [
        [a, b, 1],
        [b, a, 1],
      ]);
      const groups = NODES.map((from) =>
        sorted(allPaths(edges, [from]).map(({ nodes }) => nodes.at(-1))).join(),
      );
      expect(NODES.map((from) => sorted(flood(from, targets(edges))).join())).toEqual(groups);
      const sets = new UnionFind(NODES);
      const merges = edges.filter(([a, b]) => sets.join(a, b)).length;
      for (const found of [regions(NODES, (at) => [...targets(edges)(at), 99]), sets.groups()]) {
        expect(found.map((group) => group.sort().join()).sort()).toEqual(sorted(groups));
      }
      expect([sets.count, 6 - merges]).toEqual([sorted(groups).length, sorted(groups).length]);
      expect(sets.connected(0, 1)).toBe(groups[0] === groups[1]);
    }),
  );
});

test('a topological order takes the first item that is ready, or names the cycle', () => {
  fc.assert(
    fc.property(edges, (all) => {
      const edges = all.slice(0, 4);
      const order = [];
      const isReady = (at) =>
        !order.includes(at) && edges.every(([a, b]) => b !== at || order.includes(a));
      while (NODES.some(isReady)) order.push(NODES.find(isReady));
      if (order.length === 6) expect(topologicalOrder(NODES, targets(edges))).toEqual(order);
      else expect(() => topologicalOrder(NODES, targets(edges))).toThrow('cycle');
    }),
  );
});

test('a priority queue always gives its lowest', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(20), { freq: 3 }), { size: 'medium' }), (changes) => {
      const [queue, plain] = [new PriorityQueue(), []];
      for (const change of [...changes, null]) {
        if (change === null) expect(queue.pop()).toBe(plain.sort((a, b) => a - b).shift());
        else expect(queue.push(change, change).size).toBe(plain.push(change));
      }
      expect([queue.size, queue.lowest]).toEqual([plain.length, Math.min(...plain)]);
    }),
  );
});

test('a priority queue gives tuples in order, and keeps its own copy of each', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.nat(9))), (tuples) => {
      const queue = new PriorityQueue();
      const expected = tuples.map(String).sort();
      for (const tuple of tuples) queue.push(String(tuple), tuple);
      for (const tuple of tuples) tuple.fill(0);
      expect(tuples.map(() => queue.pop())).toEqual(expected);
    }),
  );
});

test('bisect finds the first that holds', () => {
  const bound = fc.integer({ min: -9, max: 9 });
  fc.assert(
    fc.property(bound, bound, bound, (low, high, first) => {
      expect(bisect(low, high, (n) => n >= first)).toBe(
        range(low, high + 1).find((n) => n >= first),
      );
    }),
  );
  expect(bisect(0n, 10n ** 30n, (n) => n * n >= 10n ** 40n)).toBe(10n ** 20n);
});
