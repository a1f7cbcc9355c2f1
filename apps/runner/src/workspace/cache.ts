import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from './context.ts';

export { replaceFile as writeCache } from '../../bin/builds.js';

/** Git-ignored, and nothing in it is lost by deleting it. */
export function cacheFolder({ home }: Context): string {
  return join(home, '.cache');
}

/** A JSON file's value. Undefined if it is missing or damaged. */
export function readCache<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    return undefined;
  }
}
