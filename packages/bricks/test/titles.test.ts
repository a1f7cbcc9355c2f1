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
  'Tower #2, floor 7',
  'Level 3',
  'Half-moon gate - draft 2',
  '23 March, 2024-03-23 10:30',
  'No. 3 of 12',
  '2021-01-10',
  'saved on Monday;;;',
  '"Arch, 8 wide",,,',
  'x1,x2,x3,x4',
  'A,B,C,D,E,F,G,H',
  'Türbogen für Zoë',
  '大きな門',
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

  test('never loses its first row to a remark, a label, two slips or all of those', () => {
    const slips = ['', ' ', ',', '-', '?', '…', 'q', 'y', 'x', 'o', 'O', 'l', '2', '7'];
    for (let round = 0; round < 120; round++) {
      const width = random.between(2, 10);
      // Solid rows show only one of the two marks.
      const rowOf = (cells) => Array.from({ length: width }, () => random.pick(cells)).join('');
      const rows = [rowOf(['0', '.']), rowOf(random.pick([['0'], ['0', '.']]))];
      if (rows.some((row) => !row.includes('0'))) continue;
      const [first, last] = draw(rows).split('\n');
      const characters = [...first];
      for (const slip of [random.pick(slips), random.pick(slips)])
        characters.splice(random.between(0, characters.length), random.between(0, 1), slip);
      const slipped = characters.join('');
      const remark = random.pick([' top', '  <- towers', ',roof', '(the top)', ' // row 1']);
      const label = random.pick(['top: ', 'row 1: ', 'roof ', 'A) ', '1)', 'top|']);
      const lines = [first + remark, label + first, `Row A: ${first} top`, slipped];
      // Two slips may leave nothing of a row with fewer filled cells, and then only words are left.
      if (rows[0].replaceAll('.', '').length > 3)
        lines.push(slipped + remark, label + slipped, label + slipped + remark);
      for (const line of lines) {
        const text = `${line}\n${last}`;
        // A slip may leave a good row, and then nothing is passed over.
        expect(noteOrRefusal(text) ?? '', text).not.toContain('Passed over');
      }
    }
  });
});

function noteOrRefusal(text) {
  try {
    return note(text);
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return error.message;
  }
}

test.each([
  '#  #  <- towers\n#  #\n####\n####',
  'X top\nXX',
  '0.00 top\n0000',
  '-XX- top\nXXXX',
  'XX top\n..',
  '# Tower\n ##\n####',
  '### Arch ###\n##..\n####',
  'oooo\n0000',
  ' OO\n0000',
  '10x10\n10110\n11111',
  '##. roof\n##..\n.##.',
  '#x.. roof\n##..\n.##.',
  'OXXO top\nXXXX\nXXXX',
  'o##o top\n####\n####',
  'aaaa top\n####\n####',
  '#.x top\n##.\n###',
  '#xy. top\n##..\n####',
  '..## <- top\n######..\n########',
  '1)## top\n####',
  '[#  #] top\n#  #\n####',
  ...['#…# top', '#,,# top', 'x..x top', '#  # towers'].map((line) => `${line}\n#..#\n####`),
  '1oo1 top\n1001\n1111',
  ',,xis the top\nx,x,x',
  '1,,,,,,,top\n1,0,0,0,0,0,1',
  'Floor 1\n1111',
  'qy.\n###',
  '10x000 top\n11111',
  'v2\n##..\n####',
])('%j is refused with the remedy', (text) => {
  expect(() => part1(text)).toThrow('Line 1 could be a row; if it is a title or a header, remove');
});

test.each(Object.entries(DRAWINGS))('10x10 is a title above %s, ten cells wide', (_, draw) => {
  for (const rows of [['..000000..', '0000000000'], ['0000000000']])
    expect(part1(`10x10\n${draw(rows)}`)).toBe(part1(draw(rows)));
});

test.each(['# Tower', '2024', 'Tower 10x10', 'Level 10', '15 March 2021', 'Tower II', 'Box'])(
  '%j is a title above dots',
  (title) => {
    expect(part1(`${title}\n##..\n####`)).toBe('11..\n1122');
  },
);

test('a row that begins with an empty cell is no header', () => {
  expect(part1('a,b,c,d\n,0,1,1\n1,1,1,1')).toBe('..11\n2211');
});

test.each(['0,1,2,3', '1,2,3,4', 'Arch,,,\n,,,'])('%j is a header', (header) => {
  expect(part1(`${header}\n1,1,0,0\n1,1,1,1`)).toBe('11..\n1122');
});

test.each(['Level 1', 'Level 1,,,', 'Col 1,Col 2,Col 3,Col 4'])(
  '%j may stand above ones',
  (line) => {
    expect(part1(`${line}\n1,1,0,0\n1,1,1,1`)).toBe('11..\n1122');
  },
);

test('a word may have the mark inside it', () => {
  expect(part1('Pixel art\nxx\nxx')).toBe('11\n11');
});

test('the note names an underline too', () => {
  expect(note('Arch\n====\n####\n####')).toContain('line 1 "Arch", line 2 "===="');
});

test('a dash in a remark is not taken for the empty mark', () => {
  expect(() => part1('"#  #" <- towers\n#  #\n####')).toThrow('expected a space (empty) or "#"');
});
