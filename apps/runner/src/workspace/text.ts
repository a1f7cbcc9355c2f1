import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { sha256 } from '../hash.ts';
import { readBytes } from './disk.cjs';
import { unlessGone } from './files.ts';

const SLICE_LENGTH = 2 ** 16;

/** UTF-8, or what a byte-order mark says, with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return withLineFeeds(legacyHookDecode(bytes, 'utf-8'));
}

/** In slices: replacing keeps a record for each match, which for a large file fills the heap. */
function withLineFeeds(text: string): string {
  // Spreadsheets on a Mac can still end lines with CR alone.
  if (!text.includes('\n')) return text.split('\r').join('\n');
  if (!text.includes('\r\n')) return text;
  const slices: string[] = [];
  let start = 0;
  while (start < text.length) {
    // A slice ends after an LF, so that no CRLF is cut in two.
    const lineFeed = text.indexOf('\n', start + SLICE_LENGTH);
    const end = lineFeed === -1 ? text.length : lineFeed + 1;
    slices.push(text.slice(start, end).split('\r\n').join('\n'));
    start = end;
  }
  return slices.join('');
}

export function readText(file: string): string {
  return decodeText(readBytes(file));
}

/** What a solver gets. Line ends at the very end are removed, so that a typed example is like a downloaded input. */
export function readInputText(file: string): string {
  return inputText(readBytes(file));
}

/** A hash of an input's content, as a solver gets it. Undefined if the file is missing or blank. */
export function digestOfInput(file: string): string | undefined {
  return unlessGone(() => digestOfBytes(readBytes(file)));
}

export function digestOfBytes(bytes: Uint8Array): string | undefined {
  const text = inputText(bytes);
  return /\S/.test(text) ? sha256(text) : undefined;
}

function inputText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  let end = text.length;
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--;
  return text.slice(0, end);
}
