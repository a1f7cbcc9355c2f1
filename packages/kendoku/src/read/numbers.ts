import { inputErrorAt } from '@p/io';
import { type Target, toTarget } from '../model/puzzle.ts';

/** The product of a whole grid of the largest size has 973 digits. */
const MAX_DIGITS = 1000;
const ALWAYS_EXACT_DIGITS = 15;

/** The exact value of the digits from `start` to `end`. */
export function readTarget(text: string, start: number, end: number): Target {
  if (end - start > MAX_DIGITS) {
    throw inputErrorAt(text, start, `this number is past the limit of ${MAX_DIGITS} digits`);
  }
  if (end - start > ALWAYS_EXACT_DIGITS) return toTarget(BigInt(text.slice(start, end)));
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + (text.charCodeAt(at) & 15);
  return value;
}
