import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFileSync } from 'node:fs';

const SLICE_LENGTH = 2 ** 16;

/** UTF-8, or what a byte-order mark says, with LF line ends. */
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

/** What a solver gets. With no line end at the very end, a typed example is like a downloaded input. */
export function readInputText(file: string): string {
  const text = readText(file);
  let end = text.length;
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--;
  return text.slice(0, end);
}
