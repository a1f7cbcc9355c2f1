/** By a node's number, the edges that leave it. An edge without direction is listed at both ends. */
export type Adjacency = { to: number; weight: number }[][];

/**
 * The nodes on any path from `from` to `to`, each before those that it leads to, by Kahn's algorithm.
 * Undefined if there is a cycle among them.
 */
export function orderBetween(edges: Adjacency, from: number, to: number): number[] | undefined {
  const sources = sourcesOnPaths(edges, from, to);
  if (!sources[to]) return [];
  // Both loops go backwards from the end, and also visit the nodes that they append.
  // The first finds the nodes that lead to the end, and counts each one's edges that do so.
  const edgesLeft = new Int32Array(edges.length);
  const between = [to];
  for (const node of between) {
    for (const source of sources[node]!) {
      if (edgesLeft[source] === 0) between.push(source);
      edgesLeft[source]!++;
    }
  }
  // The second takes a node once all that it leads to are taken. That never happens on a cycle.
  const order = [to];
  for (const node of order) {
    for (const source of sources[node]!) {
      edgesLeft[source]!--;
      if (edgesLeft[source] === 0) order.push(source);
    }
  }
  return order.length === between.length ? order.reverse() : undefined;
}

/** For each node that `start` can reach, the nodes with an edge to it. Paths stop at `end`. */
function sourcesOnPaths(edges: Adjacency, start: number, end: number): (number[] | undefined)[] {
  const sources = new Array<number[] | undefined>(edges.length);
  sources[start] = [];
  const reached = [start];
  for (const node of reached) {
    if (node === end) continue;
    for (const { to } of edges[node]!) {
      const known = sources[to];
      if (known) known.push(node);
      else {
        sources[to] = [node];
        reached.push(to);
      }
    }
  }
  return sources;
}
