import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { didYouMean, usageFailure } from './failure.ts';

export interface AocDay {
  year: number;
  day: number;
}

export interface PuzzlePackage {
  name: string;
  title: string;
  aoc?: AocDay;
  /** The folder that holds packages/ and inputs/. */
  home: string;
  folder: string;
  inputs: string;
}

export function listPuzzles(home: string): PuzzlePackage[] {
  return readdirSync(join(home, 'packages'))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .flatMap((name) => puzzleNamed(home, name) ?? []);
}

/** By folder name, or by year and day, as in 2023/12. */
export function findPuzzle(home: string, name: string): PuzzlePackage {
  const named = puzzleNamed(home, name);
  if (named) return named;
  const all = listPuzzles(home);
  const date = parseAocDay(name);
  const dated = all.filter(({ aoc }) => aoc && aoc.year === date?.year && aoc.day === date.day);
  if (dated.length > 1) {
    throw usageFailure(`${name} could be ${dated.map((puzzle) => puzzle.name).join(' or ')}`);
  }
  if (dated[0]) return dated[0];
  throw didYouMean(
    'puzzle',
    name,
    all.map((puzzle) => puzzle.name),
  );
}

/** Reads this one package only, so that its cost does not grow with the collection. */
export function puzzleNamed(home: string, name: string): PuzzlePackage | undefined {
  const folder = join(home, 'packages', name);
  const manifest = join(folder, 'package.json');
  if (!/^\w[\w.-]*$/.test(name) || !existsSync(manifest)) return undefined;
  try {
    const { puzzle } = JSON.parse(new TextDecoder().decode(readFileSync(manifest))) as {
      puzzle?: { title?: string; aoc?: AocDay };
    };
    const inputs = join(home, 'inputs', name);
    return puzzle && { name, title: puzzle.title ?? name, aoc: puzzle.aoc, home, folder, inputs };
  } catch (error) {
    throw usageFailure(`${manifest}: ${(error as Error).message}`);
  }
}

export function parseAocDay(text: string): AocDay | undefined {
  const match = /^(\d{4})\/(\d\d?)$/.exec(text);
  return match ? { year: Number(match[1]), day: Number(match[2]) } : undefined;
}
