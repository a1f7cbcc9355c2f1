import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCover, generate, part1, part2, views } from '../src/index.ts';
import { symmetricGrids } from './grids.ts';

fc.configureGlobal({ seed: 15, numRuns: 600 });

const smooth = { smooth: true };
const draw = (shape, size, thickness) =>
  generate({ size, seed: 1 }, { shape, thickness }).trimEnd();
const smoothed = (drawing) => part1(drawing, smooth).replace(/\d/g, '0');
const transposed = (rows) =>
  Array.from(rows[0], (_, column) => rows.map((row) => row[column]).join(''));
const runsIn = (line) => line.match(/0+/g)?.length ?? 0;

/** The pieces that cells of one kind form, on a canvas with an empty border. */
function piecesOf(text, kind, diagonals) {
  const lines = text.split('\n').map((row) => `.${row}.`);
  const rows = [lines[0].replace(/0/g, '.'), ...lines, lines[0].replace(/0/g, '.')].map((row) => [
    ...row,
  ]);
  function erase(y, x) {
    if (rows[y]?.[x] !== kind) return 0;
    rows[y][x] = 'x';
    for (const down of [-1, 0, 1])
      for (const right of [-1, 0, 1]) if (diagonals || !down || !right) erase(y + down, x + right);
    return 1;
  }
  return rows.flatMap((row, y) => row.map((_, x) => erase(y, x))).filter(Boolean).length;
}

/** How often an outline, seen from one side, goes in and comes out again. */
function notchesOf(rows) {
  // An empty row has the depth -1, which parts one outline from the next.
  const depths = rows
    .map((row) => row.indexOf('0'))
    .filter((depth, at, all) => depth !== all[at - 1]);
  return depths.filter((depth, at) =>
    [at - 1, at + 1].every((next) => depths[next] >= 0 && depths[next] < depth),
  ).length;
}
function notchesAround(text) {
  const sides = [text.split('\n'), transposed(text.split('\n'))];
  return sides
    .flatMap((rows) => [rows, rows.map((row) => [...row].reverse().join(''))])
    .map(notchesOf);
}

const anyGrid = fc.integer({ min: 1, max: 9 }).chain((width) => {
  const row = fc.string({ unit: fc.constantFrom('0', '.'), minLength: width, maxLength: width });
  return fc.array(row, { minLength: 1, maxLength: 8 }).map((rows) => rows.join('\n'));
});

test('any drawing can be built, within its size, and none of its pieces is lost or cut', () => {
  fc.assert(
    fc.property(anyGrid, (drawing) => {
      const shape = smoothed(drawing);
      expect(checkCover(shape, part1(drawing, smooth))).toBe(true);
      if (part2(drawing) !== null) return void expect(part1(drawing, smooth)).toBe(part1(drawing));
      const blocksAcross = (lines) =>
        Math.ceil(
          lines
            .map((line) => (runsIn(line) ? 'x' : ' '))
            .join('')
            .trim().length / 2,
        );
      const [before, after] = [drawing, shape].map((text) => text.split('\n'));
      expect(part2(drawing, smooth)).toBe(part2(shape));
      // A cheaper cover may start half a block lower.
      const layers = views.layers(drawing, smooth).split('\n').length;
      expect([0, 1]).toContain(layers - blocksAcross(before));
      expect(blocksAcross(transposed(after))).toBeLessThanOrEqual(blocksAcross(transposed(before)));
      expect(after.map((row) => row.includes('0'))).toEqual(before.map((row) => row.includes('0')));
      for (const diagonals of [false, true]) {
        expect(piecesOf(shape, '0', diagonals)).toBeLessThanOrEqual(
          piecesOf(drawing, '0', diagonals),
        );
      }
      const [left, right] = notchesAround(drawing);
      const [leftNow, rightNow] = notchesAround(shape);
      expect([leftNow <= left, rightNow <= right]).toEqual([true, true]);
    }),
  );
});

test('a drawing with even sides keeps its mirrors', () => {
  fc.assert(
    fc.property(symmetricGrids(6, fc.constant(0)), (drawing) => {
      const rows = smoothed(drawing).split('\n');
      expect([rows.toReversed(), transposed(rows).toReversed()]).toEqual([rows, transposed(rows)]);
    }),
  );
});

test('discs get no teeth, and rings and arches no gap and no notch', () => {
  for (let size = 4; size <= 70; size++) {
    const disc = smoothed(draw('disc', size)).split('\n');
    expect(Math.max(...[...disc, ...transposed(disc)].map(runsIn))).toBe(1);
    for (const thickness of size > 12 ? [1, 2, 3] : []) {
      const [ring, arch] = ['ring', 'arch'].map((shape) => smoothed(draw(shape, size, thickness)));
      expect([
        piecesOf(ring, '0', true),
        piecesOf(ring, '.', false),
        piecesOf(arch, '0', true),
      ]).toEqual([1, 2, 1]);
      expect([notchesAround(ring), notchesAround(arch)]).toEqual([
        [0, 0, 0, 0],
        [0, 0, 0, 1],
      ]);
      expect(Math.max(...[...ring.split('\n'), ...transposed(ring.split('\n'))].map(runsIn))).toBe(
        2,
      );
    }
  }
});

test('a disc of 31 blocks stays 31 wide, and has stairs', () => {
  expect(views.layers(draw('disc', 62), smooth)).toMatch(
    /stair[^]*layer 16: 31 blocks\n[^]*layer 31: [^\n]*$/,
  );
});

test('the round shapes hold the cells whose centres they hold', () => {
  for (const [size, thickness] of [
    [1, 1],
    [7, 1],
    [8, 2],
    [25, 3],
    [10, 9],
  ]) {
    const distance = (row, column) => Math.hypot(row + 0.5 - size / 2, column + 0.5 - size / 2);
    const cells = [...Array(size).keys()];
    const ring = cells.map((row) =>
      cells
        .map((column) =>
          distance(row, column) <= size / 2 && distance(row, column) > size / 2 - thickness
            ? '0'
            : '.',
        )
        .join(''),
    );
    expect([draw('ring', size, thickness), draw('arch', size, thickness)]).toEqual(
      [ring, ring.slice(0, Math.ceil(size / 2))].map((rows) => rows.join('\n')),
    );
  }
});

test('the smoothed shape gets its cheapest cover', () => {
  expect(part2('.##\n.#.\n#..', smooth)).toBe(2);
});
