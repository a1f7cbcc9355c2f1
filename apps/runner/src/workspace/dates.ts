import { usageFailure } from '../failure.ts';

export interface AocDay {
  year: number;
  day: number;
}

const FIRST_YEAR = 2015;
/** From this year on, an event has 12 days, and not 25. */
const FIRST_SHORT_YEAR = 2025;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** From `2023/8` or `2023-08`. */
export function parseDate(text: string): AocDay | undefined {
  const match = /^(\d{4})[/-](\d\d?)$/.exec(text);
  return match ? { year: Number(match[1]), day: Number(match[2]) } : undefined;
}

/** The days of `2023/2-8`, both ends included. Throws for a range that leaves its year, or runs backwards. */
export function parseRange(text: string): AocDay[] | undefined {
  const match = /^(\d{4})\/(\d\d?)-(\d\d?)$/.exec(text);
  if (!match) return undefined;
  const [year, first, last] = match.slice(1).map(Number) as [number, number, number];
  const problem = dateProblem({ year, day: first }) ?? dateProblem({ year, day: last });
  if (problem) throw usageFailure(`there are no days ${text}: ${problem}`);
  if (first > last) throw usageFailure(`${text} runs backwards; write ${year}/${last}-${first}`);
  return Array.from({ length: last - first + 1 }, (_, passed) => ({ year, day: first + passed }));
}

/** The name of a day's package: `2023-08`. */
export function nameOfDate({ year, day }: AocDay): string {
  return `${year}-${String(day).padStart(2, '0')}`;
}

export function lastDayOf(year: number): number {
  return year < FIRST_SHORT_YEAR ? 25 : 12;
}

/** The second star of a year's last day is for having all the others. */
export function hasNoPuzzle({ year, day }: AocDay, part: number): boolean {
  return part === 2 && day === lastDayOf(year);
}

/** During an event: the day that opens within the hour, or else today's. */
export function currentDay(now: number): AocDay | undefined {
  const year = new Date(now).getUTCFullYear();
  for (const time of [now + HOUR_MS, now]) {
    const daysPassed = Math.floor((time - opensAt({ year, day: 1 })) / DAY_MS);
    const date = { year, day: daysPassed + 1 };
    if (!dateProblem(date)) return date;
  }
  return undefined;
}

/** The last year whose event has begun. */
export function latestYear(now: number): number {
  const year = new Date(now).getUTCFullYear();
  return now < opensAt({ year, day: 1 }) ? year - 1 : year;
}

/** Why there is no such day, if there is none. */
export function dateProblem({ year, day }: AocDay): string | undefined {
  if (!Number.isInteger(year) || year < FIRST_YEAR) return `Advent of Code began in ${FIRST_YEAR}`;
  const exists = Number.isInteger(day) && day >= 1 && day <= lastDayOf(year);
  return exists ? undefined : `${year} has days 1 to ${lastDayOf(year)}`;
}

/** Midnight at UTC-5, in milliseconds since 1970. */
export function opensAt({ year, day }: AocDay): number {
  return Date.UTC(year, 11, day, 5);
}
