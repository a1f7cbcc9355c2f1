import { InputError } from '@p/io';

/** 16384 x 16384, in any proportions. */
export const MAX_CELLS = 2 ** 28;

export class TooLargeError extends InputError {
  constructor() {
    super(`the grid is past the limit of ${MAX_CELLS} cells`);
  }
}

/**
 * The filled cells, a bit each, from the low bit up. Each row ends in at least one spare bit, so a
 * row can be moved right by a cell without losing any.
 */
export interface Shape {
  width: number;
  height: number;
  wordsPerRow: number;
  bits: Int32Array;
}

/** The smallest rectangle that holds all filled cells. Its ends are included. */
export type Bounds = Record<'top' | 'left' | 'bottom' | 'right', number>;

/** `spare` columns do not count towards the limit. */
export function blankShape(width: number, height: number, spare = 0): Shape {
  if (width * height > MAX_CELLS) throw new TooLargeError();
  const wordsPerRow = ((width + spare) >> 5) + 1;
  return { width: width + spare, height, wordsPerRow, bits: new Int32Array(height * wordsPerRow) };
}

export function flip({ bits, wordsPerRow }: Shape, row: number, column: number): void {
  bits[row * wordsPerRow + (column >> 5)]! ^= 1 << column;
}

export function isFilled(shape: Shape, row: number, column: number): boolean {
  if (column < 0 || column >= shape.width) return false;
  return ((cellWord(shape, row, column >> 5, 0) >> column) & 1) === 1;
}

/** The pattern of the square whose top left cell this is. It may overhang the grid. */
export function patternAt(shape: Shape, row: number, column: number): number {
  return pairAt(shape, row, column) | (pairAt(shape, row + 1, column) << 2);
}

function pairAt(shape: Shape, row: number, column: number): number {
  return Number(isFilled(shape, row, column)) | (Number(isFilled(shape, row, column + 1)) << 1);
}

/** 32 cells of a row that is moved right by `shift`, 0 or 1. Rows outside the grid are empty. */
export function cellWord(shape: Shape, row: number, word: number, shift: number): number {
  if (row < 0 || row >= shape.height) return 0;
  const index = row * shape.wordsPerRow + word;
  const carried = word > 0 ? (shape.bits[index - 1]! >>> 31) & shift : 0;
  return (shape.bits[index]! << shift) | carried;
}

/** The topmost filled row and the leftmost filled column; 0 and 0 if nothing is filled. */
export function topLeft({ bits, wordsPerRow, height }: Shape): { top: number; left: number } {
  const top = Math.max(0, Math.floor(bits.findIndex((word) => word !== 0) / wordsPerRow));
  for (let word = 0; word < wordsPerRow; word++) {
    let anyRow = 0;
    for (let row = top; row < height; row++) anyRow |= bits[row * wordsPerRow + word]!;
    if (anyRow !== 0) return { top, left: word * 32 + lowestBit(anyRow) };
  }
  return { top: 0, left: 0 };
}

/** Of a shape that has a filled cell. */
export function boundsOf(shape: Shape): Bounds {
  const { bits, wordsPerRow } = shape;
  const anyRow = new Int32Array(wordsPerRow);
  for (let at = 0; at < bits.length; at++) anyRow[at % wordsPerRow]! |= bits[at]!;
  const lastWord = anyRow.findLastIndex((word) => word !== 0);
  const bottom = Math.floor(bits.findLastIndex((word) => word !== 0) / wordsPerRow);
  return {
    ...topLeft(shape),
    bottom,
    right: lastWord * 32 + 31 - Math.clz32(anyRow[lastWord] ?? 0),
  };
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
