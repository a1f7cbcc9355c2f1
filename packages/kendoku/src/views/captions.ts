import { clueText } from '../model/clues.ts';
import { lettersOf } from '../model/letters.ts';
import { connectedPieces, type Puzzle } from '../model/puzzle.ts';

export interface Captions {
  /** What to write in the corner of a cell, by cell. */
  corners: Map<number, string>;
  /** The cages that are in several pieces. */
  scattered: number[][];
  /** What the letters stand for, to go beneath the grid. */
  notes: string[];
}

/**
 * Each clue goes in its cage's first cell. A cage in several pieces gets a letter in every piece,
 * and a clue that is longer than `room` is replaced by a letter and written in a note.
 */
export function captionsOf({ size, cages }: Puzzle, room: number): Captions {
  const captions: Captions = { corners: new Map(), scattered: [], notes: [] };
  for (const cage of cages) {
    const [first, ...others] = connectedPieces(cage.cells, size).map((piece) => piece[0]!);
    const clue = clueText(cage);
    if (others.length === 0 && clue.length <= room) {
      captions.corners.set(first!, clue);
      continue;
    }
    const letter = lettersOf(captions.notes.length).toUpperCase();
    const full = `${letter} ${clue}`;
    captions.corners.set(first!, full.length <= room ? full : letter);
    for (const cell of others) captions.corners.set(cell, letter);
    if (others.length > 0) captions.scattered.push(cage.cells);
    const pieces = others.length > 0 ? `, one cage in ${others.length + 1} pieces` : '';
    captions.notes.push(`${letter}: ${clue}${pieces}`);
  }
  return captions;
}
