// A day's row in the calendar. It is text, since a README's table is the only record of a day whose input
// is not here. So the totals and the pictures are made from the cells.
import { type Figure, sum } from '../total.ts';
import { formatTime, parseTime, withoutFailed } from '../units.ts';
import type { AocDay } from '../workspace/dates.ts';

export const FAILURES = ['wrong', 'error', 'timeout'];

export type TimeCells = [part1: string, part2: string, day: string];

export interface Row extends AocDay {
  title: string;
  /** The solution, from the workspace's root. */
  entry: string;
  stars: string;
  /** A cell may name a failure in place of a time. */
  times: TimeCells;
  /** Undefined unless it is known how the times came about. */
  timing?: Timing;
}

export interface Timing {
  figure: Figure;
  /** The processor and Node's version. */
  machine: string;
  /** A hash of the code and the input that were timed. */
  version: string;
}

export interface Total {
  stars: number;
  /** Empty if no day has a time. */
  time: string;
  /** A day that has failed has no time, which would make the year look quicker than it is. */
  caveat: string;
}

export function msOf({ times: [, , day] }: Row): number | undefined {
  return parseTime(day);
}

export function failureIn(cell: string): string | undefined {
  return FAILURES.find((status) => status === cell);
}

export function totalOf(rows: Row[]): Total {
  const times = rows.flatMap((row) => msOf(row) ?? []);
  const failed = rows.filter(({ times: [, , day] }) => failureIn(day));
  return {
    stars: sum(rows.map(({ stars }) => stars.split('★').length - 1)),
    time: times.length > 0 ? formatTime(sum(times)) : '',
    caveat: withoutFailed(failed.length, 'day'),
  };
}

/** How the times were measured, in a sentence for each way. Empty if there are no times. */
export function methodOf(rows: Row[]): string {
  const timed = rows.filter((row) => msOf(row) !== undefined);
  // Earlier versions of the tool had only cold times, and did not note the machine.
  const wayOf = ({ timing }: Row): string =>
    timing ? `${timing.figure} times, on ${timing.machine}` : 'cold times, on an unknown machine';
  const daysOf = (way: string): number[] =>
    timed.filter((row) => wayOf(row) === way).map(({ day }) => day);
  const ways = [...new Set(timed.map(wayOf))].sort((a, b) => daysOf(b).length - daysOf(a).length);
  // The usual way comes first, and needs no list of its days.
  const sentences = ways.map((way, at) =>
    at === 0
      ? `${way[0]!.toUpperCase()}${way.slice(1)}.`
      : `But ${way}, for day ${daysOf(way).join(', ')}.`,
  );
  if (timed.some(({ times }) => times.join().includes('†')))
    sentences.push('† keeps work between calls, so cold stands in.');
  return sentences.join(' ');
}

export function dateOf({ year, day }: AocDay): string {
  return `${year}/${day}`;
}
