// Reads both sides of each day. Every sealed file is opened before anything is written.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAnswersFile, readWholeLog } from '../answers/schema.ts';
import { Failure, refusal } from '../failure.ts';
import type { Changes } from '../setup/changes.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { replaceFile } from '../workspace/disk.cjs';
import { ownInputFile, RECEIPT_NAME, SEALED_NAME } from '../workspace/inputs.ts';
import { jsonText, withLock } from '../workspace/saving.ts';
import { settingsFile } from '../workspace/settings.ts';
import { type Archive, unpackArchive } from './archive.ts';
import { ABSENT, readPrivateFiles, versionOf } from './files.ts';
import type { Key } from './key.ts';
import type { Sides } from './plan.ts';
import { type Receipt, readReceipt, readSealedFile } from './receipt.ts';

/** One side of a day. Where it has no sealed file, the archive is empty. */
export type Sealed = Pick<Sides, 'archive' | 'version'>;

/** One `seal` or `unseal` runs at a time, and whatever stops it is reported as having changed nothing. */
export function exclusively<T>(context: Context, work: () => Promise<T>): Promise<T> {
  return withLock(settingsFile(context), work).catch((error: Error) => {
    const details = error instanceof Failure ? error.details : refusal(error.message).details;
    throw new Failure({ ...details, message: `nothing was changed: ${details.message}` });
  });
}

export async function openSealed(context: Context, key: Key, folder: string): Promise<Sealed> {
  const sealed = readSealedFile(folder);
  if (!sealed) return { archive: { files: new Map(), replaced: {} }, version: ABSENT };
  const path = displayPath(context, join(folder, SEALED_NAME));
  let archive: Archive | undefined;
  try {
    const tar = await key.decrypt(sealed);
    archive = tar && unpackArchive(tar);
  } catch {
    throw refusal(
      `${path} is damaged. Take it from git again or, if the day is open here, delete it and seal`,
    );
  }
  if (!archive) throw refusal(`${path} was sealed with another key than this INPUTS_KEY`);
  return { archive, version: versionOf(sealed) };
}

export function readSides(folder: string, sealed: Sealed): Sides {
  // These throw for a damaged file, which would otherwise be sealed in place of a whole one.
  readAnswersFile(ownInputFile({ inputs: folder }));
  readWholeLog({ inputs: folder });
  return { ...sealed, here: readPrivateFiles(folder), receipt: readReceipt(folder) };
}

export function saveReceipt(changes: Changes, folder: string, receipt: Receipt): void {
  const file = join(folder, RECEIPT_NAME);
  const text = jsonText(receipt);
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) write(changes, file, text);
}

/**
 * A new file is a copy of what the other side holds. So, as in git's checkout, nothing waits for it to
 * reach the disk, which would take most of the time.
 */
export function write(changes: Changes, file: string, content: Buffer | string): void {
  if (existsSync(file)) return changes.write(file, content);
  changes.willCreate(file);
  replaceFile(file, content);
}
