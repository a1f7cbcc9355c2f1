/** By a node's number, the edges that leave it. An edge without direction is listed at both ends. */
export type Adjacency = { to: number; weight: number }[][];

/**
 * The nodes on any way between two, each before those that it leads to, by Kahn's algorithm.
 * Undefined if there is a cycle among them.
 */
export function orderBetween(edges: Adjacency, from: number, to: number): number[] | undefined {
  const sources = sourcesOnWays(edges, from, to);
  if (!sources[to]) return [];
  // Backwards from the end: a node waits for each of its edges that leads on to there.
  const waiting = new Int32Array(edges.length);
  const between = [to];
  for (const node of between) {
    for (const source of sources[node]!) if (waiting[source]!++ === 0) between.push(source);
  }
  const order = [to];
  for (const node of order) {
    for (const source of sources[node]!) if (--waiting[source]! === 0) order.push(source);
  }
  return order.length === between.length ? order.reverse() : undefined;
}

/** For each node that can be reached, where its edges come from. No way goes on from `end`. */
function sourcesOnWays(edges: Adjacency, start: number, end: number): (number[] | undefined)[] {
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
