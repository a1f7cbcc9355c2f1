import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Context } from './context.ts';

/** Git-ignored, and nothing in it is lost by deleting it. */
export function cacheFolder({ home }: Context): string {
  return join(home, '.cache');
}

export function readCache<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    return undefined;
  }
}

/** Others may be reading the file, so it is replaced in one step. It need not survive a crash. */
export function writeCache(file: string, text: string): void {
  const draft = `${file}.${Math.random()}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}
