// A day's private files, as they are on this computer.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../hash.ts';
import { slashedPath } from '../workspace/context.ts';
import { filesUnder, unlessGone } from '../workspace/files.ts';
import { isPasted, SEALED_NAME } from '../workspace/inputs.ts';

/** Contents by their paths from the day's folder, with forward slashes. */
export type Files = Map<string, Buffer>;

export const INPUT = 'input.txt';
/** The version of a file that is not there. */
export const ABSENT = 'absent';

const EXAMPLE = /^example[^/]*$/;
/** Hidden files and folders, editors' backups, and the drafts of a write that was cut off. */
const LEFTOVER = /(^|\/)[.#]|~$|\.tmp$/;

/** All in a day's folder is sealed, but for leftovers and what git has already. */
export function isSealable(name: string): boolean {
  return name !== SEALED_NAME && !EXAMPLE.test(name) && !LEFTOVER.test(name);
}

export function readPrivateFiles(folder: string): Files {
  const files: Files = new Map();
  for (const file of filesUnder(folder)) {
    const name = slashedPath(folder, file);
    const content = isSealable(name) ? unlessGone(() => readFileSync(file)) : undefined;
    if (content) files.set(name, content);
  }
  // A blank input is waiting to be filled, as it is for `download`.
  if (!isPasted(join(folder, INPUT))) files.delete(INPUT);
  return files;
}

/** A plan asks for each file's version many times. */
const versions = new WeakMap<Buffer, string>();

export function versionOf(content: Buffer | undefined): string {
  if (content === undefined) return ABSENT;
  if (!versions.has(content)) versions.set(content, sha256(content));
  return versions.get(content)!;
}

/** The same for two sets of files only if they have the same names and contents. */
export function versionOfAll(files: Files): string {
  const lines = Array.from(files, ([name, content]) => `${versionOf(content)} ${name}`);
  return versionOf(Buffer.from(lines.sort().join('\n')));
}
