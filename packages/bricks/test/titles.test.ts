import { seededRandom } from '@p/puzzle';
import { describe, expect, test } from 'vitest';
import { generate, note, part1 } from '../src/index.ts';

const random = seededRandom(32);
const smooth = { smooth: true };
const SHAPES = [
  '00../0000'.split('/'),
  ...['disc', 'ring', 'arch'].map((shape) =>
    generate({ size: 8, seed: 1 }, { shape }).trim().split('\n'),
  ),
];

const drawn =
  (empty, filled, between = '') =>
  (rows) =>
    rows
      .map((row) => Array.from(row, (cell) => (cell === '0' ? filled : empty)).join(between))
      .join('\n');

const DRAWINGS = {
  plain: drawn('.', '0'),
  hashes: drawn('.', '#'),
  letters: drawn('-', 'X'),
  'on spaces': drawn(' ', '#'),
  emoji: drawn('⬜', '⬛'),
  'zeros and ones': drawn('0', '1'),
  spaced: drawn('0', '1', ' '),
  CSV: drawn('0', '1', ','),
  'quoted CSV': drawn('"0"', '"1"', ';'),
  'CSV on blanks': drawn('', 'x', ','),
  booleans: drawn('FALSE', 'TRUE', '\t'),
};
const pbm = (rows) => `P1\n${rows[0].length} ${rows.length}\n${drawn('0', '1', ' ')(rows)}`;

const TITLES = [
  'My arch',
  '# Tower, floor 10',
  'No. 1 of 100',
  '2021-01-10',
  'saved on Monday;;;',
  '"Arch, 8 wide",,,',
  'x1,x2,x3,x4',
  'A,B,C,D,E,F,G,H',
  'Türbogen für Zoë',
  '大きな門',
  'v2',
  '8x8',
  'Gate\n=====',
];

test.each(Object.entries({ ...DRAWINGS, pbm }))(
  '%s is the same under a title, and the note says what was passed over',
  (_, draw) => {
    for (const first of TITLES) {
      const drawing = draw(random.pick(SHAPES));
      const others = random.shuffled(TITLES).slice(0, random.pick([0, 0, 1, 7]));
      const text = [first, ...others, drawing].join(random.pick(['\n', '\n\n', '\r\n']));
      expect(part1(text, smooth), text).toBe(part1(drawing, smooth));
      expect(note(text), text).toContain(`a title or a header: line 1 "${first.split('\n')[0]}"`);
      expect(note(drawing), drawing).toBeUndefined();
    }
  },
);

describe.each(Object.entries(DRAWINGS))('%s', (_, draw) => {
  test('is refused with the remedy if its first row has a slip', () => {
    for (let round = 0; round < 25; round++) {
      const [first, ...rest] = draw(random.pick(SHAPES)).split('\n');
      const characters = [...first];
      const slip = random.pick(['?', 'q', '7', 'qq']);
      characters.splice(random.between(0, characters.length - 1), random.between(0, 1), slip);
      const text = [...random.pick([[], ['My arch']]), characters.join(''), ...rest].join('\n');
      expect(() => part1(text), text).toThrow('could be a row; if it is a title or a header');
    }
  });

  test('is refused if its first row has a remark', () => {
    const text = draw(SHAPES[0]).replace('\n', ' the top\n');
    expect(() => part1(text), text).toThrow('Line 1 could be a row');
  });
});

test('a row that begins with an empty cell is no header', () => {
  expect(part1('a,b,c,d\n,0,1,1\n1,1,1,1')).toBe('..11\n2211');
});

test.each(['0,1,2,3', '1,2,3,4', 'Arch,,,\n,,,'])('%j is a header', (header) => {
  expect(part1(`${header}\n1,1,0,0\n1,1,1,1`)).toBe('11..\n1122');
});

test('a row with both a slip and a remark is no title', () => {
  expect(() => part1('##. roof\n##..\n.##.')).toThrow('could be a row');
});
