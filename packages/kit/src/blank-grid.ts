import { Grid } from '@p/io';
import { describe, wrongCall } from '@p/io/for-kit';
import { checkSize } from './checks.ts';
import { Deque } from './deque.ts';
import { copyOf, isObject } from './values/value.ts';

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
  const rows = Array.from({ length: height }, () => {
    const row = new Array<T>(width).fill(value);
    return isObject(value) ? row.map(copyForCell) : row;
  });
  return new Grid(rows, false);
}

function copyForCell<T>(value: T): T {
  return copyOf(value, copyOfOther);
}

/** For what cannot be a key. */
function copyOfOther(thing: unknown): unknown {
  if (!isObject(thing)) return thing;
  if (thing.constructor === Set) return new Set(copyForCell([...(thing as Set<unknown>)]));
  if (thing.constructor === Map) return new Map(copyForCell([...(thing as Map<unknown, unknown>)]));
  if (thing.constructor === Deque) return new Deque(copyForCell([...(thing as Deque<unknown>)]));
  if ('copy' in thing && typeof thing.copy === 'function') return (thing.copy as () => unknown)();
  // A built-in keeps its state out of sight, and a function in a field would work on the original.
  const isBuiltIn = Object.prototype.toString.call(thing) !== '[object Object]';
  if (isBuiltIn || Object.values(thing).some((field) => typeof field === 'function')) {
    throw new TypeError(
      `blankGrid cannot copy ${describe(thing)}; write blankGrid(height, width, null).map(() => …)`,
    );
  }
  return Object.setPrototypeOf(copyForCell({ ...thing }), Object.getPrototypeOf(thing) as object);
}
