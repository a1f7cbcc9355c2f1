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
import { encodeKeen } from '../keen.ts';
import { type Difficulty, type KendokuOptions, options } from '../options.ts';
import { type Cage, neighbours, type Puzzle, type Solution } from '../puzzle.ts';
import { type Deduction, Solver } from '../solver/solver.ts';
import { randomCages } from './cages.ts';
import { randomLatinSquare } from './latin.ts';

/** Keeps both the generator and a person from a search that never ends. */
const MAX_GUESSES = 200;

export const growthSizes = { from: 3, to: 12 };

/** `count` Keen IDs, one a line, each with exactly one solution. */
export function generate({ size, seed }: GenerateRequest, given?: KendokuOptions): string {
  checkOption('size', size, { default: 3, min: 3, max: 12 });
  const { count, difficulty } = resolveOptions(options, given);
  if (size === 3 && difficulty === 'hard') {
    throw new OptionError('no 3 x 3 puzzle needs a guess, so none is hard; use size 4 or normal');
  }
  const random = seededRandom(seed);
  const solver = new Solver();
  let ids = '';
  for (let made = 0; made < count;) {
    const puzzle = attempt(size, difficulty, solver, random);
    if (!puzzle) continue;
    ids += `${encodeKeen(puzzle)}\n`;
    made++;
  }
  return ids;
}

function attempt(
  size: number,
  difficulty: Difficulty,
  solver: Solver,
  random: Random,
): Puzzle | null {
  const solution = randomLatinSquare(size, random);
  let puzzle = { size, cages: randomCages([...solution.keys()], solution, random) };
  let trouble = troubleIn(puzzle, difficulty, solver);
  for (let repairs = 0; trouble.openCells.length > 0; repairs++) {
    if (repairs > 4 * size * size) return null;
    const next = recut(puzzle, random.pick(trouble.openCells), solution, random);
    const nextTrouble = troubleIn(next, difficulty, solver);
    if (nextTrouble.candidates <= trouble.candidates) [puzzle, trouble] = [next, nextTrouble];
  }
  return isHardEnough(puzzle, difficulty, solver) && mixesOperators(puzzle) ? puzzle : null;
}

/** The puzzle with the cages at a cell and one of its neighbours replaced. */
function recut({ size, cages }: Puzzle, cell: number, solution: Solution, random: Random): Puzzle {
  const neighbour = random.pick(neighbours(cell, size));
  const isHit = ({ cells }: Cage): boolean => cells.includes(cell) || cells.includes(neighbour);
  const freed = cages.filter(isHit).flatMap(({ cells }) => cells);
  const kept = cages.filter((cage) => !isHit(cage));
  return { size, cages: [...kept, ...randomCages(freed, solution, random)] };
}

/** The cells that the difficulty's reasoning does not settle, and how far it is from doing so. */
function troubleIn(puzzle: Puzzle, difficulty: Difficulty, solver: Solver): Deduction {
  const deduction = solver.deduce(puzzle, { locking: difficulty !== 'easy' });
  if (difficulty !== 'hard') return deduction;
  const { solutions, isCutShort } = solver.search(puzzle, { limit: 2, maxGuesses: MAX_GUESSES });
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

function mixesOperators({ size, cages }: Puzzle): boolean {
  const used = new Set(
    cages.map(({ operator }) => operator).filter((operator) => operator !== ' '),
  );
  return used.size >= Math.min(size - 1, 4);
}
