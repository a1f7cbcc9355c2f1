// How a value is written as 32-bit words. An integer is its own word. The words below LOWEST_INTEGER are
// set aside for everything else. Each of those is a tag plus a payload, such as a length:
//
//   | 1 0 | tag: 3 bits | payload: 27 bits |
//
//   { at: [3, 4], name: 'cart' }      OBJECT + layout,   ARRAY + 2, 3, 4,   TEXT + number
//   new ValueSet(['a', [3, 4]])       BUILT + species,   ARRAY + 2,   CHARACTER + 97,   RUN + number
//
// Texts, the keys of objects and long runs of words are interned: each is kept once, and a word refers to it.
// So a long array or a grid that is in every key takes room only once.
import type { Species } from '@p/io/for-kit';
import { WordTable } from './word-table.ts';

export const PAYLOAD = 2 ** 27 - 1;
const tag = (number: number): number => (-(2 ** 31) + number * (PAYLOAD + 1)) | 0;
/** The payload is its length. The items follow. */
export const ARRAY = tag(0);
/** The payload is the number of its layout. The fields follow, in that order. */
export const OBJECT = tag(1);
/** The payload is the text's number in the dictionary. */
export const TEXT = tag(2);
/** A text of length 1. The payload is its code. */
export const CHARACTER = tag(3);
/** The payload is an index into CONSTANTS. */
export const CONSTANT = tag(4);
/** The payload is the number of a run of words in the dictionary. */
export const RUN = tag(5);
/** A grid, set, map or typed array. An array of what it holds follows. */
export const BUILT = tag(6);
/** Two words of bits follow. */
export const FLOAT = tag(7);
/** A number or a text follows. */
export const BIGINT = FLOAT + 1;
/** The pieces of a long text follow, as an array. */
export const PIECES = FLOAT + 2;
/** The number of a record that cannot be changed follows. */
export const RECORD = FLOAT + 3;
/** For a text or a run that no key has. */
export const UNKNOWN = FLOAT + 4;
/** An integer below this is written as a float. */
export const LOWEST_INTEGER = tag(8);

/** NaN is here because it has many bit patterns. */
export const CONSTANTS = [false, true, null, undefined, NaN];
export const FALSE = CONSTANT + CONSTANTS.indexOf(false);
export const TRUE = CONSTANT + CONSTANTS.indexOf(true);

/** Two views of the same eight bytes, which turn a number into two words and back. */
export const float = new Float64Array(1);
export const floatBits = new Int32Array(float.buffer);

/** The keys of an object, in one order. */
export interface Layout {
  word: number;
  keys: string[];
  /** An object with these keys. The decoder copies it and fills it in. */
  blank: object;
}

export interface TypedArray {
  constructor: TypedArrayClass;
}

export interface TypedArrayClass {
  from(items: unknown[]): object;
}

/** What the payloads refer to. It only grows. */
export class Dictionary {
  readonly runs = new WordTable();
  /** By a run's number, its address in that table. */
  readonly runAddresses: number[] = [];
  readonly texts: string[] = [];
  readonly layouts: Layout[] = [];
  readonly species: (Species | TypedArrayClass)[] = [];
  readonly records: object[] = [];
}
