import { lstatSync, mkdirSync, readlinkSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { refusal, usageFailure } from '../failure.ts';
import { lazily } from '../lazy.ts';
import { slashed } from './context.ts';
import { replaceFile } from './disk.cjs';
import { unlessGone } from './files.ts';
import { readText } from './text.ts';

const lockfile = lazily<typeof import('proper-lockfile')>('proper-lockfile');

/** Long enough for a queue of installs, and for the lock of a killed process to go stale. */
const LOCK_TIMEOUT_MS = 120_000;
const RETRY_MS = 20;
/** Windows gives EPERM for a lock that its holder is just removing. */
const LOCK_IS_TAKEN = process.platform === 'win32' ? ['ELOCKED', 'EPERM'] : ['ELOCKED'];

// A write past the limit on a file's size raises this signal. Node ignores it, and reports the error, but
// the lock library would end the process without a word.
process.on('SIGXFSZ', () => {});

/** Writes the whole file or, whatever interrupts it, leaves the old one. A link stays a link. */
export function saveFile(file: string, content: string | Buffer): void {
  // This comes first, since it throws for links that go round in a circle.
  const mode = statSync(file, { throwIfNoEntry: false })?.mode;
  replaceFile(targetOf(file), content, { flush: true, mode });
}

/** Where a link leads, even if nothing is there yet. Any other path is its own target. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** The text of a file that the tool keeps, or undefined if there is none. */
export function readSaved(file: string): string | undefined {
  try {
    return unlessGone(() => readText(file));
  } catch (error) {
    throw usageFailure(`${slashed(file)} cannot be read: ${(error as Error).message}`);
  }
}

export function removeSaved(file: string): void {
  // Node tries again only with `recursive`.
  rmSync(file, { force: true, recursive: true, maxRetries: 10 });
}

export function saveJson(file: string, value: unknown): void {
  saveFile(file, jsonText(value));
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Does `work` while no other process does any for `file`. */
export async function withLock<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  mkdirSync(dirname(file), { recursive: true });
  const release = await acquire(file);
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}

/** The library's own retries would also wait out errors that waiting does not cure, such as a full disk. */
async function acquire(file: string): Promise<() => Promise<void>> {
  const deadline = performance.now() + LOCK_TIMEOUT_MS;
  while (performance.now() < deadline) {
    try {
      // The library reports a lock as lost if its holder was suspended for a while. Finishing is safer
      // than stopping halfway.
      return await lockfile().lock(file, { realpath: false, onCompromised: () => {} });
    } catch (error) {
      if (!LOCK_IS_TAKEN.includes((error as NodeJS.ErrnoException).code!)) throw error;
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
  throw refusal(`another command is still using ${slashed(file)}`);
}
