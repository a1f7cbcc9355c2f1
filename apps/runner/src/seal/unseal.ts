import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { refusal } from '../failure.ts';
import { allOrNothing, type Changes } from '../setup/changes.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { unlessGone } from '../workspace/files.ts';
import { withLock } from '../workspace/saving.ts';
import { exclusively, openSealed, readSides, saveReceipt, write } from './day.ts';
import { INPUT } from './files.ts';
import { readKey } from './key.ts';
import { requireDistinctNames } from './names.ts';
import { differingNames, filesToUnseal, receiptFor, type Sides } from './plan.ts';
import { sealedFolders } from './receipt.ts';
import { ANSWERS, GUESSES, isJoinable } from './stars.ts';

export interface OpenedDay {
  name: string;
  /** Paths from the day's folder. */
  written: string[];
  differing: string[];
}

/** Opens all of these folders that are sealed, or none. */
export function unseal(context: Context, folders: string[]): Promise<OpenedDay[]> {
  return exclusively(context, async () => {
    const wanted = sealedFolders(context.home).filter((folder) => folders.includes(folder));
    if (wanted.length === 0) return [];
    const key = await readKey(context);
    const opened = await Promise.all(wanted.map((folder) => openSealed(context, key, folder)));
    return allOrNothing(async (changes) => {
      const days: OpenedDay[] = [];
      for (const [at, sealed] of opened.entries()) {
        const folder = wanted[at]!;
        const open = (sides: Sides): OpenedDay => writeDay(context, changes, folder, sides);
        const sides = readSides(folder, sealed);
        if (!addsToFiles(sides)) days.push(open(sides));
        else days.push(await withStarsLocked(folder, () => open(readSides(folder, sealed))));
      }
      return days;
    });
  });
}

function addsToFiles(sides: Sides): boolean {
  return sides.here.size > 0 && filesToUnseal(sides).size > 0;
}

/** `pnpm start` may be running for this day, and writes these files under the same locks. */
function withStarsLocked<T>(folder: string, work: () => T): Promise<T> {
  return withLock(join(folder, GUESSES), () => withLock(join(folder, ANSWERS), work));
}

function writeDay(context: Context, changes: Changes, folder: string, sides: Sides): OpenedDay {
  const files = filesToUnseal(sides);
  if (files.size > 0) {
    requireDistinctNames([...sides.here.keys(), ...files.keys()], displayPath(context, folder));
  }
  for (const [name, content] of files) {
    requireOwnPlace(context, folder, name);
    write(changes, join(folder, name), content);
  }
  const after = { ...sides, here: new Map([...sides.here, ...files]) };
  saveReceipt(changes, folder, receiptFor(after, true));
  return { name: basename(folder), written: [...files.keys()], differing: differingNames(after) };
}

/** Throws if writing this file would lead out of the day's folder, or would replace another. */
function requireOwnPlace(context: Context, folder: string, name: string): void {
  const file = join(folder, name);
  for (let path = file; path !== folder; path = dirname(path)) {
    const stats = unlessGone(() => lstatSync(path, { throwIfNoEntry: false }));
    if (stats?.isSymbolicLink()) {
      throw refusal(`${displayPath(context, path)} is a link, and unseal writes through none`);
    }
    // Only a blank input is written over, and the files that are joined.
    if (stats && path === file && name !== INPUT && !isJoinable(name)) {
      throw refusal(`${displayPath(context, path)} is in the way of a sealed file`);
    }
  }
}
