import { expect, test } from 'vitest';
import { generate, part2, variants, views } from '../src/index.ts';
import { readPuzzles } from '../src/read/index.ts';

const requests = [3, 4, 5, 7, 9, 12]
  .flatMap((size) => ['easy', 'normal', 'hard'].map((difficulty) => [size, difficulty]))
  .filter(([size, difficulty]) => size > 3 || difficulty !== 'hard');

test.each(requests)(
  'size %i, %s: one solution, mixed operators, that reasoning',
  (size, difficulty) => {
    const ids = generate({ size, seed: size }, { difficulty, count: 3 });
    expect((size <= 5 ? variants.backtrack.part2 : part2)(ids)).toBe('1\n1\n1');
    expect(views.rating(ids).match(/^\w+/gm)).toEqual([difficulty, difficulty, difficulty]);
    for (const puzzle of readPuzzles(ids)) {
      const operators = new Set(puzzle.cages.map(({ operator }) => operator));
      expect(operators.size).toBeGreaterThanOrEqual(Math.min(size - 1, 4));
    }
  },
);

test.each([
  ['+', 4, 'easy'],
  ['+-', 6, 'normal'],
  ['x', 6, 'hard'],
  ['-', 5, 'easy'],
  ['×÷', 9, 'normal'],
  ['/', 4, 'easy'],
])('only %s, size %i, %s: those operators and one solution', (operators, size, difficulty) => {
  const ids = generate({ size, seed: 2 }, { operators, difficulty, count: 3 });
  const used = readPuzzles(ids).flatMap(({ cages }) =>
    cages.filter(({ cells }) => cells.length > 1).map(({ operator }) => operator),
  );
  expect(new Set(used)).toEqual(new Set(operators.replace(/[x×]/, '*').replace('÷', '/')));
  expect([part2(ids), views.rating(ids).match(/^\w+/gm).join()]).toEqual([
    '1\n1\n1',
    Array(3).fill(difficulty).join(),
  ]);
});

test('a seed decides the puzzle', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => generate({ size: 6, seed }));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

// Players keep a seed in place of a puzzle, so a change to these needs a line in the changelog.
test.each([
  ['easy', 'a9d6s2a8m8m75d3m4m216s2m10s1s1a9m4d2'],
  ['normal', 'a13m18a7s5s1d4a9a3a18s5a5m40a11d4s1'],
  ['hard', 's1a11m60a7s3s2s4d3a12m48a13a12a7a9'],
])('a seed gives the same %s puzzle in every version', (difficulty, clues) => {
  expect(generate({ size: 6, seed: 7 }, { difficulty }).trim().split(',')[1]).toBe(clues);
});

test('what cannot be made is refused', () => {
  expect(() => generate({ size: 13, seed: 1 })).toThrow('from 3 up to 12');
  expect(() => generate({ size: 3, seed: 1 }, { difficulty: 'hard' })).toThrow('none is hard');
  expect(() => generate({ size: 4, seed: 1 }, { operators: '/', difficulty: 'hard' })).toThrow(
    'found no hard',
  );
});
