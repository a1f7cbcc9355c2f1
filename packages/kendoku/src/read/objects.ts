// Cages as objects with the usual key names, or as lists in an order of their own. Either is reduced
// to what a line of a cage list would give, so that the cells are settled in the same way.
import { inputErrorAt, quote } from '@p/io';
import { layoutsOf, type NamedTokens } from './cage-list.ts';
import { draftOfBestFit, type WrittenCage } from './cells.ts';
import type { Draft, Source } from './draft.ts';
import type { Literal } from './literal.ts';
import { type CageTokens, tokensOf } from './tokens.ts';

const KEYS = {
  cages: /^(cages?|groups|regions|blocks|constraints|cagelist|areas|boxes|clues)$/,
  size: /^((grid|board|puzzle)?size|n|width|dim|dimensions?|order)$/,
  target: /^(target|targetvalue|value|val|result|total|goal|sum|number|answer|clue|label|t)$/,
  operator: /^(op|oper|operator|operation|operand|type|sign|symbol|o)$/,
  cells:
    /^(cells?|coords|coordinates|positions|locations|squares|indices|indexes|points|tiles|members)$/,
  row: /^(row|r|y|i)$/,
  column: /^(column|col|c|x|j)$/,
  digits: /^(digits|values|numbers|min|minvalue|start|startsat)$/,
};

function field(literal: Literal, name: keyof typeof KEYS): Literal | undefined {
  if (literal.kind !== 'object') return undefined;
  // The pattern's first names are the surest.
  const rank = (key: string): number => KEYS[name].source.indexOf(key.slice(0, 4));
  return [...literal.fields]
    .map(([key, value]) => [key.toLowerCase().replace(/[\W_]/g, ''), value] as const)
    .filter(([key]) => KEYS[name].test(key))
    .sort(([a], [b]) => rank(a) - rank(b))[0]?.[1];
}

/** An object with cells, or a list that holds its operator beside its cells. */
export function isCage(literal: Literal): boolean {
  if (literal.kind === 'object') return !field(literal, 'cages') && !!field(literal, 'cells');
  return (
    literal.kind === 'list' &&
    !isClue(literal) &&
    literal.items.some(({ kind }) => kind === 'string')
  );
}

/** `[[3, "+"], [0, 0], [0, 1]]`, as in a nested array. */
export function isNestedCage(literal: Literal): boolean {
  return literal.kind === 'list' && literal.items.length > 1 && isClue(literal.items[0]!);
}

function isClue(literal: Literal): boolean {
  return (
    literal.kind === 'list' &&
    literal.items.length <= 2 &&
    literal.items.every(({ kind }) => kind !== 'list' && kind !== 'object')
  );
}

/** The puzzles of a value that is a list of them, or an object around them. */
export function puzzlesIn(literal: Literal): Literal[] | undefined {
  if (literal.kind === 'object') {
    const inner = [...literal.fields.values()].filter(holdsPuzzles);
    return field(literal, 'cages') || inner.length === 0 ? undefined : inner;
  }
  return literal.kind === 'list' && literal.items.some(holdsPuzzles) ? literal.items : undefined;
}

function holdsPuzzles(literal: Literal): boolean {
  if (literal.kind === 'object') return !!field(literal, 'cages') || !!puzzlesIn(literal);
  if (literal.kind !== 'list') return false;
  return (
    !isCage(literal) &&
    literal.items.some((item) => isCage(item) || isNestedCage(item) || holdsPuzzles(item))
  );
}

export function draftOfObject(source: Source, puzzle: Literal): Draft {
  const [cages, size, digits] = (['cages', 'size', 'digits'] as const).map((name) =>
    field(puzzle, name),
  );
  const list =
    cages?.kind === 'list'
      ? cages.items
      : cages?.kind === 'object'
        ? [...cages.fields.values()]
        : [];
  if (list.length === 0)
    throw inputErrorAt(source.text, puzzle.start, 'expected an object with a list of "cages"');
  const least = digits?.kind === 'list' ? digits.items[0] : digits;
  if (least?.kind === 'number' && least.digits === '0') {
    throw inputErrorAt(source.text, least.start, 'puzzles with digits from 0 are not supported');
  }
  return draftOfCages(source, list, size?.kind === 'number' ? Number(size.digits) : undefined);
}

export function draftOfCages(source: Source, cages: Literal[], size?: number): Draft {
  const { text } = source;
  const named = <T>(cage: T, at: number): T & { name: string } => ({
    ...cage,
    name: `cage ${at + 1}`,
  });
  if (cages.every(({ kind }) => kind === 'object')) {
    return draftOfBestFit(source, [
      { cages: cages.map((cage) => cageOfObject(text, cage)).map(named), size, oddness: 0 },
    ]);
  }
  const tokens: NamedTokens[] = cages.map((cage) => tokensIn(text, cage)).map(named);
  return draftOfBestFit(source, layoutsOf(text, tokens, size ? [size] : []));
}

function cageOfObject(text: string, cage: Literal): Omit<WrittenCage, 'name'> {
  const [target, operator, cells] = (['target', 'operator', 'cells'] as const).map((name) =>
    field(cage, name),
  );
  const clue = target && tokensIn(text, target);
  if (clue?.numbers.length !== 1 || !cells) {
    throw inputErrorAt(text, cage.start, 'expected a cage with a "target", an "op" and "cells"');
  }
  if (operator && operator.kind !== 'string' && operator.kind !== 'other') {
    throw inputErrorAt(
      text,
      operator.start,
      `expected an operator in quotes, found ${quote(text.slice(operator.start, operator.end))}`,
    );
  }
  const sign =
    (operator?.kind === 'string' && operator.value.trim().replace(/^none$/i, '')) ||
    clue.operator?.sign;
  return { ...tokensIn(text, cells), offset: cage.start, clue: { ...clue.numbers[0]!, sign } };
}

/** All the numbers, cells and signs in a value, in order. */
function tokensIn(text: string, literal: Literal): CageTokens {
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
