import type { Difficulty } from '../options.ts';
import { movesOf, RULES, type Task } from './reasoner.ts';

export interface Rating {
  difficulty: Difficulty;
  hardestRule: string;
}

export function ratingOf(task: Task): Rating {
  let hardest = RULES[0]!;
  for (const { rule } of movesOf(task)) {
    // Nothing is harder than trial, so the rest need not be solved.
    if (!RULES.includes(rule)) return { difficulty: rule.difficulty, hardestRule: rule.name };
    if (RULES.indexOf(rule) > RULES.indexOf(hardest)) hardest = rule;
  }
  return { difficulty: hardest.difficulty, hardestRule: hardest.name };
}
