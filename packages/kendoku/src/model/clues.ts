import { quote } from '@p/io';
import { type Cage, type Operator, OPERATORS, rowAndColumn } from './puzzle.ts';

/** In lower case. The single letters are Keen's. */
const SPELLINGS: Record<Operator, { signs: string; words: string }> = {
  '+': { signs: '+＋', words: 'addition|add|plus|sum|a' },
  '*': { signs: '*x×∗·✕', words: 'multiplication|multiply|mult|mul|times|product|prod|m' },
  '-': { signs: '-−–—‐‑', words: 'subtraction|subtract|sub|minus|difference|diff|s' },
  '/': { signs: '/÷:∕', words: 'division|divide|div|quotient|ratio|d' },
  ' ': {
    signs: ' =!.',
    words: 'constant|const|given|equals|equal|eq|single|fixed|identity|freebie|nop',
  },
  '?': { signs: '?', words: 'hidden|unknown|any' },
};

const UNSUPPORTED = new Map([
  ...['%', 'modulo', 'modulus', 'mod'].map((spelling) => [spelling, 'modulo'] as const),
  ...['^', '**', 'power', 'pow', 'exponent', 'exp'].map(
    (spelling) => [spelling, 'a power'] as const,
  ),
]);

const PRINTED: Record<Operator, string> = {
  '+': '+',
  '*': '×',
  '/': '÷',
  '-': '−',
  ' ': '',
  '?': '?',
};

const OPERATOR_BY_SPELLING = new Map(
  OPERATORS.flatMap((operator) => {
    const { signs, words } = SPELLINGS[operator];
    return [...signs, ...words.split('|')].map((spelling) => [spelling, operator]);
  }),
);

/** The operator that people mean by `written`. Anything unknown comes back as it is. */
export function operatorSpelled(written: string): string {
  return OPERATOR_BY_SPELLING.get(written.toLowerCase()) ?? written;
}

export function isOperatorWord(word: string): boolean {
  return operatorSpelled(word) !== word || unsupportedOperator(word) !== undefined;
}

/** Why an operator of some other kind of calcudoku cannot be used, if `written` is one. */
export function unsupportedOperator(written: string): string | undefined {
  const name = UNSUPPORTED.get(written.toLowerCase());
  return name && `${quote(written)} is ${name}, which is not supported`;
}

/** A clue as it is printed in a puzzle, such as `20×`. */
export function clueText({ target, operator }: Pick<Cage, 'target' | 'operator'>): string {
  return `${target}${PRINTED[operator]}`;
}

/** A cage as a message names it: by its clue and its first cell. */
export function describeCage(cage: Cage, size: number): string {
  return `the cage ${clueText(cage)} at ${describeCell(Math.min(...cage.cells), size)}`;
}

/** Counted from 1. */
export function describeCell(cell: number, size: number): string {
  const [row, column] = rowAndColumn(cell, size);
  return `row ${row + 1}, column ${column + 1}`;
}
