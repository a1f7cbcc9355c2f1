// Why a nested array is no puzzle. Every text format is read into a nested array and judged here,
// with `Terms` to name cages and cells as that format does.
import { InputError, quote } from '@p/io';
import { unsupportedOperator } from './clues.ts';
import {
  MAX_SIZE,
  type NestedArray,
  type Operator,
  OPERATORS,
  type Puzzle,
  sizeLimitMessage,
  toTarget,
} from './puzzle.ts';

export interface Fault {
  /** Integrity is the structure. Validity is how the cages lie. */
  check: 'integrity' | 'validity';
  message: string;
  /** The fault is at `x[cage][entry]`, as far as these are given. */
  cage?: number;
  entry?: number;
}

export interface Terms {
  cageName(cage: number): string;
  cellName(row: number, column: number): string;
  /** The grid's size, where the format states it. */
  size?: number;
}

export const ARRAY_TERMS: Terms = {
  cageName: (cage) => `cage ${cage + 1}`,
  cellName: (row, column) => `[${row}, ${column}]`,
};

const MAX_FAULTS = 100;

const CELL_COUNTS: Record<Operator, [fewest: number, most: number]> = {
  '+': [1, Infinity],
  '*': [1, Infinity],
  '-': [2, Infinity],
  '/': [2, Infinity],
  ' ': [1, 1],
  '?': [1, Infinity],
};

/** Whether `x` is a list of cages, each a clue and as many cells as its operator allows. */
export function checkIntegrity(x: unknown): boolean {
  return findFaults(x)[0]?.check !== 'integrity';
}

/** Whether, besides, the cages cover exactly one square and do not overlap. */
export function checkValidity(x: unknown): boolean {
  return findFaults(x).length === 0;
}

/** The reasons why the checks fail, up to 100. Validity is judged only once integrity holds. */
export function findFaults(x: unknown, terms: Terms = ARRAY_TERMS): Fault[] {
  try {
    const faults = firstFew(integrityFaults(x, terms), 'integrity');
    if (faults.length > 0) return faults;
    return firstFew(validityFaults(x as NestedArray, terms), 'validity');
  } catch {
    // A getter or a proxy can throw, and the checks promise not to.
    return [{ check: 'integrity', message: 'the value cannot be read' }];
  }
}

/** The solver's form of a nested array that has no faults. */
export function toPuzzle(x: NestedArray): Puzzle {
  const size = Math.sqrt(cellCount(x));
  if (size > MAX_SIZE) throw new InputError(sizeLimitMessage(size));
  const cages = x.map(([[target, operator], ...cells]) => ({
    target: toTarget(BigInt(target)),
    operator: operatorOf(operator)!,
    cells: cells.map(([row, column]) => row * size + column),
  }));
  return { size, cages };
}

/** The size that cells most likely belong to, even if a few are missing, repeated or far astray. */
export function likelySize(cells: number, sizeThatHoldsAll: number): number {
  const byCount = Math.sqrt(cells);
  const trustCount = Number.isInteger(byCount) || sizeThatHoldsAll > 2 * byCount + 1;
  return trustCount ? Math.round(byCount) : sizeThatHoldsAll;
}

type Finding = Omit<Fault, 'check'>;

function firstFew(findings: Iterable<Finding>, check: Fault['check']): Fault[] {
  const faults: Fault[] = [];
  for (const finding of findings) if (faults.push({ check, ...finding }) === MAX_FAULTS) break;
  return faults;
}

function* integrityFaults(x: unknown, terms: Terms): Generator<Finding> {
  if (!isList(x) || x.length === 0) {
    yield { message: 'expected a list of at least one cage' };
    return;
  }
  for (const [cage, entries] of x.entries()) {
    const fault = (problem: string, entry?: number): Finding => ({
      message: `${terms.cageName(cage)}: ${problem}`,
      cage,
      entry,
    });
    if (!isList(entries) || entries.length < 2) {
      yield fault('expected a clue and at least one cell');
      continue;
    }
    for (const [entry, pair] of entries.entries()) {
      const problem = entry === 0 ? clueProblem(pair, entries.length - 1) : cellProblem(pair);
      if (problem) yield fault(problem, entry);
    }
  }
}

export function clueProblem(clue: unknown, cells: number): string | false {
  if (!isList(clue) || clue.length !== 2) return 'expected a clue: a target and an operator';
  const [target, written] = clue;
  const isWhole = typeof target === 'bigint' || Number.isInteger(target);
  if (!isWhole || (target as number) < 0) return 'expected a whole number from 0 up as the target';
  if (typeof target === 'number' && !Number.isSafeInteger(target)) {
    return 'the target is past 2^53 and may have been rounded; give it as a bigint';
  }
  const operator = operatorOf(written);
  if (!operator) {
    const shown = typeof written === 'number' || typeof written === 'string' ? written : '';
    return (
      unsupportedOperator(String(shown)) ??
      `unknown operator ${quote(String(shown))}; expected one of + - * / ? or a space`
    );
  }
  const [fewest, most] = CELL_COUNTS[operator];
  if (cells > most) return `a given has one cell, not ${cells}`;
  return cells < fewest && `"${operator}" needs at least two cells`;
}

function cellProblem(cell: unknown): string | false {
  const isIndex = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
  const isCell = isList(cell) && cell.length === 2 && isIndex(cell[0]) && isIndex(cell[1]);
  return !isCell && 'expected a cell: a row and a column, each a whole number from 0 up';
}

function* validityFaults(x: NestedArray, terms: Terms): Generator<Finding> {
  let furthest = 0;
  for (const [, ...cells] of x) for (const cell of cells) furthest = Math.max(furthest, ...cell);
  const size = terms.size ?? likelySize(cellCount(x), furthest + 1);
  const isFromOne = terms === ARRAY_TERMS && !x.some(([, ...cells]) => cells.flat().includes(0));
  const outside = `is outside the ${size} x ${size} grid${isFromOne ? '; the first cell is [0, 0], not [1, 1]' : ''}`;
  const owners = new Map<number, number>();
  for (const [cage, [, ...cells]] of x.entries()) {
    for (const [index, [row, column]] of cells.entries()) {
      const fault = (problem: string): Finding => ({
        message: `cell ${terms.cellName(row, column)} ${problem}`,
        cage,
        entry: index + 1,
      });
      const owner = owners.get(row * size + column);
      if (row >= size || column >= size) yield fault(outside);
      else if (owner === undefined) owners.set(row * size + column, cage);
      else if (owner === cage) yield fault(`is twice in ${terms.cageName(cage)}`);
      else yield fault(`is in two cages: ${terms.cageName(owner)} and ${terms.cageName(cage)}`);
    }
  }
  for (let cell = 0; cell < size * size; cell++) {
    if (owners.has(cell)) continue;
    const name = terms.cellName(Math.floor(cell / size), cell % size);
    yield { message: `cell ${name} of the ${size} x ${size} grid is in no cage` };
  }
}

function operatorOf(written: unknown): Operator | undefined {
  return OPERATORS.find((operator) => operator === written || operator.charCodeAt(0) === written);
}

function cellCount(x: NestedArray): number {
  return x.reduce((count, cage) => count + cage.length - 1, 0);
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}
