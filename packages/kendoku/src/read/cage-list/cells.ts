// A file does not say how it writes its cells. But the cages have to cover a square exactly once, and
// hardly more than one way of reading them does. Only such a way is accepted. If there is none, the
// one that comes closest is the one whose fault is reported.
import { likelySize } from '../../model/faults.ts';
import { MAX_SIZE, sizeLimitMessage } from '../../model/puzzle.ts';
import type { CellOrder } from '../../options.ts';
import { agreedReading, clueEntry, type Reading, validate, type WrittenClue } from '../draft.ts';
import { type Located, Refusal } from '../refusal.ts';
import { type Notation, NOTATIONS, NUMBERED, PAIRS, ROW_AND_COLUMN } from './notations.ts';
import type { CageParts, WrittenCell } from './parts.ts';

export type WrittenCage = Omit<CageParts, 'signs'> & { clue: WrittenClue };

/** One way to tell the clues from the cells. */
export interface Layout {
  cages: WrittenCage[];
  size?: number;
  /** The share of cages whose operator is not beside their target. It decides between equal covers. */
  oddness?: number;
  cageName?: (cage: number) => string;
}

interface Cover extends Layout {
  notation: Notation;
  base: number;
  size: number;
  cells: (WrittenCell[] | undefined)[];
  /** Cages that cannot be read, and cells that are repeated, outside or missing. The oddness is added. */
  faults: number;
}

export function readLayouts(layouts: Layout[], order: CellOrder): Reading {
  const covers = layouts.flatMap((layout) => NOTATIONS.flatMap((way) => coversOf(layout, way)));
  const fewest = Math.min(...covers.map(({ faults }) => faults));
  const best = covers.filter(({ faults }) => faults === fewest);
  const readings = (fewest < 1 ? best : [best[0]!]).map((cover) => readingOf(cover, order));
  return agreedReading(readings, 'which numbers are targets; write an operator beside each')!;
}

function coversOf(layout: Layout, notation: Notation): Cover[] {
  const { cages, oddness = 0 } = layout;
  const cells = cages.map((cage) => notation.read(cage.numbers, cage.cells));
  const all = cells.flatMap((own) => own ?? []);
  const unread = cells.filter((own) => !own).length;
  const furthest = all.reduce((most, { first, second }) => Math.max(most, first, second), 0);
  return [1, 0].map((base) => {
    const reach = furthest + 1 - base;
    const holdsAll = notation === NUMBERED ? Math.ceil(Math.sqrt(reach)) : reach;
    const size = layout.size ?? Math.max(1, likelySize(all.length, holdsAll));
    const covered = new Set<number>();
    for (const cell of all) {
      const at = notation.locate(cell, base, size);
      if (Math.min(...at) >= 0 && Math.max(...at) < size) covered.add(at[0] * size + at[1]);
    }
    const faults = 2 * unread + all.length + size * size - 2 * covered.size + oddness;
    return { ...layout, notation, base, size, cells, faults };
  });
}

function readingOf(cover: Cover, order: CellOrder): Reading {
  const { notation, base, size, cageName = (cage): string => `cage ${cage + 1}` } = cover;
  if (size > MAX_SIZE) throw new Refusal(undefined, sizeLimitMessage(size));
  const isUsual = order === 'usual' || notation === ROW_AND_COLUMN;
  const isRowFirst = isUsual ? notation.usually === 'row' : order === 'row-first';
  const turned = (a: number, b: number): [number, number] => (isRowFirst ? [a, b] : [b, a]);
  const places = new Map<unknown, Located>();
  const data = cover.cages.map((cage, index) => {
    const entries = cover.cells[index]?.map((written) => {
      const cell = turned(...notation.locate(written, base, size));
      if (Math.min(...cell) < 0)
        throw new Refusal(written, 'expected cells counted from 1, like the others');
      places.set(cell, written);
      return cell;
    });
    if (!entries)
      throw new Refusal(cage, `expected one whole number as the target, and ${notation.expected}`);
    // One cell cannot be subtracted or divided, so there a dash or a colon is punctuation.
    const { sign } = cage.clue;
    const isPunctuation = !entries[1] && (sign === ':' || (sign === '-' && notation === PAIRS));
    const clue = isPunctuation ? { ...cage.clue, sign: undefined } : cage.clue;
    const nested = [clueEntry(clue, entries.length), ...entries];
    places.set(nested, cage);
    return nested;
  });
  const cellName = (row: number, column: number): string =>
    notation.name(...turned(row, column), base, size);
  const [own, other] = isRowFirst ? ['row', 'column'] : ['column', 'row'];
  const note = `Cells were read ${own} first, so ${cellName(0, 1)} is row 1, column 2. --cells ${other}-first reads them the other way.`;
  const puzzle = validate(data, places, { size, cellName, cageName });
  return { puzzle, note: notation.isDoubtful ? note : undefined };
}
