// Adds up times. Work that the parts of a puzzle share counts once.

/** The milliseconds spent in the functions that are marked `shared`, by function and arguments. */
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

/** Cold is a first call in a fresh start, with the loading. Warm is a call among many. */
export type Figure = 'cold' | 'warm';

/** Both figures of a part. They are null where nothing could be measured. */
export interface Times {
  coldMs: number | null;
  loadMs?: number;
  coldShared?: SharedWork;
  /** The warm time. */
  medianMs: number | null;
  shared?: SharedWork;
  /** The part keeps work between calls, so the cold time stands in for the warm one. */
  remembers: boolean;
}

export function costIn(times: Times, figure: Figure): Cost | undefined {
  const { coldMs, loadMs, coldShared, medianMs, shared, remembers } = times;
  if (coldMs === null || medianMs === null) return undefined;
  if (figure === 'cold' || remembers) return { ms: coldMs, loadMs, shared: coldShared };
  return { ms: medianMs, shared };
}

/** With the loading. */
export function wholeMs({ ms, loadMs = 0 }: Cost): number {
  return ms + loadMs;
}

export function sharedMsOf({ shared }: Pick<Cost, 'shared'>): number | undefined {
  return shared && sum(shared.values());
}

export function totalMs(parts: PartCost[]): number {
  let total = 0;
  // Each piece of shared work counts with the longest that it took in any part, on the same input.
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
