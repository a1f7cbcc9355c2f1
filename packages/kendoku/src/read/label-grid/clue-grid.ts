// Clues in a grid of their own, each in a cell of its cage. A cell without one holds a mark such as a
// dot or, as a spreadsheet saves it, nothing.
import type { WrittenClue } from '../draft.ts';
import type { ContentLine } from '../lines.ts';
import type { Piece } from '../refusal.ts';
import { piecesOf } from '../tokens.ts';
import { bareClue } from './clues.ts';

const NO_CLUE = /^([._*·-]+|0)$/;
const SEPARATOR = /[,;\t]/;

/** The ways in which the lines could be such a grid, each as the clues by cell. */
export function clueGrids(lines: ContentLine[], size: number): Map<number, WrittenClue>[] {
  const rows = lines.map((line) => piecesOf(line));
  const isFull = rows.length === size && rows.every(({ length }) => length === size);
  const pieces = isFull ? [...rows.flat().entries()] : sheetCells(lines, size);
  const clues: [cell: number, clue: WrittenClue][] = [];
  for (const [cell, piece] of pieces) {
    if (NO_CLUE.test(piece.text)) continue;
    const clue = bareClue(piece);
    if (!clue) return [];
    clues.push([cell, clue]);
  }
  if (clues.length === 0) return [];
  // Empty rows at the top look like a gap between the grids, and those at the bottom are not saved.
  const emptyRows = size - 1 - Math.floor(pieces.at(-1)![0] / size);
  const movedDown = (rows: number): Map<number, WrittenClue> =>
    new Map(clues.map(([cell, clue]) => [rows * size + cell, clue]));
  return [...new Array<number>(emptyRows + 1).keys()].map(movedDown);
}

/** An empty row has lost its line, so rows are counted by their line numbers. */
function sheetCells(lines: ContentLine[], size: number): [cell: number, Piece][] {
  const top = lines[0]!.number;
  if (lines.at(-1)!.number - top >= size) return [];
  const cells: [number, Piece][] = [];
  let hasEmptyCell = false;
  for (const line of lines) {
    let offset = line.offset - line.indent.length;
    const row = line.indent + line.text;
    // A list that goes on in the next line ends in a separator too.
    for (const [column, content] of row.replace(/[,;]$/, '').split(SEPARATOR).entries()) {
      // Without the quotes and spaces around it.
      const [piece] = piecesOf({ text: content, offset }, /[^"\s](.*[^"\s])?/g);
      if (piece && column >= size) return [];
      if (piece) cells.push([(line.number - top) * size + column, piece]);
      else hasEmptyCell = true;
      offset += content.length + 1;
    }
  }
  return hasEmptyCell ? cells : [];
}
