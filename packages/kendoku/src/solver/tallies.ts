// A product can be checked as sums: for each prime, the digits' exponents add up to the target's.
// So one kind of reasoning serves both, on small integers, however large the product is.
import { allDigits } from '../model/puzzle.ts';
import type { Goal } from './goals.ts';

/** "The weights of the cage's digits add up to `total`." */
export interface Tally {
  /** By digit - 1. */
  weights: number[];
  /** The values of digit - 1, lightest first. */
  ascending: number[];
  /** The weight of a whole row or column. */
  lineTotal: number;
  total: number;
}

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29];

/** The tallies that together say the goal's total; null if no digits can make it. */
export function talliesOf({ kind, total }: Goal, size: number): Tally[] | null {
  const digits = allDigits(size);
  if (total < 0) return null;
  if (kind === 'sum') return typeof total === 'bigint' ? null : [tally(digits, total)];
  if (total === 0) return null;
  let unexplained = BigInt(total);
  const primes = PRIMES.filter((prime) => prime <= size);
  const tallies = primes.map((prime) => {
    const power = exponent(unexplained, prime);
    unexplained /= BigInt(prime) ** BigInt(power);
    const weights = digits.map((digit) => exponent(BigInt(digit), prime));
    return tally(weights, power);
  });
  if (unexplained !== 1n) return null;
  // One prime's tally cannot tell that the digits are too large overall. So one more tally adds them
  // all up, each times a whole number close to its prime's logarithm. That is exact, and grows with the
  // product.
  const magnitude = (powerOf: (tally: Tally) => number): number =>
    tallies.reduce(
      (sum, tally, at) => sum + Math.round(8 * Math.log2(primes[at]!)) * powerOf(tally),
      0,
    );
  const weights = digits.map((digit) => magnitude(({ weights }) => weights[digit - 1]!));
  return [
    ...tallies,
    tally(
      weights,
      magnitude(({ total }) => total),
    ),
  ];
}

function tally(weights: number[], total: number): Tally {
  const ascending = [...weights.keys()].sort((a, b) => weights[a]! - weights[b]!);
  return { weights, ascending, total, lineTotal: weights.reduce((a, b) => a + b) };
}

function exponent(value: bigint, prime: number): number {
  let power = 0;
  for (let rest = value; rest % BigInt(prime) === 0n; rest /= BigInt(prime)) power++;
  return power;
}
