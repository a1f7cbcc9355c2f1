// Rows like those of real inputs: 10 to 20 cells, 2 to 6 groups, a little slack, and two cells in
// three hidden. Each starts as an arrangement, so it has at least one.
import { checkOption, type GenerateRequest, type Random, seededRandom } from '@p/puzzle';

const SLACKS = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7];
const GROUP_COUNTS = [2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6];
const HIDDEN_SHARE = 0.67;

export const growthSizes = { from: 1000, to: 512_000 };

/** An input of `size` rows. */
export function generate({ size, seed }: GenerateRequest): string {
  checkOption('size', size, { default: 1, min: 1, max: 5_000_000 });
  const random = seededRandom(seed);
  return Array.from({ length: size }, () => randomRow(random)).join('');
}

function randomRow(random: Random): string {
  const groups = random.pick(GROUP_COUNTS);
  const slack = random.pick(SLACKS);
  const shortest = 2 * groups - 1 + slack;
  const length = random.between(Math.max(10, shortest), 20);
  const sizes = sharedOut(random, length - shortest, groups).map((extra) => extra + 1);
  const gaps = sharedOut(random, slack, groups + 1);
  const runs = sizes.map((size, group) => '.'.repeat(gaps[group]!) + '#'.repeat(size));
  const arrangement = runs.join('.') + '.'.repeat(gaps[groups]!);
  const springs = Array.from(arrangement, (cell) => (random.chance(HIDDEN_SHARE) ? '?' : cell));
  return `${springs.join('')} ${sizes.join(',')}\n`;
}

/** `amount` cut at random places into `shares` whole parts. */
function sharedOut(random: Random, amount: number, shares: number): number[] {
  const cuts = Array.from({ length: shares - 1 }, () => random.between(0, amount));
  const ends = [...cuts.sort((a, b) => a - b), amount];
  return ends.map((end, index) => end - (ends[index - 1] ?? 0));
}
