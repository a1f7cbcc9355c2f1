import type { Cage, Operator } from './puzzle.ts';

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
