import { readFileSync } from 'node:fs';

/** For a file that the tool can do without. Undefined if it is missing or damaged. */
export function tryReadJson<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    return undefined;
  }
}
