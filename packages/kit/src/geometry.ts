import { type Point } from '@p/io';
import { checkCell, checkNoMore, describe, isList, wrongCall } from '@p/io/for-kit';
import { arrayOf } from './checks.ts';
import { checkInterval, type Interval } from './intervals.ts';
import { abs, commonDivisor, exact, toBigInt } from './numbers/exact.ts';

/**
 * A rectangle, a cuboid or the like, as an interval for each axis.
 * @example
 * volume([[0, 2], [0, 3], [0, 4]]) // 24
 */
export type Box = Interval[];

type ReadonlyBox = readonly (readonly number[])[];
type Corners = Iterable<Point>;

/**
 * The area inside the line through the corners, which must not cross itself.
 * @example
 * polygonArea([[0, 0], [0, 2], [3, 2], [3, 0]]) // 6
 */
export function polygonArea(corners: Corners): number {
  return halved(measure(corners, 'polygonArea').doubleArea, 'polygonArea');
}

/**
 * How many cells are on and inside the line through the corners, by Pick's theorem.
 * @example
 * cellsWithin([[0, 0], [0, 2], [3, 2], [3, 0]]) // 12
 */
export function cellsWithin(corners: Corners): number {
  const all = arrayOf(corners, 'cellsWithin(corners)');
  const { doubleArea, boundary } = measure(all, 'cellsWithin');
  return all.length === 0 ? 0 : halved(doubleArea + boundary + 2n, 'cellsWithin');
}

/** Twice the area, by the shoelace formula, and the number of cells on the boundary. */
function measure(corners: Corners, name: string): { doubleArea: bigint; boundary: bigint } {
  const all = arrayOf(corners, name).map((corner) => {
    checkCell(corner);
    return [toBigInt(corner[0], name), toBigInt(corner[1], name)] as const;
  });
  let doubleArea = 0n;
  let boundary = 0n;
  all.forEach((from, at) => {
    const to = all[(at + 1) % all.length]!;
    doubleArea += from[0] * to[1] - to[0] * from[1];
    boundary += commonDivisor(to[0] - from[0], to[1] - from[1]);
  });
  return { doubleArea: abs(doubleArea), boundary };
}

function halved(double: bigint, name: string): number {
  // A whole number is exact below 2^53. One that ends in .5 needs a bit for that, so only below 2^52.
  const limit = double % 2n === 0n ? 2n ** 54n : 2n ** 53n;
  if (double < limit) return Number(double) / 2;
  throw new RangeError(`${name}: the result is past 2^53, where numbers round`);
}

/**
 * A point in space, turned in each of the 24 ways that a cube can be turned. The order of the turns
 * is the same for every point.
 * @example
 * rotations([1, 2, 3]).length // 24
 * rotations([1, 2, 3])[1] // [1, -3, 2]
 */
export function rotations(point: Point): [number, number, number][] {
  if (!isList(point) || point.length !== 3 || !point.every((axis) => typeof axis === 'number')) {
    throw new RangeError(`rotations needs [x, y, z], not ${describe(point)}`);
  }
  const turned: [number, number, number][] = [];
  let x = point[0]!;
  let y = point[1]!;
  let z = point[2]!;
  // Each axis in turn is put first, pointing either way, and the cube spins four times round it.
  // Unlike negating, subtracting from 0 gives no -0.
  for (let axis = 0; axis < 3; axis++) {
    const minusX = 0 - x;
    const minusY = 0 - y;
    const minusZ = 0 - z;
    turned.push([x, y, z], [x, minusZ, y], [x, minusY, minusZ], [x, z, minusY]);
    turned.push([minusX, z, y], [minusX, minusY, z], [minusX, minusZ, minusY], [minusX, y, minusZ]);
    const first = x;
    x = y;
    y = z;
    z = first;
  }
  return turned;
}

/**
 * The box that two boxes share, if any. Ends are not included.
 * @example
 * overlap([[0, 4], [0, 4]], [[2, 9], [1, 3]]) // [[2, 4], [1, 3]]
 */
export function overlap(a: ReadonlyBox, b: ReadonlyBox): Box | undefined;
export function overlap(a: ReadonlyBox, b: ReadonlyBox, extra?: unknown): Box | undefined {
  checkBox(a);
  checkBox(b);
  checkNoMore(extra, 'overlap takes two boxes');
  if (a.length !== b.length) {
    throw new RangeError(`a box of ${a.length} axes cannot overlap one of ${b.length}`);
  }
  // Most boxes do not overlap, and then nothing is allocated.
  for (let axis = 0; axis < a.length; axis++) {
    const first = checkInterval(a[axis]!);
    const second = checkInterval(b[axis]!);
    if (Math.max(first[0], second[0]) >= Math.min(first[1], second[1])) return undefined;
  }
  return a.map((side, axis) => [
    Math.max(side[0]!, b[axis]![0]!),
    Math.min(side[1]!, b[axis]![1]!),
  ]);
}

/**
 * The number of cells in a box.
 * @example
 * volume([[2, 4], [1, 4]]) // 6
 */
export function volume(box: ReadonlyBox): number {
  checkBox(box);
  let cells = 1;
  for (const side of box) {
    checkInterval(side);
    cells *= exact(side[1]! - side[0]!);
  }
  return exact(cells);
}

function checkBox(box: ReadonlyBox): void {
  if (!Array.isArray(box)) {
    throw wrongCall('a box is an array with [start, end] for each axis', box);
  }
}
