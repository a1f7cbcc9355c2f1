// Editors, git and other commands add and remove files at any moment. So whatever has gone between two
// looks at the disk is simply not there.
import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '../../config/clutter.js';
import { tryReadJson } from './json.ts';

export const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;

const ALWAYS_GENERATED = ['node_modules', '.turbo', '.digests', '.git'];
/** The codes of the errors for a path that leads nowhere. */
const GONE = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG'];

/**
 * Whether a tool has made the entry `name` in `folder`. A `dist` counts only in a package with a build
 * script, since any other may hold a day's own files.
 */
export function isGenerated(folder: string, name: string): boolean {
  if (name !== 'dist') return ALWAYS_GENERATED.includes(name);
  const manifest = tryReadJson<{ scripts?: { build?: string } }>(join(folder, 'package.json'));
  return manifest?.scripts?.build !== undefined;
}

/** What `look` finds, or undefined if the path that it looks at leads nowhere. */
export function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (GONE.includes(code)) return undefined;
    throw error;
  }
}

export function statsOf(path: string): Stats | undefined {
  return unlessGone(() => statSync(path, { throwIfNoEntry: false }));
}

/** A text that changes whenever the file does. Undefined for a file that is not there, or cannot be looked at. */
export function stateOf(file: string): string | undefined {
  try {
    const { ino, size, ctimeMs } = statSync(file);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return undefined;
  }
}

/** Sorted, and without what Finder and Explorer leave. */
export function namesIn(folder: string): string[] {
  const names = unlessGone(() => readdirSync(folder)) ?? [];
  return names.filter((name) => !isClutter(name)).sort();
}

/** The files at or under a path, through links and in a fixed order, less what tools generate. */
export function filesUnder(path: string, above: string[] = []): string[] {
  const stats = statsOf(path);
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  const real = unlessGone(() => realpathSync.native(path));
  // A link may lead back to a folder above it.
  if (real === undefined || above.includes(real)) return [];
  return namesIn(path)
    .filter((name) => !isGenerated(path, name))
    .flatMap((name) => filesUnder(join(path, name), [...above, real]));
}
