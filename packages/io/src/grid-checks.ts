// The checks that a grid makes of its arguments, and their messages.
import { asCallback, parameterCount } from './callbacks.ts';
import { checkCell } from './cell.ts';
import { describe, wrongCall } from './misuse.ts';
import type { Rows } from './rows.ts';

const TEST_ADVICE = 'pass a test such as (held) => …';

/** Refuses `(value, row, column) => …`, whose `row` would be the cell and `column` undefined. */
export function checkedCallback<Callback extends (...args: never[]) => unknown>(
  callback: Callback,
): Callback {
  if (parameterCount(callback) < 3) return asCallback(callback);
  throw new TypeError(
    'a grid calls its function with a value and a cell; write (value, [row, column]) => …',
  );
}

/** Refuses a value that `===` could never find among values like the sample. */
export function checkSought(sought: unknown, sample: unknown): void {
  if (!isComparable(sought)) {
    throw wrongCall('a grid is searched for a plain value', sought, TEST_ADVICE);
  }
  if (typeof sought !== typeof sample && looksLikeNumber(sought) && looksLikeNumber(sample)) {
    throw wrongCall(`this grid holds values like ${describe(sample)}`, sought);
  }
}

/** An emoji is one character of length 2. */
export function isCharacter(value: unknown): boolean {
  if (typeof value !== 'string') return false;
  return value.length === 1 || (value.length === 2 && value.codePointAt(0)! > 0xffff);
}

export function notOneCharacter(sought: unknown): RangeError {
  return new RangeError(
    `each cell of this grid holds one character, not ${describe(sought)}; ${TEST_ADVICE}`,
  );
}

/** Whether `===` can find it. That is not so for an object, for undefined or for NaN. */
function isComparable(value: unknown): boolean {
  if (typeof value === 'object') return value === null;
  return value !== undefined && !Number.isNaN(value);
}

/** 7, 7n and '7' are easy to mix up, and `===` tells them apart. */
function looksLikeNumber(value: unknown): boolean {
  if (typeof value === 'string') return /^-?\d+$/.test(value);
  return typeof value === 'number' || typeof value === 'bigint';
}

/** Throws unless the whole rectangle lies inside the rows. */
export function checkRectangle(
  rows: Rows<unknown>,
  top: number,
  left: number,
  height: number,
  width: number,
): void {
  if (!Number.isInteger(top) || !Number.isInteger(left)) checkCell([top, left]);
  if (!Number.isInteger(height) || !Number.isInteger(width) || height < 1 || width < 1) {
    throw wrongCall('a height and a width are two whole numbers from 1 up', [height, width]);
  }
  const gridHeight = rows.length;
  const gridWidth = rows[0]!.length;
  if (top >= 0 && left >= 0 && top + height <= gridHeight && left + width <= gridWidth) return;
  throw new RangeError(
    `${height} x ${width} cells from [${top}, ${left}] do not fit a grid of ${gridHeight} x ${gridWidth}`,
  );
}

/** Whether a grid of text can hold the value. */
export function isCellText(value: unknown): boolean {
  return typeof value === 'string' && value !== '';
}

/** The error for a value that may not go into a cell. */
export function cannotHold(value: unknown): TypeError {
  if (value === undefined) {
    const advice = "for a cell that may be outside, write get(cell) ?? '.'";
    return wrongCall('a cell holds a character or another value', value, advice);
  }
  const advice = 'for other values, make a grid with map or blankGrid';
  return wrongCall('a cell of text holds a character', value, advice);
}
