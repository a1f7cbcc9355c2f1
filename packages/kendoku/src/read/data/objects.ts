// Puzzles whose cages are objects with the usual key names, or lists in an order of their own. Their
// cells are settled in the same way as those of a cage list.
import type { Layout } from '../cage-list/cells.ts';
import { layoutsOf } from '../cage-list/index.ts';
import type { NamedCell } from '../cage-list/parts.ts';
import { operatorAmong } from '../cage-list/signs.ts';
import { orderAmong } from '../label-grid/pairing.ts';
import { Refusal } from '../refusal.ts';
import { cageOfObject, clueOfObject, partsIn } from './cage-object.ts';
import { field, fields, refuseOtherKeys, valuesOf } from './keys.ts';
import type { Literal } from './literal.ts';

const ONLY_CAGES =
  'a puzzle is like { "size": 1, "cages": [{ "target": 1, "op": "+", "cells": ["a1"] }] }. If it has given digits, make each a cage of one cell';

/** An object with cells, or a list that holds its operator beside its cells. */
export function isCage(literal: Literal): boolean {
  if (literal.kind === 'object') return !field(literal, 'cages') && !!field(literal, 'cells');
  return !isClue(literal) && valuesOf(literal).some(({ kind }) => kind === 'string');
}

/** `[[3, "+"], [0, 0], [0, 1]]`, as in a nested array. */
export function isNestedCage(literal: Literal): boolean {
  return literal.kind === 'list' && literal.items.length > 1 && isClue(literal.items[0]!);
}

function isClue(literal: Literal): boolean {
  const isPlain = ({ kind }: Literal): boolean => kind !== 'list' && kind !== 'object';
  return literal.kind === 'list' && literal.items.length <= 2 && literal.items.every(isPlain);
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
  const isOrHoldsCage = (item: Literal): boolean =>
    isCage(item) || isNestedCage(item) || holdsPuzzles(item);
  return !isCage(literal) && valuesOf(literal).some(isOrHoldsCage);
}

export function layoutsOfObject(puzzle: Literal): Layout[] {
  // Cages that are kept under their names need no key around them.
  const cages = field(puzzle, 'cages') ?? (valuesOf(puzzle).every(isCage) ? puzzle : undefined);
  const list = valuesOf(cages);
  if (!cages || !list[0]) throw new Refusal(puzzle, 'expected an object with a list of "cages"');
  if (cages === puzzle) return layoutsOfCages(list);

  const hasCells = list.some((cage) => field(cage, 'cells') ?? cage.kind === 'list');
  const [digits, grid] = [field(puzzle, 'digits'), hasCells ? undefined : field(puzzle, 'grid')];
  const sizes = fields(puzzle, 'size').map(({ value }) => value);
  const numbersIn = ({ text }: Literal): number[] => (text.match(/\d+/g) ?? []).map(Number);
  const [size] = sizes.flatMap(numbersIn);
  const agreeing = sizes.filter((value) => numbersIn(value).every((one) => one === size));
  refuseOtherKeys(puzzle, [cages, digits, grid, ...agreeing], ONLY_CAGES);
  if (digits && numbersIn(digits).some((digit, at) => digit !== at + 1))
    throw new Refusal(digits, 'only the digits from 1 up are supported, not digits from 0');
  return grid ? [layoutOfLabelled(grid, cages)] : layoutsOfCages(list, size);
}

/** A label in each cell of `grid`. A cage has its label as its key or its name, or else comes in their order. */
function layoutOfLabelled(grid: Literal, cages: Literal): Layout {
  const cellsOf = new Map<string, NamedCell[]>();
  valuesOf(grid).forEach((line, first) => {
    const labels =
      line.kind === 'string' ? [...line.value] : valuesOf(line).map(({ text }) => text);
    labels.forEach((label, second) => {
      if (!cellsOf.has(label)) cellsOf.set(label, []);
      cellsOf.get(label)!.push({ first, second, offset: line.offset, isLettered: false });
    });
  });
  const inOrder = [...cellsOf.keys()].sort(orderAmong([...cellsOf.keys()]));
  const keys = cages.kind === 'object' ? [...cages.fields.keys()] : [];
  const written = valuesOf(cages).map((cage, at) => {
    const names = fields(cage, 'name').map(({ value }) => value.text);
    const label = keys[at] ?? names.find((name) => cellsOf.has(name)) ?? names[0] ?? inOrder[at]!;
    const cells = cellsOf.get(label);
    if (!cells) throw new Refusal(cage, 'this cage has no label of its own in the grid');
    cellsOf.delete(label);
    return { offset: cage.offset, clue: clueOfObject(cage), numbers: [], cells };
  });
  return { cages: written, size: valuesOf(grid).length };
}

export function layoutsOfCages(cages: Literal[], size?: number): Layout[] {
  if (cages.every(({ kind }) => kind === 'object'))
    return [{ cages: cages.map(cageOfObject), size }];
  const signed = cages.map(partsIn).map((one) => ({ ...one, operator: operatorAmong(one.signs) }));
  return layoutsOf(signed, size ? [size] : []);
}
