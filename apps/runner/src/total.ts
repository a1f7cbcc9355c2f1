interface Timed {
  puzzle: string;
  ms: number | null;
  loadMs?: number;
  onePass?: boolean;
}

/** All the work of some parts. Where one run solves all of a puzzle's, only the first counts. */
export function totalMs(results: Timed[]): number {
  return results
    .filter((one) => !one.onePass || one === results.find(({ puzzle }) => puzzle === one.puzzle))
    .reduce((sum, { ms, loadMs }) => sum + (ms ?? 0) + (loadMs ?? 0), 0);
}
