import { type Cage, type Operator, rowAndColumn } from './puzzle.ts';

const SPELLINGS: Partial<Record<Operator, string>> = {
  '*': 'xX×∗·✕',
  '/': '÷:∕',
  '-': '−–—‐‑',
};

const PRINTED: Partial<Record<Operator, string>> = { '*': '×', '/': '÷', '-': '−', ' ': '' };

/** The operator that people mean by `written`. Anything unknown comes back as it is. */
export function operatorSpelled(written: string): string {
  const match = Object.entries(SPELLINGS).find(([, others]) => [...others].includes(written));
  return match?.[0] ?? written;
}

/** A clue as it is printed in a puzzle, such as `20×`. */
export function clueText({ target, operator }: Pick<Cage, 'target' | 'operator'>): string {
  return `${target}${PRINTED[operator] ?? operator}`;
}

/** A cage as a message names it: by its clue and its first cell, counted from 1. */
export function describeCage(cage: Cage, size: number): string {
  const [row, column] = rowAndColumn(cage.cells[0]!, size);
  return `the cage ${clueText(cage)} at row ${row + 1}, column ${column + 1}`;
}
