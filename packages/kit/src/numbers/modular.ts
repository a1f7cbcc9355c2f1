import { checkOptions, describe, isList, wrongCall } from '@p/io';
import { checkIterable, numbersIn } from '../checks.ts';
import { abs, commonDivisor, inTypeOf, type Integer, type Widened, toBigInt } from './exact.ts';

type Congruences = Iterable<readonly Integer[]>;

/**
 * The greatest common divisor.
 * @example
 * gcd(12, 18, 8) // 2
 */
export function gcd<T extends Integer>(...given: T[]): Widened<T> {
  const values = numbersIn(given, 'gcd');
  let quick = 0,
    at = 0;
  for (; at < values.length && Number.isSafeInteger(values[at]); at++)
    quick = euclid(quick, values[at] as number);
  if (at === values.length) return quick as Widened<T>;
  const divisor = values.reduce((found, value) => commonDivisor(found, toBigInt(value, 'gcd')), 0n);
  return inTypeOf(values, divisor, 'gcd');
}

/**
 * The least common multiple, which throws where a number would round.
 * @example
 * lcm(4, 6, 10) // 60
 * [4, 6].reduce(lcm) // 12
 */
export function lcm<T extends Integer>(...given: T[]): Widened<T> {
  const values = numbersIn(given, 'lcm');
  let quick = 1;
  for (let at = 0; at < values.length && quick <= Number.MAX_SAFE_INTEGER; at++) {
    const value = Number.isSafeInteger(values[at]) ? Math.abs(values[at] as number) : 0;
    quick = value > 0 ? (quick / euclid(quick, value)) * value : Infinity;
  }
  if (quick <= Number.MAX_SAFE_INTEGER) return quick as Widened<T>;
  const multiple = values
    .map((value) => abs(toBigInt(value, 'lcm')))
    .reduce((found, value) => found && (found / commonDivisor(found, value)) * value, 1n);
  return inTypeOf(values, multiple, 'lcm');
}

/**
 * The remainder that is never negative.
 * @example
 * mod(-1, 5) // 4
 */
export function mod<T extends Integer>(value: T, modulus: T): Widened<T> {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(modulus) && modulus > 0) {
    const remainder = (value as number) % (modulus as number);
    // Adding zero turns -0 into 0.
    return (remainder + (remainder < 0 ? (modulus as number) : 0)) as Widened<T>;
  }
  return inTypeOf([value, modulus], wrap(toBigInt(value, 'mod'), modulusOf(modulus, 'mod')), 'mod');
}

/**
 * `base ** exponent % modulus`, by repeated squaring, and exact at any size.
 * @example
 * modPow(2, 100, 7) // 2
 */
export function modPow<T extends Integer>(base: T, exponent: Integer, modulus: T): Widened<T> {
  if (
    isSmallModulus(modulus) &&
    Number.isSafeInteger(base) &&
    Number.isSafeInteger(exponent) &&
    exponent >= 0
  ) {
    let power = 1 % modulus;
    for (
      let square = mod(base as number, modulus), left = exponent as number;
      left > 0;
      left = Math.floor(left / 2)
    ) {
      if (left & 1) power = smallProduct(power, square, modulus);
      square = smallProduct(square, square, modulus);
    }
    return power as Widened<T>;
  }
  const size = modulusOf(modulus, 'modPow');
  let left = toBigInt(exponent, 'modPow');
  if (left < 0n) throw new RangeError('modPow needs an exponent from 0 up; see modInverse');
  let result = 1n % size;
  for (let square = wrap(toBigInt(base, 'modPow'), size); left > 0n; left >>= 1n) {
    if (left & 1n) result = (result * square) % size;
    square = (square * square) % size;
  }
  return inTypeOf([base, modulus], result, 'modPow');
}

/**
 * The modular inverse: the x for which `value * x % modulus` is 1. Undefined if there is none.
 * @example
 * modInverse(3, 7) // 5
 */
export function modInverse<T extends Integer>(value: T, modulus: T): Widened<T> | undefined {
  const size = modulusOf(modulus, 'modInverse');
  const { divisor, factor } = extendedEuclid(wrap(toBigInt(value, 'modInverse'), size), size);
  return divisor === 1n ? inTypeOf([value, modulus], wrap(factor, size), 'modInverse') : undefined;
}

/**
 * The Chinese remainder theorem: the least number with every `[remainder, modulus]`, if any has. It is
 * at least `from`, or else 0.
 * @example
 * crt([[2, 3], [3, 5]]) // 8n
 * crt([[0, 6], [0, 10]], { from: 1 }) // 30n
 */
export function crt(congruences: Congruences, options: { from?: Integer }): bigint | undefined;
export function crt(congruences: Congruences): bigint | undefined;
export function crt(congruences: Congruences, options?: { from?: Integer }): bigint | undefined {
  checkOptions(options, ['from'], 'crt(pairs, { from: 1 })');
  if (typeof options === 'number' && arguments.length === 2) {
    throw wrongCall(
      'crt takes its least result as an option',
      options,
      `write { from: ${describe(options)} }`,
    );
  }
  // The solutions so far are `least` plus any multiple of `period`.
  let [least, period] = [0n, 1n];
  for (const pair of checkIterable(congruences, 'crt(pairs)')) {
    if (!isList(pair) || pair.length !== 2) {
      throw new RangeError(`crt needs pairs of [remainder, modulus], not ${describe(pair)}`);
    }
    const [remainder, modulus] = pair;
    const size = modulusOf(modulus!, 'crt');
    const gap = toBigInt(remainder!, 'crt') - least;
    const { divisor, factor } = extendedEuclid(period % size, size);
    if (gap % divisor !== 0n) return undefined;
    least += period * wrap((gap / divisor) * factor, size / divisor);
    period *= size / divisor;
  }
  const floor = toBigInt(options?.from ?? 0, 'crt');
  return floor + wrap(least - floor, period);
}

/** Whether the product of two remainders is below 2^53, and so exact. */
function isSmallModulus(modulus: Integer): modulus is number {
  return Number.isInteger(modulus) && modulus > 0 && modulus <= 2 ** 26;
}

/** Past 32 bits, `%` is many times slower than a division. */
function smallProduct(a: number, b: number, modulus: number): number {
  return a * b - Math.floor((a * b) / modulus) * modulus;
}

/** Euclid's algorithm. */
function euclid(a: number, b: number): number {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return Math.abs(a);
}

/** Euclid's algorithm, extended: `factor * value` leaves the remainder `divisor`. */
function extendedEuclid(value: bigint, modulus: bigint): { divisor: bigint; factor: bigint } {
  let [divisor, rest, factor, nextFactor] = [value, modulus, 1n, 0n];
  while (rest !== 0n) {
    const quotient = divisor / rest;
    const newRest = divisor - quotient * rest,
      newFactor = factor - quotient * nextFactor;
    divisor = rest;
    rest = newRest;
    factor = nextFactor;
    nextFactor = newFactor;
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
