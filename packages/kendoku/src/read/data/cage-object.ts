// One cage that is written as data, reduced to what a line of a cage list would give.
import { quote } from '@p/io';
import type { WrittenCage } from '../cage-list/cells.ts';
import { type CageParts, cellOf, splitCage } from '../cage-list/parts.ts';
import { operatorAmong } from '../cage-list/signs.ts';
import type { WrittenClue } from '../draft.ts';
import { ambiguous, expected, Refusal } from '../refusal.ts';
import type { Token } from '../tokens.ts';
import { field, fields, refuseOtherKeys } from './keys.ts';
import type { Literal } from './literal.ts';

const A_CAGE = 'a cage is like { "target": 3, "op": "+", "cells": ["a1", "b1"] }';

export function cageOfObject(cage: Literal): WrittenCage {
  const cells = field(cage, 'cells');
  if (!cells) throw new Refusal(cage, `expected a cage with "cells"; ${A_CAGE}`);
  return { ...partsIn(cells), offset: cage.offset, clue: clueOfObject(cage) };
}

/** The cage may also be just its clue, as in `"11+"`. Keys that say the same thing have to agree. */
export function clueOfObject(cage: Literal): WrittenClue {
  const [named, operators] = [fields(cage, 'target'), fields(cage, 'operator')];
  const used = [...named, ...operators, ...fields(cage, 'name')].map(({ value }) => value);
  refuseOtherKeys(cage, [...used, field(cage, 'cells')], A_CAGE);

  // Beside another target, a label with no sign in it is the cage's name.
  const isName = ({ text }: Literal): boolean => named.length > 1 && /^(?!\d+x$)[\w ]*$/.test(text);
  const targets = named.filter(({ key, value }) => key !== 'label' || !isName(value));
  const clues = (cage.kind === 'object' ? targets.map(({ value }) => value) : [cage]).map(partsIn);
  const target = clues[0]?.numbers[0];
  if (!target || clues.some(({ numbers, cells }) => numbers.length > 1 || cells.length > 0))
    throw new Refusal(cage, `expected one number as the "target"; ${A_CAGE}`);
  const other = targets[clues.findIndex(({ numbers }) => numbers[0]?.text !== target.text)];
  if (other)
    throw ambiguous(cage, `whether the target is ${quote(targets[0]!.key)} or ${quote(other.key)}`);

  const signs = [
    ...operators.flatMap(({ value }) => signIn(value)),
    ...clues.flatMap(({ signs }) => signs),
  ];
  const implied = targets.some(({ key }) => key === 'sum') ? '+' : undefined;
  return { text: target.text, offset: target.offset, sign: operatorAmong(signs)?.text ?? implied };
}

function signIn(literal: Literal): Token[] {
  const text = literal.kind === 'string' ? literal.value.trim() : literal.text;
  if (/^(none|null|)$/i.test(text)) return [];
  if (literal.kind !== 'string') throw expected('an operator in quotes, like "+"', literal);
  return [{ text, offset: literal.offset, kind: 'sign', isJoined: false, before: ' ', after: ' ' }];
}

/** All the numbers, cells and signs in a value, in order. */
export function partsIn(literal: Literal): CageParts {
  const { offset } = literal;
  if (literal.kind === 'string') return splitCage({ text: literal.value, offset });
  const parts: CageParts = { offset, numbers: [], cells: [], signs: [] };
  const isWhole = (value?: Literal): value is Literal =>
    value?.kind === 'number' && !value.isNegative;
  const [row, column] = [field(literal, 'row'), field(literal, 'column')];
  if (literal.kind === 'list') {
    for (const { numbers, cells, signs } of literal.items.map(partsIn)) {
      for (const number of numbers) parts.numbers.push(number);
      for (const cell of cells) parts.cells.push(cell);
      for (const sign of signs) parts.signs.push(sign);
    }
  } else if (isWhole(row) && isWhole(column)) {
    refuseOtherKeys(literal, [row, column], 'a cell is like { "row": 0, "col": 1 }');
    parts.cells.push({ ...cellOf(row.text, column.text, literal), isLettered: false });
  } else if (literal.kind === 'number' && !literal.isNegative) parts.numbers.push(literal);
  else if (!/^(null|None)$/.test(literal.text))
    throw new Refusal(literal, 'expected a whole number from 0 up, an operator or a cell');
  return parts;
}
