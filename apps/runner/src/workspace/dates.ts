export interface AocDay {
  year: number;
  day: number;
}

const FIRST_YEAR = 2015;
const FIRST_SHORT_YEAR = 2025;

/** From `2023/8` or `2023-08`. */
export function parseDate(text: string): AocDay | undefined {
  const match = /^(\d{4})[/-](\d\d?)$/.exec(text);
  return match ? { year: Number(match[1]), day: Number(match[2]) } : undefined;
}

/** The name of a day's package: `2023-08`. */
export function nameOfDate({ year, day }: AocDay): string {
  return `${year}-${String(day).padStart(2, '0')}`;
}

export function lastDayOf(year: number): number {
  return year < FIRST_SHORT_YEAR ? 25 : 12;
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
