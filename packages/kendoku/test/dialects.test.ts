import { seededRandom } from '@p/puzzle';
import { expect, test } from 'vitest';
import { generate, note, parsePuzzles, part1, views } from '../src/index.ts';

/** One that is not symmetric, and that has a given. */
// prettier-ignore
const CAGES = [
  [2, '/', [0, 0], [0, 1]], [8, '*', [0, 2], [1, 1], [1, 2]], [2, '-', [0, 3], [1, 3]], [7, '+', [1, 0], [2, 0]],
  [4, '+', [2, 1], [2, 2]], [8, '*', [2, 3], [3, 3]], [4, '+', [3, 0], [3, 1]], [2, '=', [3, 2]],
];
const SOLUTION = '2413324141321324';
const digitsOf = (text, options) => part1(text, options).replace(/\s/g, '');
const WORDS = { '+': 'add', '-': 'Subtract', '*': 'mult', '/': 'DIV', '=': 'const' };

test('a cage list is read in any order, notation and punctuation', () => {
  const random = seededRandom(3);
  const puzzles = [3, 4, 6, 9, 12].flatMap((size) =>
    parsePuzzles(generate({ size, seed: 1 }, { count: 4 })),
  );
  for (let round = 0; round < 1500; round++) {
    const cages = random.pick(puzzles);
    const size = Math.sqrt(cages.flat().length - cages.length);
    const base = random.between(0, 1);
    const [inner, between, outer] = [0, 1, 2].map(() =>
      random.pick([' ', ',', ', ', '; ', '|', '\t']),
    );
    const [open, close] = random.pick([
      ['', ''],
      ['(', ')'],
      ['[', ']'],
    ]);
    const cellText = random.pick([
      ([row, column]) => `${open}${row + base}${inner}${column + base}${close}`,
      ([row, column]) => row * size + column + base,
      ([row, column]) => `${'ABCDEFGHIJKL'[column]}${row + base}`,
      ([row, column]) => `r${row + base}c${column + base}`,
    ]);
    const spell = random.pick([(sign) => sign, (sign) => WORDS[sign], (sign) => `'${sign}'`]);
    const order = random.shuffled([0, 1, 2]);
    const lines = cages.map(([[target, sign], ...cells]) => {
      const pieces = [target, spell(sign), cells.map(cellText).join(between)];
      return order.map((piece) => pieces[piece]).join(outer);
    });
    const heading = random.pick([
      [],
      [size],
      [`${size} ${cages.length}`],
      ['A title', `size: ${size}`, cages.length],
    ]);
    const text = [...heading, ...lines].join('\n');
    expect(parsePuzzles(text), text).toEqual([cages]);
  }
});

const lines = (write) =>
  CAGES.map(([target, sign, ...cells], at) => write({ target, sign, cells, at })).join('\n');
const objects = (write) => CAGES.map(([target, sign, ...cells]) => write({ target, sign, cells }));
const a1 = ([row, column]) => 'abcd'[column] + (row + 1);
const GRID = 'aabc\ndbbc\ndeef\ngghf\n';
const NUMBERS = '0 0 1 2\n3 1 1 2\n3 4 4 5\n6 6 7 5\n';

test.each([
  lines(({ target, sign, cells }) => `${target} ${sign} ${cells.length} ${cells.flat().join(' ')}`),
  lines(({ target, sign, cells, at }) => `${at + 1}. ${target}${sign} ${cells.map(a1).join(' ')}`),
  lines(({ target, sign, cells, at }) => `${'ABCDEFGH'[at]}: ${target}${sign} ${cells.join(' ')}`),
  lines(({ target, sign, cells }) => `${cells.map(a1).join(sign)}=${target}`),
  lines(
    ({ target, sign, cells }) =>
      `${target}${sign.replace('=', '')}: ${cells.map((cell) => cell.join('-')).join(' ')}`,
  ),
  lines(
    ({ target, sign, cells }) =>
      `${sign}${target} ${cells.map(([row, column]) => `${row + 1}${column + 1}`).join(' ')}`,
  ),
  lines(
    ({ target, sign, cells }) => `cage(${target}, ${sign}, [${cells.map((cell) => `(${cell})`)}]).`,
  ),
  lines(({ target, sign, cells }) => JSON.stringify({ target, sign, cells })),
  lines(({ target, sign, cells }) => JSON.stringify([[target, sign], ...cells])),
  GRID + lines(({ target, sign, at }) => `${'abcdefgh'[at]} ${WORDS[sign]} ${target}`),
  GRID + lines(({ target, sign, at }) => `${'abcdefgh'[at]},${sign},${target}`),
  GRID + lines(({ target, sign, at }) => `${target}${sign} ${'abcdefgh'[at]}`),
  GRID + lines(({ target, sign, at }) => `${'abcdefgh'[at]}${target}${sign}`),
  `4 8\n${NUMBERS}\n${lines(({ target, sign, at }) => `${at} ${target} ${sign}`)}`,
  NUMBERS + lines(({ target, sign }) => `${target} ${sign}`),
  `${lines(({ target, sign, at }) => `${at} = ${sign}${target}`)}\n\nGrid:\n${NUMBERS}`,
  `${GRID}\n2/ - 8x 2-\n7+ - - -\n- 4+ - 8x\n4+ - 2 -`,
  JSON.stringify(
    objects(({ target, sign, cells }) => ({
      value: target,
      operation: WORDS[sign],
      coords: cells.map(([y, x]) => ({ x, y })),
    })),
  ),
  JSON.stringify(
    {
      name: 'x',
      puzzle: {
        n: 4,
        cages: objects(({ target, sign, cells }) => ({
          clue: target + sign,
          cells: cells.map(a1),
        })),
      },
      solution: [
        [2, 4],
        [1, 3],
      ],
    },
    null,
    2,
  ),
  JSON.stringify({
    puzzles: [{ size: 4, cages: objects(({ target, sign, cells }) => [sign, target, cells]) }],
  }),
  JSON.stringify(objects(({ target, sign, cells }) => [cells, sign, target]))
    .replace(/\[/g, '(')
    .replace(/]/g, ')')
    .replaceAll('"', "'"),
])('%j is read', (text) => {
  expect(digitsOf(text)).toBe(SOLUTION);
});

test('a list of nested arrays is several puzzles, and so are two declarations', () => {
  const array = views.json('2:_aa,a1m4');
  const literal = array.replaceAll('[', '{').replaceAll(']', '}');
  expect(parsePuzzles(`[${array}, ${array}]`)).toHaveLength(2);
  expect(parsePuzzles(`int[][][] a = ${literal};\nint[][][] b = ${literal};`)).toHaveLength(2);
});

test('cells can be read either way round, and the note says which', () => {
  const text = lines(
    ({ target, sign, cells }) =>
      `${target}${sign} ${cells.map(([row, column]) => `${column},${row}`).join(' ')}`,
  );
  expect([digitsOf(text) === SOLUTION, digitsOf(text, { cells: 'column-first' })]).toEqual([
    false,
    SOLUTION,
  ]);
  expect(note(text)).toMatch(/row first, so 0,1 is row 1, column 2. --cells column-first/);
  expect(note(text, { cells: 'column-first' })).toMatch(/column first, so 1,0 is row 1, column 2/);
  expect(note('2:_aa,a1m4')).toBeUndefined();
});
