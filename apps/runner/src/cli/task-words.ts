// `pnpm check 2022 --force` reaches the runner as `tasks test typecheck lint 2022 --force`. So tasks,
// names and turbo's flags come in one list.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../workspace/context.ts';
import {
  noSuchPuzzle,
  packageNames,
  puzzlesMatching,
  readManifest,
} from '../workspace/packages.ts';

/** These are tasks even if a day has the same name. */
const TOOL_TASKS = ['build', 'test', 'typecheck', 'lint'];

/** The words for turbo, with each name turned into filters for its packages. */
export function withNamesAsFilters(context: Context, words: string[]): string[] {
  return words.flatMap((word, at) => {
    if (word.startsWith('-') || TOOL_TASKS.includes(word)) return word;
    const folders = foldersNamed(context.home, word);
    // A package that has been moved keeps the name in its manifest, and turbo goes by that.
    const filters = folders.map((folder) => `--filter=${String(readManifest(folder).name)}`);
    if (filters.length > 0) return filters;
    const mayBeValue = /^-[^=]+$/.test(words[at - 1] ?? '');
    if (mayBeValue || isOtherTask(context.home, word)) return word;
    throw noSuchPuzzle(context, word);
  });
}

/** A check also takes a library's name. */
function foldersNamed(home: string, word: string): string[] {
  if (packageNames(home).includes(word)) return [join(home, 'packages', word)];
  return puzzlesMatching(home, word).map(({ folder }) => folder);
}

/** No name has a `:` or a `#`. turbo.json may have comments, so it is searched and not parsed. */
function isOtherTask(home: string, word: string): boolean {
  if (/[:#]/.test(word)) return true;
  const file = join(home, 'turbo.json');
  const settings = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return settings.includes(`"${word}"`) || settings.includes(`#${word}"`);
}
