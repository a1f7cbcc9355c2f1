import { quote } from '@p/io';
import { OptionError } from '@p/puzzle';
import type { Placement, Puzzle } from '../model/puzzle.ts';

const BLANK = /^[.0_?*-]$/;

/** From `2.../..../.2../..2.`. Past 9 x 9, spaces or commas separate the cells of a row. */
export function readEntries(text: string, puzzles: Puzzle[]): Placement[] {
  if (puzzles.length > 1) {
    throw new OptionError(`--entries is for a file of one puzzle, and this has ${puzzles.length}`);
  }
  const { size } = puzzles[0]!;
  const rows = text.split(/[/\n|;]/).filter((row) => row.trim() !== '');
  const cellsOf = (row: string): string[] =>
    row.match(size > 9 && /\S[\s,]+\S/.test(row) ? /\d+|[^\s,]/g : /[^\s,]/g) ?? [];
  const cells = rows.flatMap(cellsOf);
  const uneven = rows.length > 1 ? rows.findIndex((row) => cellsOf(row).length !== size) : -1;
  if (uneven >= 0 || cells.length !== size * size) {
    const found =
      uneven >= 0
        ? `its row ${uneven + 1} has ${cellsOf(rows[uneven]!).length}`
        : `it has ${cells.length} in all`;
    throw new OptionError(
      `--entries needs ${size} rows of ${size} cells, with "/" between rows and "." for a blank; ${found}`,
    );
  }
  return cells.flatMap((written, cell) => {
    if (BLANK.test(written)) return [];
    const digit = Number(written);
    if (digit >= 1 && digit <= size) return { cell, digit };
    throw new OptionError(
      `--entries takes digits from 1 to ${size}, and "." for a blank, not ${quote(written)}`,
    );
  });
}
