import { describe, expect, test } from 'vitest';
import { generate, part1, views } from '../src/index.ts';
import { readPuzzles } from '../src/read/index.ts';
import { movesOf } from '../src/reasoning/reasoner.ts';
import { taskOf } from '../src/views/help.ts';
import classicKeen from './cases/classic-keen.txt?raw';
import { KEEN } from './keen-sets.ts';

const keenSet = (name) => KEEN[name].trim().split('\n');
const digitsOf = (id) => part1(id).match(/\d+/g).map(Number);
const placementsIn = (text, size) =>
  Array.from(text.matchAll(/row (\d+), column (\d+) is (\d+)/g), ([, row, column, digit]) => [
    (row - 1) * size + (column - 1),
    Number(digit),
  ]);

const SMALL = '4:a__a_aa__a_3a_aa,d2m8s2a7a4m8a4a2';
/** Any Latin square. */
const OPEN = '18+ 1,2,3,4,5,6,7,8,9';

describe('steps', () => {
  test('never rub out a digit of the solution, by any rule', () => {
    const rules = new Set();
    for (const id of keenSet('9du').slice(0, 40)) {
      const task = taskOf(readPuzzles(id)[0]);
      const wrong = [];
      for (const { rule, step } of movesOf(task)) {
        rules.add(rule.name);
        wrong.push(
          ...(step.rubbedOut ?? []).filter(({ cell, digit }) => task.solution[cell] === digit),
        );
      }
      expect(wrong).toEqual([]);
    }
    expect(rules.size).toBe(8);
  });

  test.each([SMALL, OPEN, keenSet('9du')[0], generate({ size: 12, seed: 1 })])(
    'place each cell once, and rightly: %s',
    (id) => {
      const digits = digitsOf(id);
      const placements = placementsIn(views.steps(id), Math.sqrt(digits.length));
      expect(placements.sort(([a], [b]) => a - b)).toEqual([...digits.entries()]);
    },
  );

  test.each(['6dn', '9dh'])("need no trial for Keen's set %s", (set) => {
    expect(views.rating(keenSet(set).join('\n'))).not.toContain('trial');
  });

  test('call trial by its name', () => {
    expect([views.steps(OPEN), views.rating(OPEN)]).toEqual([
      expect.stringMatching(/^Trial/),
      'hard: needs trial, and has several solutions',
    ]);
  });
});

describe('a hint', () => {
  test('names wrong entries, and no digit', () => {
    expect(views.hint(SMALL, { entries: '2.../..../.2../..2.' })).toBe(
      'The entry at row 3, column 2 is wrong.',
    );
  });

  test('takes an entry for right if any solution has it', () => {
    expect(placementsIn(views.hint(OPEN, { entries: '3../.3./...' }), 3)).toEqual([[8, 3]]);
    expect(views.hint(OPEN, { entries: '3.3/.../...' })).toContain('no solution has them all');
  });

  test('leads to the solution, one placement at a time', () => {
    for (const id of keenSet('9du').slice(0, 2)) {
      const entries = Array(81).fill('.');
      for (let left = 81; left > 0; left--) {
        const [[cell, digit], ...others] = placementsIn(
          views.hint(id, { entries: entries.join('') }),
          9,
        );
        expect([entries[cell], others]).toEqual(['.', []]);
        entries[cell] = digit;
      }
      expect([entries, views.hint(id, { entries: entries.join('') })]).toEqual([
        digitsOf(id),
        'The puzzle is solved.',
      ]);
    }
  });

  test('leaves out the steps that its placement does not need', () => {
    const id = classicKeen;
    expect(
      views
        .steps(id)
        .split('\n')
        .findIndex((line) => / is \d/.test(line)),
    ).toBe(4);
    expect(views.hint(id).split('\n')).toEqual(views.steps(id).split('\n').slice(3, 5));
  });

  test.each(['2.../..../.2..', '5.../..../..../....', '2../...../..../....'])(
    'refuses the entries %s',
    (entries) => {
      expect(() => views.hint(SMALL, { entries })).toThrow('--entries');
    },
  );
});

test('a picture with entries shows those alone', () => {
  expect(
    views.picture(SMALL, { entries: '.4../..../..../...3' }).match(/(?<= {2})\d(?= )/g),
  ).toEqual(['4', '3']);
});

test('a booklet has numbered and rated puzzles, and then their solutions', () => {
  const html = views.booklet(generate({ size: 5, seed: 1 }, { count: 7, difficulty: 'easy' }));
  const pages = html.split('<section>').slice(1);
  expect(pages.map((page) => page.match(/<figcaption>/g).length)).toEqual([6, 1, 7]);
  expect([pages[1], pages[2]]).toEqual([
    expect.stringContaining('<b>7</b> · easy'),
    expect.stringContaining('Solutions'),
  ]);
});
