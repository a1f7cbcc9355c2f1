// Start from a solution and random cages. Wherever the puzzle is still ambiguous, or too hard, cut
// the cages there anew. Repairing one spot keeps the good parts, where starting again would have to
// get the whole grid right at once.
import {
  checkOption,
  type GenerateRequest,
  OptionError,
  type Random,
  resolveOptions,
  seededRandom,
} from '@p/puzzle';
import { operatorSpelled } from '../model/clues.ts';
import { encodeKeen } from '../views/keen.ts';
import { type Difficulty, type KendokuOptions, options } from '../options.ts';
import {
  ARITHMETIC,
  type Cage,
  neighbours,
  type Operator,
  type Puzzle,
  type Solution,
} from '../model/puzzle.ts';
import { type Deduction, Solver } from '../solver/solver.ts';
import { randomCages } from './cages.ts';
import { randomLatinSquare } from './latin.ts';

/** Keeps both the generator and a person from a search that never ends. */
const MAX_DECISIONS = 200;

/** A puzzle with few operators is given up on after so many attempts, or so many times size^4. */
const [MAX_ATTEMPTS, EFFORT] = [8000, 10_000_000];

interface Settings {
  size: number;
  difficulty: Difficulty;
  operators: Operator[];
  random: Random;
  solver: Solver;
}

export const growthSizes = { from: 3, to: 12 };

/** `count` Keen IDs, one a line, each with exactly one solution. */
export function generate({ size, seed }: GenerateRequest, given?: KendokuOptions): string {
  checkOption('size', size, { default: 3, min: 3, max: 12 });
  const { count, difficulty, operators: written } = resolveOptions(options, given);
  if (size === 3 && difficulty === 'hard') {
    throw new OptionError(
      'no 3 x 3 puzzle needs more than locking, so none is hard; use size 4 or normal',
    );
  }
  const operators = ARITHMETIC.filter((operator) =>
    [...written].map(operatorSpelled).includes(operator),
  );
  const settings = {
    size,
    difficulty,
    operators,
    random: seededRandom(seed),
    solver: new Solver(),
  };
  return Array.from({ length: count }, () => `${encodeKeen(makePuzzle(settings))}\n`).join('');
}

function makePuzzle(settings: Settings): Puzzle {
  const { size, difficulty, operators } = settings;
  // With all four operators a puzzle always turns up. With fewer there may be none.
  const attempts =
    operators.length === ARITHMETIC.length ? Infinity : Math.min(MAX_ATTEMPTS, EFFORT / size ** 4);
  for (let made = 0; made < attempts; made++) {
    const puzzle = attempt(settings);
    if (puzzle) return puzzle;
  }
  throw new OptionError(
    `found no ${difficulty} ${size} x ${size} puzzle with only ${operators.join(' ')}; try another difficulty or size, or more operators`,
  );
}

function attempt(settings: Settings): Puzzle | null {
  const { size, difficulty, operators, random, solver } = settings;
  const solution = randomLatinSquare(size, random);
  let puzzle = { size, cages: randomCages([...solution.keys()], solution, random, operators) };
  let unsolved = unsolvedPartOf(puzzle, difficulty, solver);
  for (let repairs = 0; unsolved.openCells.length > 0; repairs++) {
    const cell = (): number => random.pick(unsolved.openCells);
    const isStuck = repairs > 4 * size * size;
    if (isStuck && operators.length === ARITHMETIC.length) return null;
    // Fewer operators say less, so givens may have to make up for them.
    const next = isStuck
      ? withGiven(puzzle, cell(), solution, settings)
      : recut(puzzle, cell(), solution, settings);
    const nextUnsolved = unsolvedPartOf(next, difficulty, solver);
    if (isStuck || nextUnsolved.candidates <= unsolved.candidates)
      [puzzle, unsolved] = [next, nextUnsolved];
  }
  return isHardEnough(puzzle, difficulty, solver) && mixesOperators(puzzle, operators)
    ? puzzle
    : null;
}

/** The puzzle with the cages at a cell and one of its neighbours replaced. */
function recut(
  { size, cages }: Puzzle,
  cell: number,
  solution: Solution,
  { random, operators }: Settings,
): Puzzle {
  const neighbour = random.pick(neighbours(cell, size));
  const isHit = ({ cells }: Cage): boolean => cells.includes(cell) || cells.includes(neighbour);
  const freed = cages.filter(isHit).flatMap(({ cells }) => cells);
  const kept = cages.filter((cage) => !isHit(cage));
  return { size, cages: [...kept, ...randomCages(freed, solution, random, operators)] };
}

/** The puzzle with a cell cut out of its cage. */
function withGiven(
  { size, cages }: Puzzle,
  cell: number,
  solution: Solution,
  { random, operators }: Settings,
): Puzzle {
  const own = cages.find(({ cells }) => cells.includes(cell))!;
  const pieces = [[cell], own.cells.filter((other) => other !== cell)];
  const cut = pieces.flatMap((cells) => randomCages(cells, solution, random, operators));
  return { size, cages: [...cages.filter((cage) => cage !== own), ...cut] };
}

/** The cells that the difficulty's reasoning does not settle, and how far it is from doing so. */
function unsolvedPartOf(puzzle: Puzzle, difficulty: Difficulty, solver: Solver): Deduction {
  const deduction = solver.deduce(puzzle, { locking: difficulty !== 'easy' });
  if (difficulty !== 'hard') return deduction;
  const { solutions, isCutShort } = solver.search(puzzle, {
    limit: 2,
    maxDecisions: MAX_DECISIONS,
  });
  if (isCutShort) return deduction;
  const [first, second = first] = solutions;
  const openCells = deduction.openCells.filter((cell) => first![cell] !== second![cell]);
  return { openCells, candidates: 0 };
}

/** Whether the reasoning of the level below falls short. */
function isHardEnough(puzzle: Puzzle, difficulty: Difficulty, solver: Solver): boolean {
  if (difficulty === 'easy') return true;
  return solver.deduce(puzzle, { locking: difficulty === 'hard' }).openCells.length > 0;
}

function mixesOperators({ size, cages }: Puzzle, operators: Operator[]): boolean {
  const used = new Set(
    cages.map(({ operator }) => operator).filter((operator) => operator !== ' '),
  );
  return used.size >= Math.min(size - 1, operators.length);
}
