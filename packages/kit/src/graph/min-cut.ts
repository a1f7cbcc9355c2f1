// The minimum cut, by Nagamochi and Ibaraki's contraction, in O(VE log V) and usually far less.
//
// A phase visits the nodes in maximum adjacency order: always the one that is most attached to those
// before it. When an edge brings a node's attachment up to the best cut so far, no lighter cut parts its
// ends, so they are merged. Each merged node is itself a cut, and the lightest that ever appears wins.
//
// Round a ring that would merge one pair in each phase. So Padberg and Rinaldi's rule merges more: a node
// with half its weight or more on one edge can join that neighbour's side of any cut, at no cost.
import { sum } from '../numbers/totals.ts';
import { PriorityQueue } from '../search/priority-queue.ts';
import { UnionFind } from '../search/union-find.ts';
import type { Adjacency } from './adjacency.ts';

export function minCut(edges: Adjacency): { weight: number; side: number[] } {
  let members = edges.map((_, node) => [node]);
  let best = { weight: Infinity, side: members[0]! };
  let graph = contracted(edges, members);
  while (graph.length > 1 && best.weight > 0) {
    graph.forEach((leaving, node) => {
      const weight = weightOf(leaving);
      if (weight < best.weight) best = { weight, side: members[node]! };
    });
    const groups = mergeable(graph, best.weight);
    graph = contracted(graph, groups);
    members = groups.map((group) => group.flatMap((node) => members[node]!));
  }
  const side = new Set(best.side);
  const crossing = best.side.flatMap((node) => edges[node]!.filter(({ to }) => !side.has(to)));
  const weights = crossing.map(({ weight }) => weight);
  // Whole weights are added again by `sum`, which throws where the total would round.
  return { side: best.side, weight: weights.every(Number.isInteger) ? sum(weights) : best.weight };
}

/** One phase: the groups of nodes that can be merged without losing a cut lighter than `bound`. */
function mergeable(graph: Adjacency, bound: number): number[][] {
  const merged = new UnionFind(graph.keys());
  const attachment = new Float64Array(graph.length);
  const isVisited = new Uint8Array(graph.length);
  const queue = new PriorityQueue<number>();
  for (const start of graph.keys()) {
    const order: number[] = [];
    for (let node: number | undefined = start; node !== undefined; node = queue.pop()) {
      if (isVisited[node]) continue;
      isVisited[node] = 1;
      order.push(node);
      for (const { to, weight } of graph[node]!) {
        if (isVisited[to]) continue;
        attachment[to]! += weight;
        if (attachment[to]! >= bound) merged.join(node, to);
        queue.push(to, -attachment[to]!);
      }
    }
    // No cut between the last two is lighter than the last alone, so every phase merges something.
    if (order.length > 1) merged.join(order.at(-1)!, order.at(-2)!);
  }
  joinHeavyEdges(graph, merged);
  return merged.groups();
}

/**
 * Padberg and Rinaldi's rule. Each node takes part once, since the neighbour has to stay on its
 * side.
 */
function joinHeavyEdges(graph: Adjacency, merged: UnionFind<number>): void {
  const isPaired = new Uint8Array(graph.length);
  graph.forEach((leaving, node) => {
    if (isPaired[node]) return;
    const total = weightOf(leaving);
    const heavy = leaving.find(({ to, weight }) => !isPaired[to] && 2 * weight >= total);
    if (!heavy) return;
    isPaired[node] = 1;
    isPaired[heavy.to] = 1;
    merged.join(node, heavy.to);
  });
}

function weightOf(edges: Adjacency[number]): number {
  return edges.reduce((total, edge) => total + edge.weight, 0);
}

/**
 * The graph with one node for each group. The edges between two groups become one, of their total
 * weight.
 */
function contracted(graph: Adjacency, groups: number[][]): Adjacency {
  const groupOf = new Int32Array(graph.length);
  groups.forEach((group, index) => {
    for (const node of group) groupOf[node] = index;
  });
  return groups.map((group, index) => {
    const weights = new Map<number, number>();
    for (const { to, weight } of group.flatMap((node) => graph[node]!)) {
      const other = groupOf[to]!;
      if (other !== index) weights.set(other, (weights.get(other) ?? 0) + weight);
    }
    return Array.from(weights, ([to, weight]) => ({ to, weight }));
  });
}
