// The largest clique, by branch and bound with Tomita's colouring bound: nodes of one colour are not
// adjacent, so a clique has at most one of each. The worst case is exponential.
import type { Adjacency } from './adjacency.ts';

export function largestClique(edges: Adjacency): number[] {
  const adjacent = edges.map((leaving) => new Set(leaving.map(({ to }) => to)));
  let best: number[] = [];

  function extend(clique: number[], candidates: number[]): void {
    if (clique.length > best.length) best = clique;
    const colours: number[][] = [];
    for (const node of candidates) {
      const free = colours.find((same) => same.every((other) => !adjacent[node]!.has(other)));
      if (free) free.push(node);
      else colours.push([node]);
    }
    const left = colours.flat();
    for (let count = colours.length; count > 0; count--) {
      for (let same = colours[count - 1]!.length; same > 0; same--) {
        if (clique.length + count <= best.length) return;
        const node = left.pop()!;
        extend(
          [...clique, node],
          left.filter((other) => adjacent[node]!.has(other)),
        );
      }
    }
  }

  // A clique is found from its node of the lowest degree, among that node's neighbours.
  const isLater = (a: number, b: number): boolean =>
    (adjacent[a]!.size - adjacent[b]!.size || a - b) > 0;
  adjacent.forEach((others, node) =>
    extend(
      [node],
      [...others].filter((other) => isLater(other, node)),
    ),
  );
  return best;
}
