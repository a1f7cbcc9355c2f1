// The views that help a person along: steps, hint and rating.
import { NO_SOLUTION } from '../answers/index.ts';
import { describeCell } from '../model/clues.ts';
import type { Placement, Puzzle } from '../model/puzzle.ts';
import { ratingOf } from '../reasoning/rating.ts';
import { movesOf, nextHint, type Task } from '../reasoning/reasoner.ts';
import { Solver } from '../solver/solver.ts';
import { whyUnsolvable } from '../answers/typos.ts';

/** Undefined if no solution has these entries. */
export function taskOf(
  puzzle: Puzzle,
  entries: Placement[] = [],
  solver = new Solver(),
): Task | undefined {
  const { count, solutions } = solver.search(puzzle, { limit: 2, givens: entries });
  return solutions[0] && { puzzle, entries, solution: solutions[0], isUnique: count === 1 };
}

export function steps(puzzle: Puzzle): string {
  const task = taskOf(puzzle);
  return task
    ? Array.from(movesOf(task), ({ step }) => step.sentence()).join('\n')
    : unsolvable(puzzle);
}

export function hint(puzzle: Puzzle, entries: Placement[]): string {
  const solver = new Solver();
  const task = taskOf(puzzle, entries, solver);
  if (task)
    return entries.length === puzzle.size ** 2
      ? 'The puzzle is solved.'
      : nextHint(task).join('\n');

  const whole = taskOf(puzzle, [], solver);
  if (!whole) return unsolvable(puzzle);
  const isWrong = (entry: Placement): boolean =>
    whole.solution[entry.cell] !== entry.digit &&
    (whole.isUnique || solver.search(puzzle, { limit: 1, givens: [entry] }).count === 0);
  const wrong = entries
    .filter(isWrong)
    .map(({ cell }) => `The entry at ${describeCell(cell, puzzle.size)} is wrong.`);
  return (
    wrong.join('\n') ||
    'Each entry is in some solution, but no solution has them all. Take one back.'
  );
}

export function rating(task: Task | undefined): string {
  if (!task) return NO_SOLUTION;
  const { difficulty, hardestRule } = ratingOf(task);
  return `${difficulty}: needs ${hardestRule}${task.isUnique ? '' : ', and has several solutions'}`;
}

function unsolvable(puzzle: Puzzle): string {
  return `There is ${NO_SOLUTION}. ${whyUnsolvable(puzzle)}`;
}
