// Puzzles whose cages are objects with the usual key names, or lists in an order of their own. Their
// cells are settled in the same way as those of a cage list.
import { inputErrorAt } from '@p/io';
import { layoutsOf, type NamedTokens } from '../cage-list/index.ts';
import { cageOfObject, clueOfObject, tokensIn } from './cage-object.ts';
import { draftOfBestFit } from '../cage-list/cells.ts';
import { operatorAmong } from '../cage-list/signs.ts';
import type { Draft, Source } from '../draft.ts';
import { field, fields, refuseOtherKeys, valuesOf } from './keys.ts';
import { byLabel } from '../label-grid/pairing.ts';
import type { Literal } from './literal.ts';
import type { NamedCell } from '../cage-list/tokens.ts';

const ONLY_CAGES =
  'a puzzle is like { "size": 1, "cages": [{ "target": 1, "op": "+", "cells": ["a1"] }] }. If it has given digits, make each a cage of one cell';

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
    const inner = valuesOf(literal).filter(holdsPuzzles);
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
  const { text } = source;
  // Cages that are kept under their names need no key around them.
  const cages = field(puzzle, 'cages') ?? (valuesOf(puzzle).every(isCage) ? puzzle : undefined);
  const list = valuesOf(cages);
  if (!cages || list.length === 0)
    throw inputErrorAt(text, puzzle.start, 'expected an object with a list of "cages"');
  if (cages === puzzle) return draftOfCages(source, list);

  const hasCells = list.some((cage) => field(cage, 'cells') ?? cage.kind === 'list');
  const [digits, grid] = [field(puzzle, 'digits'), hasCells ? undefined : field(puzzle, 'grid')];
  const sizes = fields(puzzle, 'size').map(([, value]) => value);
  const written = (value: Literal): string[] =>
    text.slice(value.start, value.end).match(/\d+/g) ?? [];
  const size = sizes.flatMap(written)[0];
  const agreeing = sizes.filter((value) => written(value).every((one) => one === size));
  refuseOtherKeys(text, puzzle, [cages, digits, grid, ...agreeing], ONLY_CAGES);
  if (digits && written(digits).some((digit, at) => Number(digit) !== at + 1))
    throw inputErrorAt(
      text,
      digits.start,
      'only the digits from 1 up are supported, not digits from 0 or others',
    );
  if (grid) return draftOfLabelled(source, grid, cages);
  return draftOfCages(source, list, size === undefined ? undefined : Number(size));
}

/** A label in each cell of `grid`. A cage has its label as its key or its name, or else comes in their order. */
function draftOfLabelled(source: Source, grid: Literal, cages: Literal): Draft {
  const { text } = source;
  const written = ({ start, end }: Literal): string => text.slice(start, end);
  const cellsOf = new Map<string, NamedCell[]>();
  valuesOf(grid).forEach((line, row) => {
    const labels = line.kind === 'string' ? [...line.value] : valuesOf(line).map(written);
    labels.forEach((label, column) => {
      if (!cellsOf.has(label)) cellsOf.set(label, []);
      cellsOf.get(label)!.push({ row, column, offset: line.start });
    });
  });
  const inOrder = [...cellsOf.keys()].sort(byLabel);
  const keys = cages.kind === 'object' ? [...cages.fields.keys()] : [];
  const found = valuesOf(cages).map((cage, at) => {
    const names = fields(cage, 'name').map(([, value]) => value);
    const name = names.find((value) => cellsOf.has(written(value))) ?? names[0];
    const label = keys[at] ?? (name ? written(name) : inOrder[at]) ?? '';
    const cells = cellsOf.get(label);
    if (!cells)
      throw inputErrorAt(text, cage.start, 'this cage has no label of its own in the grid');
    cellsOf.delete(label);
    return {
      name: `cage ${at + 1}`,
      offset: cage.start,
      clue: clueOfObject(text, cage),
      numbers: [],
      cells,
    };
  });
  return draftOfBestFit(source, [{ cages: found, size: valuesOf(grid).length, oddness: 0 }]);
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
  const tokens: NamedTokens[] = cages
    .map((cage) => tokensIn(text, cage))
    .map((cage) => ({ ...cage, operator: operatorAmong(text, cage.signs) }))
    .map(named);
  return draftOfBestFit(source, layoutsOf(text, tokens, size ? [size] : []));
}
