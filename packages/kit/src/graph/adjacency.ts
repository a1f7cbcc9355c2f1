/** By a node's number, the edges that leave it. An edge without direction is listed at both ends. */
export type Adjacency = { to: number; weight: number }[][];

// What a search knows of a node.
const UNSEEN = 0;
const ON_PATH = 1;
const LEADS_TO_END = 2;
const DEAD_END = 3;

/**
 * The nodes on any path from `from` to `to`, each before those that it leads to. Undefined if there
 * is a cycle among them.
 *
 * A depth-first search finishes a node after all that it leads to, so the order is that of finishing,
 * reversed. An edge to a node on the search's own path closes a cycle, which matters only if that
 * node turns out to lead to the end.
 */
export function orderBetween(edges: Adjacency, from: number, to: number): number[] | undefined {
  if (from === to) return [to];
  const states = new Uint8Array(edges.length).fill(UNSEEN);
  const edgesTried = new Int32Array(edges.length);
  const onCycles: number[] = [];
  const finished = [to];
  const path = [from];
  states[to] = LEADS_TO_END;
  states[from] = ON_PATH;
  while (path.length > 0) {
    const node = path[path.length - 1]!;
    const leaving = edges[node]!;
    if (edgesTried[node]! < leaving.length) {
      const next = leaving[edgesTried[node]!]!.to;
      edgesTried[node]!++;
      if (states[next] === ON_PATH) onCycles.push(next);
      if (states[next] !== UNSEEN) continue;
      states[next] = ON_PATH;
      path.push(next);
    } else {
      const leadsToEnd = leaving.some((edge) => states[edge.to] === LEADS_TO_END);
      states[node] = leadsToEnd ? LEADS_TO_END : DEAD_END;
      if (leadsToEnd) finished.push(node);
      path.pop();
    }
  }
  if (onCycles.some((node) => states[node] === LEADS_TO_END)) return undefined;
  return states[from] === LEADS_TO_END ? finished.reverse() : [];
}
