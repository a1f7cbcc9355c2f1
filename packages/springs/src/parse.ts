// Reads rows straight from the text's bytes into buffers that are reused. A real row is solved in
// under a microsecond, so splitting the text into strings first would cost more than the solving.
import { expectedAt, type InputError, inputErrorAt } from '@p/io';

/** The most cells in a row, after unfolding. */
export const MAX_CELLS = 50_000;

// Bit 0: must be damaged. Bit 1: may be damaged.
const WORKING = 0b00;
const UNKNOWN = 0b10;
const DAMAGED = 0b11;
const NO_CELL = 0b100;

/** One line. Only the first `length + 1` entries of the room and the first `groups` sizes mean anything. */
export interface Row {
  /**
   * For each cell, the largest group that can end just before it, or -1 if the cell is damaged and so can
   * end nothing. One look-up then tells whether a group fits. The last entry is for the unknown cell that
   * joins the row to its next copy.
   *
   *     cells   ?   #   ?   ?   .   ?   ?  (?)
   *     room    0  -1   2   3   4   0   1   2
   */
  readonly room: Int32Array;
  length: number;
  readonly sizes: Int32Array;
  groups: number;
  /** The cells that the groups take, each with one working spring after it. */
  needed: number;
  /** Where the row begins in the input. */
  offset: number;
}

const TAB = 0x09;
const NEWLINE = 0x0a;
const VERTICAL_TAB = 0x0b;
const FORM_FEED = 0x0c;
const RETURN = 0x0d;
const SPACE = 0x20;
const COMMA = 0x2c;
const ZERO = 0x30;
const NOT_ASCII = 0x80;

const CELL_OF = new Uint8Array(256).fill(NO_CELL);
CELL_OF['.'.charCodeAt(0)] = WORKING;
CELL_OF['?'.charCodeAt(0)] = UNKNOWN;
CELL_OF['#'.charCodeAt(0)] = DAMAGED;

/** The room of the latest row. It has space for the unfolded row, and for the spare lines of count.ts. */
export const ROOM = new Int32Array(5 * (MAX_CELLS + 1));

const encoder = new TextEncoder();

const row: Row = {
  room: ROOM,
  length: 0,
  sizes: new Int32Array(MAX_CELLS),
  groups: 0,
  needed: 0,
  offset: 0,
};

/** Calls `visit` on each row, always with the same object. Refuses a row too long for `copies`. */
export function forEachRow(input: string, copies: number, visit: (row: Row) => void): void {
  const bytes = bytesOf(input);
  let at = skipBlankLines(bytes, 0);
  do {
    row.offset = at;
    at = readCells(input, bytes, at);
    if ((row.length + 1) * copies - 1 > MAX_CELLS) throw tooLong(input, copies);
    at = skipBlankLines(bytes, readSizes(input, bytes, at));
    visit(row);
  } while (at < input.length);
}

/**
 * Bytes are quicker to read than a string. There is one for each character, so that an error can
 * point into the input, and then a newline, so that the last line needs none.
 */
function bytesOf(input: string): Uint8Array {
  const bytes = new Uint8Array(input.length + 1);
  const { read, written } = encoder.encodeInto(input, bytes);
  const isAscii = read === input.length && written === input.length;
  if (!isAscii) {
    // UTF-8 spends several bytes on the other characters, of which only white space is valid here.
    for (let at = 0; at < input.length; at++) {
      const character = input.charCodeAt(at);
      if (character < NOT_ASCII) bytes[at] = character;
      else bytes[at] = /\s/.test(input[at]!) ? SPACE : NOT_ASCII;
    }
  }
  bytes[input.length] = NEWLINE;
  return bytes;
}

function readCells(input: string, bytes: Uint8Array, start: number): number {
  const cellOf = CELL_OF;
  const room = ROOM;
  const end = Math.min(input.length, start + MAX_CELLS + 1);
  let at = start;
  let run = 0;
  for (; at < end; at++) {
    const cell = cellOf[bytes[at]!]!;
    if (cell === NO_CELL) break;
    // Each of a cell's two bits is spread into a mask, as branches would be unpredictable.
    const isDamaged = (cell << 31) >> 31;
    const mayBeDamaged = (cell << 30) >> 31;
    room[at - start] = run | isDamaged;
    run = (run + 1) & mayBeDamaged;
  }
  row.length = at - start;
  if (row.length > MAX_CELLS) throw tooLong(input, 1);
  room[row.length] = run;
  if (at === start) throw expectedAt(input, at, 'a row of springs (".", "#" or "?")');
  if (!isSpace(bytes[at]!)) {
    throw expectedAt(input, at, '".", "#", "?", or a space and then sizes such as 2,1');
  }
  return at;
}

function readSizes(input: string, bytes: Uint8Array, start: number): number {
  let at = start;
  let groups = 0;
  let needed = 0;
  let next: number;
  do {
    do next = bytes[++at]!;
    while (isSpace(next));
    const first = at;
    let size = 0;
    for (; next >= ZERO && next <= ZERO + 9; next = bytes[++at]!) {
      // Every size past the limit means the same: the row cannot fit.
      size = Math.min(size * 10 + next - ZERO, MAX_CELLS + 1);
    }
    if (at === first) throw expectedAt(input, at, 'a size, as in 2,1');
    while (isSpace(next)) next = bytes[++at]!;
    if (size === 0) {
      if (groups === 0 && next !== COMMA) break;
      throw inputErrorAt(input, first, 'expected a size from 1 up; 0 can only stand alone');
    }
    if (needed <= MAX_CELLS + 1) {
      row.sizes[groups++] = size;
      needed += size + 1;
    }
  } while (next === COMMA);
  if (!isLineEnd(bytes, at)) throw expectedAt(input, at, '"," or the end of the line');
  row.groups = groups;
  row.needed = needed;
  return at;
}

function skipBlankLines(bytes: Uint8Array, start: number): number {
  let at = start;
  for (; at < bytes.length - 1; at++) {
    const byte = bytes[at]!;
    if (byte !== NEWLINE && byte !== RETURN && !isSpace(byte)) break;
  }
  return at;
}

function isLineEnd(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === NEWLINE || (bytes[at] === RETURN && bytes[at + 1] === NEWLINE);
}

/** White space within a line. One comparison settles the ordinary characters. */
function isSpace(byte: number): boolean {
  if (byte > SPACE) return false;
  return byte === SPACE || byte === TAB || byte === VERTICAL_TAB || byte === FORM_FEED;
}

function tooLong(input: string, copies: number): InputError {
  const unfolded = copies > 1 ? ` after unfolding to ${copies} copies` : '';
  const message = `this row is past the limit of ${MAX_CELLS} cells${unfolded}`;
  return inputErrorAt(input, row.offset, message);
}
