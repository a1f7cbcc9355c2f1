// What a sealed file holds: a tar archive of a day's private files.
import { createTar, parseTar } from 'nanotar';
import { jsonText } from '../workspace/saving.ts';
import { type Files, isSealable } from './files.ts';
import type { History } from './history.ts';
import { requirePortableNames } from './names.ts';

export interface Archive {
  files: Files;
  /** For a file, the versions that were sealed before, and have since been replaced or dropped. */
  replaced: History;
}

/** The entry that holds `replaced`, once there is any. */
const REPLACED_NAME = '.replaced.json';
/** Two empty blocks end an archive. The library leaves them out where its last record is full. */
const END_OF_ARCHIVE = Buffer.alloc(1024);
/** Every header has this word at this place. */
const MAGIC = { text: 'ustar', offset: 257 };

export function packArchive({ files, replaced }: Archive, folder: string): Buffer {
  requirePortableNames([...files.keys()], folder);
  const entries = Array.from(files, ([name, data]) => ({ name, data }));
  if (Object.keys(replaced).length > 0) {
    entries.push({ name: REPLACED_NAME, data: Buffer.from(jsonText(replaced)) });
  }
  return Buffer.concat([createTar(entries, { attrs: { mode: '644' } }), END_OF_ARCHIVE]);
}

/** Takes only ordinary files that `seal` would take, so no link. The library takes `..` out of each name. */
export function unpackArchive(tar: Uint8Array): Archive {
  const magic = tar.subarray(MAGIC.offset, MAGIC.offset + MAGIC.text.length);
  if (Buffer.from(magic).toString() !== MAGIC.text) throw new Error('it holds no tar archive');
  const archive: Archive = { files: new Map(), replaced: {} };
  // A copy, since the library reads from the start of the memory that the bytes are in.
  for (const entry of parseTar(new Uint8Array(tar))) {
    if (entry.type !== 'file') continue;
    const name = entry.name.replace(/^\.\//, '');
    const content = Buffer.from(entry.data ?? []);
    if (isSealable(name)) archive.files.set(name, content);
    if (name === REPLACED_NAME) {
      archive.replaced = JSON.parse(content.toString()) as History;
    }
  }
  return archive;
}
