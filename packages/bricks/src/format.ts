// Writes a cover four cells at a time. Four cells of a row and the four that share their squares
// make a byte, and a table turns that byte into four characters.
import { brickOf } from './bricks.ts';
import type { Fit } from './cover.ts';
import { cellWord } from './shape.ts';

const NEWLINE = 0x0a;

/** The grid with each filled cell replaced by its brick's symbol. */
export function formatCover(cover: Fit, symbols: string): string {
  const { shape, top, left } = cover;
  const lineLength = shape.width + 1;
  const tables = [0, 1].map((half) => characterTable(symbols, half));
  // Whole words are written, so a line spills into the next and onto the newline before it.
  const bytes = new Uint8Array(1 + shape.height * lineLength + 32 * shape.wordsPerRow);
  const view = new DataView(bytes.buffer);
  for (let row = 0; row < shape.height; row++) {
    const half = (row - top) & 1;
    const table = tables[half]!;
    const lineStart = 1 + row * lineLength;
    for (let word = 0, at = lineStart + left; word < shape.wordsPerRow; word++) {
      const upper = cellWord(shape, row - half, word, left & 1);
      const lower = cellWord(shape, row - half + 1, word, left & 1);
      for (let cell = 0; cell < 32; cell += 4, at += 4) {
        view.setInt32(at, table[((upper >> cell) & 15) | (((lower >> cell) & 15) << 4)]!, true);
      }
    }
    bytes[lineStart - 1] = NEWLINE;
  }
  return new TextDecoder().decode(bytes.subarray(1, shape.height * lineLength));
}

function characterTable(symbols: string, half: number): Int32Array {
  const pairs = Array.from({ length: 16 }, (_, pattern) => {
    const symbol = (right: number): number =>
      symbols.charCodeAt((pattern >> (2 * half + right)) & 1 ? brickOf(pattern) + 1 : 0);
    return symbol(0) | (symbol(1) << 8);
  });
  return new Int32Array(256).map((_, cells) => {
    const pairAt = (cell: number): number =>
      pairs[((cells >> cell) & 0b0011) | ((cells >> (cell + 2)) & 0b1100)]!;
    return pairAt(0) | (pairAt(2) << 16);
  });
}
