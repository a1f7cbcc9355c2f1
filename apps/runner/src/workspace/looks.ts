// What a program can learn about a path. An answer is out of date once the same look would show something else.
import { existsSync, readdirSync } from 'node:fs';
import { stateOf } from './files.ts';

export type Look = 'contents' | 'existence' | 'names' | 'nested names';

/** Recorded answers and guesses, with their drafts and locks. A send writes them, and they change no answer. */
export const RECORDS = /\.(answers|guesses)\.json(\.[^/\\]*)?$/;

/** A text that changes whenever the result of that look does. Undefined for a path that is not there. */
export function seenBy(look: Look, path: string): string | undefined {
  if (look === 'contents') return stateOf(path);
  if (look === 'existence') return existsSync(path) ? 'there' : undefined;
  try {
    const names = readdirSync(path, { encoding: 'utf8', recursive: look === 'nested names' });
    return JSON.stringify(names.filter((name) => !RECORDS.test(name)).sort());
  } catch {
    return undefined;
  }
}
