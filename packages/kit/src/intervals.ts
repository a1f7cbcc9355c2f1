/** From `start` up to, but not including, `end`. So 2-4 is `[2, 5]`, and a length is `end - start`. */
export type Interval = [start: number, end: number];

/** Joins intervals that overlap or touch, in order: `merge([[5, 7], [1, 3], [3, 4]])` is [[1, 4], [5, 7]]. */
export function merge(intervals: Iterable<Readonly<Interval>>): Interval[] {
  const merged: Interval[] = [];
  for (const [start, end] of [...intervals].filter(isFilled).sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** What is in both, with ends not included: `intersect([[1, 5]], [[3, 9]])` is [[3, 5]]. */
export function intersect(
  these: Iterable<Readonly<Interval>>,
  those: Iterable<Readonly<Interval>>,
): Interval[] {
  const own = merge(these);
  return subtract(own, subtract(own, those));
}

/** What is in the first but not in the second, with ends not included: `subtract([[1, 9]], [[3, 5]])` is [[1, 3], [5, 9]]. */
export function subtract(
  these: Iterable<Readonly<Interval>>,
  those: Iterable<Readonly<Interval>>,
): Interval[] {
  const holes = merge(those);
  const pieces: Interval[] = [];
  let next = 0;
  for (const [start, end] of merge(these)) {
    let from = start;
    for (let hole; (hole = holes[next]) && hole[0] < end; next++) {
      pieces.push([from, hole[0]]);
      from = Math.max(from, hole[1]);
      // It may reach into the next interval too.
      if (hole[1] > end) break;
    }
    pieces.push([from, end]);
  }
  return pieces.filter(isFilled);
}

function isFilled([start, end]: Readonly<Interval>): boolean {
  for (const bound of [start, end]) {
    if (Math.abs(bound) <= Number.MAX_SAFE_INTEGER || Math.abs(bound) === Infinity) continue;
    throw new RangeError(
      `an interval cannot end at ${bound}; its ends are numbers below 2^53, or Infinity`,
    );
  }
  return start < end;
}
