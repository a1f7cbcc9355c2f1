// Numbers are worked on as bigints, and go back to being numbers only if they fit.
import { describe } from '@p/io/for-kit';

export type Integer = number | bigint;

/** `number` or `bigint`, whichever went in. A literal type such as `3` becomes `number`. */
export type Widened<T extends Integer> = T extends bigint ? bigint : number;

/** Throws unless the value is an exact integer. `name` is the caller's, for the message. */
export function toBigInt(value: Integer, name: string): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
  if (Number.isInteger(value)) throw pastExact(name, `${value}`);
  throw new RangeError(`${name} needs whole numbers, not ${describe(value)}`);
}

/** The result as a bigint if any input is one, and otherwise as a number, which must be exact. */
export function inTypeOf<T extends Integer>(
  inputs: readonly T[],
  result: bigint,
  name: string,
): Widened<T> {
  if (inputs.some((input) => typeof input === 'bigint')) return result as Widened<T>;
  if (!Number.isSafeInteger(Number(result))) throw pastExact(name, 'the result');
  return Number(result) as Widened<T>;
}

export function pastExact(name: string, what: string): RangeError {
  return new RangeError(
    `${name}: ${what} is past 2^53, where numbers round; give it bigints, as from .map(BigInt), and it returns a bigint`,
  );
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** The greatest common divisor, by Euclid's algorithm. */
export function commonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return abs(a);
}

/** Returns the value. Throws if it is NaN, or so large that it may have been rounded. */
export function exact(value: number): number {
  if (value <= Number.MAX_SAFE_INTEGER && value >= -Number.MAX_SAFE_INTEGER) return value;
  throw new RangeError(`${value} is no exact number; past 2^53, work it out in bigints`);
}
