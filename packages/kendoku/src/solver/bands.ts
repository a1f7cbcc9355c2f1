// Several whole rows, or columns, have a known sum and a known product. Take away the cages inside
// such a band whose own sum or product is given, and the cells left over form one more cage:
//
//   a a b b     a is 5+, and the row adds up to 10,
//   . . . b     so the two cells of b in this row add up to 5
//
// No cage sees this by itself, and without it two large cages that disagree by 1 would take a search
// through every Latin square.
import { allDigits, type Cage, type Puzzle, rowAndColumn, toTarget } from '../model/puzzle.ts';

export type Total = '+' | '*';

/** The leftovers of the whole grid, and of the rows and the columns that each of `large` spans. */
export function leftoversAround(puzzle: Puzzle, large: readonly Cage[]): Cage[] {
  const { size } = puzzle;
  const bands = new Map<string, number[]>();
  const everyCell = [...new Array<number>(size * size).keys()];
  for (const cells of [everyCell, ...large.map((cage) => cage.cells)]) {
    for (const axis of [0, 1] as const) {
      const lines = new Set(cells.map((cell) => rowAndColumn(cell, size)[axis]));
      const band = everyCell.filter((cell) => lines.has(rowAndColumn(cell, size)[axis]));
      bands.set(band.join(), band);
    }
  }
  return [...bands.values()].flatMap((band) =>
    // The bounds on a leftover that is most of its band are too loose to be worth their time.
    [leftoverOf(puzzle, band, '+'), leftoverOf(puzzle, band, '*')].filter(
      ({ cells }) => 2 * cells.length <= band.length,
    ),
  );
}

/** What is left of a band without the cages inside it whose own total is given. */
export function leftoverOf({ size, cages }: Puzzle, band: number[], operator: Total): Cage {
  const cells = new Set(band);
  const line = allDigits(size).reduce(
    (total, digit) => (operator === '+' ? total + BigInt(digit) : total * BigInt(digit)),
    operator === '+' ? 0n : 1n,
  );
  const lines = BigInt(band.length / size);
  let total = operator === '+' ? line * lines : line ** lines;
  for (const cage of cages) {
    const isGiven = cage.operator === operator || cage.cells.length === 1;
    if (!isGiven || !cage.cells.every((cell) => cells.has(cell))) continue;
    total = without(total, BigInt(cage.target), operator);
    for (const cell of cage.cells) cells.delete(cell);
  }
  return { operator, target: toTarget(total), cells: [...cells] };
}

export function without(whole: bigint, part: bigint, operator: Total): bigint {
  if (operator === '+') return whole - part;
  // No digits multiply to 0, which makes it the target of a product that does not divide.
  return part !== 0n && whole % part === 0n ? whole / part : 0n;
}
