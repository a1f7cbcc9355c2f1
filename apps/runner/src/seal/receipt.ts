// What this computer knows of a day's sealed file. It holds only hashes, so it is read without the key.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unlessGone } from '../workspace/files.ts';
import { inputFolders, isSealed, RECEIPT_NAME, SEALED_NAME } from '../workspace/inputs.ts';
import { tryReadJson } from '../workspace/json.ts';
import { ABSENT, canBeDropped, type Files, readPrivateFiles, versionOf } from './files.ts';
import { hasVersion, type History } from './history.ts';

export interface Receipt {
  /** The version of the sealed file that was last opened or made here. */
  opened?: string;
  /** For each file, the last version that was both here and in the sealed file. */
  shared: Record<string, string>;
  /** What has been replaced or dropped, as in the archive. This copy outlasts a conflict in git and a new key. */
  replaced: History;
  /** For each file, the versions that would give `seal` nothing to do. */
  settled: History;
}

/** The names of the days that wait for a command. */
export interface Waiting {
  toUnseal: string[];
  toSeal: string[];
}

export function readReceipt(folder: string): Receipt | undefined {
  const receipt = tryReadJson<Partial<Receipt> | null>(join(folder, RECEIPT_NAME));
  return receipt?.shared && receipt.replaced && receipt.settled ? (receipt as Receipt) : undefined;
}

export function readSealedFile(folder: string): Buffer | undefined {
  return unlessGone(() => readFileSync(join(folder, SEALED_NAME)));
}

export function sealedFolders(home: string): string[] {
  return inputFolders(home).filter(isSealed);
}

/** No day waits in a workspace that has never sealed one. */
export function waitingDays(home: string, folders: string[]): Waiting {
  const waiting: Waiting = { toUnseal: [], toSeal: [] };
  if (sealedFolders(home).length === 0) return waiting;
  for (const folder of folders) {
    const sealed = readSealedFile(folder);
    const receipt = sealed && readReceipt(folder);
    const here = readPrivateFiles(folder);
    if (sealed && (here.size === 0 || receipt?.opened !== versionOf(sealed))) {
      waiting.toUnseal.push(basename(folder));
    } else if (here.size > 0 && (!receipt || hasNewsToSeal(here, receipt))) {
      waiting.toSeal.push(basename(folder));
    }
  }
  return waiting;
}

function hasNewsToSeal(here: Files, { settled }: Receipt): boolean {
  const known = Object.keys(settled);
  const sealedNames = known.filter((name) => !hasVersion(settled, name, ABSENT));
  return [...here.keys(), ...known].some((name) => {
    if (hasVersion(settled, name, versionOf(here.get(name)))) return false;
    return here.has(name) || canBeDropped(here, name, sealedNames);
  });
}
