import { INSPECT, KIND } from '@p/io/for-kit';
import { abs, commonDivisor, type Integer, toBigInt } from './exact.ts';

/**
 * A fraction in lowest terms, with a positive denominator. It is whole if the denominator is `1n`.
 * It prints as `3/2`, and `Number` converts it.
 * @example
 * const [half] = solveLinear([[1, 1, 1], [1, -1, 0]]);
 * half.denominator // 2n
 * Number(half) // 0.5
 */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

class PublicFraction implements Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;

  constructor({ numerator, denominator }: Fraction) {
    this.numerator = numerator;
    this.denominator = denominator;
    Object.freeze(this);
  }

  get [KIND](): string {
    return 'record';
  }

  /**
   * The nearest number. Throws if a whole fraction would round, or another would round to a whole
   * number.
   */
  valueOf(): number {
    const { numerator, denominator } = this;
    // Scaled so that the quotient has more bits than a number can keep.
    const shift = Math.max(0, 80 + bitLength(denominator) - bitLength(abs(numerator)));
    const value = Number((numerator << BigInt(shift)) / denominator) / 2 ** shift;
    const isFaithful = denominator === 1n ? Number.isSafeInteger(value) : !Number.isInteger(value);
    if (isFaithful) return value;
    throw new RangeError(
      `${String(this)} would round as a number; use its numerator and denominator, which are bigints`,
    );
  }

  toString(): string {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }

  toJSON(): string {
    return this.toString();
  }

  [INSPECT](): string {
    return this.toString();
  }
}

/** Adds `valueOf` and `toString`, for a fraction that is returned to the player. */
export function toPublicFraction(fraction: Fraction): Fraction {
  return new PublicFraction(fraction);
}

function bitLength(value: bigint): number {
  return value.toString(2).length;
}

export function fraction(numerator: bigint, denominator: bigint): Fraction {
  const divisor = commonDivisor(numerator, denominator) * (denominator < 0n ? -1n : 1n);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** The exact value of a number. Every finite one is an integer over a power of two. */
export function fractionOf(value: Integer, name: string): Fraction {
  let denominator = 1n;
  let numerator = value;
  while (
    typeof numerator === 'number' &&
    Number.isFinite(numerator) &&
    !Number.isInteger(numerator)
  ) {
    numerator *= 2;
    denominator *= 2n;
  }
  return { numerator: toBigInt(numerator, name), denominator };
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
