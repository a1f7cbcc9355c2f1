// Loading a parser or a compiler takes longer than most solvers, so the last result for each file is kept.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../../../workspace/disk.cjs';

export interface Recipe {
  file: string;
  /** Tells apart the things that are made from one file. */
  product: string;
  source: string;
  settings?: object;
}

/** An entry begins with all that it was made from, so it can never be out of date. */
export function cached(cache: string, recipe: Recipe, make: () => string): string {
  const { file, product, source, settings } = recipe;
  const entry = join(cache, entryNameOf(`${file} ${product}`));
  const key = `${JSON.stringify([file, product, settings, process.version, source.length])}\n${source}`;
  try {
    const text = readFileSync(entry, 'utf8');
    if (text.startsWith(key)) return text.slice(key.length);
  } catch {
    // There is none yet.
  }
  const result = make();
  try {
    replaceFile(entry, key + result);
  } catch {
    // A workspace may be read-only.
  }
  return result;
}

/** FNV-1a. A collision is harmless: the two entries would only replace each other. */
function entryNameOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}
