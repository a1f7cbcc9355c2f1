// Reads rows straight from the text into buffers that are reused. A real row is solved in under a
// microsecond, so splitting the text into strings first would cost more than the solving.
import { expectedAt, type InputError, inputErrorAt } from '@p/io';

/** The most cells in a row, after unfolding. */
export const MAX_CELLS = 50_000;

// Bit 0: must be damaged. Bit 1: may be damaged.
const WORKING = 0b00;
const UNKNOWN = 0b10;
const DAMAGED = 0b11;
const NO_CELL = 0b100;

/** One line. Only the first `length` cells and the first `groups` sizes mean anything. */
export interface Row {
  /** After the row's own cells comes the unknown one that joins it to its next copy. */
  readonly cells: Uint8Array;
  length: number;
  readonly sizes: Int32Array;
  groups: number;
  /** The cells that the groups take, each with one working spring after it. */
  needed: number;
  /** Where the row begins in the input. */
  offset: number;
}

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const COMMA = 0x2c;
const ZERO = 0x30;

const CELL_OF = new Uint8Array(128).fill(NO_CELL);
CELL_OF['.'.charCodeAt(0)] = WORKING;
CELL_OF['?'.charCodeAt(0)] = UNKNOWN;
CELL_OF['#'.charCodeAt(0)] = DAMAGED;

const row: Row = {
  cells: new Uint8Array(MAX_CELLS + 1),
  length: 0,
  sizes: new Int32Array(MAX_CELLS),
  groups: 0,
  needed: 0,
  offset: 0,
};

/** Calls `visit` on each row, always with the same object. Refuses a row too long for `copies`. */
export function forEachRow(input: string, copies: number, visit: (row: Row) => void): void {
  let at = skipBlankLines(input, 0);
  do {
    row.offset = at;
    at = readCells(input, at);
    if ((row.length + 1) * copies - 1 > MAX_CELLS) throw tooLong(input, copies);
    at = skipBlankLines(input, readSizes(input, at));
    visit(row);
  } while (at < input.length);
}

function readCells(input: string, start: number): number {
  const { cells } = row;
  const cellOf = CELL_OF;
  const end = Math.min(input.length, start + MAX_CELLS + 1);
  let at = start;
  for (; at < end; at++) {
    const character = input.charCodeAt(at);
    const cell = character < 128 ? cellOf[character]! : NO_CELL;
    if (cell === NO_CELL) break;
    cells[at - start] = cell;
  }
  row.length = at - start;
  if (row.length > MAX_CELLS) throw tooLong(input, 1);
  cells[row.length] = UNKNOWN;
  if (at === start) throw expectedAt(input, at, 'a row of springs (".", "#" or "?")');
  if (!isSpace(codeAt(input, at))) {
    throw expectedAt(input, at, '".", "#", "?", or a space and then sizes such as 2,1');
  }
  return at;
}

function readSizes(input: string, start: number): number {
  let at = start;
  let groups = 0;
  let needed = 0;
  let next: number;
  do {
    do next = codeAt(input, ++at);
    while (isSpace(next));
    const first = at;
    let size = 0;
    for (; next >= ZERO && next <= ZERO + 9; next = codeAt(input, ++at)) {
      // Every size past the limit means the same: the row cannot fit.
      size = Math.min(size * 10 + next - ZERO, MAX_CELLS + 1);
    }
    if (at === first) throw expectedAt(input, at, 'a size, as in 2,1');
    while (isSpace(next)) next = codeAt(input, ++at);
    if (size === 0) {
      if (groups === 0 && next !== COMMA) break;
      throw inputErrorAt(input, first, 'expected a size from 1 up; 0 can only stand alone');
    }
    if (needed <= MAX_CELLS + 1) {
      row.sizes[groups++] = size;
      needed += size + 1;
    }
  } while (next === COMMA);
  if (!isLineEnd(input, at)) throw expectedAt(input, at, '"," or the end of the line');
  row.groups = groups;
  row.needed = needed;
  return at;
}

function skipBlankLines(input: string, start: number): number {
  let at = start;
  for (; at < input.length; at++) {
    const character = input.charCodeAt(at);
    if (character !== NEWLINE && character !== RETURN && !isSpace(character)) break;
  }
  return at;
}

/** Past the end there is a newline, so that the last line needs none. */
function codeAt(input: string, at: number): number {
  return at < input.length ? input.charCodeAt(at) : NEWLINE;
}

function isLineEnd(input: string, at: number): boolean {
  return codeAt(input, codeAt(input, at) === RETURN ? at + 1 : at) === NEWLINE;
}

/** White space within a line. The comparisons keep ordinary characters from the slow test. */
function isSpace(character: number): boolean {
  if (character > SPACE && character < 128) return false;
  if (character === NEWLINE || character === RETURN) return false;
  return character === SPACE || /\s/.test(String.fromCharCode(character));
}

function tooLong(input: string, copies: number): InputError {
  const unfolded = copies > 1 ? ` after unfolding to ${copies} copies` : '';
  const message = `this row is past the limit of ${MAX_CELLS} cells${unfolded}`;
  return inputErrorAt(input, row.offset, message);
}
