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

const FILTER_FLAGS = ['--filter', '-F'];
/** The flags of `turbo run` that have to have a value. A test compares them with turbo's help. */
export const FLAGS_WITH_VALUE = [
  ...FILTER_FLAGS,
  ...['--cache', '--cache-dir', '--cache-workers', '--concurrency', '--global-deps'],
  ...['--output-logs', '--log-order', '--log-prefix', '--ui', '--verbosity', '--heap', '--trace'],
  ...['--api', '--login', '--team', '--token', '--remote-cache-timeout'],
  ...['--cwd', '--root-turbo-json'],
];

/** The words for turbo, with each name turned into filters for its packages. */
export function withNamesAsFilters(context: Context, words: string[]): string[] {
  return words.flatMap((word, at) => {
    const previous = words[at - 1] ?? '';
    if (word.startsWith('-') || TOOL_TASKS.includes(word)) return word;
    const isFilter = FILTER_FLAGS.includes(previous);
    if (FLAGS_WITH_VALUE.includes(previous) && !isFilter) return word;
    // A package that has been moved keeps the name in its manifest, and turbo goes by that.
    const packages = foldersNamed(context.home, word).map((one) => String(readManifest(one).name));
    // `--filter 2022` has the flag for its first package already.
    const filters = packages.map((name, place) =>
      isFilter && place === 0 ? name : `--filter=${name}`,
    );
    if (filters.length > 0) return filters;
    const mayBeValue = /^-[^=]+$/.test(previous);
    if (mayBeValue || isOtherTask(context.home, word)) return word;
    throw noSuchPuzzle(context, word);
  });
}

/** A check also takes a library's name. */
export function foldersNamed(home: string, word: string): string[] {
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
