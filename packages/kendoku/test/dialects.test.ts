import { seededRandom } from '@p/puzzle';
import { describe, expect, test } from 'vitest';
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
  for (let round = 0; round < 600; round++) {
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
  `[problem]\n2/ . 8x 2-\n7+ . . .\n. 4+ . 8x\n4+ . 2 .\n[areas]\n${NUMBERS}[end]`,
  `4\n${NUMBERS}8\n${lines(({ target, sign, at }) => `${at} ${sign} ${target}`)}`,
  GRID + lines(({ target, sign, at }) => `- Cage ${'abcdefgh'[at]}: ${target}${sign}`),
  lines(
    ({ target, sign, cells }) =>
      `${target} ${sign} ${cells.map((cell) => cell.join('/')).join(' ')}`,
  ),
  `${lines(({ target, sign, cells }) => `${cells.map((cell) => cell.join('x'))} ${sign} ${target}`)}\nEND`,
  `export const puzzle = ${JSON.stringify({ cages: objects((cage) => cage), givens: [] })};`,
  JSON.stringify({ ...objects((cage) => cage) }),
  JSON.stringify({
    grid: GRID.trim().split('\n'),
    clues: Object.fromEntries(
      objects(({ target, sign }) => target + sign)
        .map((clue, at) => ['abcdefgh'[at], clue])
        .reverse(),
    ),
  }),
  JSON.stringify({
    cageMap: NUMBERS.trim()
      .split('\n')
      .map((row) => row.split(' ').map(Number)),
    cages: CAGES.map(([target, op], id) => ({ id, target, op })).reverse(),
  }),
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

describe('labels that are not in the order of the cells', () => {
  const LABELS = 'h,h,g,f\ne,g,g,f\ne,d,d,c\nb,b,a,c\n,,,\n';

  test.each([',', ';', '\t'])(
    'get their clues by place from a spreadsheet with %j',
    (separator) => {
      const sheet = `${LABELS}2/,,8x,2-\n7+,,,\n,4+,,8x\n4+,,2,`;
      const quoted = sheet.replace(/^|$/gm, '"').replaceAll(',', '","');
      for (const text of [sheet, quoted])
        expect(digitsOf(text.replaceAll(',', separator))).toBe(SOLUTION);
    },
  );

  test.each([
    ['6+,3x,\n,,\n,6x,', 'c,b,b\nc,b,a\nc,a,a'],
    ['6+,3x,\n,,6x', 'c,b,b\nc,b,a\nc,a,a'],
    [',,\n,3x,\n6+,,6x', 'c,b,b\nc,b,a\nc,a,a'],
  ])('get them from %j, which has an empty row', (clues, labels) => {
    expect(parsePuzzles(`${labels}\n,,\n${clues}`)).toEqual(
      parsePuzzles(`${labels}\nc: 6+\nb: 3x\na: 6x`),
    );
  });

  test('get them from any cell of their cage', () => {
    const random = seededRandom(4);
    for (let seed = 0; seed < 200; seed++) {
      const size = random.between(4, 7);
      const [cages] = parsePuzzles(generate({ size, seed }, { difficulty: 'easy' }));
      const [labels, clues] = [0, 1].map(() =>
        Array.from({ length: size }, () => new Array(size).fill('')),
      );
      const names = random.shuffled(cages.map((_, at) => at + 1));
      cages.forEach(([[target, sign], ...cells], at) => {
        for (const [row, column] of cells) labels[row][column] = names[at];
        const [row, column] = random.pick(cells);
        clues[row][column] = target + sign.trim();
      });
      const separator = random.pick([',', ';', '\t']);
      const [first, second] = random.shuffled([labels, clues]);
      const text = [...first, [], ...second].map((row) => row.join(separator)).join('\n');
      expect(parsePuzzles(text), text).toEqual([cages]);
    }
  });

  test('are not guessed for clues that are held in place by spaces', () => {
    const text = `${LABELS}2/      8x  2-\n7+\n    4+      8x\n4+      2`;
    expect(() => part1(text)).toThrow('ambiguous which label each clue has');
  });
});

test('a target that is called a sum is one', () => {
  const cages = [
    { sum: 1, cells: ['a1'] },
    { sum: 5, cells: ['b1', 'a2', 'b2'] },
  ];
  expect(parsePuzzles(JSON.stringify(cages))[0][1][0]).toEqual([5, '+']);
});

test('givens apart from the cages are not dropped', () => {
  const puzzle = { cages: objects((cage) => cage), givens: [{ row: 0, col: 0, value: 4 }] };
  expect(() => part1(JSON.stringify(puzzle))).toThrow('make each a cage of one cell');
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
