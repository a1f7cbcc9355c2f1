// Several whole rows, or columns, have a known sum and a known product. Take away the cages inside
// such a band whose own sum or product is given, and the cells left over form one more cage. If the
// cages that touch it are all given so, the cells that stick out form another:
//
//   a a b b     a is 5+, b is 9+, and the row adds up to 10,
//   . . . b     so the b that sticks out is 5 + 9 - 10 = 4
//
// No cage sees this by itself, and without it two large cages that disagree by 1 would take a search
// through every Latin square.
import { type Cage, lineCells, type Puzzle, rowAndColumn, toTarget } from '../model/puzzle.ts';

type Total = '+' | '*';

/** The most cells with which a leftover is likely to be worth a table. */
const SMALL = 5;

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
    [inside(puzzle, band, '+'), inside(puzzle, band, '*')].filter(
      ({ cells }) => 2 * cells.length <= band.length,
    ),
  );
}

/** The small leftovers, inside and outside, of every run of rows and of columns. */
export function smallLeftovers(puzzle: Puzzle): Cage[] {
  const { size, cages } = puzzle;
  const keyOf = ({ cells, operator, target }: Cage): string =>
    `${cells.toSorted().join()} ${operator}${target}`;
  const known = new Set(cages.map(keyOf));
  const isWanted = (cage: Cage | undefined): cage is Cage =>
    cage !== undefined &&
    cage.cells.length <= SMALL &&
    !isEmptyAndMet(cage) &&
    known.size < known.add(keyOf(cage)).size;
  const found: Cage[] = [];
  for (const axis of [0, 1] as const) {
    for (let first = 0; first < size; first++) {
      const band: number[] = [];
      for (let last = first; last < size; last++) {
        band.push(...lineCells(axis, last, size));
        for (const total of ['+', '*'] as const) {
          found.push(
            ...[inside(puzzle, band, total), outside(puzzle, band, total)].filter(isWanted),
          );
        }
      }
    }
  }
  return found;
}

function inside({ size, cages }: Puzzle, band: number[], operator: Total): Cage {
  const cells = new Set(band);
  const given = cages.filter(
    (cage) => states(cage, operator) && cage.cells.every((cell) => cells.has(cell)),
  );
  for (const cage of given) cage.cells.forEach((cell) => cells.delete(cell));
  const target = without(totalOfBand(band, size, operator), totalOf(given, operator), operator);
  return { operator, target, cells: [...cells] };
}

function outside({ size, cages }: Puzzle, band: number[], operator: Total): Cage | undefined {
  const members = new Set(band);
  const given = cages.filter(
    (cage) => states(cage, operator) && cage.cells.some((cell) => members.has(cell)),
  );
  const covered = given.flatMap((cage) => cage.cells);
  const cells = covered.filter((cell) => !members.has(cell));
  if (covered.length - cells.length < band.length) return undefined;
  return {
    operator,
    target: without(totalOf(given, operator), totalOfBand(band, size, operator), operator),
    cells,
  };
}

/** One with no cells that is not met stays, as it shows that there is no solution. */
function isEmptyAndMet({ cells, operator, target }: Cage): boolean {
  return cells.length === 0 && target === (operator === '+' ? 0 : 1);
}

function states(cage: Cage, total: Total): boolean {
  return cage.operator === total || cage.cells.length === 1;
}

function totalOf(cages: Pick<Cage, 'target'>[], total: Total): bigint {
  const targets = cages.map(({ target }) => BigInt(target));
  return total === '+' ? targets.reduce((a, b) => a + b, 0n) : targets.reduce((a, b) => a * b, 1n);
}

function totalOfBand(band: number[], size: number, total: Total): bigint {
  const line = totalOf(
    Array.from({ length: size }, (_, at) => ({ target: at + 1 })),
    total,
  );
  const lines = BigInt(band.length / size);
  return total === '+' ? line * lines : line ** lines;
}

function without(whole: bigint, part: bigint, total: Total): Cage['target'] {
  if (total === '+') return toTarget(whole - part);
  // No digits multiply to 0, which makes it the target of a product that does not divide.
  return toTarget(part !== 0n && whole % part === 0n ? whole / part : 0n);
}
