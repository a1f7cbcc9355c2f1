import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkCover, explain, generate, part1, part2, variants, views } from '../src/index.ts';

fc.configureGlobal({ seed: 55220, numRuns: 400 });

const SQUARES = ['....', '0000', '..00', '00..', '.000', '0.00', '00.0', '000.'];
const grid = (text) => text.replaceAll('/', '\n');

const gridsUpTo = (widest) =>
  fc.integer({ min: 1, max: widest }).chain((width) => {
    const unit = fc.constantFrom('0', '0', '.');
    const row = fc.string({ unit, minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 5 }).map((rows) => rows.join('\n'));
  });

/** The fewest flips, then the fewest bricks, by trying every brick in every square of every shift. */
function bruteForce(input) {
  const rows = input.split('\n');
  const results = [0, 1, 2, 3].map((shift) => {
    const result = { flips: 0, bricks: 0 };
    for (let y = -(shift >> 1); y < rows.length; y += 2) {
      for (let x = -(shift & 1); x < rows[0].length; x += 2) {
        const cell = (at) => rows[y + (at >> 1)]?.[x + (at & 1)] ?? '.';
        const costs = SQUARES.map((square) => [...square].filter((c, at) => c !== cell(at)).length);
        result.flips += Math.min(...costs);
        result.bricks += costs[0] === Math.min(...costs) ? 0 : 1;
      }
    }
    return result;
  });
  return results.sort((a, b) => a.flips - b.flips || a.bricks - b.bricks)[0];
}

describe('covers', () => {
  test('have the fewest bricks that brute force finds', () => {
    fc.assert(
      fc.property(gridsUpTo(4), (input) => {
        const { flips, bricks } = bruteForce(input);
        expect(part2(input)).toBe(flips === 0 ? bricks : null);
        expect(part1(input)).toBe(variants.offsets.part1(input));
        expect(checkCover(input, part1(input))).toBe(flips === 0);
      }),
    );
  });

  test('match the variant offsets on generated grids, across word boundaries', () => {
    for (let size = 1; size <= 70; size++) {
      const input = generate({ size, seed: size });
      expect(part1(input)).toHaveLength(input.length - 1);
      expect(part1(input)).toBe(variants.offsets.part1(input));
      expect(part2(input)).toBe(variants.offsets.part2(input));
    }
  });

  test('of an empty grid are the grid itself', () => {
    expect([part1('..\n..'), part2('..\n..')]).toEqual(['..\n..', 0]);
  });

  test.each([
    ['000000/000000', '111111/111111', true],
    ['000000/000000', '....../222222/333333/......', true],
    ['000000/000000', '566774/556744', false],
    ['00.00/00...', '11.33/11...', false],
    ['..../.00.', '22', true],
    ['00', '00', false],
    ['00/00', '11/11.', false],
    ['..', '', true],
  ])('of %s include %s: %s', (shape, cover, valid) => {
    expect(checkCover(grid(shape), grid(cover))).toBe(valid);
  });

  test('are explained when there are none', () => {
    expect(explain(grid('00.00/00...')).split('\n').slice(0, 2)).toEqual([
      'Squares from odd rows: no brick fits .0/.. at rows 1-2, columns 3-4.',
      'Squares from even rows: no brick fits ../.0 at rows 0-1, columns 3-4.',
    ]);
  });
});

describe('nearest', () => {
  const nearest = { nearest: true };

  test('is the optimum, and the cover is that of the grid with the listed changes', () => {
    fc.assert(
      fc.property(fc.oneof(gridsUpTo(5), gridsUpTo(70)), (input) => {
        const { flips, bricks } = bruteForce(input);
        const changes = views.changes(input).match(/.+/g) ?? [];
        expect([changes.length, part2(input, nearest)]).toEqual([flips, bricks]);
        const rows = input.split('\n').map((row) => [...`.${row}.`]);
        for (const [row, column] of changes.map((cell) => cell.split(','))) {
          rows[row - 1][column] = rows[row - 1][column] === '0' ? '.' : '0';
        }
        const changed = rows.map((row) => row.join('')).join('\n');
        expect(checkCover(changed, part1(input, nearest))).toBe(true);
        if (flips === 0) expect(part1(input, nearest)).toBe(part1(input));
      }),
    );
  });

  test('grows the grid where it must', () => {
    expect(part1(grid('0/0'), nearest)).toBe(grid('5./55'));
    expect(part1(grid('00000/0.0..'), nearest)).toBe(grid('7777./7.7..'));
  });
});

describe('input', () => {
  test('may have the white space that people type, and # for filled', () => {
    expect(part1('\uFEFF\r\n  ## \r\n  #0\r\n\r\n')).toBe(grid('11/11'));
  });

  test('may use other symbols', () => {
    expect(part1(grid('XX/_X'), { symbols: '_Xabcde$&' })).toBe(grid('$$/_$'));
    expect(() => part1('##', { symbols: '_Xabcdefg' })).toThrow('found "#"');
  });

  test.each(['.0123456', '.01234566', '.0123456 ', '.0123456é'])(
    'refuses symbols %j',
    (symbols) => {
      expect(() => part1('00', { symbols })).toThrow('nine distinct');
    },
  );

  test.each([
    ['00/0é', 2, 2, 'found "é"'],
    ['00/000', 2, 3, 'length 2'],
    ['00//00', 2, 1, 'empty line'],
    [' 00/00 ', 2, 1, 'indentation'],
    ['0 0', 1, 2, 'found " "'],
    [`${'0'.repeat(7)}😀`, 1, 8, 'found "😀"'],
    ['/', 1, 1, 'empty input'],
  ])('%j is refused at %i:%i', (input, line, column, words) => {
    expect(() => part1(grid(input))).toThrow(words);
    expect(() => part1(grid(input))).toThrow(expect.objectContaining({ line, column }));
  });
});

describe('views', () => {
  test('draw a character a brick, and mark changes', () => {
    expect(views.picture(grid('00...00./00000000'))).toBe('█▄▟▙');
    expect(views.picture(grid('000/000'), { nearest: true })).toMatch(/^█▙\n\n.*\(1\).*\n·▗$/);
    expect(views.picture('0')).toContain('No cover');
  });

  test('count materials in stacks', () => {
    expect(views.materials('00'.repeat(130))).toContain('slabs   130  (2 stacks of 64 + 2)');
  });

  test('keep symbols as text in the SVG', () => {
    const svg = views.svg('<', { symbols: '&<1234567' });
    expect(svg).toContain('&#60;&#38;/&#38;&#38;');
  });
});
