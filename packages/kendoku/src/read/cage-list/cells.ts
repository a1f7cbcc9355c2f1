// Files write cells in many ways, and do not say which. But the cages have to cover a square exactly
// once, and hardly more than one way of reading them does. So each way is tried and given a misfit.
// The best fit is the puzzle or, if it is not perfect, the reading whose fault is worth reporting.
import { InputError, inputErrorAt } from '@p/io';
import { likelySize } from '../../model/faults.ts';
import { lettersOf } from '../../model/letters.ts';
import { MAX_SIZE, sizeLimitMessage } from '../../model/puzzle.ts';
import { clueEntry, type Draft, type Source, type WrittenClue } from '../draft.ts';
import type { NamedCell, NumberToken } from './tokens.ts';

export interface WrittenCage {
  name: string;
  offset: number;
  clue: WrittenClue;
  numbers: NumberToken[];
  cells: NamedCell[];
}

/** One way to tell the clues from the cells. */
export interface Layout {
  cages: WrittenCage[];
  size?: number;
  /** Below 1, so that it decides only between readings that fit equally. */
  oddness: number;
}

/** A cell as its two coordinates, in the order that they are written. */
type Written = { first: number; second: number; offset: number };

interface Notation {
  /** Undefined for a cage that is not written this way. */
  read(cage: WrittenCage, base: number, size: number): Written[] | undefined;
  name(first: number, second: number, base: number, size: number): string;
  /** What the first coordinate is, unless the user says otherwise. */
  usually: 'row' | 'column';
  /** Whether files go both ways. */
  isDoubtful: boolean;
  expected: string;
}

const NUMBERED: Notation = {
  read: ({ numbers, cells }, base, size) =>
    cells.length > 0
      ? undefined
      : numbers.map(({ digits, offset }) => {
          const cell = Number(digits) - base;
          return { first: Math.floor(cell / size), second: cell % size, offset };
        }),
  name: (first, second, base, size) => String(first * size + second + base),
  usually: 'row',
  isDoubtful: false,
  expected: 'cell numbers',
};

const PAIRS: Notation = {
  read: ({ numbers, cells }, base) =>
    cells.length > 0 || numbers.length % 2 === 1
      ? undefined
      : numbers.flatMap(({ digits, offset }, at) =>
          at % 2 === 1
            ? []
            : {
                first: Number(digits) - base,
                second: Number(numbers[at + 1]!.digits) - base,
                offset,
              },
        ),
  name: (first, second, base) => `${first + base},${second + base}`,
  usually: 'row',
  isDoubtful: true,
  expected: 'two numbers for each cell',
};

const TWO_DIGITS: Notation = {
  read: ({ numbers, cells }, base) =>
    cells.length > 0 || numbers.some(({ digits }) => digits.length !== 2)
      ? undefined
      : numbers.map(({ digits, offset }) => ({
          first: Number(digits[0]) - base,
          second: Number(digits[1]) - base,
          offset,
        })),
  name: (first, second, base) => `${first + base}${second + base}`,
  usually: 'row',
  isDoubtful: true,
  expected: 'two digits for each cell',
};

const LETTERED: Notation = {
  read: ({ numbers, cells }, base) =>
    numbers.length === 0 && cells.every((cell) => 'letter' in cell)
      ? cells.map(({ letter, number, offset }) => ({
          first: letter,
          second: number - base,
          offset,
        }))
      : undefined,
  name: (first, second, base) => `${lettersOf(first)}${second + base}`,
  usually: 'column',
  isDoubtful: true,
  expected: 'a letter and a number for each cell, like a1',
};

const ROW_AND_COLUMN: Notation = {
  read: ({ numbers, cells }, base) =>
    numbers.length === 0 && cells.every((cell) => 'row' in cell)
      ? cells.map(({ row, column, offset }) => ({
          first: row - base,
          second: column - base,
          offset,
        }))
      : undefined,
  name: (first, second, base) => `r${first + base}c${second + base}`,
  usually: 'row',
  isDoubtful: false,
  expected: 'a row and a column for each cell',
};

interface Fit {
  layout: Layout;
  notation: Notation;
  base: number;
  size: number;
  cells: (Written[] | undefined)[];
  misfit: number;
}

export function draftOfBestFit(source: Source, layouts: Layout[]): Draft {
  const fits = layouts
    .flatMap((layout) =>
      [NUMBERED, LETTERED, PAIRS, TWO_DIGITS, ROW_AND_COLUMN].flatMap((notation) =>
        [1, 0].map((base) => fitOf(layout, notation, base)),
      ),
    )
    .sort((a, b) => a.misfit - b.misfit);
  const [draft, ...rivals] = fits
    .filter(({ misfit }, at) => at === 0 || (misfit < 1 && misfit === fits[0]!.misfit))
    .map((fit) => draftOf(source, fit));
  if (rivals.every(({ data }) => String(data) === String(draft!.data))) return draft!;
  throw new InputError('it is ambiguous which numbers are targets; write an operator beside each');
}

function fitOf(layout: Layout, notation: Notation, base: number): Fit {
  const { cages } = layout;
  const cellsFor = (size: number): Fit['cells'] =>
    cages.map((cage) => notation.read(cage, base, size));
  const loose = cellsFor(Infinity).flatMap((cells) => cells ?? []);
  const furthest = 1 + loose.reduce((most, { first, second }) => Math.max(most, first, second), 0);
  const holdsAll = notation === NUMBERED ? Math.ceil(Math.sqrt(furthest)) : furthest;
  const size = layout.size ?? Math.max(1, likelySize(loose.length, holdsAll));
  const cells = cellsFor(size);
  const isInside = ({ first, second }: Written): boolean =>
    Math.min(first, second) >= 0 && Math.max(first, second) < size;
  const covered = new Set(
    cells
      .flatMap((own) => own ?? [])
      .filter(isInside)
      .map(({ first, second }) => first * size + second),
  ).size;
  const unread = cells.filter((own) => !own).length;
  const misfit = 2 * unread + (loose.length - covered) + (size * size - covered) + layout.oddness;
  return { layout, notation, base, size, cells, misfit };
}

function draftOf({ text, order }: Source, { layout, notation, base, size, cells }: Fit): Draft {
  const { cages } = layout;
  if (size > MAX_SIZE && size === layout.size) throw new InputError(sizeLimitMessage(size));
  const isRowFirst =
    order === 'usual' || notation === ROW_AND_COLUMN
      ? notation.usually === 'row'
      : order === 'row-first';
  const turned = (a: number, b: number): [number, number] => (isRowFirst ? [a, b] : [b, a]);
  const offsets = new Map<unknown, number>();
  const data = cages.map(({ clue, offset }, index) => {
    const written = cells[index];
    if (!written)
      throw inputErrorAt(
        text,
        offset,
        `expected one whole number as the target, and ${notation.expected}`,
      );
    const entries = written.map(({ first, second, offset }) => {
      if (Math.min(first, second) < 0)
        throw inputErrorAt(text, offset, 'expected cells counted from 1, like the others');
      const cell = turned(first, second);
      offsets.set(cell, offset);
      return cell;
    });
    // One cell cannot be subtracted or divided, so there a dash or a colon is punctuation.
    const isPunctuation =
      entries.length === 1 && (clue.sign === ':' || (clue.sign === '-' && notation === PAIRS));
    const cage = [
      clueEntry(text, isPunctuation ? { ...clue, sign: undefined } : clue, entries.length),
      ...entries,
    ];
    offsets.set(cage, offset);
    return cage;
  });
  const cellName = (row: number, column: number): string =>
    notation.name(...turned(row, column), base, size);
  const [own, other] = isRowFirst ? ['row', 'column'] : ['column', 'row'];
  const note = `Cells were read ${own} first, so ${cellName(0, 1)} is row 1, column 2. --cells ${other}-first reads them the other way.`;
  return {
    data,
    offsets,
    terms: { size, cellName, cageName: (cage) => cages[cage]!.name },
    note: notation.isDoubtful ? note : undefined,
  };
}
