/** A digit is one bit of a 32-bit integer, and 30 keeps clear of the sign. */
export const MAX_SIZE = 30;

export const ARITHMETIC = ['+', '*', '-', '/'] as const;

/**
 * A space is a given, and `?` is hidden: any of the others. Whatever depends on the operator is a
 * `Record` over all of them, so that a new one does not compile until it is handled everywhere.
 */
export const OPERATORS = [...ARITHMETIC, ' ', '?'] as const;
export type Operator = (typeof OPERATORS)[number];

/** A bigint only past 2^53. */
export type Target = number | bigint;

export interface Cage {
  target: Target;
  operator: Operator;
  /** Each is row * size + column. */
  cells: number[];
}

/** Cages that cover a square exactly. */
export interface Puzzle {
  size: number;
  cages: Cage[];
}

/** The public form: each cage is `[[target, operator], [row, column], ...]`. */
export type NestedArray = [clue: [Target, Operator | number], ...cells: [number, number][]][];

/** Digits from 1, in reading order. */
export type Solution = number[];

export interface Placement {
  cell: number;
  digit: number;
}

export function toTarget(value: bigint): Target {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function rowAndColumn(cell: number, size: number): [row: number, column: number] {
  return [Math.floor(cell / size), cell % size];
}

export function shareALine(first: number, second: number, size: number): boolean {
  return first % size === second % size || ((first / size) | 0) === ((second / size) | 0);
}

export function allDigits(size: number): number[] {
  return Array.from({ length: size }, (_, at) => at + 1);
}

/** The cells of a row (axis 0) or of a column (axis 1). */
export function lineCells(axis: 0 | 1, line: number, size: number): number[] {
  return Array.from({ length: size }, (_, at) =>
    axis === 0 ? line * size + at : at * size + line,
  );
}

/** The rows, and then the columns. */
export function allLines(size: number): number[][] {
  return Array.from({ length: 2 * size }, (_, line) =>
    lineCells(line < size ? 0 : 1, line % size, size),
  );
}

/** The cells that share a side with `cell`. */
export function neighbours(cell: number, size: number): number[] {
  const [row, column] = rowAndColumn(cell, size);
  return [
    ...(row > 0 ? [cell - size] : []),
    ...(column > 0 ? [cell - 1] : []),
    ...(column < size - 1 ? [cell + 1] : []),
    ...(row < size - 1 ? [cell + size] : []),
  ];
}

/** The cells in groups that hang together, each in reading order. */
export function connectedPieces(cells: readonly number[], size: number): number[][] {
  const ascending = (a: number, b: number): number => a - b;
  const unvisited = new Set(cells.toSorted(ascending));
  const pieces: number[][] = [];
  for (const first of unvisited) {
    const piece = [first];
    unvisited.delete(first);
    for (const cell of piece) {
      piece.push(...neighbours(cell, size).filter((n) => unvisited.delete(n)));
    }
    pieces.push(piece.sort(ascending));
  }
  return pieces;
}

/** For each cell, the index of its cage. */
export function cageIndexes({ size, cages }: Puzzle): number[] {
  const indexes = new Array<number>(size * size);
  cages.forEach(({ cells }, index) => cells.forEach((cell) => (indexes[cell] = index)));
  return indexes;
}

export function toNestedArray({ size, cages }: Puzzle): NestedArray {
  return cages.map(({ target, operator, cells }) => [
    [target, operator],
    ...cells.map((cell) => rowAndColumn(cell, size)),
  ]);
}

export function sizeLimitMessage(size: number): string {
  return `a ${size} x ${size} grid is past the limit of ${MAX_SIZE} x ${MAX_SIZE}`;
}
