// A day's private files, as they are on this computer.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../hash.ts';
import { slashedPath } from '../workspace/context.ts';
import { filesUnder, unlessGone } from '../workspace/files.ts';
import { answersFileOf, isPasted, SEALED_NAME } from '../workspace/inputs.ts';

/** Contents by their paths from the day's folder, with forward slashes. */
export type Files = Map<string, Buffer>;

export const INPUT = 'input.txt';
/** The version of a file that is not there. */
export const ABSENT = 'absent';

const SAMPLE_INDEX = 'samples.json';
const SAMPLE = /^sample\d+(?=\.)/;
const EXAMPLE = /^example[^/]*$/;
/** Hidden files and folders, editors' backups, and the drafts of a write that was cut off. */
const LEFTOVER = /(^|\/)[.#]|~$|\.tmp$/;

/** All in a day's folder is sealed, but for leftovers and what git has already. */
export function isSealable(name: string): boolean {
  return name !== SEALED_NAME && !EXAMPLE.test(name) && !LEFTOVER.test(name);
}

/** `sample1.txt`, for any file of that sample. */
export function sampleInputOf(name: string): string | undefined {
  const sample = SAMPLE.exec(name)?.[0];
  return sample && `${sample}.txt`;
}

/**
 * Whether a file that is not here may have been dropped on purpose. Only a sample can be, and dropping one
 * takes its answers too, and leaves the list of samples.
 */
export function canBeDropped(here: Files, name: string, sealedNames: string[]): boolean {
  const input = sampleInputOf(name);
  if (input === undefined || here.size === 0) return false;
  const hasLostIndex = sealedNames.includes(SAMPLE_INDEX) && !here.has(SAMPLE_INDEX);
  return !hasLostIndex && !here.has(answersFileOf(input));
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
