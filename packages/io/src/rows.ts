// Work on a rectangle as arrays of cells. The loops are written out because most grids that are cut or
// turned are tiny, and there a call of `map` or `slice` costs more than the copying.

export type Rows<T> = readonly (readonly T[])[];

export function copyRows<T>(rows: Rows<T>): T[][] {
  return rows.map((row) => row.slice());
}

export function freezeRows<T>(rows: T[][]): T[][] {
  for (const row of rows) Object.freeze(row);
  Object.freeze(rows);
  return rows;
}

export function cropRows<T>(
  rows: Rows<T>,
  top: number,
  left: number,
  height: number,
  width: number,
): T[][] {
  const cropped = new Array<T[]>(height);
  for (let row = 0; row < height; row++) {
    const source = rows[top + row]!;
    const cells = new Array<T>(width);
    for (let column = 0; column < width; column++) cells[column] = source[left + column]!;
    cropped[row] = cells;
  }
  return cropped;
}

export function pasteRows<T>(rows: T[][], top: number, left: number, patch: Rows<T>): void {
  for (let row = 0; row < patch.length; row++) {
    const source = patch[row]!;
    const cells = rows[top + row]!;
    for (let column = 0; column < source.length; column++) cells[left + column] = source[column]!;
  }
}

export function columnsOf<T>(rows: Rows<T>): T[][] {
  const columns = new Array<T[]>(rows[0]!.length);
  for (let column = 0; column < columns.length; column++) {
    const cells = new Array<T>(rows.length);
    for (let row = 0; row < rows.length; row++) cells[row] = rows[row]![column]!;
    columns[column] = cells;
  }
  return columns;
}

/**
 * For a cell that is not on the edge. `+(a === b)` is 1 for a match and else 0. Adding those is faster than
 * an `if` for each, whose outcome the processor could not predict.
 */
export function countBeside<T>(
  rows: Rows<T>,
  row: number,
  column: number,
  value: T,
  withDiagonals: boolean,
): number {
  const above = rows[row - 1]!;
  const cells = rows[row]!;
  const below = rows[row + 1]!;
  const left = column - 1;
  const right = column + 1;
  let count = +(above[column] === value) + +(below[column] === value);
  count += +(cells[left] === value) + +(cells[right] === value);
  if (!withDiagonals) return count;
  count += +(above[left] === value) + +(above[right] === value);
  return count + +(below[left] === value) + +(below[right] === value);
}

export function areSameRows<T>(these: Rows<T>, those: Rows<T>): boolean {
  if (these.length !== those.length) return false;
  for (let row = 0; row < these.length; row++) {
    const ours = these[row]!;
    const theirs = those[row]!;
    if (ours.length !== theirs.length) return false;
    for (let column = 0; column < ours.length; column++) {
      if (ours[column] !== theirs[column]) return false;
    }
  }
  return true;
}

/** Text and digits stand side by side. Anything wider is put in columns, so that it can be read. */
export function pictureOf(rows: Rows<unknown>): string {
  const isText = rows.every((row) => row.every((cell) => typeof cell === 'string'));
  if (isText) return rows.map((row) => row.join('')).join('\n');
  const texts = rows.map((row) => row.map(String));
  const widest = texts.flat().reduce((most, text) => Math.max(most, text.length), 0);
  const gap = widest > 1 ? ' ' : '';
  return texts.map((row) => row.map((text) => text.padStart(widest)).join(gap)).join('\n');
}
