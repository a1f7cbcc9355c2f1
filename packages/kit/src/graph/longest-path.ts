// The longest path that visits no node twice. Without cycles that takes linear time. With them it is
// NP-hard: corridors and dead ends are contracted first, and the rest is tried by branch and bound.
import { type Adjacency, type EdgeChains, NO_EDGE, orderBetween } from './adjacency.ts';

/** -Infinity if there is no path. */
export function longestPath(edges: EdgeChains, from: number, to: number): number {
  const order = orderBetween(edges, from, to);
  if (!order) return branchAndBound(withoutCorridors(edges.toAdjacency(), [from, to]), from, to);
  const { last, previous, targets, weights } = edges;
  const longest = last.map((_, node) => (node === from ? 0 : -Infinity));
  for (const node of order.slice(0, -1)) {
    for (let edge = last[node]!; edge !== NO_EDGE; edge = previous[edge]!) {
      const next = targets[edge]!;
      longest[next] = Math.max(longest[next]!, longest[node]! + weights[edge]!);
    }
  }
  return longest[to]!;
}

/** A node with two neighbours becomes an edge between them, and one with fewer is on no path. */
function withoutCorridors(edges: Adjacency, ends: number[]): Adjacency {
  // `weights[from].get(to)` is the heaviest edge that way. If an edge goes only the other way, it is
  // -Infinity, so that the keys are all of a node's neighbours.
  const weights = edges.map(() => new Map<number, number>());
  const connect = (from: number, to: number, weight: number): void => {
    weights[from]!.set(to, Math.max(weight, weights[from]!.get(to) ?? -Infinity));
    if (!weights[to]!.has(from)) weights[to]!.set(from, -Infinity);
  };
  edges.forEach((leaving, from) => {
    for (const { to, weight } of leaving) if (to !== from) connect(from, to, weight);
  });

  const pending = [...edges.keys()];
  while (pending.length > 0) {
    const node = pending.pop()!;
    const own = weights[node]!;
    if (own.size > 2 || ends.includes(node)) continue;
    const neighbours = [...own.keys()];
    for (const from of neighbours) {
      for (const to of neighbours) {
        if (from !== to) connect(from, to, weights[from]!.get(node)! + own.get(to)!);
      }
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

  /** `mostToGain` is the most that the nodes which can still be visited could add to `length`. */
  function walk(node: number, length: number, mostToGain: number): void {
    if (node === end) best = Math.max(best, length);
    if (node === end || length + mostToGain <= best) return;
    const leaving = edges[node]!;
    isVisited[node] = 1;
    // A neighbour that loses its last way in is either the next node, or is lost to this path.
    for (let at = 0; at < leaving.length; at++) {
      const { to } = leaving[at]!;
      const waysLeft = waysIn[to]! - 1;
      waysIn[to] = waysLeft;
      if (waysLeft === 0 && !isVisited[to]) mostToGain -= heaviest[to]!;
    }
    for (let at = 0; at < leaving.length; at++) {
      const { to, weight } = leaving[at]!;
      if (isVisited[to]) continue;
      // If this node has the last way into the end, the path has to take it.
      if (waysIn[end] === 0 && to !== end) continue;
      // If this was its last way in, the loop above has subtracted its share already.
      const stillToGain = waysIn[to] === 0 ? mostToGain : mostToGain - heaviest[to]!;
      walk(to, length + weight, stillToGain);
    }
    for (let at = 0; at < leaving.length; at++) waysIn[leaving[at]!.to]!++;
    isVisited[node] = 0;
  }
  const allToGain = heaviest.reduce((total, weight) => total + weight, 0);
  walk(from, 0, allToGain);
  return best;
}
