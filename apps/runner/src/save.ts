import { answersFileOf, type Recorded } from '@p/puzzle/files';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes the whole file or, whatever interrupts it, leaves the old one. */
export function saveFile(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content);
}

export function saveJson(file: string, value: unknown): void {
  saveFile(file, `${JSON.stringify(value, null, 2)}\n`);
}

export function saveRecorded(inputFile: string, recorded: Recorded): void {
  const { part1, part2, picture1, picture2, options } = recorded;
  saveJson(answersFileOf(inputFile), { part1, part2, picture1, picture2, options });
}
