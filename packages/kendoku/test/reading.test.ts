import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkIntegrity,
  checkValidity,
  findFaults,
  parsePuzzles,
  part1,
  solve,
  views,
} from '../src/index.ts';

const SOLVED = '    1    2\n    2    1';
const FORMATS = {
  json: '[[[1, " "], [0, 0]],\n [[4, "x"], [0, 1], [1, 0], [1, 1],]]',
  java: "{{{1, ' '}, {0, 0}},\n {{4, 42}, {0, 1}, {1, 0}, {1, 1}}};",
  keen: '2:_aa,a1m4',
  link: 'https://example.org/keen.html#2%3A_aa%2Ca1m4',
  numbered: '4x 2, 3, 4\n1 1',
  a1: '2\n×4 B1 A2 B2\n1 A1',
  compact: '1x\nxx\nx: 4x',
  pairs: '2\n* 4 0,1 1,0 1,1\n= 1 0,0',
  objects:
    '{ "cages": [{ "op": "*", "target": 4, "cells": [1, 2, 3] },\n{ "target": 1, "cells": [0] }] }',
  quoted: 'Game ID: "2:_aa,a1m4",',
  spaced: 'big=4*  one 1\none big\nbig big',
};

describe.each(Object.entries(FORMATS))('the format %s', (_, text) => {
  test('may hold several puzzles', () => {
    for (const between of ['\n\n', '\nSecond one\n', '\n----\n']) {
      expect(part1([text, text, text].join(between))).toBe([SOLVED, SOLVED, SOLVED].join('\n\n'));
    }
  });

  test('is read as people save it', () => {
    expect(part1(text)).toBe(SOLVED);
    expect(part1(['```text', text, '```'].join('\n'))).toBe(SOLVED);
    expect(
      part1(`\uFEFF\r\n# a [note]\r\n  ${text.replaceAll('\n', ' \r\n\r\n// more\r\n')}\r\n`),
    ).toBe(SOLVED);
  });

  test.each([
    'Sunday',
    '2x2',
    'My puzzle',
    'Puzzle 12',
    'KenKen 2x2',
    '2x2 KenKen',
    "Tom's no. 7, 2024-01-05",
    '[Easy] one',
  ])('may have the title %j', (title) => {
    expect(part1(`${title}\n${text}`)).toBe(SOLVED);
  });
});

describe('a letter grid', () => {
  const cluesOf = (text) => parsePuzzles(text)[0].map(([clue]) => clue.join(''));

  test('takes the first colon as the separator', () => {
    expect(cluesOf('ab\nab\na:2 b::2')).toEqual(['2?', '2/']);
  });

  test('tells the label x from the operator by the rest of the line', () => {
    expect(cluesOf('ax\nax\na 3 x 2 x')).toEqual(['3?', '2*']);
  });

  test('has labels that are case-sensitive, and rows that look like clues', () => {
    expect(cluesOf('a 2\nA 1\na 1\nA: 2')).toEqual(['1 ', '2 ', '2 ', '1 ']);
  });

  test('says so when it is ambiguous', () => {
    expect(() => part1('ax\nax\na 2 x x 2')).toThrow('ambiguous');
    expect(() => part1('a 2\nb 1\na 1\nb 2')).toThrow('ambiguous');
  });
});

test('a division cage is not taken for a Keen ID', () => {
  expect(part1('2:a1,b1\n1 b2\n2 a2')).toBe(SOLVED);
});

test.each(
  [
    ['3+ 1,2\n3+ 2,4', 2, 'cell 2 is in two cages: the cage on line 1 and the cage on line 2'],
    ['2\n3+ a1 b1\n2 a2', undefined, 'cell b2 of the 2 x 2 grid is in no cage'],
    ['2\n3+ a1 b1\n3+ a2 c2', 3, 'cell c2 is outside the 2 x 2 grid'],
    ['3% a1 b1\n3+ a2 b2', 1, '"%" is modulo, which is not supported'],
    ['3@ a1 b1\n3+ a2 b2', 1, 'unknown operator "@"'],
    ['mod 1 1,1 1,2\nadd 3 2,1 2,2', 1, 'modulo'],
    ['0x a1 b1\n1+ a2 b2', 1, 'digits from 0'],
    ['3+ 1,1 1,2\n3+ 2,1 1,2', 2, 'cell 1,2 is in two cages'],
    ['3+ 1,1 1,2\n3+ 2,1 2', 2, 'two numbers for each cell'],
    ['2\n3+ 0,0 0,1\n2 1,0', undefined, 'cell 1,1 of the 2 x 2 grid is in no cage'],
    ['2\n3+ 1,2\n3+ 3,4\n2\n3+ 1,2\n3+ 3,3', 6, 'cell 3 is twice'],
    ['112\n332\n445\n1:3+ 2:4+ 3:5+ 4:4+', 3, 'the label "5" has no clue'],
    ['aab\naab\nccb\nddd\na 3+ b 6+ c 4+ d 6+', 1, 'a row or a clue too many'],
    ['2;_aa,a1m4\n2:_aa,a1m4', 1, 'expected ":"'],
    ['_aa,a1m4\n2:_aa,a1m4', 1, 'expected a Keen ID'],
    ['ID 2:_aa,a1 m4\n2:_aa,a1m4', 1, 'clue 2 of 2'],
    ['2:_aa,a1m4 3+ a1 b1', 1, 'only a title'],
    ['{"cages": [{"target": 1, "cell": [[0, 0]]}, {"op": "+"}]}', 1, 'expected a cage with'],
    ['3+ a1 bb\n3+ a2 b2', 1, 'expected a cell such as 7 or a2, found "bb"'],
    ['3+\n3+ a1 b1\n3+ a2 b2', 1, 'at least one cell'],
    ['a=three\nb=3+\naa\nbb', 1, 'expected a label and its clue'],
    ['aa\nbb\na 3+', 2, 'the label "b" has no clue'],
    ['aa\nbb\na 3+\nb 3^', 4, 'a power'],
    ['aa\nbb\na 3+ b 3+\na 2*', 4, 'the label "a" has two clues'],
    ['c: 5+\naa\nbb\na 3+ b 3+', 1, 'expected'],
    ['aaa\nbb\nccc\na 6+\nb 6+\nc 6+', 2, 'row 2 to have 3 labels, found 2'],
    ['[[[3, "+"], [0, 0],\n [2000000000, 0]]]', 2, 'cell [2000000000, 0] is outside'],
    ['[[[1, " "]\n [0, 0]]]', 2, 'expected "," or "]"'],
    ['[[[1, " "], [0, 0]]]\n3+', 2, 'the end of the input'],
    [`["${'a'.repeat(2e7)}`, 1, 'expected a number'],
    ['a b\n'.repeat(6000), 5001, 'limit of 5000 lines'],
    [`${'1 '.repeat(400)}\n`.repeat(4000), 126, '100000 characters'],
    [`1 a1\n4x b1 a2\n1 b1\n\n${'3+ a1 b1\n3+ a2 b2\n\n'.repeat(4000)}`, 3, 'in two cages'],
    ['['.repeat(100_000), 1, 'expected a number'],
    ['2:_aa,a1m4\n2:_aa,a1', 2, 'clue 2 of 2'],
    ['2:_aa,a1s4', 1, 'needs a cage of 2 cells'],
    ['2:_999999999999,a1', 1, 'run past'],
    ['9dx#12345', 1, 'holds no puzzle'],
    ['2000000000:_,a1', 1, 'limit of 30 x 30'],
    ['\x00\x01', 1, 'not text'],
    ['', 1, 'empty input'],
  ].map(([text, ...rest]) => [text.slice(0, 40), text, ...rest]),
)('%j is refused', (_, text, line, words) => {
  expect(() => part1(text)).toThrow(words);
  expect(() => part1(text)).toThrow(expect.objectContaining({ name: 'InputError', line }));
});

test('damaged text gives an input error and never a crash', () => {
  const damage = fc.tuple(fc.nat(), fc.nat(3), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(FORMATS)),
      damage,
      (text, [place, cut, insert]) => {
        const at = place % text.length;
        try {
          expect(
            parsePuzzles(text.slice(0, at) + insert + text.slice(at + cut)).every(checkValidity),
          ).toBe(true);
        } catch (error) {
          expect(error.name, error.stack).toBe('InputError');
        }
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
});

describe('the checks', () => {
  test.each([
    [
      [
        [
          [1, ' '],
          [0, 0],
        ],
      ],
      true,
      true,
    ],
    [
      [
        [
          [1n, 43],
          [0, 0],
        ],
      ],
      true,
      true,
    ],
    [
      [
        [
          [1, ' '],
          [0, 1],
        ],
      ],
      true,
      false,
    ],
    [
      [
        [
          [3, '+'],
          [0, 0],
          [0, 0],
        ],
      ],
      true,
      false,
    ],
    [
      [
        [
          [1, '-'],
          [0, 0],
        ],
      ],
      false,
      false,
    ],
    [
      [
        [
          [1, ' '],
          [0, 0],
          [0, 1],
        ],
      ],
      false,
      false,
    ],
    [
      [
        [
          [-1, '+'],
          [0, 0],
        ],
      ],
      false,
      false,
    ],
    [
      [
        [
          [1, 65_579],
          [0, 0],
        ],
      ],
      false,
      false,
    ],
    [
      [
        [
          [1, '+'],
          [0, 0.5],
        ],
      ],
      false,
      false,
    ],
    [
      [
        [
          [2 ** 53, '*'],
          [0, 0],
        ],
      ],
      false,
      false,
    ],
    [[], false, false],
  ])('judge %s', (x, integrity, validity) => {
    expect([checkIntegrity(x), checkValidity(x)]).toEqual([integrity, validity]);
    expect(solve(x)).toEqual(validity ? [[1]] : null);
  });

  test('never throw', () => {
    const { proxy, revoke } = Proxy.revocable([], {});
    revoke();
    expect([proxy, new Array(2 ** 32 - 1)].map(checkIntegrity)).toEqual([false, false]);
    fc.assert(
      fc.property(fc.anything(), (x) => !checkValidity(x)),
      { seed: 1 },
    );
  });

  test('give their reasons', () => {
    expect(
      findFaults([
        [
          [3, '+'],
          [0, 0],
          [0, 1],
        ],
        [
          [3, '+'],
          [0, 1],
          [1, 1],
        ],
      ]),
    ).toEqual([
      {
        check: 'validity',
        cage: 1,
        entry: 1,
        message: 'cell [0, 1] is in two cages: cage 1 and cage 2',
      },
      { check: 'validity', message: 'cell [1, 0] of the 2 x 2 grid is in no cage' },
    ]);
  });
});

describe('views', () => {
  test.each([
    ['[[[1, "%"], [0, 0]]]', 'FAILED FAILED FAILED'],
    ['[[[1, " "], [0, 1]]]', 'PASSED FAILED FAILED'],
    ['[[[2, " "], [0, 0]]]', 'PASSED PASSED FAILED'],
    ['[[[1, " "], [0, 0]]]', 'PASSED PASSED PASSED 1'],
  ])('report on %s', (text, verdicts) => {
    expect(views.report(text).match(/\S+$/gm).join(' ')).toBe(verdicts);
  });

  test('convert between formats, exactly', () => {
    const huge = `2\n${10n ** 30n + 1n}x 1,2,3,4`;
    expect(parsePuzzles(views.json(huge))[0][0][0]).toEqual([10n ** 30n + 1n, '*']);
    expect(views.keen(FORMATS.json)).toBe(FORMATS.keen);
    expect(views.keen(views.json('9:y5s,a405'))).toBe('9:y5s,a405');
  });

  test.each([
    ['2+ 1,4\n4+ 2,3', 'disconnected'],
    ['3 1,2\n3+ 3,4', 'hidden'],
    ['0- 1,2,3\n2 4', 'more than two cells'],
    ['536870912x 1,2,3,4', '2^29'],
  ])('refuse to write %j for Keen', (text, reason) => {
    expect(() => views.keen(text)).toThrow(reason);
  });

  test('draw cages, clues and digits', () => {
    expect(views.picture(FORMATS.json).split('\n')).toEqual([
      '┌─────┬─────┐',
      '│1    │4×   │',
      '│  1  │  2  │',
      '├─────┘     │',
      '│           │',
      '│  2     1  │',
      '└───────────┘',
    ]);
  });

  test('tie the pieces of a cage together, and fill in only the solved SVG', () => {
    const text = '2+ 1,4\n4+ 2,3';
    expect(views.svg(text).match(/>A[^<]*/g)).toEqual([
      '>A 2+',
      '>A',
      '>A: 2+, one cage in 2 pieces',
    ]);
    expect([views.svg, views['svg-solved']].map((view) => />1</.test(view(text)))).toEqual([
      false,
      true,
    ]);
  });
});
