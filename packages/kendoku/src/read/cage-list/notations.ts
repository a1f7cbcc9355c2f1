// The ways in which files write a cell.
import { lettersOf } from '../../model/letters.ts';
import type { Piece } from '../refusal.ts';
import { cellOf, type NamedCell, type WrittenCell } from './parts.ts';

export interface Notation {
  /** The cells as they are written. Undefined for a cage that is not written this way. */
  read(numbers: Piece[], cells: NamedCell[]): WrittenCell[] | undefined;
  /** A written cell's two coordinates from 0, if numbers count from `base`; and the way back. */
  locate(cell: WrittenCell, base: number, size: number): [number, number];
  name(first: number, second: number, base: number, size: number): string;
  /** What the first coordinate is, unless the user says otherwise. */
  usually: 'row' | 'column';
  /** Whether files go both ways. */
  isDoubtful: boolean;
  expected: string;
}

export const PAIRS: Notation = {
  read: (numbers, cells) =>
    cells.length > 0 || numbers.length % 2 === 1
      ? undefined
      : numbers.flatMap((one, at) => (at % 2 ? [] : cellOf(one.text, numbers[at + 1]!.text, one))),
  locate: ({ first, second }, base) => [first - base, second - base],
  name: (first, second, base) => `${first + base},${second + base}`,
  usually: 'row',
  isDoubtful: true,
  expected: 'two numbers for each cell',
};

export const NUMBERED: Notation = {
  read: (numbers, cells) =>
    cells[0] ? undefined : numbers.map((one) => cellOf('0', one.text, one)),
  locate: ({ second }, base, size) => [Math.floor((second - base) / size), (second - base) % size],
  name: (first, second, base, size) => String(first * size + second + base),
  usually: 'row',
  isDoubtful: false,
  expected: 'cell numbers',
};

const TWO_DIGITS: Notation = {
  ...PAIRS,
  read: (numbers, cells) =>
    cells.length > 0 || numbers.some(({ text }) => text.length !== 2)
      ? undefined
      : numbers.map((one) => cellOf(one.text[0]!, one.text[1]!, one)),
  name: (first, second, base) => `${first + base}${second + base}`,
  expected: 'two digits for each cell',
};

const LETTERED: Notation = {
  read: (numbers, cells) =>
    !numbers[0] && cells.every((cell) => cell.isLettered) ? cells : undefined,
  locate: ({ first, second }, base) => [first, second - base],
  name: (first, second, base) => `${lettersOf(first)}${second + base}`,
  usually: 'column',
  isDoubtful: true,
  expected: 'a letter and a number for each cell, like a1',
};

export const ROW_AND_COLUMN: Notation = {
  ...PAIRS,
  read: (numbers, cells) =>
    numbers[0] || cells.some((cell) => cell.isLettered) ? undefined : cells,
  name: (first, second, base) => `r${first + base}c${second + base}`,
  isDoubtful: false,
  expected: 'a row and a column for each cell',
};

export const NOTATIONS = [NUMBERED, LETTERED, PAIRS, TWO_DIGITS, ROW_AND_COLUMN];
