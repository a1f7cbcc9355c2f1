import { INSPECT, KIND } from '@p/io';
import { abs, commonDivisor, type Integer, toBigInt } from './exact.ts';

/** In lowest terms, with a positive denominator. It is whole if that is `1n`. It prints as `3/2`, and `Number` converts it. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

class Ratio implements Fraction {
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

  /** The nearest number. A whole one never rounds, and no other passes for a whole one. */
  valueOf(): number {
    const { numerator, denominator } = this;
    // Scaled so that the quotient has more bits than a number can keep.
    const shift = Math.max(0, 80 + bitLength(denominator) - bitLength(abs(numerator)));
    const value = Number((numerator << BigInt(shift)) / denominator) / 2 ** shift;
    if (denominator === 1n ? Number.isSafeInteger(value) : !Number.isInteger(value)) return value;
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
  return new Ratio(fraction);
}

function bitLength(value: bigint): number {
  return value.toString(2).length;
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
