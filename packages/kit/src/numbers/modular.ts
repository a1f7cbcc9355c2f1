// Most functions here first try with numbers, which is fast, and use bigints where those could round.
import { checkOptions, describe, isList, wrongCall } from '@p/io/for-kit';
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
  let quick = 0;
  let at = 0;
  while (at < values.length && Number.isSafeInteger(values[at])) {
    quick = euclid(quick, values[at] as number);
    at++;
  }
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
  const quick = quickLcm(values);
  if (quick !== undefined) return quick as Widened<T>;
  const sizes = values.map((value) => abs(toBigInt(value, 'lcm')));
  if (sizes.includes(0n)) return inTypeOf(values, 0n, 'lcm');
  const multiple = sizes.reduce((found, size) => (found / commonDivisor(found, size)) * size, 1n);
  return inTypeOf(values, multiple, 'lcm');
}

/** Undefined if a value is 0 or is not an exact number, or if the result would round. */
function quickLcm(values: readonly Integer[]): number | undefined {
  let multiple = 1;
  for (let at = 0; at < values.length; at++) {
    if (!Number.isSafeInteger(values[at]) || values[at] === 0) return undefined;
    const size = Math.abs(values[at] as number);
    multiple = (multiple / euclid(multiple, size)) * size;
    if (multiple > Number.MAX_SAFE_INTEGER) return undefined;
  }
  return multiple;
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
  const wrapped = wrap(toBigInt(value, 'mod'), modulusOf(modulus, 'mod'));
  return inTypeOf([value, modulus], wrapped, 'mod');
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
    return smallModPow(base as number, exponent as number, modulus) as Widened<T>;
  }
  const size = modulusOf(modulus, 'modPow');
  const allBits = toBigInt(exponent, 'modPow');
  if (allBits < 0n) throw new RangeError('modPow needs an exponent from 0 up; see modInverse');
  let power = 1n % size;
  let square = wrap(toBigInt(base, 'modPow'), size);
  for (let bits = allBits; bits > 0n; bits >>= 1n) {
    if (bits & 1n) power = (power * square) % size;
    square = (square * square) % size;
  }
  return inTypeOf([base, modulus], power, 'modPow');
}

/** `square` is base^1, base^2, base^4 and so on. Each bit of the exponent says whether that is a factor. */
function smallModPow(base: number, exponent: number, modulus: number): number {
  let power = 1 % modulus;
  let square = mod(base, modulus);
  for (let bits = exponent; bits > 0; bits = Math.floor(bits / 2)) {
    if (bits & 1) power = smallProduct(power, square, modulus);
    square = smallProduct(square, square, modulus);
  }
  return power;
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
 * The Chinese remainder theorem: the least number from 0 up that leaves each `[remainder,
 * modulus]`, or undefined if there is none. With `from`, the least from there up.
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
  let least = 0n;
  let period = 1n;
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
  const from = toBigInt(options?.from ?? 0, 'crt');
  return from + wrap(least - from, period);
}

/** Whether the product of two remainders is below 2^53, and so exact. */
function isSmallModulus(modulus: Integer): modulus is number {
  return Number.isInteger(modulus) && modulus > 0 && modulus <= 2 ** 26;
}

/** `a * b % modulus`. Past 32 bits, `%` is many times slower than this division. */
function smallProduct(a: number, b: number, modulus: number): number {
  return a * b - Math.floor((a * b) / modulus) * modulus;
}

/** The greatest common divisor of two numbers, by Euclid's algorithm. */
function euclid(a: number, b: number): number {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return Math.abs(a);
}

/**
 * The greatest common divisor, and a factor for which `factor * value` leaves that divisor as its
 * remainder.
 */
function extendedEuclid(value: bigint, modulus: bigint): { divisor: bigint; factor: bigint } {
  let divisor = value;
  let rest = modulus;
  let factor = 1n;
  let nextFactor = 0n;
  while (rest !== 0n) {
    const quotient = divisor / rest;
    const newRest = divisor - quotient * rest;
    const newFactor = factor - quotient * nextFactor;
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

/** The remainder from 0 up, where `%` would keep the value's sign. */
function wrap(value: bigint, modulus: bigint): bigint {
  const remainder = value % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}
