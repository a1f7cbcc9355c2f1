import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countArrangements, generate, part1, part2, variants, views } from '../src/index.ts';
import table from './cases/single-rows.tsv?raw';

fc.configureGlobal({ seed: 2023, numRuns: 400 });

const springsUpTo = (maxLength) =>
  fc.string({ unit: fc.constantFrom('?', '?', '?', '.', '#'), minLength: 1, maxLength });
const sizeLists = fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 3 });
const lineOf = (springs, sizes) => `${springs} ${sizes.join() || 0}`;

function bruteForce(springs, sizes) {
  let filled = [''];
  for (const cell of springs) {
    filled = filled.flatMap((row) => (cell === '?' ? [`${row}#`, `${row}.`] : row + cell));
  }
  return filled.filter(
    (row) => (row.match(/#+/g) ?? []).map((run) => run.length).join() === sizes.join(),
  );
}

describe('counts', () => {
  const rows = table.trim().split('\n').slice(1);

  test.each(rows.map((row) => row.split('\t')))('of %s are %s and %s', (row, one, two) => {
    expect([part1(row), part2(row)]).toEqual([BigInt(one), BigInt(two)]);
  });

  test('agree with brute force', () => {
    fc.assert(
      fc.property(springsUpTo(11), sizeLists, (springs, sizes) => {
        expect(countArrangements(springs, sizes)).toBe(BigInt(bruteForce(springs, sizes).length));
      }),
    );
  });

  test('agree with brute force after unfolding', () => {
    fc.assert(
      fc.property(springsUpTo(5), sizeLists, (springs, sizes) => {
        const expected = bruteForce(`${springs}?${springs}`, [...sizes, ...sizes]).length;
        expect(part2(lineOf(springs, sizes), { unfold: 2 })).toBe(BigInt(expected));
      }),
    );
  });

  test('stay exact far past 2^53', () => {
    const input = generate({ size: 60, seed: 1 });
    const total = part2(input, { unfold: 30 });
    expect(total).toBeGreaterThan(2n ** 100n);
    expect(total).toBe(variants.memo.part2(input, { unfold: 30 }));
  });

  test('are exact when dead ends of the table overflow a double', () => {
    const ones = Array(400).fill(1);
    expect(countArrangements(`${'?'.repeat(2400)}.##`, ones)).toBe(0n);
    expect(countArrangements(`${'?'.repeat(2400)}${'.#'.repeat(400)}`, ones)).toBe(1n);
  });

  test('are 0 for sizes that no row could hold', () => {
    expect(part1(`??? 4294967297\n??? ${'9'.repeat(400)}\n? ${'1,'.repeat(60_000)}1`)).toBe(0n);
  });

  test.each(Object.keys(variants))('match the variant %s on generated rows', (name) => {
    const input = generate({ size: 40, seed: 7 });
    expect(variants[name].part1(input)).toBe(part1(input));
  });
});

describe('input', () => {
  test('may have the white space that people type', () => {
    expect(part1('\uFEFF\r\n  ?#??.??\t2 , 1 \r\n\r\n??\u00a01\r\n\r\n')).toBe(7n);
  });

  test.each([
    ['?? 1\n?x? 1', 2, 2, 'found "x"'],
    ['???\n', 1, 4, 'found the end of the line'],
    ['??? 1,', 1, 7, 'expected a size'],
    ['??? 1 1', 1, 7, 'expected ","'],
    ['??? 1,0', 1, 7, 'stand alone'],
    ['??? -1', 1, 5, 'expected a size'],
    ['? 1\r? 1', 1, 4, 'carriage return'],
    ['', 1, 1, 'empty input'],
  ])('%j is refused at %i:%i', (input, line, column, words) => {
    expect(() => part1(input)).toThrow(words);
    expect(() => part1(input)).toThrow(expect.objectContaining({ line, column }));
  });

  test('is refused past the limit, and only there', () => {
    expect(part1(`${'?'.repeat(50_000)} 1`)).toBe(50_000n);
    expect(() => part1(`${'?'.repeat(50_001)} 1`)).toThrow('limit of 50000');
    expect(() => part2('? 1', { unfold: 1e9 })).toThrow('limit of 50000');
    expect(() => part2('? 1', { unfold: 0 })).toThrow('unfold must be');
  });
});

describe('views', () => {
  test('list the arrangements and the forced cells that brute force finds', () => {
    fc.assert(
      fc.property(springsUpTo(10), sizeLists, (springs, sizes) => {
        const all = bruteForce(springs, sizes);
        const line = lineOf(springs, sizes);
        expect(views.arrangements(line, { first: 1000 }).split('\n').slice(2)).toEqual(all);
        const shared = (cell, at) => (all.every((row) => row[at] === cell) ? cell : '?');
        const forced = all.length > 0 ? Array.from(all[0], shared).join('') : 'none';
        expect(views.rows(line).split('\n')[1].split(' ').at(-1)).toBe(forced);
      }),
    );
  });

  test('give each line its number and counts', () => {
    expect(views.rows('\n?#??.?? 2, 1\n\n?? 1', { unfold: 1 }).split('\n')).toEqual([
      'line  row          part 1  part 2  forced',
      '   2  ?#??.?? 2,1       5       5  ?#??.??',
      '   4  ?? 1              2       2  ??',
      '      total             7       7',
    ]);
  });

  test('list only the first of countless arrangements', () => {
    const listed = views.arrangements(`${'?'.repeat(200)} ${Array(30).fill(1)}`).split('\n');
    expect(listed[0]).toMatch(/the first 10 of \d{30,} arrangements/);
    expect(listed).toHaveLength(12);
  });
});

test('generated rows are realistic, solvable and the same for a seed', () => {
  const input = generate({ size: 300, seed: 3 });
  expect(input).toBe(generate({ size: 300, seed: 3 }));
  expect(input).toMatch(/^([.#?]{10,20} \d+(,\d+){1,5}\n){300}$/);
  expect(views.rows(input)).not.toContain('none');
});
