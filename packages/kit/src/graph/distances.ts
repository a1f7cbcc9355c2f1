// Dijkstra's algorithm, in O(E log V). The nodes are numbered already and no path is asked for, so
// this needs none of the tables that a search keeps.
import { exact } from '../numbers/exact.ts';
import { PriorityQueue } from '../search/priority-queue.ts';
import type { Adjacency } from './adjacency.ts';

/** The lowest cost of each node that can be reached, in the order in which they are met. */
export function distancesFrom(edges: Adjacency, start: number): Map<number, number> {
  const costs = new Map([[start, 0]]);
  const queue = new PriorityQueue<number>().push(start, 0);
  while (queue.size > 0) {
    const cost = queue.lowest;
    const node = queue.pop()!;
    // A node stays in the queue at its old cost when a cheaper way turns up.
    if (cost > costs.get(node)!) continue;
    for (const { to, weight } of edges[node]!) {
      if (cost + weight >= (costs.get(to) ?? Infinity)) continue;
      costs.set(to, exact(cost + weight));
      queue.push(to, cost + weight);
    }
  }
  return costs;
}
