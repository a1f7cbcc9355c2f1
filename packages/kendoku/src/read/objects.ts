// Puzzles whose cages are objects with the usual key names, or lists in an order of their own. Their
// cells are settled in the same way as those of a cage list.
import { inputErrorAt } from '@p/io';
import { layoutsOf, type NamedTokens } from './cage-list.ts';
import { cageOfObject, clueOfObject, tokensIn } from './cage-object.ts';
import { draftOfBestFit } from './cells.ts';
import type { Draft, Source } from './draft.ts';
import { field, valuesOf } from './fields.ts';
import { byLabel } from './label-cages.ts';
import type { Literal } from './literal.ts';
import type { NamedCell } from './tokens.ts';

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
  const [size, digits, grid, givens] = (['size', 'digits', 'grid', 'givens'] as const).map((name) =>
    field(puzzle, name),
  );
  // Cages that are kept under their names need no key around them.
  const cages = field(puzzle, 'cages') ?? (valuesOf(puzzle).every(isCage) ? puzzle : undefined);
  const list = valuesOf(cages);
  if (!cages || list.length === 0)
    throw inputErrorAt(source.text, puzzle.start, 'expected an object with a list of "cages"');
  const least = digits?.kind === 'list' ? digits.items[0] : digits;
  if (least?.kind === 'number' && least.digits === '0') {
    throw inputErrorAt(source.text, least.start, 'puzzles with digits from 0 are not supported');
  }
  if (givens && /[1-9]/.test(source.text.slice(givens.start, givens.end))) {
    const message =
      'digits given apart from the cages are not supported; make each a cage of one cell';
    throw inputErrorAt(source.text, givens.start, message);
  }
  if (grid && !list.some((cage) => field(cage, 'cells') ?? cage.kind === 'list'))
    return draftOfLabelled(source, grid, cages);
  return draftOfCages(source, list, size?.kind === 'number' ? Number(size.digits) : undefined);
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
    const name = field(cage, 'name');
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
  const tokens: NamedTokens[] = cages.map((cage) => tokensIn(text, cage)).map(named);
  return draftOfBestFit(source, layoutsOf(text, tokens, size ? [size] : []));
}
