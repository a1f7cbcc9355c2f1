// The largest clique, by branch and bound with Tomita's colouring bound: nodes of one colour are not
// adjacent, so a clique has at most one of each. The worst case is exponential.
import type { Adjacency } from './adjacency.ts';

export function largestClique(edges: Adjacency): number[] {
  const adjacent = edges.map((leaving) => new Set(leaving.map(({ to }) => to)));
  let best: number[] = [];

  function extend(clique: number[], candidates: number[]): void {
    if (clique.length > best.length) best = clique;
    // Each node gets the first colour that none of its neighbours has.
    const colours: number[][] = [];
    for (const node of candidates) {
      const free = colours.find((colour) => colour.every((other) => !adjacent[node]!.has(other)));
      if (free) free.push(node);
      else colours.push([node]);
    }
    const untried = colours.flat();
    // Nodes are tried from the last colour back, so the untried ones have ever fewer colours.
    for (let coloursLeft = colours.length; coloursLeft > 0; coloursLeft--) {
      for (let nodesLeft = colours[coloursLeft - 1]!.length; nodesLeft > 0; nodesLeft--) {
        if (clique.length + coloursLeft <= best.length) return;
        const node = untried.pop()!;
        const stillPossible = untried.filter((other) => adjacent[node]!.has(other));
        extend([...clique, node], stillPossible);
      }
    }
  }

  /** Orders the nodes by how many neighbours they have, and then by number. */
  function isLater(node: number, other: number): boolean {
    const difference = adjacent[node]!.size - adjacent[other]!.size;
    return difference === 0 ? node > other : difference > 0;
  }

  // Each clique is looked for only once: from its earliest node, among that node's later neighbours.
  adjacent.forEach((neighbours, node) => {
    const later = [...neighbours].filter((neighbour) => isLater(neighbour, node));
    extend([node], later);
  });
  return best;
}
