// Finds the days in someone's folder of solutions, by their paths alone.
import type { Part } from '@p/puzzle';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { usageFailure } from '../failure.ts';
import { slashedPath } from '../workspace/context.ts';
import { type AocDay, dateProblem, hasNoPuzzle, nameOfDate } from '../workspace/dates.ts';
import { filesUnder } from '../workspace/files.ts';
import {
  CODE,
  type DatedPath,
  EXAMPLE,
  foldersOfSeveralDays,
  isInputModule,
  mayBeSolution,
  readPath,
  yearIn,
} from './paths.ts';

/** Paths are from the collection's root, with forward slashes. */
export interface Collection {
  root: string;
  files: string[];
  days: FoundDay[];
}

export interface FoundDay {
  name: string;
  aoc: AocDay;
  /** The files that may solve it or one of its parts, the likeliest first. */
  entries: Entry[];
  /** Its files that are not code. */
  data: string[];
  /** Its code and its JSON that are named like an input. */
  inputModules: string[];
  /** By part, the last result that .aocrunner.json has for one that is solved. */
  results: (string | undefined)[];
}

export interface Entry {
  file: string;
  part?: Part;
  /** Its name is that of a helper, or the part has a likelier file. */
  isUnlikely?: boolean;
}

type DatedFile = DatedPath & { file: string };

interface AocrunnerFile {
  year: number;
  days: Record<string, { solved?: boolean; result?: string | number | null } | undefined>[];
}

const MOST_ENTRIES = 6;
/** In bytes. */
const LARGEST_EXAMPLE = 2000;
/** The likeliest first. */
const INPUT_NAMES = [/input/i, /^(day)?[-_]?\d|^(in|data|puzzle)\b/i];
const OTHER_TEXT = /out|answer|readme|notes?\b|descr/i;

export function readCollection(root: string, givenYear: number | undefined): Collection {
  const files = filesUnder(root).map((file) => slashedPath(root, file));
  const rootYear = givenYear ?? yearIn(basename(root));
  const dated: DatedFile[] = [];
  const groups = foldersOfSeveralDays(files);
  for (const file of files) {
    const group = groups.find((folder) => file.startsWith(folder)) ?? '';
    const path = readPath(file.slice(group.length));
    if (path)
      dated.push({
        ...path,
        file,
        year: aocrunnerFileOf(root, file)?.year ?? yearIn(group) ?? path.year ?? rootYear,
      });
  }

  const entries = dated.filter(({ file }) => mayBeSolution(file));
  if (entries.length === 0)
    throw usageFailure(
      `${root} has no file whose path names a day, as day01.js or 2021/1/index.ts do`,
    );
  const dates = new Map<string, AocDay>();
  for (const { file, year, day } of entries) {
    if (!year) throw usageFailure(`nothing says which year ${file} is from; add --year`);
    if (!dateProblem({ year, day })) dates.set(nameOfDate({ year, day }), { year, day });
  }

  const days = [...dates.keys()].sort().map((name) => {
    const aoc = dates.get(name)!;
    const own = dated.filter(({ year, day }) => year === aoc.year && day === aoc.day);
    return foundDay(root, name, aoc, own);
  });
  return { root, files, days };
}

export function entryFilesOf({ entries }: FoundDay): string[] {
  return entries.map(({ file }) => file);
}

/** Those of the day, or those that one of its files solves. */
export function partsSolvedBy(day: FoundDay, entry?: Entry): Part[] {
  if (entry?.part) return [entry.part];
  return hasNoPuzzle(day.aoc, 2) ? [1] : [1, 2];
}

/** The data file that looks most like the day's real input. */
export function likelyInput(root: string, { data }: FoundDay): string | undefined {
  const isText = (file: string): boolean => /^[^.]+$|\.(txt|in|input|dat)$/.test(basename(file));
  const texts = data.filter(
    (file) => isText(file) && !EXAMPLE.test(file) && !OTHER_TEXT.test(basename(file)),
  );
  // An example that is not named as one is still smaller.
  const sizeOf = (file: string): number => statSync(join(root, file)).size;
  for (const name of INPUT_NAMES) {
    const named = texts.filter((file) => name.test(basename(file)));
    const leastSize = Math.min(LARGEST_EXAMPLE, Math.max(...named.map(sizeOf)) / 4);
    const real = named.filter((file) => sizeOf(file) >= leastSize);
    if (real.length > 0) return real.toSorted((a, b) => a.length - b.length)[0];
  }
  const inFolder = texts.filter((file) => /^inputs?$/i.test(basename(dirname(file))));
  return inFolder.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}

function foundDay(root: string, name: string, aoc: AocDay, own: DatedFile[]): FoundDay {
  const files = own.map(({ file }) => file);
  const entries = entriesOf(own.filter(({ file }) => mayBeSolution(file)));
  const parts = aocrunnerFileOf(root, entries[0]!.file)?.days[aoc.day - 1];
  const results = [parts?.part1, parts?.part2].map((part) =>
    part?.solved && part.result != null ? String(part.result) : undefined,
  );
  const data = files.filter((file) => !CODE.test(file));
  return { name, aoc, entries, data, inputModules: files.filter(isInputModule), results };
}

/** The nearest one above the file. */
function aocrunnerFileOf(root: string, file: string): AocrunnerFile | undefined {
  const path = join(root, dirname(file), '.aocrunner.json');
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')) as AocrunnerFile;
  return file.includes('/') ? aocrunnerFileOf(root, dirname(file)) : undefined;
}

function entriesOf(files: DatedFile[]): Entry[] {
  const hasBothParts = [1, 2].every((part) => files.some((file) => file.part === part));
  const entries: Entry[] = files
    .toSorted((a, b) => a.file.length - b.file.length)
    .map(({ file, part, isPartInDoubt, isLikelyEntry }) => ({
      file,
      part: isPartInDoubt && !hasBothParts ? undefined : part,
      isUnlikely: !isLikelyEntry,
    }));
  const likely = entries.filter(({ isUnlikely }) => !isUnlikely);
  const entryFor = (part: Part | undefined): Entry | undefined =>
    [...likely, ...entries].find((entry) => entry.part === part);

  const second = entryFor(2);
  const whole = entryFor(undefined);
  // Beside a lone part2.js, the other file is part 1.
  const first = entryFor(1) ?? (second && whole && { file: whole.file, part: 1 as const });
  const main = [likely.filter(({ part }) => !part), first ?? [], second ?? []].flat();
  const others = entries.filter((entry) => !main.includes(entry));
  return [...main, ...others.map((entry) => ({ ...entry, isUnlikely: true }))].slice(
    0,
    MOST_ENTRIES,
  );
}
