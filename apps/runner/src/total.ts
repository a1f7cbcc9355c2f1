// Adds up times. Work that the parts of a puzzle share counts once.

/** The milliseconds spent in each function that is marked `shared`. */
export type SharedWork = Map<string, number>;

/** What a part took. */
export interface Cost {
  /** Of the call, its shared work included. */
  ms: number;
  /** What the puzzle's own files spent while they loaded, if that is worth counting. */
  loadMs?: number;
  shared?: SharedWork;
}

export interface PartCost extends Cost {
  puzzle: string;
  input: string;
}

export function sharedMsOf({ shared }: Pick<Cost, 'shared'>): number | undefined {
  return shared && sum(shared.values());
}

export function totalMs(parts: PartCost[]): number {
  let total = 0;
  // Each shared function counts with the longest that it took in any part, on the same input.
  const longest = new Map<string, number>();
  for (const part of parts) {
    total += part.ms - (sharedMsOf(part) ?? 0) + (part.loadMs ?? 0);
    for (const [name, ms] of part.shared ?? []) {
      const key = `${part.puzzle}\n${part.input}\n${name}`;
      longest.set(key, Math.max(ms, longest.get(key) ?? 0));
    }
  }
  return total + sum(longest.values());
}

/** In the order of the parts. */
export function totalsByPuzzle(parts: PartCost[]): { puzzle: string; ms: number }[] {
  const names = new Set(parts.map(({ puzzle }) => puzzle));
  return [...names].map((puzzle) => ({
    puzzle,
    ms: totalMs(parts.filter((part) => part.puzzle === puzzle)),
  }));
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** What `--slowest` sorts by. A part that was stopped is the slowest, and one with no time the quickest. */
export function rankingMs(part: { status: string; ms: number | null; loadMs?: number }): number {
  if (part.status === 'timeout') return Number.MAX_VALUE;
  if (part.ms === null || part.status === 'unsolved') return 0;
  return part.ms + (part.loadMs ?? 0);
}
