// Writes an ID for Keen. read/keen/id.ts describes the format.
import { InputError } from '@p/io';
import { describeCage } from '../model/clues.ts';
import { lettersOf } from '../model/letters.ts';
import { type Cage, cageIndexes, connectedPieces, type Puzzle } from '../model/puzzle.ts';
import { cellBefore, strideOf, Y_RUN } from '../read/keen/id.ts';

const LETTER_OF = { '+': 'a', '*': 'm', '-': 's', '/': 'd', ' ': 'a', '?': undefined };
/** Keen keeps the operator in the bits above these. */
const TARGET_LIMIT = 2 ** 29;

/** The puzzle's ID. Throws an `InputError` that names the cage, if the format cannot express one. */
export function encodeKeen(puzzle: Puzzle): string {
  const { size, cages } = puzzle;
  const cageAt = cageIndexes(puzzle);
  const clues = [...new Set(cageAt)].map((index) => keenClue(cages[index]!, size));
  const gaps = Array.from({ length: 2 * size * (size - 1) }, (_, gap) => {
    const cell = cellBefore(gap, size);
    return cageAt[cell] === cageAt[cell + strideOf(gap, size)] ? '.' : '|';
  });
  const walls = gaps
    .join('')
    .split('|')
    .map(({ length }) => {
      const run = length % Y_RUN;
      return 'y'.repeat(length / Y_RUN) + (run ? lettersOf(run - 1) : '_');
    })
    .join('')
    .replace(/(.)\1{2,}/g, (repeated, symbol: string) => symbol + repeated.length);
  return `${size}:${walls},${clues.join('')}`;
}

function keenClue(cage: Cage, size: number): string {
  const { operator, target, cells } = cage;
  const refusal = (reason: string): InputError =>
    new InputError(`Keen cannot express ${describeCage(cage, size)}: ${reason}`);
  if (target >= TARGET_LIMIT) throw refusal('its target is 2^29 or more');
  const letter = LETTER_OF[cells.length === 1 ? ' ' : operator];
  if (!letter) throw refusal('its operator is hidden');
  if (connectedPieces(cells, size).length > 1) throw refusal('it is disconnected');
  if ('-/'.includes(operator) && cells.length > 2) throw refusal('it has more than two cells');
  return letter + String(target);
}
