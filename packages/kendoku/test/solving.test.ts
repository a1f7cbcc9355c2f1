import { seededRandom } from '@p/puzzle';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toPuzzle } from '../src/model/faults.ts';
import { randomCages } from '../src/generate/cages.ts';
import { randomLatinSquare } from '../src/generate/latin.ts';
import * as kendoku from '../src/index.ts';
import { isSolution } from '../src/model/rules.ts';
import { Solver } from '../src/solver/solver.ts';
import { KEEN } from './keen-sets.ts';

const { equivalent, explain, part1, part2, solve, variants } = kendoku;
const cellsOf = (size) => [...Array(size * size).keys()].map((at) => [(at / size) | 0, at % size]);
const oneCage = (size, clue) => JSON.stringify([[clue, ...cellsOf(size)]]);

function latinSquares(size, digits = []) {
  const at = digits.length;
  if (at === size * size) return [digits];
  const sees = (other) => other % size === at % size || ((other / size) | 0) === ((at / size) | 0);
  return Array.from({ length: size }, (_, index) => index + 1)
    .filter((digit) => !digits.some((placed, other) => placed === digit && sees(other)))
    .flatMap((digit) => latinSquares(size, [...digits, digit]));
}

function results(digits) {
  const [largest, ...others] = digits.toSorted((a, b) => b - a);
  return {
    '+': others.reduce((a, b) => a + b, largest),
    '*': others.reduce((a, b) => a * b, largest),
    '-': others.reduce((a, b) => a - b, largest),
    '/': largest / others.reduce((a, b) => a * b, 1),
  };
}

/** Scattered cages of any size, with every operator. Now and then a clue is off by one. */
function randomPuzzle(size, random, square) {
  const cells = random.shuffled(cellsOf(size));
  const cages = [];
  while (cells.length > 0) {
    const members = cells.splice(0, random.pick([1, 2, 2, 3, 3, 4, 6, 12]));
    const clues = Object.entries(
      results(members.map(([row, column]) => square[row * size + column])),
    );
    const [operator, target] = random.pick(clues.filter(([, n]) => Number.isInteger(n) && n >= 0));
    const written = random.chance(0.2) ? '?' : members.length === 1 ? ' ' : operator;
    cages.push([[target + (random.chance(0.05) ? 1 : 0), written], ...members]);
  }
  return cages;
}

/** Hundreds of squares put the same few digits into a cage. The key counts each digit. */
const knownResults = new Map();

function meets(square, size, [[target, operator], ...cells]) {
  const digits = cells.map(([row, column]) => square[row * size + column]);
  const key = digits.reduce((total, digit) => total + 16 ** digit, 0);
  if (!knownResults.has(key)) knownResults.set(key, results(digits));
  const all = knownResults.get(key);
  return operator in all ? all[operator] === target : Object.values(all).includes(target);
}

describe('counts', () => {
  const squares = [1, 2, 3, 4].map((size) => latinSquares(size));

  test('agree with brute force, by tuples, by bounds, by learning and by the variant', () => {
    const seen = new Set();
    fc.assert(
      fc.property(fc.constantFrom(1, 2, 3, 4, 4, 4, 4), fc.noBias(fc.nat()), (size, seed) => {
        const random = seededRandom(seed);
        const cages = randomPuzzle(size, random, random.pick(squares[size - 1]));
        const all = squares[size - 1].filter((square) =>
          cages.every((cage) => meets(square, size, cage)),
        );
        const text = JSON.stringify(cages);
        expect(part2(text)).toBe(all.length);
        expect(variants.backtrack.part2(text)).toBe(all.length);
        const learning = { maxBacktracks: -Infinity };
        for (const settings of [{ maxTuples: 0 }, learning, { ...learning, maxTuples: 3 }]) {
          expect(new Solver(settings).search(toPuzzle(cages), { limit: 1000 }).count).toBe(
            all.length,
          );
        }
        const solution = solve(cages)?.flat().join();
        expect(all.length === 0 ? [undefined] : all.map(String)).toContain(solution);
        seen.add(Math.min(all.length, 2));
      }),
      { seed: 9, numRuns: 300 },
    );
    expect([...seen].sort()).toEqual([0, 1, 2]);
  });

  test('are the same by tuples and by bounds on grids that need restarts', () => {
    for (let seed = 0; seed < 25; seed++) {
      const random = seededRandom(seed);
      const puzzle = toPuzzle(randomPuzzle(6, random, randomLatinSquare(6, random)));
      const count = (settings) => new Solver(settings).search(puzzle, { limit: 50 }).count;
      expect(count({ maxTuples: 0 })).toBe(count({}));
    }
  });

  test('are the same with and without learning, on sums that have many solutions or none', () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = seededRandom(seed);
      const square = randomLatinSquare(7, random);
      const cages = randomCages([...square.keys()], square, random).map(({ cells }) => {
        return { cells, operator: '+', target: cells.reduce((sum, cell) => sum + square[cell], 0) };
      });
      // Two clues that are off in opposite ways, or else one that is dropped.
      if (seed % 2) [cages[0].target, cages[1].target] = [cages[0].target + 1, cages[1].target - 1];
      else cages.pop();
      const givens = seed % 3 ? [] : [{ cell: 24, digit: square[24] }];
      const search = (maxBacktracks, maxTuples = 25_000) =>
        new Solver({ maxBacktracks, maxTuples }).search(
          { size: 7, cages },
          { limit: 3000, givens },
        );
      const { count, solutions } = search(-Infinity);
      expect(count).toBe(search(Infinity).count);
      // With few tuples allowed, most cages are stated as equations over their parts.
      expect(search(-Infinity, 10).count).toBe(count);
      expect(solutions.filter((solution) => !isSolution({ size: 7, cages }, solution))).toEqual([]);
    }
  });

  test('are the same when large sums and products are cut into parts', () => {
    for (let seed = 0; seed < 30; seed++) {
      const random = seededRandom(seed);
      const square = randomLatinSquare(5, random);
      const cells = random.shuffled([...square.keys()]);
      const cages = [11, 7, 4, 3].map((length) => {
        const [own, operator] = [cells.splice(0, length), random.pick(['+', '*'])];
        return { cells: own, operator, target: results(own.map((cell) => square[cell]))[operator] };
      });
      const count = (settings) =>
        new Solver(settings).search({ size: 5, cages }, { limit: 300 }).count;
      expect(count({ maxBacktracks: -Infinity, maxTuples: 100 })).toBe(
        count({ maxBacktracks: Infinity }),
      );
    }
  });

  test('agree with the known numbers of Latin squares', () => {
    expect(part2(oneCage(4, [40, '+']))).toBe(576);
    expect(part2(oneCage(5, [75, '+']), { limit: 200_000 })).toBe(161_280);
    expect(part2(oneCage(4, [40, '+']), { limit: 576 })).toBe('at least 576');
  });

  test('keep products exact past 2^53', () => {
    const product = 362_880n ** 9n;
    const withTarget = (target) => oneCage(9, ['T', '*']).replace('"T"', target);
    expect(part2(withTarget(product), { limit: 2 })).toBe('at least 2');
    expect(part2(withTarget(product + 1n))).toBe(0);
    expect(part2(withTarget(product * 2n))).toBe(0);
  });

  test('see that two large cages miss the total of the grid', () => {
    const [even, odd] = [0, 1].map((parity) =>
      cellsOf(9).filter(([y, x]) => (y + x) % 2 === parity),
    );
    const halves = (first, second) => [
      [[first, '+'], ...even],
      [[second, '+'], ...odd],
    ];
    expect(solve(halves(201, 202))).toBeNull();
    // The total is right, but one colour of a 9 x 9 chessboard always has an odd sum.
    expect(solve(halves(200, 205))).toBeNull();
    expect(solve(halves(201, 204))).toHaveLength(9);
  });
});

test.each(['6dn', '9dh', '9dx', '9du'])(
  "Keen's set %s has Keen's solutions, and no other",
  (set) => {
    const read = (name) => KEEN[name];
    const grids = part1(read(set)).split('\n\n');
    expect(grids.map((grid) => grid.replace(/\s/g, ''))).toEqual(
      read(`${set}.solutions`).trim().split('\n'),
    );
    expect(part2(read(set))).toBe(Array(200).fill(1).join('\n'));
    expect(kendoku.views.keen(read(set))).toBe(read(set).trim());
  },
);

test('the largest size is solved, and the next refused', () => {
  expect(part1(oneCage(30, [13_950, '+'])).split('\n')).toHaveLength(30);
  expect(() => part1(oneCage(31, [1, '+']))).toThrow('limit of 30 x 30');
});

test('a file of many puzzles says which have no solution', () => {
  expect(part1('1:_,a1\n1:_,a2')).toBe('    1\n\nno solution');
  expect(part2('1:_,a1\n1:_,a2')).toBe('1\n0');
});

test('an impossible cage is named', () => {
  expect(explain('aa\nbb\na 3+\nb 7*')).toBe(
    'No digits from 1 to 2 fit the cage 7× at row 2, column 1. With 2× there is a solution.',
  );
});

test('a mistyped clue is among those that are named', () => {
  let named = 0;
  for (const cages of kendoku.parsePuzzles(kendoku.generate({ size: 6, seed: 1 }, { count: 30 }))) {
    const [clue, [row, column]] = cages.find(([[, operator]]) => operator === '+');
    clue[0]++;
    if (solve(cages)) continue;
    const explanation = explain(JSON.stringify(cages));
    expect(explanation).toContain(`the cage ${clue[0]}+ at row ${row + 1}, column ${column + 1}`);
    named += explanation.includes(` ${clue[0] - 1}+`);
  }
  expect(named).toBeGreaterThan(20);
});

test('two grids are equivalent only if both solve the puzzle', () => {
  const text = oneCage(2, [6, '+']);
  expect(equivalent(1, ['1 2\n2 1', '2 1\n1 2'], text)).toBe(true);
  expect(equivalent(1, ['1 2\n2 1', '1 2\n1 2'], text)).toBe(false);
  expect(equivalent(2, ['1', '2'], text)).toBe(false);
});
