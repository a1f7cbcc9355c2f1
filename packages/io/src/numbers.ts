import { expectedAt, inputErrorAt } from './errors.ts';
import { quote } from './show.ts';

// U+2212 is the minus sign that word processors put in place of a hyphen.
const SIGNED = /[-\u2212]?\d+/g;
const UNSIGNED = /\d+/g;

/** Every integer, with its sign: `x=-3, y=4` gives [-3, 4]. */
export function ints(text: string): number[] {
  return exactNumbers(text, SIGNED, 'bigints');
}

/** Every run of digits, for texts where a dash is no sign: `2-4` gives [2, 4]. */
export function uints(text: string): number[] {
  return exactNumbers(text, UNSIGNED, 'ubigints');
}

/** Like `ints`, at any size: `x=-3` gives [-3n]. */
export function bigints(text: string): bigint[] {
  return Array.from(text.matchAll(SIGNED), ([integer]) => BigInt(withHyphen(integer)));
}

/** Like `uints`, at any size: `2-4` gives [2n, 4n]. */
export function ubigints(text: string): bigint[] {
  return Array.from(text.matchAll(UNSIGNED), ([integer]) => BigInt(integer));
}

/** Each digit by itself: `407` gives [4, 0, 7]. Only digits and white space may occur. */
export function digits(text: string): number[] {
  const stray = text.search(/[^\d\s]/);
  if (stray >= 0) throw expectedAt(text, stray, 'a digit');
  return Array.from(text.replace(/\s/g, ''), Number);
}

function exactNumbers(text: string, pattern: RegExp, bigForm: string): number[] {
  return Array.from(text.matchAll(pattern), ({ 0: integer, index }) => {
    const value = Number(withHyphen(integer));
    // Adding zero turns -0 into 0.
    if (Number.isSafeInteger(value)) return value + 0;
    const message = `${quote(integer)} is past 2^53, where numbers round; read it with ${bigForm}()`;
    throw inputErrorAt(text, index, message);
  });
}

function withHyphen(integer: string): string {
  return integer.replace('\u2212', '-');
}
