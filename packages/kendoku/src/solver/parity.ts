// Each row, column and sum cage says whether its cells add up to an odd or an even number. Such
// statements combine by exclusive or, and some sets of them combine into "0 is odd". No bound sees
// that, because the totals involved may all be well within range.
import { allLines, type Puzzle } from '../model/puzzle.ts';

/** False if the sums contradict each other modulo 2, by Gaussian elimination. */
export function sumsAgreeInParity({ size, cages }: Puzzle): boolean {
  const lines = allLines(size).map((cells) => ({ cells, target: (size * (size + 1)) / 2 }));
  const sums = cages.filter(({ operator, cells }) => operator === '+' || cells.length === 1);
  // A statement has a bit for each of its cells, above the lowest bit, which is its total's parity.
  const basis: bigint[] = [];
  for (const { cells, target } of [...lines, ...sums]) {
    let statement = cells.reduce((bits, cell) => bits | (2n << BigInt(cell)), BigInt(target) & 1n);
    for (const known of basis) if ((statement ^ known) < statement) statement ^= known;
    if (statement === 1n) return false;
    if (statement !== 0n) basis.push(statement);
  }
  return true;
}
