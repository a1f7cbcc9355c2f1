import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFileSync } from 'node:fs';

/** The text that solvers see: UTF-8, or what a byte-order mark says, with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8').replaceAll('\r\n', '\n');
}

export function readText(file: string): string {
  return decodeText(readFileSync(file));
}
