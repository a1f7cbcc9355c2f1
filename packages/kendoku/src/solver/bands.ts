// Several whole rows, or columns, have a known sum and a known product. Take away the cages inside
// them whose own sum or product is given, and the cells left over form one more cage. Bounds on one
// cage at a time cannot see this, and without it two large cages that disagree by 1 would take a
// search through every Latin square.
import { type Cage, type Puzzle, rowAndColumn, toTarget } from '../puzzle.ts';

/** The leftover cages of the whole grid, and of the rows and the columns that each of `large` spans. */
export function leftoverCages(puzzle: Puzzle, large: readonly Cage[]): Cage[] {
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
  return [...bands.values()].flatMap((band) => [
    ...leftover(puzzle, band, '+'),
    ...leftover(puzzle, band, '*'),
  ]);
}

function leftover({ size, cages }: Puzzle, band: number[], operator: '+' | '*'): Cage[] {
  const cells = new Set(band);
  const known = cages.filter(
    (cage) =>
      (cage.operator === operator || cage.cells.length === 1) &&
      cage.cells.every((cell) => cells.has(cell)),
  );
  for (const cage of known) cage.cells.forEach((cell) => cells.delete(cell));
  // The bounds on a leftover that is most of its band are too loose to be worth their time.
  if (cells.size * 2 > band.length) return [];

  const combine = (values: bigint[]): bigint =>
    values.reduce((a, b) => (operator === '+' ? a + b : a * b));
  const whole = combine(band.map((_, index) => BigInt((index % size) + 1)));
  const taken = combine(known.map(({ target }) => BigInt(target)));
  // No digits multiply to 0, which makes it the target of a product that does not divide.
  const quotient = taken !== 0n && whole % taken === 0n ? whole / taken : 0n;
  const target = toTarget(operator === '+' ? whole - taken : quotient);
  return [{ operator, target, cells: [...cells] }];
}
