// Only a placement names its cell in full and says "is". Elsewhere a cell is R1C2.
import { describeCell } from '../model/clues.ts';
import { type Placement, rowAndColumn } from '../model/puzzle.ts';
import type { Notes } from './notes.ts';

export function listed(items: readonly (string | number)[], last: 'and' | 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function cellNames({ puzzle }: Notes, cells: number[]): string {
  const names = cells
    .map((cell) => rowAndColumn(cell, puzzle.size))
    .map(([row, column]) => `R${row + 1}C${column + 1}`);
  return listed(names, 'and');
}

export function lineName({ puzzle: { size } }: Notes, line: number): string {
  return line < size ? `row ${line + 1}` : `column ${line - size + 1}`;
}

export function placed({ puzzle }: Notes, { cell, digit }: Placement): string {
  return `${describeCell(cell, puzzle.size)} is ${digit}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "So R1C1 and R2C1 must be 5 or 6; R1C2 cannot be 3.", whichever is shorter for each cell. */
export function conclusion(notes: Notes, eliminated: Placement[]): string {
  const cellsByFate = new Map<string, number[]>();
  for (const cell of new Set(eliminated.map((mark) => mark.cell))) {
    const gone = eliminated.filter((mark) => mark.cell === cell).map(({ digit }) => digit);
    const left = notes.marks[cell]!.filter((digit) => !gone.includes(digit));
    const fate =
      left.length > 0 && left.length < gone.length
        ? `must be ${listed(left, 'or')}`
        : `cannot be ${listed(gone, 'or')}`;
    cellsByFate.set(fate, [...(cellsByFate.get(fate) ?? []), cell]);
  }
  return `So ${Array.from(cellsByFate, ([fate, cells]) => `${cellNames(notes, cells)} ${fate}`).join('; ')}.`;
}
