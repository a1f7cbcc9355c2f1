// Spells any value as 32-bit words, so that equal values and no others get the same words:
//
//   ['a', 0.5]   ARRAY, 2,   TEXT, 1, 97,   FLOAT, low bits, high bits
import { noValue, sortedEntries } from './value.ts';

const [INTEGER, FLOAT, BIGINT, TEXT, CONSTANT, ARRAY, OBJECT] = [0, 1, 2, 3, 4, 5, 6];
/** NaN is here because it has many bit patterns. */
const CONSTANTS = [false, true, null, undefined, NaN];
const float = new Float64Array(1);
const floatBits = new Int32Array(float.buffer);

/** Appends to `words`, and returns it. */
export function spell(value: unknown, words: number[]): number[] {
  if (typeof value === 'number' && (value | 0) === value) words.push(INTEGER, value | 0);
  else if (Array.isArray(value)) {
    words.push(ARRAY, value.length);
    for (let at = 0; at < value.length; at++) spell(value[at], words);
  } else if (typeof value === 'string') spellText(TEXT, value, words);
  else if (typeof value === 'bigint') spellText(BIGINT, value.toString(32), words);
  else if (typeof value === 'number' && !Number.isNaN(value)) {
    float[0] = value;
    words.push(FLOAT, floatBits[0]!, floatBits[1]!);
  } else if (typeof value === 'object' && value !== null) {
    words.push(OBJECT);
    spell(sortedEntries(value), words);
  } else {
    const constant = CONSTANTS.findIndex((known) => Object.is(known, value));
    if (constant < 0) throw noValue(value);
    words.push(CONSTANT, constant);
  }
  return words;
}

/** Two characters a word. */
function spellText(tag: number, text: string, words: number[]): void {
  const { length } = text;
  words.push(tag, length);
  for (let at = 0; at < length; at += 2) {
    words.push(text.charCodeAt(at) | (at + 1 < length ? text.charCodeAt(at + 1) << 16 : 0));
  }
}
