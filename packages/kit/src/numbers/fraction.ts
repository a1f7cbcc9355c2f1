import { commonDivisor, type Integer, toBigInt } from './exact.ts';

/** In lowest terms, with a positive denominator. It is whole if that is `1n`. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

export function fraction(numerator: bigint, denominator: bigint): Fraction {
  const divisor = commonDivisor(numerator, denominator) * (denominator < 0n ? -1n : 1n);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** Exactly: every finite number is an integer over a power of two. */
export function fractionOf(value: Integer, name: string): Fraction {
  let denominator = 1n;
  for (
    ;
    typeof value === 'number' && Number.isFinite(value) && !Number.isInteger(value);
    value *= 2
  ) {
    denominator *= 2n;
  }
  return { numerator: toBigInt(value, name), denominator };
}

export function plus(a: Fraction, b: Fraction): Fraction {
  return fraction(
    a.numerator * b.denominator + b.numerator * a.denominator,
    a.denominator * b.denominator,
  );
}

export function times(a: Fraction, b: Fraction): Fraction {
  return fraction(a.numerator * b.numerator, a.denominator * b.denominator);
}
