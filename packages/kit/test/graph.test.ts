import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graph, groupBy, pairs, range, sum } from '../src/index.ts';

fc.configureGlobal({ seed: 21, numRuns: 120 });

const node = fc.nat(6);
const edges = fc.array(fc.tuple(node, node, fc.nat(4)), {
  minLength: 1,
  maxLength: 14,
  size: 'max',
});
const bothWays = (edges) =>
  edges.flatMap(([a, b, weight]) => [
    [a, b, weight],
    [b, a, weight],
  ]);
const subsets = (nodes) =>
  range(2 ** nodes.length).map((bits) => nodes.filter((_, at) => (bits >> at) & 1));

/** Every path that visits no node twice, over every choice of edges. */
function allPaths(edges, from) {
  const paths = [{ nodes: [from], cost: 0 }];
  for (const { nodes, cost } of paths) {
    const steps = edges.filter(([a, b]) => a === nodes.at(-1) && !nodes.includes(b));
    paths.push(...steps.map(([, b, weight]) => ({ nodes: [...nodes, b], cost: cost + weight })));
  }
  return paths;
}

test('distances, longest paths and components are what trying every path finds', () => {
  fc.assert(
    fc.property(edges, fc.boolean(), (edges, directed) => {
      const net = graph(edges, { directed });
      const [from] = edges[0];
      const paths = allPaths(directed ? edges : bothWays(edges), from);
      const costsTo = (to) =>
        paths
          .filter(({ nodes }) => nodes.at(-1) === to)
          .map(({ cost }) => cost)
          .sort((a, b) => a - b);
      const distances = net.distances().get(from);
      expect(net.nodes.map((to) => [distances.get(to), net.longestPath(from, to)])).toEqual(
        net.nodes.map((to) => [costsTo(to)[0], costsTo(to).at(-1)]),
      );
      if (directed) return;
      expect(new Set(net.components().find((nodes) => nodes.includes(from)))).toEqual(
        new Set(distances.keys()),
      );
    }),
  );
});

test('paths are counted, unless a cycle is on the way', () => {
  fc.assert(
    fc.property(edges, (all) => {
      const [from, to] = [all[0][0], all.at(-1)[1]];
      const edges = all.filter(([a]) => a !== to);
      const leads = (a, b) => allPaths(edges, a).some(({ nodes }) => nodes.at(-1) === b);
      const count = () => graph(all, { directed: true }).countPaths(from, to);
      if (edges.some(([a, b]) => leads(from, a) && leads(b, a) && leads(a, to)))
        return void expect(count).toThrow('cycle');
      const paths = allPaths(edges, from).filter(({ nodes }) => nodes.at(-1) === to);
      expect(count()).toBe(BigInt(new Set(paths.map(({ nodes }) => nodes.join())).size));
    }),
  );
});

test('the largest clique and the minimum cut are what trying every subset finds', () => {
  fc.assert(
    fc.property(edges, edges, (some, more) => {
      const edges = [...some, ...more];
      const net = graph(edges);
      fc.pre(net.nodes.length > 1);
      const isClique = (nodes) =>
        [...pairs(nodes)].every(([a, b]) => a !== b && net.neighbours(a).includes(b));
      const largest = Math.max(
        ...subsets(net.nodes)
          .filter(isClique)
          .map(({ length }) => length),
      );
      expect([net.largestClique().length, isClique(net.largestClique())]).toEqual([largest, true]);

      const weightOf = (side) =>
        sum(edges, ([a, b, weight]) => (side.includes(a) === side.includes(b) ? 0 : weight));
      const lightest = Math.min(...subsets(net.nodes).slice(1, -1).map(weightOf));
      const { weight, sides } = net.minCut();
      expect([weight, weightOf(sides[0]), sides.flat().sort()]).toEqual([
        lightest,
        lightest,
        net.nodes.sort(),
      ]);
      expect(sides.map(({ length }) => length)).not.toContain(0);
    }),
  );
});

test.each([(n) => n, String, (n) => [n, 0]])(
  'lists of neighbours give the graph of their edges: %s',
  (nodeOf) => {
    fc.assert(
      fc.property(edges, fc.boolean(), fc.boolean(), (all, directed, isWeighted) => {
        const edges = all
          .filter(([a, b]) => a !== b)
          .map(([a, b, weight]) => [nodeOf(a), nodeOf(b), isWeighted ? weight : 1]);
        fc.pre(edges.length > 0);
        const lists = Array.from(
          groupBy(directed ? edges : bothWays(edges), ([from]) => from),
          ([from, own]) => [from, own.map(([, to, weight]) => (isWeighted ? [to, weight] : to))],
        );
        const facts = (net) => [
          edges.map(([from, to]) => net.longestPath(from, to)),
          net.components().length,
          directed || net.minCut().weight,
        ];
        expect(facts(graph(lists, { directed }))).toEqual(facts(graph(edges, { directed })));
      }),
      { numRuns: 25 },
    );
  },
);

test('a node with no neighbours is in the graph', () => {
  expect(graph({ a: ['b'], c: new Set() }).components()).toEqual([['a', 'b'], ['c']]);
});

test('a long corridor round a ring is no burden', () => {
  const ring = range(6000).map((at) => [[at], [(at + 1) % 6000]]);
  expect([graph(ring).longestPath([0], [1]), graph(ring).minCut().weight]).toEqual([5999, 2]);
});

test("a node's name stays text in Graphviz", () => {
  expect(graph([['a"];\\', [1], 2]], { directed: true }).toDot()).toBe(
    'digraph {\n  0 [label="a\\"];\\\\"];\n  1 [label="[1]"];\n  0 -> 1 [label="2"];\n}',
  );
});
