import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;

export function isGenerated(name: string): boolean {
  return /^(node_modules|dist|\.turbo|\.digests|\.git)$/.test(name);
}

/** The files at or under a path, through links and in a fixed order, less what tools generate. */
export function filesUnder(path: string, above: string[] = []): string[] {
  if (!existsSync(path)) return [];
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.isFile() ? [path] : [];
  const real = realpathSync.native(path);
  if (above.includes(real)) return [];
  return readdirSync(path)
    .filter((name) => !isGenerated(name))
    .sort()
    .flatMap((name) => filesUnder(join(path, name), [...above, real]));
}
