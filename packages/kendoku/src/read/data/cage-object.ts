// One cage that is written as data, reduced to what a line of a cage list would give.
import { inputErrorAt, quote } from '@p/io';
import type { WrittenCage } from '../cage-list/cells.ts';
import { operatorAmong } from '../cage-list/signs.ts';
import { type CageTokens, tokensOf } from '../cage-list/tokens.ts';
import type { WrittenClue } from '../draft.ts';
import type { Piece } from '../lines.ts';
import { field, fields, refuseOtherKeys } from './keys.ts';
import type { Literal } from './literal.ts';

const A_CAGE = 'a cage is like { "target": 3, "op": "+", "cells": ["a1", "b1"] }';

export function cageOfObject(text: string, cage: Literal): Omit<WrittenCage, 'name'> {
  const cells = field(cage, 'cells');
  if (!cells) throw inputErrorAt(text, cage.start, `expected a cage with "cells"; ${A_CAGE}`);
  return { ...tokensIn(text, cells), offset: cage.start, clue: clueOfObject(text, cage) };
}

/** The cage may also be just its clue, as in `"11+"`. Keys that say the same thing have to agree. */
export function clueOfObject(text: string, cage: Literal): WrittenClue {
  const [named, operators] = [fields(cage, 'target'), fields(cage, 'operator')];
  const used = [...named, ...operators, ...fields(cage, 'name')].map(([, value]) => value);
  refuseOtherKeys(text, cage, [...used, field(cage, 'cells')], A_CAGE);

  // Beside another target, a label with no sign in it is the cage's name.
  const isName = ([key, { start, end }]: [string, Literal]): boolean =>
    key === 'label' && named.length > 1 && /^(?!\d+x$)[\w ]*$/.test(text.slice(start, end));
  const targets = named.filter((entry) => !isName(entry));
  const clues = (cage.kind === 'object' ? targets.map(([, value]) => value) : [cage]).map((value) =>
    tokensIn(text, value),
  );
  const [target] = clues[0]?.numbers ?? [];
  if (!target || clues.some(({ numbers, cells }) => numbers.length > 1 || cells.length > 0))
    throw inputErrorAt(text, cage.start, `expected one number as the "target"; ${A_CAGE}`);
  const other = clues.findIndex(({ numbers }) => numbers[0]?.digits !== target.digits);
  if (other > 0) {
    const keys = `${quote(targets[0]![0])} or ${quote(targets[other]![0])}`;
    throw inputErrorAt(text, cage.start, `it is ambiguous whether the target is ${keys}`);
  }

  const signs = operators.flatMap(([, value]) => signIn(text, value));
  const sign = operatorAmong(text, [...signs, ...clues.flatMap((clue) => clue.signs)])?.text;
  return { ...target, sign: sign ?? (targets.some(([key]) => key === 'sum') ? '+' : undefined) };
}

function signIn(text: string, value: Literal): Piece[] {
  const written = value.kind === 'string' ? value.value.trim() : text.slice(value.start, value.end);
  if (/^(none|null|)$/i.test(written)) return [];
  if (value.kind === 'string') return [{ text: written, offset: value.start }];
  throw inputErrorAt(
    text,
    value.start,
    `expected an operator in quotes, like "+", found ${quote(written)}`,
  );
}

/** All the numbers, cells and signs in a value, in order. */
export function tokensIn(text: string, literal: Literal): CageTokens {
  const offset = literal.start;
  const empty: CageTokens = { offset, numbers: [], cells: [], signs: [] };
  if (literal.kind === 'string')
    return tokensOf(text, {
      text: /\d/.test(literal.value) ? text.slice(offset, literal.end) : literal.value,
      offset,
    });
  if (literal.kind === 'number' && !literal.isNegative)
    return { ...empty, numbers: [{ digits: literal.digits, offset }] };
  if (literal.kind === 'list') {
    const parts = literal.items.map((item) => tokensIn(text, item));
    return {
      offset,
      signs: parts.flatMap(({ signs }) => signs),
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
    refuseOtherKeys(text, literal, [row, column], 'a cell is like { "row": 0, "col": 1 }');
    return {
      ...empty,
      cells: [{ row: Number(row.digits), column: Number(column.digits), offset }],
    };
  }
  if (/^(null|None)$/.test(text.slice(offset, literal.end))) return empty;
  throw inputErrorAt(text, offset, 'expected a whole number from 0 up, an operator or a cell');
}
