import { seededRandom } from '@p/puzzle';
import { expect, test } from 'vitest';
import { generate, parsePuzzles, views } from '../src/index.ts';

const random = seededRandom(23);
const PUZZLES = [3, 4, 5, 6].flatMap((size) =>
  parsePuzzles(generate({ size, seed: 2 }, { count: 10 })),
);
const sizeOf = (cages) => Math.sqrt(cages.flat().length - cages.length);
const a1 = ([row, column]) => 'abcdef'[column] + (row + 1);
const labelOf = (at) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij'[at];

function gridOf(cages, content) {
  const rows = Array.from({ length: sizeOf(cages) }, () => Array(sizeOf(cages)).fill(''));
  cages.forEach(([clue, ...cells], at) =>
    cells.forEach(([row, column], nth) => (rows[row][column] = content(at, clue, nth))),
  );
  return rows;
}

/** Each picks a style, and returns what writes a puzzle in it. */
const FAMILIES = {
  'cage list': (sign) => {
    const lead = random.pick([
      () => '',
      () => '- ',
      () => '* ',
      () => '+ ',
      () => '• ',
      (at) => `| ${labelOf(at)} | `,
      (at) => `${labelOf(at)}. `,
      (at) => `${at + 1}. `,
      (at) => `Cage ${at + 1}: `,
      (at) => `Cage #${at + 1}: `,
      (at) => `${labelOf(at)}: `,
      (at) => `- ${labelOf(at)}) `,
    ]);
    const line = random.pick([
      (target, op, cells) => `${target}${op} ${cells}`,
      (target, op, cells) => `${target}${op}: ${cells}`,
      (target, op, cells) => `${target} ${op} - ${cells}`,
      (target, op, cells) => `${target}${op} — ${cells}`,
      (target, op, cells) => `${op || '='}: ${target} ${cells}`,
      (target, op, cells) => `${cells} = ${target}${op}`,
      (target, op, cells) => `${cells} -> ${target}${op}`,
      (target, op, cells) => `target: ${target}, op: ${op}, cells: ${cells}`,
    ]);
    const cell = random.pick([a1, (cell) => `(${cell})`, (cell) => cell.join('-')]);
    return (cages) =>
      cages
        .map(
          ([[target, op], ...cells], at) =>
            lead(at) + line(target, sign(op), cells.map(cell).join(' ')),
        )
        .join('\n');
  },
  'label grid': (sign) => {
    const separator = random.pick([',', '\t', ';']);
    const sheet = (rows) => rows.map((row) => row.join(separator)).join('\n');
    const [bullet, gap] = [random.pick(['', '- ', '* ']), random.pick(['', ' '])];
    const mark = random.pick([':', ':', ' -', '.', ' =']);
    const clues = random.pick([
      (cages) =>
        cages
          .map(([[target, op]], at) => `${bullet}${labelOf(at)}${mark} ${target}${sign(op)}`)
          .join('\n'),
      (cages) =>
        sheet(gridOf(cages, (_, [target, op], nth) => (nth ? '' : sign(op) + gap + target))),
      (cages) => sheet(gridOf(cages, (_, [target, op]) => target + sign(op))),
    ]);
    const order = random.shuffled([(cages) => sheet(gridOf(cages, labelOf)), clues]);
    return (cages) => order.map((write) => write(cages)).join('\n');
  },
  objects: (sign) => {
    const target = random.pick(['target', 'value', 'clue', 'constraint']);
    const operator = random.pick(['op', 'operationType', 'kind', 'arithmetic']);
    const extra = random.pick(['id', 'number', 'label', 'color', 'index']);
    const beside = random.pick([{}, { title: 'A' }, { date: '2020-01-01' }, { solution: [[1]] }]);
    return (cages) =>
      JSON.stringify({
        ...beside,
        cages: cages.map(([[value, op], ...cells], at) => ({
          [extra]: at + 1,
          [target]: value,
          [operator]: sign(op),
          cells: cells.map(a1),
        })),
      });
  },
  Keen: () => {
    const line = random.pick([
      (id) => id,
      (id) => `\`\`\`${id}\`\`\``,
      (id, at) => `#${at + 1}: ${id}`,
      (id, at) => `Puzzle #${at + 1}: ${id}`,
      (id) => `- \`${id}\``,
    ]);
    return (cages, at) => line(views.keen(JSON.stringify(cages)).trim(), at);
  },
};

/** A cage of one cell is the same whatever its operator. */
const plain = (puzzles) =>
  puzzles.map((cages) =>
    cages
      .map(([[target, op], ...cells]) => `${target}${cells[1] ? op : ''} ${cells.sort()}`)
      .sort(),
  );

test.each(Object.keys(FAMILIES))('%s: what is read is what was written', (family) => {
  let loaded = 0;
  const rounds = 300;
  for (let round = 0; round < rounds; round++) {
    const spelling = random.pick([{}, { '*': 'x', '/': ':' }, { '*': '×', '/': '÷', '-': '–' }]);
    const isHidden = family !== 'Keen' && round % 5 === 0;
    const write = FAMILIES[family]((op) => (isHidden ? '' : (spelling[op] ?? op.trim())));
    const title = random.pick([() => '', (at) => `Puzzle #${at + 1}\n`, () => 'Sunday 4x4\n']);
    const puzzles = Array.from({ length: random.between(1, 3) }, () => random.pick(PUZZLES));
    const text = puzzles.map((cages, at) => title(at) + write(cages, at)).join('\n\n');
    let read;
    try {
      read = parsePuzzles(text);
    } catch (error) {
      expect(error.name, text).toBe('InputError');
      continue;
    }
    const hidden = (cages) => cages.map(([[target], ...cells]) => [[target, '?'], ...cells]);
    const written = structuredClone(isHidden ? puzzles.map(hidden) : puzzles);
    expect(plain(read), text).toEqual(plain(written));
    loaded++;
  }
  // Refusing everything would pass otherwise. Most of the objects have a key that has to be refused.
  expect(loaded / rounds).toBeGreaterThan(family === 'objects' ? 0.1 : 0.7);
});

test.each([
  ['Given: a1 is 2\n3+ a1 b1\n3+ a2 b2', 'a1 is in two cages'],
  ['Digits 0 to 1\n1+ a1 b1\n1+ a2 b2', 'only the digits from 1 up'],
  ['* 1- a1 b1\n* 1- a2 b2', 'expected one operator, found "*" and "-"'],
  ['[{"number":1,"clue":"3+","cells":["a1"]}]', 'whether the target is "number" or "clue"'],
  ['{"grid":[[1]],"cages":[{"target":1,"cells":["a1"]}]}', 'the key "grid"'],
  ['{"givens":[[1]],"puzzle":{"cages":[{"target":1,"cells":["a1"]}]}}', 'the key "givens"'],
  ['[{"target":1,"cells":[{"row":0,"col":0,"value":1}]}]', 'the key "value"'],
  ['{"digits":[2],"cages":[{"target":2,"cells":["a1"]}]}', 'only the digits from 1 up'],
  ['a,b,a\nb,b,b\nc,c,c\n3+,9+,3+\n9+,9+,9+\n6+,6+,6+', 'separate pieces of "a" are one cage'],
  ['2+,4+\n4+,2+\n\na,b\nb,a', 'separate pieces of "a" are one cage'],
  ['6: a1 b1 c1\n6: a2 b2 c2\n6: a3 b3 c3', 'whether ":" is an operator'],
  ['6 — a1 b1 c1\n6 — a2 b2 c2\n6 — a3 b3 c3', 'whether "—" is an operator'],
  ['* 3 a1 b1\n* 3 c1 c2\n* 6 a2 b2\n* 6 a3 b3 c3', 'whether "*" is an operator'],
  ['+ 3 a1 b1\n+ 3 c1 c2\n+ 6 a2 b2\n+ 5 a3 b3 c3', 'whether "+" is an operator'],
  ['5 a1-b1\n8 c1 b2 c2 c3\n5 a2 a3 b3', 'whether "-" is an operator'],
  ['ab\nab\na+3\nb:2', 'whether ":" is an operator'],
  ['Sums\n6 a1 b1 c1\n6 a2 b2 c2\n6 a3 b3 c3', 'whether "Sums" is an operator'],
  ['aaa\nbbb\nccc\na - 6\nb - 6\nc - 6', 'whether "-" is an operator'],
  ['A,A,B\nC,A,B\nC,D,D\n5,5,1\n1,5,1\n1,1,1', 'a label and its clue'],
  ['a: 6+\nb: 6+\naaa\nbbb\nccc', 'the label "c" has no clue'],
  ['aaa\nbbb\nccc\na: 6+ b: 6+ c: six', 'found "c: six"'],
  ['aa%\nbbb\nccc\na: 6+\nb: 6+\nc: 6+', 'row 1 to have 3 labels'],
  ['[[[1," "],[1,1]]]', 'the first cell is [0, 0]'],
  ['#####\n# 1 #\n#####', 'A drawn grid cannot be read'],
  ['1. 0 | 4* 1 2 3 | 3+ 1', 'one cage a line'],
])('%j is refused', (text, cause) => {
  expect(() => parsePuzzles(text)).toThrow(cause);
});

test.each([
  '+ 6 a1 b1 c1\n+ 6 a2 b2 c2\n+ 6 a3 b3 c3',
  '6+ – a1 b1 c1\n6+ – a2 b2 c2\n6+ – a3 b3 c3',
  '| Cage | Clue | Cells |\n|---|---|---|\n| A | 6+ | a1 b1 c1 |\n| B | 6+ | a2 b2 c2 |\n| C | 6+ | a3 b3 c3 |',
  '| a | a | a |\n|---|---|---|\n| b | b | b |\n| c | c | c |\na - 6+\nb - 6+\nc - 6+',
  '3 3\nCage 1: 6 +: a1 b1 c1\nCage 2: 6 +: a2 b2 c2\nCage 3: 6 +: a3 b3 c3',
  '1 1 1\n2 2 2\n3 3 3\n1. 6+\n2. 6+\n3. 6+',
])('%j is three rows that add up to 6', (text) => {
  expect(parsePuzzles(text)).toEqual(parsePuzzles('6+ 1 2 3\n6+ 4 5 6\n6+ 7 8 9'));
});

test.each([
  'Cage 1: 1 -: a1 b1\nCage 2: 3 +: a2 b2',
  '2 2\n1: - 1 a1 b1\n2: + 3 a2 b2',
  'aa\nbb\na - 1, b + 3',
  'aa\nbb\na1- b3+',
  'aa\nbb\n1-\n3+',
  'a a\nb b\n1- .\n3+ .',
])('the dash of %j is a minus', (text) => {
  expect(parsePuzzles(text)).toEqual(parsePuzzles('1- a1 b1\n3+ a2 b2'));
});

test.each([
  ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJ'],
  ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789'],
  ['0123456789', 'abcdefghijklmnopqrstuvwxyz'],
])('clues in order follow labels from %s on to %s', (first, second) => {
  const rows = (first + second).match(/.{6}/g);
  const targets = Array.from({ length: 36 }, (_, at) => at + 1);
  const [cages] = parsePuzzles([...rows, ...targets.map((target) => `${target}+`)].join('\n'));
  expect(cages.map(([[target]]) => target)).toEqual(targets);
});

test('two givens at the start of a cage list are no label grid', () => {
  expect(parsePuzzles('1 0\n2 1\n3+ 2 3')).toEqual(parsePuzzles('1 a1\n2 b1\n3+ a2 b2'));
});

test('one Java declaration may hold several puzzles', () => {
  const text = "int[][][] a = {{{1,' '},{0,0}}}, b = {{{2,' '},{0,0}}};";
  expect(parsePuzzles(text).map(([[[target]]]) => target)).toEqual([1, 2]);
});
