import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  blankGrid,
  draw,
  EIGHT_DIRECTIONS,
  equal,
  grid,
  gridBfs,
  range,
  ValueSet,
} from '../src/index.ts';

fc.configureGlobal({ seed: 31, numRuns: 100 });

const side = fc.integer({ min: 1, max: 4 });
const anyRows = fc
  .tuple(side, side, fc.array(fc.nat(2), { minLength: 16, maxLength: 16 }))
  .map(([height, width, cells]) =>
    range(height).map((row) => cells.slice(4 * row, 4 * row + width)),
  );
const place = fc.tuple(fc.integer({ min: -1, max: 4 }), fc.integer({ min: -1, max: 4 }));

test('a place is a cell or its two numbers, and counts are what looking at each cell gives', () => {
  fc.assert(
    fc.property(anyRows, place, fc.boolean(), (rows, [row, column], diagonals) => {
      const map = grid(rows);
      const held = ([row, column]) => rows[row]?.[column];
      const beside = EIGHT_DIRECTIONS.filter((way) => diagonals || way.includes(0))
        .map(([down, right]) => [row + down, column + right])
        .filter((cell) => held(cell) !== undefined);
      const ones = beside.filter((cell) => held(cell) === 1).length;
      const here = held([row, column]);
      for (const at of [[row, column], [[row, column]]]) {
        expect([
          [map.get(...at), map.at(...at), map.inBounds(...at)],
          map.neighbours(...at, { diagonals }),
          map.countAround(...at, 1, { diagonals }),
          map.countAround(...at, (_, cell) => held(cell) === 1, { diagonals }),
        ]).toEqual([[here, here, here !== undefined], beside, ones, ones]);
      }
      const zeros = map.cells().filter((cell) => held(cell) === 0);
      expect([map.cells(0), map.count(0), map.count((value) => !value)]).toEqual([
        zeros,
        zeros.length,
        zeros.length,
      ]);
    }),
  );
});

test('crop and paste move the cells of a rectangle, and refuse one that sticks out', () => {
  fc.assert(
    fc.property(anyRows, anyRows, place, (rows, patch, [top, left]) => {
      const [map, tile] = [grid(rows), grid(patch)];
      const crop = () => map.crop([top, left], tile.height, tile.width);
      const paste = () => map.paste(top, left, tile);
      if (!tile.cells().every(([row, column]) => map.inBounds(top + row, left + column))) {
        for (const action of [crop, paste]) expect(action).toThrow('do not fit');
        return;
      }
      expect(crop()).toEqual(tile.map((_, [row, column]) => rows[top + row][left + column]));
      paste();
      expect(map.rows).toEqual(
        rows.map((line, row) =>
          line.map((value, column) => patch[row - top]?.[column - left] ?? value),
        ),
      );
    }),
    { numRuns: 200 },
  );
});

test('the orientations are the eight that turning and mirroring reach', () => {
  const all = grid('abc\ndef').orientations();
  const distinct = new ValueSet(all);
  expect([distinct.size, String(all[0])]).toEqual([8, 'abc\ndef']);
  expect(all.every((one) => distinct.has(one.rotate()) && distinct.has(one.transpose()))).toBe(
    true,
  );
});

test('copies never change each other, also through rows that were taken earlier', () => {
  const change = fc.tuple(
    fc.constantFrom('copy', 'set', 'paste', 'take', 'write', 'key'),
    fc.nat(9),
    fc.nat(1),
  );
  fc.assert(
    fc.property(fc.array(change, { size: 'medium' }), (changes) => {
      const all = [{ map: blankGrid(7, 8, 0), first: 0, taken: undefined }];
      const keys = new ValueSet();
      const firsts = new Set();
      for (const [action, which, value] of changes) {
        const one = all[which % all.length];
        if (action === 'copy') all.push({ map: one.map.copy(), first: one.first });
        else if (action === 'take') one.taken = one.map.rows[0];
        else if (action === 'key')
          expect(keys.add([one.map]).size).toBe(firsts.add(one.first).size);
        else {
          one.first = which + value;
          if (action === 'write' && one.taken) one.taken[0] = one.first;
          else if (action === 'paste') one.map.paste([0, 0], grid([[one.first]]));
          else one.map.set([0, 0], one.first);
        }
      }
      expect(all.map(({ map }) => map.get(0, 0))).toEqual(all.map(({ first }) => first));
      expect(keys.map(([map]) => map.get(0, 0))).toEqual([...firsts]);
    }),
  );
});

test('each method works by itself', () => {
  const { get, cells, copy, count } = grid('a.a');
  expect([cells('a').map(get), String(copy()), count('.')]).toEqual([['a', 'a'], 'a.a', 1]);
});

test('a grid follows rows that are added to it', () => {
  const map = grid('a\nb');
  map.rows.splice(1, 0, ['.']);
  expect([map.height, map.cells('b')]).toEqual([3, [[2, 0]]]);
});

test('a grid of anything is searched, drawn on and shown', () => {
  const heights = grid('19\n23').map(Number);
  const open = (to, from) => to === from + 1;
  expect(
    draw(gridBfs({ grid: heights, start: [0, 0], goal: [1, 1], open }).path(), { over: heights }),
  ).toBe('O9\nOO');
  expect(String(heights.map((height) => 5 * height))).toBe(' 5 45\n10 15');
  expect(equal(heights, grid('19\n23'))).toBe(false);
});

test('a blank grid has an array of its own in each cell', () => {
  const lists = blankGrid(1, 2, []);
  lists.get([0, 0]).push(1);
  expect(lists.rows).toEqual([[[1], []]]);
});

test.each([
  [() => grid('12').count(1), 'values like "1"'],
  [() => grid('12').map(Number).count('1'), 'values like 1'],
  [() => grid([[[1]]]).find([1]), 'a test'],
  [() => grid('ab').set([0, 0], 1), 'map or blankGrid'],
  [() => grid('ab').paste([0, 0], grid([[1]])), 'map or blankGrid'],
  [() => grid('ab').map(() => {}), 'undefined'],
  [() => grid('ab').rotate(2), 'each turn'],
  [() => grid([[1, 2], [3]]), 'pad'],
  [() => grid(['a\nb', 'c\nd']), 'blocks.map(grid)'],
  [() => grid([]), 'expected a grid'],
  [() => blankGrid(2, 2, () => 0), '.map'],
])('%s says what to write', (code, message) => expect(code).toThrow(message));

test.each([
  ['count', 1],
  ['cells', [[0, 0]]],
])('%s sees what its test changes in a copy', (method, expected) => {
  const sea = grid('###').copy();
  function sinkIsland(held) {
    if (held === '#') sea.paste(0, 0, grid('...'));
    return held === '#';
  }
  expect(sea[method](sinkIsland)).toEqual(expected);
});
