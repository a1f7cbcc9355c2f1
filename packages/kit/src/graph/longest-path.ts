// The longest path that visits no node twice. Without cycles that takes linear time. With them it is
// NP-hard: corridors and dead ends are contracted first, and the rest is tried by branch and bound.
import { type Adjacency, orderBetween } from './adjacency.ts';

/** -Infinity if there is no path. */
export function longestPath(edges: Adjacency, from: number, to: number): number {
  const order = orderBetween(edges, from, to);
  if (!order) return branchAndBound(withoutCorridors(edges, [from, to]), from, to);
  const longest = edges.map((_, node) => (node === from ? 0 : -Infinity));
  for (const node of order.slice(0, -1)) {
    for (const edge of edges[node]!)
      longest[edge.to] = Math.max(longest[edge.to]!, longest[node]! + edge.weight);
  }
  return longest[to]!;
}

/** A node with two neighbours becomes an edge between them, and one with fewer is on no path. */
function withoutCorridors(edges: Adjacency, ends: number[]): Adjacency {
  // Both ends know of an edge. Against its direction, its weight is -Infinity.
  const weights = edges.map(() => new Map<number, number>());
  const connect = (a: number, b: number, weight: number): void => {
    weights[a]!.set(b, Math.max(weight, weights[a]!.get(b) ?? -Infinity));
    if (!weights[b]!.has(a)) weights[b]!.set(a, -Infinity);
  };
  edges.forEach((leaving, a) =>
    leaving.forEach(({ to, weight }) => to !== a && connect(a, to, weight)),
  );

  const pending = [...edges.keys()];
  for (let node; (node = pending.pop()) !== undefined;) {
    const own = weights[node]!;
    if (own.size > 2 || ends.includes(node)) continue;
    const neighbours = [...own.keys()];
    for (const a of neighbours) {
      for (const b of neighbours) if (a !== b) connect(a, b, weights[a]!.get(node)! + own.get(b)!);
    }
    for (const neighbour of neighbours) weights[neighbour]!.delete(node);
    pending.push(...neighbours);
    own.clear();
  }
  return weights.map((own) =>
    Array.from(own, ([to, weight]) => ({ to, weight })).filter(({ weight }) => weight > -Infinity),
  );
}

function branchAndBound(edges: Adjacency, from: number, end: number): number {
  // A node that is not yet visited can add at most its heaviest way in.
  const heaviest = new Float64Array(edges.length);
  const waysIn = new Int32Array(edges.length);
  for (const { to, weight } of edges.flat()) {
    heaviest[to] = Math.max(heaviest[to]!, weight);
    waysIn[to]!++;
  }
  const isVisited = new Uint8Array(edges.length);
  let best = -Infinity;

  function walk(node: number, length: number, left: number): void {
    if (node === end) best = Math.max(best, length);
    if (node === end || length + left <= best) return;
    const leaving = edges[node]!;
    isVisited[node] = 1;
    // A neighbour that loses its last way in is either the next node, or is lost to this path.
    for (let at = 0; at < leaving.length; at++) {
      const { to } = leaving[at]!;
      if (--waysIn[to]! === 0 && !isVisited[to]) left -= heaviest[to]!;
    }
    for (let at = 0; at < leaving.length; at++) {
      const { to, weight } = leaving[at]!;
      if (isVisited[to] || (waysIn[end] === 0 && to !== end)) continue;
      walk(to, length + weight, waysIn[to] === 0 ? left : left - heaviest[to]!);
    }
    for (let at = 0; at < leaving.length; at++) waysIn[leaving[at]!.to]!++;
    isVisited[node] = 0;
  }
  walk(
    from,
    0,
    heaviest.reduce((total, weight) => total + weight, 0),
  );
  return best;
}
