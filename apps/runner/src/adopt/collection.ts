// Finds the days in someone's folder of solutions, by their paths alone.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { usageFailure } from '../failure.ts';
import { slashedPath } from '../workspace/context.ts';
import { type AocDay, dateProblem, nameOfDate } from '../workspace/dates.ts';
import { filesUnder, TEST_FILE } from '../workspace/files.ts';

/** Paths are from the collection's root, with forward slashes. */
export interface Collection {
  root: string;
  files: string[];
  days: FoundDay[];
}

export interface FoundDay {
  name: string;
  aoc: AocDay;
  /** The ways to run it, the likeliest first: one entry for the day, or one for each part. */
  layouts: Entry[][];
  /** Its files that are not code. */
  data: string[];
  /** By part, the last result that .aocrunner.json has for one that is solved. */
  results: (string | undefined)[];
}

export interface Entry {
  file: string;
  part?: number;
}

interface DatedFile extends Entry {
  year?: number;
  day: number;
  /** Lower for a likelier entry. */
  rank: number;
}

interface AocrunnerFile {
  year: number;
  days: Record<string, { solved?: boolean; result?: string | number | null } | undefined>[];
}

export const CODE = /(?<!\.d)\.[cm]?[jt]s$/;
export const EXAMPLE = /example|sample|test|demo|small|(^|[^a-z])ex([^a-z]|$)/i;
const YEAR = /(?<!\d)20(1[5-9]|[2-9]\d)(?!\d)/;
const DAY = /^(?:.*?(?:day|dec|puzzle|problem|challenge)|d|aoc)?[-_. ]*(\d\d?)(?!\d)(.*)$/i;
const PART =
  /(?:^|[-_. ]|[a-z](?=\d)|part|pt?|star|task|puzzle|solution)[-_. ]?(?:(1|one|a|first)|2|two|b|second)$/i;
const MAIN = /^(index|main|run|solution|solve|solver|script|app|code|program|puzzle|mod)$/i;
const NOT_A_SOLUTION =
  /(^|\/)(\.[^/]*|docs?|build|dist|out|coverage|templates?|__tests__|tests?|vis\w*)\/|template|\.config\./i;

export function readCollection(root: string, givenYear: number | undefined): Collection {
  const files = filesUnder(root).map((file) => slashedPath(root, file));
  const settingsFor = (file: string): AocrunnerFile | undefined => {
    const settings = join(root, dirname(file), '.aocrunner.json');
    if (existsSync(settings)) return JSON.parse(readFileSync(settings, 'utf8')) as AocrunnerFile;
    return file.includes('/') ? settingsFor(dirname(file)) : undefined;
  };
  const rootYear = givenYear ?? yearIn(basename(root));
  const datedFiles = files.flatMap((file) => {
    const dated = datedFileOf(file);
    return dated ? { ...dated, year: settingsFor(file)?.year ?? dated.year ?? rootYear } : [];
  });
  const entries = datedFiles.filter(
    ({ file }) => CODE.test(file) && !isTest(file) && !NOT_A_SOLUTION.test(file),
  );
  if (entries.length === 0)
    throw usageFailure(
      `${root} has no file whose path names a day, as day01.js or 2021/1/index.ts do`,
    );
  const undated = entries.find(({ year }) => !year);
  if (undated) throw usageFailure(`nothing says which year ${undated.file} is from; add --year`);

  const dates = new Map(
    entries.map(({ year, day }) => [nameOfDate({ year: year!, day }), { year: year!, day }]),
  );
  const days = [...dates]
    .filter(([, aoc]) => !dateProblem(aoc))
    .sort()
    .map(([name, aoc]) => {
      const isOwn = ({ year, day }: DatedFile): boolean => year === aoc.year && day === aoc.day;
      const own = entries.filter(isOwn).sort((a, b) => a.rank - b.rank);
      const parts = settingsFor(own[0]!.file)?.days[aoc.day - 1];
      const results = [parts?.part1, parts?.part2].map((part) =>
        part?.solved && part.result != null ? String(part.result) : undefined,
      );
      const data = datedFiles
        .filter((dated) => isOwn(dated) && !CODE.test(dated.file))
        .map(({ file }) => file);
      return { name, aoc, layouts: layoutsOf(own), data, results };
    });
  return { root, files, days };
}

/** The data file that looks most like the day's real input. */
export function likelyInput({ data }: FoundDay): string | undefined {
  const texts = data.filter(
    (file) => /(\.(txt|in|input|dat)|\/[^./]+)$/.test(`/${file}`) && !EXAMPLE.test(file),
  );
  const named = texts.filter(
    (file) =>
      /input|^(day)?[-_]?\d|^(in|data|puzzle)\b/i.test(basename(file)) && !/out|answer/i.test(file),
  );
  return named.toSorted((a, b) => a.length - b.length)[0];
}

export function isTest(file: string): boolean {
  return TEST_FILE.test(file) || /(^|[/_-])(tests?|spec)\.[cm]?[jt]s$/.test(file);
}

function yearIn(text: string): number | undefined {
  return Number(YEAR.exec(text)?.[0]) || undefined;
}

function datedFileOf(file: string): DatedFile | undefined {
  const names = file
    .replace(/\.[a-z]+$/i, '')
    .split('/')
    .map((name) => name.replace(YEAR, ''));
  const at = names.findIndex((name) => DAY.test(name));
  if (at < 0) return undefined;
  const [, day = '', suffix = ''] = DAY.exec(names[at]!)!;
  const inner = names.slice(at + 1).filter((name) => name !== 'src');
  // In `01-calorie-counting`, the rest is a title.
  const mark = [suffix, ...inner]
    .map((name) => (name.length <= 14 || /[a-z]\d$/.test(name)) && PART.exec(name))
    .find(Boolean);
  const last = inner.at(-1);
  const isMain = last === undefined || MAIN.test(last) || PART.test(last) || DAY.test(last);
  const rank = (isMain ? 0 : 1000) + file.length;
  return {
    file,
    year: yearIn(file),
    day: Number(day),
    part: mark ? (mark[1] ? 1 : 2) : undefined,
    rank,
  };
}

function layoutsOf(entries: DatedFile[]): Entry[][] {
  const whole = entries.filter(({ part }) => !part);
  const byPart = [1, 2].flatMap((part) => entries.find((entry) => entry.part === part) ?? []);
  const [likely, unlikely] = [
    whole.filter(({ rank }) => rank < 1000),
    whole.filter(({ rank }) => rank >= 1000),
  ];
  // Beside a lone part2.js, the other file is part 1.
  if (byPart.length === 1 && byPart[0]!.part === 2 && whole[0])
    byPart.unshift({ ...whole[0], part: 1 });
  const layouts = [...likely.map((entry) => [entry]), byPart, ...unlikely.map((entry) => [entry])];
  return layouts.filter(({ length }) => length > 0).slice(0, 4);
}
