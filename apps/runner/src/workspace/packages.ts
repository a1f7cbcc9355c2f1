import { quote } from '@p/io';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { type Failure, MOST_NAMES, suggestionFor, usageFailure } from '../failure.ts';
import { counted } from '../units.ts';
import { type Context, slashed } from './context.ts';
import { type AocDay, dateProblem, nameOfDate, parseDate, parseRange } from './dates.ts';
import { namesIn } from './files.ts';

export interface PuzzlePackage {
  name: string;
  title: string;
  aoc?: AocDay;
  /** Each part does the work of all, so a total counts it once. */
  onePass?: boolean;
  /** One of the solvers that come with the tool, and not a player's. */
  isPartOfTool?: boolean;
  /** The folder that holds packages/ and inputs/. */
  home: string;
  folder: string;
  inputs: string;
}

export type Day = PuzzlePackage & { aoc: AocDay };

/** By a package's name: a version range from npm, or a link. */
export type Versions = Record<string, string>;

export interface Manifest {
  puzzle?: { title?: string; aoc?: AocDay; onePass?: boolean };
  partOfTool?: boolean;
  [field: string]: unknown;
}

/** What the tool gives to every day. */
export const TOOL_LIBRARIES = ['io', 'kit', 'puzzle'];

const ENTRY_ENDINGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];

/** The folders in packages/, libraries included. */
export function packageNames(home: string): string[] {
  return namesIn(join(home, 'packages'))
    .filter((name) => existsSync(join(home, 'packages', name, 'package.json')))
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
}

/** day2 comes before day10. A collator would take longer to start than the rest of the command. */
function sortKey(name: string): string {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(40, '0'));
}

export function listPuzzles(home: string): PuzzlePackage[] {
  return packageNames(home).flatMap((name) => puzzleInFolder(home, name) ?? []);
}

/** A puzzle for each date, in their order. Of several for one date, it takes the one that is named for it. */
export function listDays(home: string): Day[] {
  const days = new Map<string, Day>();
  for (const { aoc, ...puzzle } of listPuzzles(home)) {
    if (!aoc || dateProblem(aoc)) continue;
    const date = nameOfDate(aoc);
    if (puzzle.name === date || !days.has(date)) days.set(date, { ...puzzle, aoc });
  }
  return [...days.keys()].sort().map((date) => days.get(date)!);
}

/** What a word stands for: a folder's name, a date, a range of dates or a year. Empty if it is none of these. */
export function puzzlesMatching(home: string, word: string): PuzzlePackage[] {
  const date = parseDate(word);
  const named = puzzleNamed(home, word);
  if (named) return [named];
  if (/^\d{4}$/.test(word)) return puzzlesOfYear(home, Number(word));
  const range = parseRange(word);
  if (range) {
    const days = range.map(({ day }) => day);
    return puzzlesOfYear(home, range[0]!.year).filter(({ aoc }) => days.includes(aoc!.day));
  }
  if (!date) return [];
  const byName = puzzleNamed(home, nameOfDate(date));
  const isOnDate = ({ aoc }: PuzzlePackage): boolean =>
    aoc?.year === date.year && aoc.day === date.day;
  const dated = byName ? [byName] : listPuzzles(home).filter(isOnDate);
  if (dated.length <= 1) return dated;
  throw usageFailure(`${word} could be ${dated.map(({ name }) => name).join(' or ')}`);
}

function puzzlesOfYear(home: string, year: number): PuzzlePackage[] {
  return listPuzzles(home)
    .filter(({ aoc }) => aoc?.year === year)
    .sort((a, b) => a.aoc!.day - b.aoc!.day);
}

/** The puzzles that the words name, each once. With no word, the one that the user is in, if any. */
export function namedPuzzles(context: Context, words: string[]): PuzzlePackage[] {
  const { home, cwd } = context;
  if (words.length === 0) {
    const [name = ''] = relative(join(home, 'packages'), cwd).split(sep);
    const current = puzzleNamed(home, name);
    return current ? [current] : [];
  }
  const found = words.flatMap((word) => {
    const matches = puzzlesMatching(home, word);
    if (matches.length > 0) return matches;
    throw noSuchPuzzle(context, word);
  });
  return [...new Map(found.map((puzzle) => [puzzle.name, puzzle])).values()];
}

export function noSuchPuzzle({ home, inWorkspace }: Context, word: string): Failure {
  const missing = `there is no puzzle ${quote(word)}`;
  const date = parseDate(word);
  const problem = date && dateProblem(date);
  if (problem) return usageFailure(`${missing}: ${problem}.`);
  if (packageNames(home).includes(word))
    return usageFailure(`${missing}: packages/${word} is a library.`);

  const known = listPuzzles(home).map(({ name }) => name);
  // Every date is spelled much like another, so a suggestion would seldom be what was meant.
  const suggestion = date || parseRange(word) ? '' : suggestionFor(word, known);
  const message = `${missing}.${suggestion} Known: ${inBrief(known)}.`;
  if (!inWorkspace) return usageFailure(message);
  const advice = date
    ? `To make it: pnpm start ${date.year}/${date.day}`
    : 'To make one: pnpm new <date or name>';
  return usageFailure(`${message}\n${advice}`);
}

/** In a long list, the days of a year are only counted. */
function inBrief(names: string[]): string {
  if (names.length <= MOST_NAMES) return names.join(', ') || 'none';
  const years = names.flatMap((name) => parseDate(name)?.year ?? []);
  const countIn = (year: number): number => years.filter((other) => other === year).length;
  const days = [...new Set(years)].map((year) => `${counted(countIn(year), 'day')} of ${year}`);
  const others = names.filter((name) => !parseDate(name));
  const listed = [...days, ...others.slice(0, MOST_NAMES)];
  if (others.length > MOST_NAMES) listed.push('…');
  return listed.join(', ');
}

/** The folder of the day, library or template that the user is in. */
export function currentPackage({ home, cwd }: Context, command: string): string {
  const [group = '', name] = relative(home, cwd).split(sep);
  if (name && ['packages', 'templates'].includes(group)) return join(home, group, name);
  throw usageFailure(`${command} works inside a package; pnpm ${command} does all of them`);
}

/** The one puzzle that a command or a flag works on. */
export function onlyPuzzle(puzzles: PuzzlePackage[], what: string): PuzzlePackage {
  if (puzzles.length === 1) return puzzles[0]!;
  throw usageFailure(`${what} needs the name of one puzzle`);
}

/** Letter case does not matter, as on the disks of macOS and Windows. The puzzle has its folder's spelling. */
export function puzzleNamed(home: string, typed: string): PuzzlePackage | undefined {
  const names = namesIn(join(home, 'packages'));
  const name = names.includes(typed)
    ? typed
    : names.find((one) => one.toLowerCase() === typed.toLowerCase());
  return name === undefined ? undefined : puzzleInFolder(home, name);
}

function puzzleInFolder(home: string, name: string): PuzzlePackage | undefined {
  const folder = join(home, 'packages', name);
  if (!/^\w[\w.-]*$/.test(name) || !existsSync(join(folder, 'package.json'))) return undefined;
  const { puzzle, partOfTool } = readManifest(folder);
  if (!puzzle) return undefined;
  const date = parseDate(name);
  const dateInName = date && !dateProblem(date) ? date : undefined;
  return {
    name,
    title: puzzle.title ?? name,
    aoc: puzzle.aoc ?? dateInName,
    onePass: puzzle.onePass,
    isPartOfTool: partOfTool,
    home,
    folder,
    inputs: join(home, 'inputs', name),
  };
}

export function readManifest(folder: string): Manifest {
  const file = join(folder, 'package.json');
  try {
    // TextDecoder drops a byte-order mark, which JSON.parse would refuse.
    return JSON.parse(new TextDecoder().decode(readFileSync(file))) as Manifest;
  } catch (error) {
    throw usageFailure(`${slashed(file)}: ${(error as Error).message}`);
  }
}

/** The puzzle's src/index file. Where it has none, src/index.ts. */
export function entryOf({ folder }: PuzzlePackage): string {
  const entries = ENTRY_ENDINGS.map((ending) => join(folder, `src/index.${ending}`));
  const found = entries.filter((entry) => existsSync(entry));
  if (found.length < 2) return found[0] ?? entries[0]!;
  const names = found.map((entry) => basename(entry)).join(' and ');
  throw usageFailure(`${slashed(folder)}/src has ${names}; keep one`);
}
