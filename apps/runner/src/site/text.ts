// A day's text, as it is kept beside its inputs.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../failure.ts';
import { withoutControls } from '../text.ts';
import { type Day, type PuzzlePackage, readManifest } from '../workspace/packages.ts';
import { saveFile, saveJson } from '../workspace/saving.ts';
import { LOGGED_OUT, type SiteClient } from './client.ts';
import { markdownOf } from './markdown.ts';
import { type PuzzlePage, readPage } from './page.ts';
import { logStars } from './stars.ts';

export function storedPage(puzzle: PuzzlePackage): (PuzzlePage & { savedAt: number }) | undefined {
  const file = join(puzzle.inputs, 'puzzle.html');
  if (!existsSync(file)) return undefined;
  const page = readPage(readFileSync(file, 'utf8'));
  return page.parts.length > 0 ? { ...page, savedAt: statSync(file).mtimeMs } : undefined;
}

/** Fetches and keeps the page, and logs the stars that it shows. A logged-out one is kept, and refused. */
export async function fetchPage(client: SiteClient, day: Day): Promise<PuzzlePage> {
  const page = readPage(await client.page(day.aoc));
  // This comes first, as it refuses another account's page.
  await logStars(client, day, page);
  if (page.parts.length > 0) keepPage(day, page);
  if (page.isLoggedOut) throw refusal(LOGGED_OUT);
  if (page.parts.length === 0) throw refusal("the site's reply holds no puzzle");
  return page;
}

/** Saves the page, unless the stored one has more parts. Fills in the title, unless the player has set one. */
export function keepPage(puzzle: PuzzlePackage, page: PuzzlePage): void {
  if (page.parts.length < (storedPage(puzzle)?.parts.length ?? 0)) return;
  saveFile(join(puzzle.inputs, 'puzzle.md'), markdownOf(page.parts));
  saveFile(join(puzzle.inputs, 'puzzle.html'), page.html);
  // `adopt --sync` asks before the day has its package.
  if (!existsSync(join(puzzle.folder, 'package.json'))) return;
  const manifest = readManifest(puzzle.folder);
  const hasOwnTitle = (manifest.puzzle?.title ?? puzzle.name) !== puzzle.name;
  if (!page.title || hasOwnTitle) return;
  manifest.puzzle = { ...manifest.puzzle, title: withoutControls(page.title) };
  saveJson(join(puzzle.folder, 'package.json'), manifest);
}
