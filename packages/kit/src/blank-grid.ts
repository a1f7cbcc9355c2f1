import { Grid, wrongCall } from '@p/io';
import { checkSize } from './checks.ts';
import { deepCopy } from './memo/snapshot.ts';
import { isObject } from './values/value.ts';

/**
 * A grid with the same value in each cell. Of an array or an object, each cell gets a copy.
 * @example
 * blankGrid(2, 3, 0).rows // [[0, 0, 0], [0, 0, 0]]
 */
export function blankGrid<T>(height: number, width: number, value: T): Grid<T> {
  if (value === undefined || typeof value === 'function') {
    const advice = 'to work each cell out, add .map((_, cell) => …)';
    throw wrongCall('blankGrid(height, width, value) needs a value', value, advice);
  }
  checkSize(height, 1);
  checkSize(width, 1);
  const rows = Array.from({ length: height }, () => new Array<T>(width).fill(value));
  const blank = new Grid<T>(rows, false);
  return isObject(value) ? blank.map<T>(() => deepCopy(value)) : blank;
}
