import { median } from 'simple-statistics';

export function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of a call, in milliseconds. */
export function timeOf(work: () => unknown, calls: number): number {
  return median(Array.from({ length: calls }, () => timeOnce(work)));
}

/** Takes two measurements in turn, so that noise hits both, and gives the median of each. */
export function inTurn(
  rounds: number,
  first: () => number,
  second: () => number,
): [number, number] {
  const pairs = Array.from({ length: rounds + 1 }, () => [first(), second()] as const).slice(1);
  return [median(pairs.map(([value]) => value)), median(pairs.map(([, value]) => value))];
}

export function rounded(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

/** A row of the tables in docs/performance.md. */
export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printComparison(
  work: string,
  reference: string,
  [ours, theirs]: [number, number],
): void {
  const ratio =
    ours < theirs
      ? `${(theirs / ours).toFixed(1)}× faster`
      : `${(ours / theirs).toFixed(2)}× the time`;
  printRow(work, `${rounded(ours)} ms`, reference, `${rounded(theirs)} ms`, ratio);
}

/** Runs the sections that the command line names, or else all. */
export async function runSections(sections: Record<string, () => unknown>): Promise<void> {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
  for (const name of names) {
    if (!sections[name]) throw new Error(`expected one of ${Object.keys(sections).join(', ')}`);
    await sections[name]();
  }
}
