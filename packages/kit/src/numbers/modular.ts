import { abs, commonDivisor, inKindOf, type Integer, type Kind, toBigInt } from './exact.ts';

/** The greatest common divisor: `gcd(12, 18, 8)` is 2. */
export function gcd<T extends Integer>(...values: T[]): Kind<T> {
  const divisor = values.reduce((found, value) => commonDivisor(found, toBigInt(value, 'gcd')), 0n);
  return inKindOf(values, divisor, 'gcd');
}

/** The least common multiple, which throws where a number would round: `lcm(4, 6, 10)` is 60. */
export function lcm<T extends Integer>(...values: T[]): Kind<T> {
  const multiple = values
    .map((value) => abs(toBigInt(value, 'lcm')))
    .reduce((found, value) => found && (found / commonDivisor(found, value)) * value, 1n);
  return inKindOf(values, multiple, 'lcm');
}

/** The remainder that is never negative: `mod(-1, 5)` is 4. */
export function mod<T extends Integer>(value: T, modulus: T): Kind<T> {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(modulus) && modulus > 0) {
    const remainder = (value as number) % (modulus as number);
    // Adding zero turns -0 into 0.
    return (remainder + (remainder < 0 ? (modulus as number) : 0)) as Kind<T>;
  }
  return inKindOf([value, modulus], wrap(toBigInt(value, 'mod'), modulusOf(modulus, 'mod')), 'mod');
}

/** A power's remainder, without the power: `modPow(2, 100, 7)` is 2. */
export function modPow<T extends Integer>(base: T, exponent: Integer, modulus: T): Kind<T> {
  const size = modulusOf(modulus, 'modPow');
  let left = toBigInt(exponent, 'modPow');
  if (left < 0n) throw new RangeError('modPow needs an exponent from 0 up; see modInverse');
  let result = 1n % size;
  for (let square = wrap(toBigInt(base, 'modPow'), size); left > 0n; left >>= 1n) {
    if (left & 1n) result = (result * square) % size;
    square = (square * square) % size;
  }
  return inKindOf([base, modulus], result, 'modPow');
}

/** What to multiply by for a remainder of 1, if anything does that: `modInverse(3, 7)` is 5. */
export function modInverse<T extends Integer>(value: T, modulus: T): Kind<T> | undefined {
  const size = modulusOf(modulus, 'modInverse');
  const { divisor, factor } = bezout(wrap(toBigInt(value, 'modInverse'), size), size);
  return divisor === 1n ? inKindOf([value, modulus], wrap(factor, size), 'modInverse') : undefined;
}

/** The least number from 0 with every `[remainder, modulus]`, if any has: `crt([[2, 3], [3, 5]])` is 8n. */
export function crt(congruences: Iterable<readonly Integer[]>): bigint | undefined {
  // The solutions so far are `least` plus any multiple of `period`.
  let [least, period] = [0n, 1n];
  for (const [remainder, modulus] of congruences) {
    const size = modulusOf(modulus!, 'crt');
    const gap = toBigInt(remainder!, 'crt') - least;
    const { divisor, factor } = bezout(period % size, size);
    if (gap % divisor !== 0n) return undefined;
    least += period * wrap((gap / divisor) * factor, size / divisor);
    period *= size / divisor;
  }
  return least;
}

/** Euclid's algorithm, extended: `factor * value` leaves the remainder `divisor`. */
function bezout(value: bigint, modulus: bigint): { divisor: bigint; factor: bigint } {
  let [divisor, rest, factor, nextFactor] = [value, modulus, 1n, 0n];
  while (rest !== 0n) {
    const quotient = divisor / rest;
    [divisor, rest] = [rest, divisor - quotient * rest];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return { divisor, factor };
}

function modulusOf(modulus: Integer, name: string): bigint {
  const size = abs(toBigInt(modulus, name));
  if (size === 0n) throw new RangeError(`${name} cannot take a modulus of 0`);
  return size;
}

function wrap(value: bigint, modulus: bigint): bigint {
  const remainder = value % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}
