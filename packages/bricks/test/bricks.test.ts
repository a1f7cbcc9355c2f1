import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkCover, explain, generate, part1, part2, variants, views } from '../src/index.ts';
import { symmetricGrids } from './grids.ts';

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

/** Every way to mend each misfit of one lattice with one flip. */
function repairs(cells, height, width, shift) {
  let found = [{ flipped: [], bricks: 0 }];
  for (let y = -(shift >> 1); y < height; y += 2) {
    for (let x = -(shift & 1); x < width; x += 2) {
      const names = [0, 1, 2, 3].map((at) => `${y + (at >> 1)},${x + (at & 1)}`);
      const ways = SQUARES.map((square, brick) => ({
        flipped: names.filter((name, at) => cells.has(name) !== (square[at] === '0')),
        bricks: Math.sign(brick),
      }));
      const best = ways.filter((way) =>
        ways.every(
          (other) => other.flipped.length * 2 + other.bricks >= way.flipped.length * 2 + way.bricks,
        ),
      );
      found = found.flatMap((repair) =>
        best.map((way) => ({
          flipped: [...repair.flipped, ...way.flipped],
          bricks: repair.bricks + way.bricks,
        })),
      );
    }
  }
  return found;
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

  test('keeps the mirrors of a drawing whenever some optimum does', () => {
    fc.assert(
      fc.property(symmetricGrids(3), (input) => {
        const rows = input.split('\n');
        const { flips, bricks } = bruteForce(input);
        fc.pre(flips <= 8);
        const cells = rows.flatMap((row, y) =>
          [...row].flatMap((cell, x) => (cell === '0' ? `${y},${x}` : [])),
        );
        const [height, width] = [rows.length, rows[0].length];
        const mirrorsOf = (flipped) =>
          [([y, x]) => [y, width - 1 - x], ([y, x]) => [height - 1 - y, x]].filter((mirror) =>
            flipped.every((cell) => flipped.includes(String(mirror(cell.split(',').map(Number))))),
          ).length;
        const optima = [0, 1, 2, 3].flatMap((shift) =>
          repairs(new Set(cells), height, width, shift),
        );
        const best = optima.filter(
          (repair) => repair.flipped.length === flips && repair.bricks === bricks,
        );
        const changed = (views.changes(input).match(/.+/g) ?? []).map((cell) =>
          String(cell.split(',').map((n) => n - 1)),
        );
        expect([changed.length, part2(input, nearest), mirrorsOf(changed)]).toEqual([
          flips,
          bricks,
          Math.max(...best.map(({ flipped }) => mirrorsOf(flipped))),
        ]);
      }),
    );
  });

  test('keeps a disc of 18 cells symmetric', () => {
    const disc = generate({ size: 18, seed: 1 }, { shape: 'disc' });
    const rows = part1(disc, nearest).replace(/\d/g, '0').split('\n');
    expect([rows.toReversed(), part2(disc, nearest)]).toEqual([rows, 69]);
  });

  test('grows the grid where it must', () => {
    expect(part1(grid('0/0'), nearest)).toBe(grid('5./55'));
    expect(part1(grid('00000/0.0..'), nearest)).toBe(grid('7777./7.7..'));
  });
});

describe('input', () => {
  const drawn = (empty, filled, between = '') =>
    ['..0.', '.000']
      .map((row) => Array.from(row, (cell) => (cell === '0' ? filled : empty)).join(between))
      .join('\r\n');

  test.each([
    drawn('.', '*'),
    drawn('_', '█'),
    drawn('⬜', '⬛'),
    drawn('◻️', '◼️'),
    drawn('⬜', '🟥'),
    drawn('0', '1'),
    drawn('0', '1', ' '),
    drawn('.', '#', ' '),
    drawn('0', '1', ', '),
    drawn('', 'x', ','),
    drawn('', '1', ';'),
    drawn('', 'X', '\t'),
    drawn('"0"', '"1"', ','),
    drawn('0.0', '1.000e+00', ','),
    `\`\`\`text\n${drawn('.', '#')}\n\`\`\`\n`,
    drawn('FALSE', 'TRUE', '\t'),
    `\uFEFFsep=;\n${drawn('0', '1', ';')}\n\n`,
    drawn('0', '1', ',').replace(/\d$/gm, '$&,'),
    `${drawn('0.00E+00', '1e0', ',')}\r\n,,,`,
    drawn('\u2800', '█'),
    'P1# by hand\n4 2\n00100111',
    'P1\n# by hand\n4 2\n00100\n111',
  ])('may be drawn as %j', (text) => {
    expect(part1(text, { smooth: true })).toBe(part1(drawn('.', '0'), { smooth: true }));
  });

  test.each([' ', '\u3000'])('on %j may be ragged, indented and have empty rows', (space) => {
    expect(part1(grid('/  XX//    XX  ').replaceAll(' ', space))).toBe(grid('33../..../..33'));
  });

  test('of zeros alone is filled, as the puzzle has it, unless it is from a spreadsheet', () => {
    expect([part2('00'), part2('0,0')]).toEqual([1, 0]);
  });

  test('may name its empty and its filled character', () => {
    expect([part1('OOXX', { symbols: 'OX' }), part1('⬛⬛⬜⬜', { symbols: '⬛⬜' })]).toEqual([
      '..33',
      '..33',
    ]);
  });

  test('may be scaled, up to the limit', () => {
    expect(part1(grid('#./##'), { scale: 2 })).toBe(grid('11../11../1111/1111'));
    expect(() => part1('##', { scale: 16_384 })).toThrow('limit');
  });

  test('that is an image is told how to be converted', () => {
    expect(() => part1('\uFFFDPNG\n\x1a\n\0')).toThrow(/PNG image; convert it .*magick/);
  });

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
    ['.0/000', 2, 3, 'length 2'],
    ['.0//00', 2, 1, 'empty line'],
    [' .0/00 ', 1, 1, 'found " "'],
    ['X.X/XXY', 2, 3, 'expected "." (empty) or "X" (filled), found "Y"'],
    ['XO/OO', 1, 1, '--symbols'],
    ['. ./...', 1, 2, '--symbols'],
    ['1,0,1/0,1,NA', 2, 5, 'expected "0" (empty) or "1" (filled), found "NA"'],
    ['My arch//1,0,1/0,1,NA', 4, 5, 'found "NA"'],
    ['1,0/1', 2, 2, 'length 2'],
    ['P1 2 2/1 1/1', 3, 2, 'expected 2 x 2 pixels, found 3'],
    ['P1 1 1/1 1', 2, 3, 'the end after'],
    [`${'0'.repeat(7)}😀`, 1, 8, 'found "😀"'],
    ['/', 1, 1, 'empty input'],
    ['```/```', 1, 1, 'empty input'],
    ['```0000/0..0/0000/```', 1, 1, 'found "`"'],
    ['0,1\r1,0', 1, 4, 'carriage return'],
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

  test('list the layers from the ground up', () => {
    expect(
      views.layers(grid('........../...00...../..0000..00/..0000..../...00...00/..........')),
    ).toBe(
      [
        'layer 1: 1 upside-down stair facing right, 1 upside-down stair facing left, gap 1, 1 bottom slab',
        'layer 2: 1 stair facing right, 1 stair facing left, gap 1, 1 bottom slab',
      ].join('\n'),
    );
    expect(views.layers(grid('....0000/......../000000../000000..'))).toBe(
      'layer 1: 3 blocks\nlayer 2: gap 2, 2 top slabs',
    );
  });

  test('number the blocks in the SVG, across and then up', () => {
    expect(
      views
        .svg(grid('000000/000000/000000/000000'))
        .match(/(?<=>)\d(?=<)/g)
        .join(''),
    ).toBe('12312');
  });

  test('count materials in stacks', () => {
    expect(views.materials('00'.repeat(130))).toContain('slabs   130  (2 stacks of 64 + 2)');
  });

  test('keep symbols as text in the SVG', () => {
    const svg = views.svg('<', { symbols: '&<1234567' });
    expect(svg).toContain('&#60;&#38;/&#38;&#38;');
  });
});
