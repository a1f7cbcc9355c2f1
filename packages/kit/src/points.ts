// A cell is `[row, column]`, with rows counting down. A direction is the cell one step from `[0, 0]`.
import { type Cell, InputError, quote } from '@p/io';

/** Any array of numbers, so that one from `ints` or `map` needs no cast. */
type Point = readonly number[];

/** Frozen, so that no solver can change them for the rest of its run. */
const constant = <T>(value: T): T => Object.freeze(value);

export const UP: Cell = constant([-1, 0]);
export const RIGHT: Cell = constant([0, 1]);
export const DOWN: Cell = constant([1, 0]);
export const LEFT: Cell = constant([0, -1]);

/** Up, right, down and left. */
export const DIRECTIONS: readonly Cell[] = constant([UP, RIGHT, DOWN, LEFT]);

/** With the diagonals, clockwise from up. */
export const EIGHT_DIRECTIONS: readonly Cell[] = constant(
  DIRECTIONS.flatMap((side) => [side, constant(add(side, turnRight(side)))]),
);

const MAX_DRAWN_CELLS = 2 ** 24;

/** From one of `^>v<`, `URDL` or `NESW`, in either case: `direction('>')` is [0, 1]. */
export function direction(sign: string): Cell {
  const at = sign.length === 1 ? '^>V<URDLNESW'.indexOf(sign.toUpperCase()) : -1;
  if (at < 0) throw new InputError(`expected one of ^>v<, URDL or NESW, found ${quote(sign)}`);
  return [...DIRECTIONS[at % 4]!];
}

/** A quarter turn clockwise: `turnRight(UP)` is [0, 1]. */
export function turnRight(way: Point): Cell {
  return [way[1]!, 0 - way[0]!];
}

/** A quarter turn anticlockwise: `turnLeft(UP)` is [0, -1]. */
export function turnLeft(way: Point): Cell {
  return [0 - way[1]!, way[0]!];
}

/** Takes a step, or so many, in any number of dimensions: `add([1, 1], DOWN, 3)` is [4, 1]. */
export function add<From extends Point | []>(
  point: From,
  step: Point,
  times = 1,
): { -readonly [At in keyof From]: number } {
  checkDimensions(point, step);
  const moved = [...point];
  for (let at = 0; at < moved.length; at++)
    moved[at] = exact(moved[at]! + exact(step[at]! * times));
  return moved as never;
}

/** The four cells next to one, on a grid without edges: `around([0, 0])` is [[-1, 0], [0, 1], [1, 0], [0, -1]]. */
export function around(cell: Point): Cell[] {
  const [row, column] = cell as Cell;
  // prettier-ignore
  return [[row - 1, column], [row, column + 1], [row + 1, column], [row, column - 1]];
}

/** The steps between two points, in any number of dimensions: `manhattan([0, 0], [3, -4])` is 7. */
export function manhattan(a: Point, b: Point): number {
  checkDimensions(a, b);
  let steps = 0;
  for (let at = 0; at < a.length; at++) steps += Math.abs(a[at]! - b[at]!);
  return exact(steps);
}

/** The square of the straight distance, which is exact and sorts alike: `squaredDistance([0, 0], [3, 4])` is 25. */
export function squaredDistance(a: Point, b: Point): number {
  checkDimensions(a, b);
  let square = 0;
  for (let at = 0; at < a.length; at++) square += (a[at]! - b[at]!) ** 2;
  return exact(square);
}

/** The cells as a picture that just holds them, fit to return as an answer: `draw([[5, 5], [5, 7]])` is '#.#'. */
export function draw(cells: Iterable<Point>): string {
  const all = [...cells] as Readonly<Cell>[];
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [row, column] of all) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, column), Math.max(right, column)];
  }
  if (all.length === 0) return '';
  const [height, width] = [bottom - top + 1, right - left + 1];
  if (!(height * width <= MAX_DRAWN_CELLS)) {
    throw new RangeError(`a picture of ${height} x ${width} cells is past the limit of 2^24`);
  }
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill('.'));
  for (const [row, column] of all) rows[row - top]![column - left] = '#';
  return rows.map((row) => row.join('')).join('\n');
}

function checkDimensions(a: Point, b: Point): void {
  if (a.length !== b.length)
    throw new RangeError(`[${a.join()}] and [${b.join()}] differ in length`);
}

function exact(value: number): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new RangeError(`${value} is no exact number; past 2^53, work it out in bigints`);
}
