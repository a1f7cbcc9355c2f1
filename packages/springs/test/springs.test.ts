import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countArrangements, generate, part1, part2, variants, views } from '../src/index.ts';
import table from './cases/single-rows.tsv?raw';

fc.configureGlobal({ seed: 2023, numRuns: 400 });

const springsUpTo = (maxLength, size) =>
  fc.string({ unit: fc.constantFrom('?', '?', '?', '.', '#'), minLength: 1, maxLength, size });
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

  test('agree with the variant memo on any number of copies', () => {
    const manySizes = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 6 });
    const row = fc.tuple(springsUpTo(24, 'max'), manySizes).map((pair) => lineOf(...pair));
    // Several rows, since each finds the buffers as the one before left them.
    const inputs = fc.array(row, { minLength: 1, maxLength: 4 }).map((lines) => lines.join('\n'));
    fc.assert(
      fc.property(inputs, fc.integer({ min: 1, max: 9 }), (input, unfold) => {
        expect(part2(input, { unfold })).toBe(variants.memo.part2(input, { unfold }));
      }),
    );
  });

  test('agree with the variant memo on long rows, on both sides of 2^53', () => {
    // A row begins as an arrangement, so that its count is not 0, and most of it is then hidden.
    const run = fc.record({
      size: fc.integer({ min: 1, max: 4 }),
      gap: fc.integer({ min: 1, max: 6 }),
      shown: fc.nat(40),
    });
    const springsOf = ({ size, gap, shown }) => {
      const cells = '#'.repeat(size) + '.'.repeat(gap);
      return Array.from(cells, (cell, at) => (at === shown ? cell : '?')).join('');
    };
    const runLists = fc.array(run, { minLength: 1, maxLength: 30, size: 'max' });
    const counts = [];
    fc.assert(
      fc.property(runLists, fc.integer({ min: 1, max: 3 }), (runs, unfold) => {
        const sizes = runs.map(({ size }) => size);
        const line = lineOf(runs.map(springsOf).join(''), sizes);
        const count = part2(line, { unfold });
        expect(count).toBe(variants.memo.part2(line, { unfold }));
        counts.push(count);
      }),
      { numRuns: 60 },
    );
    expect(counts.filter((count) => count < 2n ** 53n).length).toBeGreaterThan(10);
    expect(counts.filter((count) => count > 2n ** 53n).length).toBeGreaterThan(10);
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

  test('are right for the largest group that a row can hold', () => {
    expect(countArrangements('?'.repeat(50_000), [49_999])).toBe(2n);
    expect(countArrangements('?'.repeat(9_999), [9_998], 5)).toBe(252n);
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

  test('may have any white space within a line, and end in a carriage return', () => {
    expect(part1('??\t1\n??\v1\n??\f1\r')).toBe(6n);
    expect(part1('??\u20031\u00a0')).toBe(2n);
  });

  test.each([
    ['?? 1\n?x? 1', 2, 2, 'found "x"'],
    ['\uFEFF?? 1\n?\u00a01\n?\u013f 1', 3, 2, 'found "\u013f"'],
    ['?? 1\u00e9', 1, 5, 'expected ","'],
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
