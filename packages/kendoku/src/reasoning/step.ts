import type { Difficulty } from '../options.ts';
import type { Placement } from '../model/puzzle.ts';
import type { Notes } from './notes.ts';

export interface Step {
  /** Written only for the steps that are shown. */
  sentence: () => string;
  placement?: Placement;
  rubbedOut?: Placement[];
}

/** A rule at one spot of the grid. It can be asked again with other notes, which is how a hint is cut down. */
export type Look = (notes: Notes) => Step | undefined;

export interface Rule {
  name: string;
  difficulty: Difficulty;
  /** Where to look, the most promising first. */
  looks(notes: Notes): Iterable<Look>;
}

export function take(notes: Notes, { placement, rubbedOut = [] }: Step): void {
  for (const mark of rubbedOut) notes.rubOut(mark);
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
