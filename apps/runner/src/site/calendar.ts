import type { AocDay } from '../packages.ts';

const FIRST_YEAR = 2015;
const FIRST_SHORT_YEAR = 2025;

/** Why there is no such day, if there is none. */
export function calendarProblem({ year, day }: AocDay): string | undefined {
  if (!Number.isInteger(year) || year < FIRST_YEAR) return `Advent of Code began in ${FIRST_YEAR}`;
  const days = year < FIRST_SHORT_YEAR ? 25 : 12;
  return Number.isInteger(day) && day >= 1 && day <= days
    ? undefined
    : `${year} has days 1 to ${days}`;
}

/** Midnight at UTC-5, in milliseconds since 1970. */
export function opensAt({ year, day }: AocDay): number {
  return Date.UTC(year, 11, day, 5);
}
