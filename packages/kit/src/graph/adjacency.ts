/** By a node's number, the edges that leave it. An edge without direction is listed at both ends. */
export type Adjacency = { to: number; weight: number }[][];

function reversed(edges: Adjacency): Adjacency {
  const turned: Adjacency = edges.map(() => []);
  edges.forEach((leaving, from) =>
    leaving.forEach(({ to, weight }) => turned[to]!.push({ to: from, weight })),
  );
  return turned;
}

/** No way goes on from `end`. */
function reachable(edges: Adjacency, start: number, end?: number): Set<number> {
  // A set also visits what is added to it during the loop.
  const reached = new Set([start]);
  for (const node of reached) if (node !== end) for (const { to } of edges[node]!) reached.add(to);
  return reached;
}

/**
 * The nodes on any way between two, each before those that it leads to, by Kahn's algorithm.
 * Undefined if there is a cycle among them.
 */
export function orderBetween(edges: Adjacency, from: number, to: number): number[] | undefined {
  const leadsThere = reachable(reversed(edges), to);
  const nodes = new Set([...reachable(edges, from, to)].filter((node) => leadsThere.has(node)));
  const stepsFrom = (node: number): number[] =>
    node === to ? [] : edges[node]!.map((edge) => edge.to).filter((next) => nodes.has(next));
  const waiting = new Int32Array(edges.length);
  for (const node of nodes) for (const next of stepsFrom(node)) waiting[next]!++;
  const order = nodes.has(from) && waiting[from] === 0 ? [from] : [];
  for (const node of order)
    for (const next of stepsFrom(node)) if (--waiting[next]! === 0) order.push(next);
  return order.length === nodes.size ? order : undefined;
}
