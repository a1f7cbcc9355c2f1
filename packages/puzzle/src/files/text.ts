import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFileSync } from 'node:fs';

const SLICE_LENGTH = 2 ** 16;

/** The text that solvers see: UTF-8, or what a byte-order mark says, with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return withLineFeeds(legacyHookDecode(bytes, 'utf-8'));
}

/** In slices: replacing keeps a record for each match, which for a large file fills the heap. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r\n')) return text;
  const slices: string[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf('\n', start + SLICE_LENGTH) + 1 || text.length;
    slices.push(text.slice(start, end).split('\r\n').join('\n'));
  }
  return slices.join('');
}

export function readText(file: string): string {
  return decodeText(readFileSync(file));
}
