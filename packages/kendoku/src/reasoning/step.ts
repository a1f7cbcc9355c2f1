import type { Difficulty } from '../options.ts';
import type { Placement } from '../model/puzzle.ts';
import type { Notes } from './notes.ts';

export interface Step {
  /** Written only for the steps that are shown. */
  sentence: () => string;
  placement?: Placement;
  eliminated?: Placement[];
}

/**
 * A rule, applied to one cell, line or cage. A hint is shortened by running its checks again with some
 * left out.
 */
export type Check = (notes: Notes) => Step | undefined;

export interface Rule {
  name: string;
  difficulty: Difficulty;
  /** Where to look, the most promising first. */
  checks(notes: Notes): Iterable<Check>;
}

export function take(notes: Notes, { placement, eliminated = [] }: Step): void {
  for (const mark of eliminated) notes.eliminate(mark);
  if (placement) notes.fill(placement);
}

/** The marks in these cells that are to go. */
export function marksWhere(
  notes: Notes,
  cells: number[],
  isGone: (digit: number, at: number) => boolean,
): Placement[] {
  const gone: Placement[] = [];
  cells.forEach((cell, at) => {
    for (const digit of notes.marks[cell]!) if (isGone(digit, at)) gone.push({ cell, digit });
  });
  return gone;
}
