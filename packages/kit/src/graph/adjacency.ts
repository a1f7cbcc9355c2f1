/** By a node's number, the edges that leave it. An edge without direction is listed at both ends. */
export type Adjacency = { to: number; weight: number }[][];

/** Ends a chain of edges. */
export const NO_EDGE = -1;

/**
 * The same edges, numbered, in a few flat arrays. A large graph is built much faster this way than
 * with an array for each node and an object for each edge. The edges that leave a node form a chain,
 * from its last one back:
 *
 *     edge        0: 0 -> 1    1: 1 -> 2    2: 0 -> 2
 *     targets     1            2            2
 *     previous    NO_EDGE      NO_EDGE      0              last: [2, 1, NO_EDGE]
 */
export class EdgeChains {
  /** By node. */
  readonly last: number[] = [];
  // By edge.
  readonly previous: number[] = [];
  readonly targets: number[] = [];
  readonly weights: number[] = [];

  get nodeCount(): number {
    return this.last.length;
  }

  addNode(): void {
    this.last.push(NO_EDGE);
  }

  addEdge(from: number, to: number, weight: number): void {
    this.previous.push(this.last[from]!);
    this.last[from] = this.targets.length;
    this.targets.push(to);
    this.weights.push(weight);
  }

  toAdjacency(): Adjacency {
    return this.last.map((last) => {
      const leaving: Adjacency[number] = [];
      for (let edge = last; edge !== NO_EDGE; edge = this.previous[edge]!) {
        leaving.push({ to: this.targets[edge]!, weight: this.weights[edge]! });
      }
      return leaving.reverse();
    });
  }
}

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
export function orderBetween(edges: EdgeChains, from: number, to: number): number[] | undefined {
  if (from === to) return [to];
  const { last, previous, targets } = edges;
  const states = new Uint8Array(edges.nodeCount).fill(UNSEEN);
  const untried = last.slice();
  const onCycles: number[] = [];
  const finished = [to];
  const path = [from];
  states[to] = LEADS_TO_END;
  states[from] = ON_PATH;
  while (path.length > 0) {
    const node = path[path.length - 1]!;
    const edge = untried[node]!;
    if (edge !== NO_EDGE) {
      const next = targets[edge]!;
      untried[node] = previous[edge]!;
      if (states[next] === ON_PATH) onCycles.push(next);
      if (states[next] !== UNSEEN) continue;
      states[next] = ON_PATH;
      path.push(next);
    } else {
      let leadsToEnd = false;
      for (let tried = last[node]!; tried !== NO_EDGE && !leadsToEnd; tried = previous[tried]!) {
        leadsToEnd = states[targets[tried]!] === LEADS_TO_END;
      }
      states[node] = leadsToEnd ? LEADS_TO_END : DEAD_END;
      if (leadsToEnd) finished.push(node);
      path.pop();
    }
  }
  if (onCycles.some((node) => states[node] === LEADS_TO_END)) return undefined;
  return states[from] === LEADS_TO_END ? finished.reverse() : [];
}
