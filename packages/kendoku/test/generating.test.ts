import { expect, test } from 'vitest';
import { generate, part2, variants } from '../src/index.ts';
import { readPuzzles } from '../src/read/index.ts';
import { Solver } from '../src/solver/solver.ts';

const requests = [3, 4, 5, 7, 9, 12]
  .flatMap((size) => ['easy', 'normal', 'hard'].map((difficulty) => [size, difficulty]))
  .filter(([size, difficulty]) => size > 3 || difficulty !== 'hard');

test.each(requests)(
  'size %i, %s: one solution, mixed operators, that reasoning',
  (size, difficulty) => {
    const ids = generate({ size, seed: size }, { difficulty, count: 3 });
    expect((size <= 5 ? variants.backtrack.part2 : part2)(ids)).toBe('1\n1\n1');
    for (const puzzle of readPuzzles(ids)) {
      const settles = (locking) => new Solver().deduce(puzzle, { locking }).openCells.length === 0;
      expect(settles(false) ? 'easy' : settles(true) ? 'normal' : 'hard').toBe(difficulty);
      const operators = new Set(puzzle.cages.map(({ operator }) => operator));
      expect(operators.size).toBeGreaterThanOrEqual(Math.min(size - 1, 4));
    }
  },
);

test('a seed decides the puzzle', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => generate({ size: 6, seed }));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('what cannot be made is refused', () => {
  expect(() => generate({ size: 13, seed: 1 })).toThrow('from 3 up to 12');
  expect(() => generate({ size: 3, seed: 1 }, { difficulty: 'hard' })).toThrow('none is hard');
});
