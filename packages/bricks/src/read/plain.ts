import { expectedAt, rectangleRows } from '@p/io';
import { DEFAULT_SYMBOLS } from '../options.ts';
import { MAX_CELLS, type Shape, TooLargeError } from '../shape.ts';

const STRAY = 2;

/** Reads a grid in which `symbols[0]` is empty and `symbols[1]` is filled. */
export function readPlain(input: string, symbols: string): Shape {
  const [empty, filled] = [symbols.charAt(0), symbols.charAt(1)];
  const valueOf = new Uint8Array(256).fill(STRAY);
  valueOf[empty.charCodeAt(0)] = 0;
  valueOf[filled.charCodeAt(0)] = 1;
  if (symbols === DEFAULT_SYMBOLS) valueOf['#'.charCodeAt(0)] = 1;

  const encoder = new TextEncoder();
  let shape: Shape | undefined;
  let bytes = new Uint8Array();
  rectangleRows(input, ({ text, offset }) => {
    shape ??= emptyShape(text.length, input.length);
    if ((shape.height + 1) * shape.width > MAX_CELLS) throw new TooLargeError();
    if (bytes.length < text.length + 8) bytes = new Uint8Array(text.length + 8);
    const { written } = encoder.encodeInto(text, bytes);
    for (let at = written; at % 4 !== 0; at++) bytes[at] = empty.charCodeAt(0);
    if (!appendRow(shape, bytes, text.length, valueOf)) {
      // Bytes and characters count alike up to the first stray one, as all symbols are ASCII.
      const column = bytes.findIndex((byte) => valueOf[byte] === STRAY);
      throw expectedAt(input, offset + column, `"${empty}" (empty) or "${filled}" (filled)`);
    }
  });
  return shape!;
}

function emptyShape(width: number, characters: number): Shape {
  const wordsPerRow = (width >> 5) + 1;
  const mostRows = Math.ceil((characters + 1) / (width + 1));
  return { width, height: 0, wordsPerRow, bits: new Int32Array(mostRows * wordsPerRow) };
}

/** Packs a row, four cells a step. False if a byte is no symbol: one test a row, not one a cell. */
function appendRow(shape: Shape, bytes: Uint8Array, length: number, valueOf: Uint8Array): boolean {
  const { bits } = shape;
  let index = shape.height++ * shape.wordsPerRow;
  let seen = 0;
  for (let start = 0; start < length; start += 32) {
    const end = Math.min(start + 32, length);
    let word = 0;
    for (let at = start; at < end; at += 4) {
      const first = valueOf[bytes[at]!]!;
      const second = valueOf[bytes[at + 1]!]!;
      const third = valueOf[bytes[at + 2]!]!;
      const fourth = valueOf[bytes[at + 3]!]!;
      seen |= first | second | third | fourth;
      word |= (first | (second << 1) | (third << 2) | (fourth << 3)) << (at & 31);
    }
    bits[index++] = word;
  }
  return seen < STRAY;
}
