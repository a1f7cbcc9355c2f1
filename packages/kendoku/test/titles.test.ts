import { seededRandom } from '@p/puzzle';
import { describe, expect, test } from 'vitest';
import { note, parsePuzzles, views } from '../src/index.ts';

const random = seededRandom(32);
const PUZZLES = parsePuzzles('4:a__a_aa__a_3a_aa,d2m8s2a7a4m8a4a2\n2:_aa,a1m4').concat(
  parsePuzzles('3+ a1 b1\n3 c1\n6x a2 a3\n3/ b2 b3\n1- c2 c3'),
);
const a1 = ([row, column]) => 'abcd'[column] + (row + 1);
const labelOf = (at) => 'abcdefgh'[at];
const linesOf = (cages, write) =>
  cages.map(([[target, op], ...cells], at) => write(target, op.trim(), cells, at)).join('\n');
const cluesOf = (cages) => linesOf(cages, (target, op, _, at) => `${labelOf(at)}: ${target}${op}`);
const keenOf = (cages) => views.keen(JSON.stringify(cages)).trim();

function gridOf(cages, separator) {
  const rows = [];
  cages.forEach(([, ...cells], at) => {
    for (const [row, column] of cells) (rows[row] ??= [])[column] = labelOf(at);
  });
  return rows.map((row) => row.join(separator)).join('\n');
}

const FORMATS = {
  'cage list': (cages) => linesOf(cages, (target, op, cells) => `${target}${op} ${cells.map(a1)}`),
  pairs: (cages) => linesOf(cages, (target, op, cells) => `${op} ${target} ${cells.join(' ')}`),
  'table with names': (cages) =>
    linesOf(cages, (target, op, cells, at) => `${labelOf(at)},${target},${op},"${cells.map(a1)}"`),
  'grid first': (cages) => `${gridOf(cages, '')}\n${cluesOf(cages)}`,
  'clues first': (cages) => `${cluesOf(cages)}\n${gridOf(cages, ',')}`,
  JSON: (cages) => JSON.stringify(cages),
  Java: (cages) =>
    `int[][][] cages = ${JSON.stringify(cages).replaceAll('[', '{').replaceAll(']', '}')};`,
  'Keen ID': keenOf,
  'Keen save': (cages) => {
    const [size, description] = keenOf(cages).split(':');
    return `SAVEFILE:1:x\nPARAMS :1:${size}\nDESC :${description.length}:${description}`;
  },
};

const TITLES = [
  'Digits 1-3',
  'Use the digits 1 to 4',
  'Fill in 1, 2, 3 and 4',
  'Rows 1-3, columns a-c',
  '3 rows x 3 columns',
  'Target,Operator,Cell 1,Cell 2,Cell 3',
  'target;op;r1;c1;r2;c2',
  '"Puzzle 12, page 7","3 March 2024",,',
  'Book 2, level 3, puzzle #14 of 100',
  'Saved 2024-03-05 10:30',
  '[4x4] Operations: + - x /',
  'Rätsel Nr. 7 – schwer',
  '第3回 賢くなるパズル',
  'sep=,',
  'Name: ________',
  'Can you solve it?',
  'Easy',
  'Level 3',
  'KenKen 4x4 hard',
  'Daily puzzle 12 - March 3rd, 2024',
  'The hard one',
];

/** The order of the cages and of their cells depends on the format. */
const plain = (cages) =>
  cages
    .map(([[target, op], ...cells]) => `${target}${cells[1] ? op : ''} ${cells.toSorted()}`)
    .sort();

describe.each(Object.entries(FORMATS))('%s', (_, write) => {
  test('is the same under a title, and the note says what was passed over', () => {
    for (const first of TITLES) {
      const cages = random.pick(PUZZLES);
      const others = random.shuffled(TITLES).slice(0, random.pick([0, 0, 1, 7]));
      const text = [first, ...others, write(cages)].join(random.pick(['\n', '\n\n', '\n,,\n']));
      expect(parsePuzzles(text).map(plain), text).toEqual([plain(cages)]);
      expect(note(text), text).toContain(`a title or a header: line 1 "${first.slice(0, 40)}`);
    }
  });

  test('has no such note without a title', () => {
    expect(note(write(PUZZLES[0])) ?? '').not.toContain('title');
  });

  test('is refused with the remedy under a line that could be a clue or a given', () => {
    for (const line of [
      'Hint: a1 is 2',
      'Row 1, column 2 holds 3',
      'The top left cell is 2',
      '2 . . .',
      'Digits 0-3',
      'Range 0-2',
      'Hint: a1 - 2',
      'Two in a1',
      'Hint: 1st cell is 2',
      '7 plsu 1 2 5',
      'al=2',
      'al=l',
      'al 2',
      'z=2016',
      'Hint: al is 2',
      'a1 is even',
      'Bonus cage 5+',
      'Top row: 1 2 3',
      'Given: 1,2,3 in row one',
      'a1 value two',
      'result in a1 is two',
      'a1 b1 total five',
      'c1,c2,total,five',
      'value of a1 is even',
      'al: l',
      'al: two',
      'al holds 2',
      'al equals two',
      'Start with 2',
    ]) {
      const text = `Sunday\n${line}\n${write(PUZZLES[0])}`;
      expect(() => parsePuzzles(text), text).toThrow(/put "#" before it/);
      expect(parsePuzzles(text.replace(line, `# ${line}`))).toHaveLength(1);
    }
  });
});

function slipped(line, slips = ['', 'l', 'O', 'oops', ' oops ', '%', 'é'], longest = 3) {
  const at = random.between(0, line.length - 1);
  return line.slice(0, at) + random.pick(slips) + line.slice(at + random.between(0, longest));
}

const annotated = (line) =>
  random.pick(['', '', 'First of all: ', 'Start with ', 'Target ']) +
  line +
  random.pick(['', '', ' top', ' <- check this one', ', from the paper']);

test.each([
  ['11+ c1 c2 c3 b3 a3', '3+ a1 b1\n3+ a2 b2'],
  ['add 11 0,2 1,2 2,2 2,1 2,0', 'add 3 0,0 0,1\nadd 3 1,0 1,1'],
  ['c1,c2,c3,b3,a3,times,36', 'a1,b1,plus,3\na2,b2,plus,3'],
])('no remark, label or pair of slips in %j leaves the smaller puzzle below it', (first, rest) => {
  for (let round = 0; round < 100; round++) {
    const line = annotated(round < 20 ? first : slipped(slipped(first)));
    const text = `${line}\n${rest}`;
    let cages;
    try {
      [cages] = parsePuzzles(text);
    } catch (error) {
      expect(error.message, text).toContain('put "#" before it');
      continue;
    }
    expect(cages, text).toHaveLength(3);
  }
});

test.each(['a1=2', 'a1 = 2', 'a1: 2', '2 a1', 'r1c1=2', 'Hint: a1 is 2'])(
  'the given %j is never passed over, whichever character is mistyped',
  (given) => {
    for (let at = 0; at < given.length; at++) {
      for (const slip of ['', 'l', 'O', '-']) {
        const text = `${given.slice(0, at)}${slip}${given.slice(at + 1)}\n3+ a1 b1\n3+ a2 b2`;
        expect(() => parsePuzzles(text), text).toThrow('put "#" before it');
      }
    }
  },
);

test.each(['a1=2', 'a1 holds 2', '2 in a1', 'r1c1=2', 'Row 1, column 1: 2'])(
  'the given %j is never passed over with a slip, a label and a remark',
  (given) => {
    for (let round = 0; round < 40; round++) {
      const line = annotated(slipped(given, ['', 'l', 'O', '-'], 1));
      expect(() => parsePuzzles(`${line}\n3+ a1 b1\n3+ a2 b2`), line).toThrow('put "#" before it');
    }
  },
);

test.each(['Cell 1 is 2', 'value 2 in cell 2'])('the given %j is not taken for a size', (given) => {
  expect(() => parsePuzzles(`${given}\n3+ a1 b1\n3+ a2 b2`)).toThrow('put "#" before it');
});

test.each([
  'size: 1\ncages:\n  - target: 1\n    op: "="\n    cells: [a1]',
  '---\r\n- cells:\r\n  - a1\r\n  target: 1',
  'puzzle:\n  size: 1\n  cages:\n    - {target: 1, cells: [[0, 0]]}\n  author: Sam',
  'grid:\n  - aa\n  - bb\nclues:\n  a: 3+\n  b: 3+',
  '- - - 1\n    - " "\n  - - 0\n    - 0',
])('%j is told that YAML is not read', (text) => {
  expect(() => parsePuzzles(text)).toThrow('YAML, which is not read; convert it to JSON');
});

test.each([
  ['{\n  cages: [{\n    cells: ["a1"],\n    target: 1,\n    mood: 2 }] }', 'the key "mood"'],
  ['Cages:\n- 3+ a1 b1\n- 3+ a2 bb', 'found "bb"'],
])('%j is not taken for YAML', (text, cause) => {
  expect(() => parsePuzzles(text)).toThrow(cause);
});

test.each(['aab', 'aax', 'aabb', 'c,a,b', 'a 3'])('%j above a label grid is no title', (line) => {
  const text = `${line}\naab\nccb\nddd\na: 3+\nb: 4+\nc: 5+\nd: 6+`;
  expect(() => parsePuzzles(text)).toThrow('put "#" before it');
});

test('the note has the titles of later puzzles', () => {
  expect(note('2:_aa,a1m4\nSecond\n2:_aa,a1m4\nThe end')).toBe(
    'Passed over as a title or a header: line 2 "Second", line 4 "The end".',
  );
});

test.each([
  'A,3,+,a1 b1\nB,1,-,a2 b2',
  'top row;3;+;a1;b1\nlow row;1;-;a2;b2',
  '"C1","3+","a1 b1"\n"C2","1-","a2 b2"',
  '3,+,a1 b1,top\n1,-,a2 b2,low',
])('%j has a column of names', (text) => {
  expect(parsePuzzles(text)).toEqual(parsePuzzles('3+ a1 b1\n1- a2 b2'));
});

test('a column of operators with a slip is no column of names', () => {
  expect(() => parsePuzzles('add,3,a1,b1\nsbu,1,a2,b2')).toThrow('found "sbu"');
});

test('a picture is named as one', () => {
  expect(() => parsePuzzles('\uFFFDPNG\n\x1a\n\0\0\0\rIHDR\0\0\0\x01')).toThrow('found a picture');
});
