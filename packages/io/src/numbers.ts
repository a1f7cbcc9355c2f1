import { expectedAt, inputErrorAt } from './errors.ts';
import { checkText } from './misuse.ts';
import { quote } from './show.ts';

// Character codes.
const NO_CHARACTER = 0;
const ZERO = 48;
const HYPHEN = 45;
/** The minus sign that word processors put in place of a hyphen. */
const MINUS = 0x2212;

/**
 * Every integer, with its sign.
 * @example
 * ints('x=-3, y=4') // [-3, 4]
 */
export function ints(text: string): number[] {
  checkText(text, 'ints');
  return exactNumbers(text, true);
}

/**
 * Every run of digits, as a number. Use it where a dash is not a minus sign.
 * @example
 * uints('2-4') // [2, 4]
 */
export function uints(text: string): number[] {
  checkText(text, 'uints');
  return exactNumbers(text, false);
}

/**
 * Every integer, with its sign, as a bigint.
 * @example
 * bigints('x=-3') // [-3n]
 */
export function bigints(text: string): bigint[] {
  checkText(text, 'bigints');
  return (text.replaceAll('\u2212', '-').match(/-?\d+/g) ?? []).map(BigInt);
}

/**
 * Every run of digits, as a bigint. Use it where a dash is not a minus sign.
 * @example
 * ubigints('2-4') // [2n, 4n]
 */
export function ubigints(text: string): bigint[] {
  checkText(text, 'ubigints');
  return (text.match(/\d+/g) ?? []).map(BigInt);
}

/**
 * Each digit by itself. Only digits and white space may occur.
 * @example
 * digits('407') // [4, 0, 7]
 */
export function digits(text: string): number[] {
  checkText(text, 'digits');
  const stray = text.search(/[^\d\s]/);
  if (stray >= 0) throw expectedAt(text, stray, 'a digit');
  const found: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) found.push(digit);
  }
  return found;
}

/** The integers in the text. Throws for one that a number cannot hold exactly. */
function exactNumbers(text: string, isSigned: boolean): number[] {
  const found: number[] = [];
  const { length } = text;
  for (let at = 0; at < length; at++) {
    let value = text.charCodeAt(at) - ZERO;
    if (value < 0 || value > 9) continue;
    const before = isSigned && at > 0 ? text.charCodeAt(at - 1) : NO_CHARACTER;
    const isNegative = before === HYPHEN || before === MINUS;
    const start = isNegative ? at - 1 : at;
    for (at++; at < length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = 10 * value + digit;
    }
    if (value > Number.MAX_SAFE_INTEGER) {
      const advice = `read it with ${isSigned ? 'bigints' : 'ubigints'}()`;
      throw inputErrorAt(
        text,
        start,
        `${quote(text.slice(start, at))} is past 2^53, where numbers round; ${advice}`,
      );
    }
    // Unlike negating, subtracting gives no -0.
    found.push(isNegative ? 0 - value : value);
  }
  return found;
}
