// One cage that is written as data, reduced to what a line of a cage list would give.
import { inputErrorAt, quote } from '@p/io';
import type { WrittenCage } from './cells.ts';
import type { WrittenClue } from './draft.ts';
import { field } from './fields.ts';
import type { Literal } from './literal.ts';
import { type CageTokens, tokensOf } from './tokens.ts';

const EXPECTED_A_CAGE = 'expected a cage with a "target", an "op" and "cells"';

export function cageOfObject(text: string, cage: Literal): Omit<WrittenCage, 'name'> {
  const cells = field(cage, 'cells');
  if (!cells) throw inputErrorAt(text, cage.start, EXPECTED_A_CAGE);
  return { ...tokensIn(text, cells), offset: cage.start, clue: clueOfObject(text, cage) };
}

/** The cage may also be just its clue, as in `"11+"`. */
export function clueOfObject(text: string, cage: Literal): WrittenClue {
  const target = cage.kind === 'object' ? field(cage, 'target') : cage;
  const operator = field(cage, 'operator');
  const clue = target && tokensIn(text, target);
  if (clue?.numbers.length !== 1) throw inputErrorAt(text, cage.start, EXPECTED_A_CAGE);
  if (operator && operator.kind !== 'string' && operator.kind !== 'other') {
    throw inputErrorAt(
      text,
      operator.start,
      `expected an operator in quotes, found ${quote(text.slice(operator.start, operator.end))}`,
    );
  }
  const sign =
    (operator?.kind === 'string' && operator.value.trim().replace(/^none$/i, '')) ||
    (clue.operator?.sign ?? (field(cage, 'sum') && '+'));
  return { ...clue.numbers[0]!, sign };
}

/** All the numbers, cells and signs in a value, in order. */
export function tokensIn(text: string, literal: Literal): CageTokens {
  const offset = literal.start;
  const empty: CageTokens = { offset, numbers: [], cells: [] };
  if (literal.kind === 'string')
    return tokensOf(text, {
      text: /\d/.test(literal.value) ? text.slice(offset, literal.end) : literal.value,
      offset,
    });
  if (literal.kind === 'number' && !literal.isNegative)
    return { ...empty, numbers: [{ digits: literal.digits, offset }] };
  if (literal.kind === 'list') {
    const parts = literal.items.map((item) => tokensIn(text, item));
    const operator = parts.find((part) => part.operator)?.operator;
    return {
      offset,
      operator,
      numbers: parts.flatMap(({ numbers }) => numbers),
      cells: parts.flatMap(({ cells }) => cells),
    };
  }
  const [row, column] = [field(literal, 'row'), field(literal, 'column')];
  if (
    row?.kind === 'number' &&
    column?.kind === 'number' &&
    !row.isNegative &&
    !column.isNegative
  ) {
    return {
      ...empty,
      cells: [{ row: Number(row.digits), column: Number(column.digits), offset }],
    };
  }
  if (/^(null|None)$/.test(text.slice(offset, literal.end))) return empty;
  throw inputErrorAt(text, offset, 'expected a whole number from 0 up, an operator or a cell');
}
