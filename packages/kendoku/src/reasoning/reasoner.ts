// Solves as a person would: always by the simplest rule that gets anywhere.
import { describeCage } from '../model/clues.ts';
import type { Placement, Puzzle, Solution } from '../model/puzzle.ts';
import { cageDigits, locking } from './cage-rules.ts';
import { largerSets, lastDigit, lastPlace, pairs } from './line-rules.ts';
import { Notes } from './notes.ts';
import { type Check, marksWhere, type Rule, type Step, take } from './step.ts';
import { totals } from './totals.ts';
import { cellNames, lineName, placed } from './words.ts';

/** A puzzle with a solution that the steps have to arrive at. */
export interface Task {
  puzzle: Puzzle;
  solution: Solution;
  isUnique: boolean;
  entries: Placement[];
}

export interface Move {
  rule: Rule;
  check: Check;
  step: Step;
}

const EASY_RULES = [lastDigit, lastPlace, cageDigits];
/** The simplest first. */
export const RULES = [...EASY_RULES, locking, pairs, largerSets, totals];

const [MAX_TRIALS, MAX_TRIAL_STEPS] = [40, 60];

/** Every move to the end. A step's sentence is right only until the next move is asked for. */
export function* movesOf(task: Task): Generator<Move, void> {
  const notes = notesOf(task);
  const rules = [...RULES, trialRule(task)];
  while (notes.filled.size < task.solution.length) {
    const move = nextMove(notes, rules)!;
    yield move;
    take(notes, move.step);
  }
}

/** The next placement, after only those steps without which it would not follow. */
export function nextHint(task: Task): string[] {
  let checks: Check[] = [];
  for (const { check, step } of movesOf(task)) {
    checks.push(check);
    if (step.placement) break;
  }
  const start = notesOf(task);
  const replay = (checks: Check[], onStep?: (step: Step) => void): boolean => {
    const notes = start.copy();
    const steps = checks.map((check) => {
      const step = check(notes);
      if (step) onStep?.(step);
      if (step) take(notes, step);
      return step;
    });
    return steps.at(-1) !== undefined;
  };
  for (let at = checks.length - 2; at >= 0; at--) {
    if (replay(checks.toSpliced(at, 1))) checks = checks.toSpliced(at, 1);
  }
  const sentences: string[] = [];
  replay(checks, (step) => sentences.push(step.sentence()));
  return sentences;
}

function notesOf({ puzzle, entries }: Task): Notes {
  const notes = new Notes(puzzle);
  for (const entry of entries) notes.fill(entry);
  return notes;
}

function nextMove(notes: Notes, rules: Rule[]): Move | undefined {
  for (const rule of rules) {
    for (const check of rule.checks(notes)) {
      const step = check(notes);
      if (step) return { rule, check, step };
    }
  }
  return undefined;
}

/** The last resort. It knows the solution, and so tries only digits that are wrong. */
function trialRule({ solution, isUnique }: Task): Rule {
  function* checks(notes: Notes): Generator<Check> {
    const open = [...solution.keys()]
      .filter((cell) => !notes.filled.has(cell))
      .sort((a, b) => notes.marks[a]!.length - notes.marks[b]!.length);
    const wrong = marksWhere(notes, open, (digit, at) => digit !== solution[open[at]!]);
    // Where other solutions exist, a digit that is not this one's may well lead nowhere wrong.
    yield* wrong.slice(0, isUnique ? MAX_TRIALS : 2).map(tryOut);
    const placement = { cell: open[0]!, digit: solution[open[0]!]! };
    const reason = isUnique
      ? 'Trial, too long to show: every other digit there fails, so'
      : 'Trial: the puzzle has several solutions, and in one of them';
    yield (now) => ({ placement, sentence: () => `${reason} ${placed(now, placement)}.` });
  }
  return { name: 'trial', difficulty: 'hard', checks };
}

function tryOut(mark: Placement): Check {
  return (notes) => {
    const trial = notes.copy();
    trial.fill(mark);
    for (let steps = 0; steps < MAX_TRIAL_STEPS; steps++) {
      const deadEnd = deadEndIn(trial);
      if (deadEnd) {
        const cell = cellNames(notes, [mark.cell]);
        const when = steps === 0 ? 'at once' : `after ${steps} easy step${steps === 1 ? '' : 's'}`;
        return {
          eliminated: [mark],
          sentence: () =>
            `Trial: with ${mark.digit} in ${cell}, ${when} ${deadEnd}. So ${cell} cannot be ${mark.digit}.`,
        };
      }
      const move = nextMove(trial, EASY_RULES);
      if (!move) break;
      take(trial, move.step);
    }
    return undefined;
  };
}

function deadEndIn(notes: Notes): string | undefined {
  const { size, cages } = notes.puzzle;
  const empty = notes.marks.findIndex(({ length }) => length === 0);
  if (empty >= 0) return `${cellNames(notes, [empty])} has no digit left`;
  const cage = cages.find((cage) => notes.fillingsOf(cage)?.length === 0);
  if (cage) return `${describeCage(cage, size)} cannot be met`;
  const line = notes.lines.findIndex((cells) => notes.digitsIn(cells).length < size);
  return line < 0 ? undefined : `${lineName(notes, line)} has no place for one of its digits`;
}
