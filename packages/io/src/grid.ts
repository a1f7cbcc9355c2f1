// A copy of a grid shares its rows with the original, until one of them is changed (copy on write).
// So copying is free. And since shared rows never change, a set or a map that has the grid in a key
// can tell that it is unchanged by looking at the array of rows alone.
import { bindMethods } from './callbacks.ts';
import {
  type Cell,
  checkCell,
  checkNumbers,
  checkPair,
  hasDiagonals,
  type NeighbourOptions,
  noCell,
  type Point,
  pointsAround,
} from './cell.ts';
import { InputError } from './errors.ts';
import {
  cannotHold,
  checkedCallback,
  checkRectangle,
  checkSought,
  isCellText,
  isCharacter,
  notOneCharacter,
} from './grid-checks.ts';
import { checkNoMore, describe, frozenByMemo, unlessIndex, wrongCall } from './misuse.ts';
import { CONTENTS, FREEZE, INSPECT, KIND, REBUILD, type Species, SPECIES } from './protocol.ts';
import {
  areSameRows,
  columnsOf,
  copyRows,
  countBeside,
  cropRows,
  freezeRows,
  pasteRows,
  pictureOf,
  type Rows,
} from './rows.ts';

/** What a cell should hold, or a test of that. */
type Sought<T> = T | Test<T>;
/** Written as a method, so that a `Grid<'#'>` passes for a `Grid<string>`, as an array would. */
type Test<T> = { test(value: T, cell: Cell): unknown }['test'];
type Plain = string | number | bigint | boolean | null;
type Widened<T> = T extends string ? string : T extends number ? number : T;

const UNCLONABLE = Symbol('a grid cannot go to a Worker; send its rows');
const OF_TEXT: Species = { [REBUILD]: (rows: string[][]) => new Grid(rows, true) };
const OF_ANYTHING: Species = { [REBUILD]: (rows: unknown[][]) => new Grid(rows, false) };

/**
 * A rectangle of characters, or of anything else. Each method takes a cell, or its two numbers.
 * @example
 * grid('ab\ncd').get([1, 0]) // 'c'
 */
export class Grid<T = string> {
  /** Makes `structuredClone` throw with the text of this symbol, and not return a broken copy. */
  private readonly unclonable = UNCLONABLE;
  /** Not a `#` field, because a test's `toEqual` has to see it to tell two grids apart. */
  private storedRows: T[][];
  /** A grid that was read from text refuses other values, since those are mistakes. */
  readonly #isText: boolean;
  /** Whether others have these rows too, so that they have to be copied before a change. */
  #isShared = false;
  /** Whether the player has read `rows`, and so can change them without the grid knowing. */
  #isExposed = false;
  /** Once the rows are exposed: a copy of them, as they were when the grid was last in a key. */
  #snapshot: T[][] | undefined;
  /** Whether a memo has returned the grid. Its rows then count as shared for good. */
  #isFrozen = false;
  /** What `rows` gives for a frozen grid. Its own rows stay as they are, which V8 reads faster. */
  #frozenRows: T[][] | undefined;
  /** Whether a cell has been seen to hold something other than one character. */
  #holdsMore = false;

  static {
    bindMethods(this.prototype);
  }

  /** Keeps the rows without a copy or a check. A player calls `grid` or `blankGrid`. */
  constructor(rows: T[][], isText: boolean) {
    this.storedRows = rows;
    this.#isText = isText;
  }

  get width(): number {
    return this.storedRows[0]!.length;
  }

  get height(): number {
    return this.storedRows.length;
  }

  /**
   * `rows[row][column]`. Writing to it changes the grid. So from then on, the grid has to look at all
   * its cells each time that it is part of a key.
   */
  get rows(): T[][] {
    if (this.#isFrozen) {
      this.#frozenRows ??= freezeRows(copyRows(this.storedRows));
      return this.#frozenRows;
    }
    this.#isExposed = true;
    return this.#ownRows();
  }

  /**
   * What a cell holds, or undefined outside the grid.
   * @example
   * grid('ab').get([0, 1]) // 'b'
   * grid('ab').get(0, 2) // undefined
   */
  get(row: number, column: number): T | undefined;
  get(cell: Point): T | undefined;
  get(first: number | Point, second: number | undefined = undefined): T | undefined {
    return typeof first === 'number' ? this.#at(first, second!) : this.#atCell(first, second);
  }

  /**
   * Another name for `get`.
   * @example
   * grid('ab').at(0, 1) // 'b'
   */
  at(cell: Point): T | undefined;
  at(row: number, column: number): T | undefined;
  at(first: number | Point, second: number | undefined = undefined): T | undefined {
    return typeof first === 'number' ? this.#at(first, second!) : this.#atCell(first, second);
  }

  /**
   * Whether the grid has such a cell.
   * @example
   * grid('ab').inBounds([0, 1]) // true
   */
  inBounds(cell: Point): boolean;
  inBounds(row: number, column: number): boolean;
  inBounds(first: number | Point, second: number | undefined = undefined): boolean {
    const value =
      typeof first === 'number' ? this.#at(first, second!) : this.#atCell(first, second);
    return value !== undefined;
  }

  /**
   * Changes a cell. Throws outside the grid.
   * @example
   * const map = grid('ab');
   * map.set([0, 1], '#');
   * String(map) // 'a#'
   */
  set(row: number, column: number, value: T): void;
  set(cell: Point, value: T): void;
  set(first: number | Point, second: number | T, third?: T): void {
    if (typeof first === 'number') return this.#set(first, second as number, third as T);
    checkPair(first);
    // As a callback of `forEach`, this is called with a cell, its index and the array of cells.
    const isCallback = Array.isArray(third) && third[second as number] === first;
    if (third !== undefined && !isCallback) {
      throw wrongCall(
        'set takes a cell and one value',
        [first, second, third],
        'write set(cell, value)',
      );
    }
    this.#set(first[0]!, first[1]!, second as T);
  }

  /**
   * The adjacent cells inside the grid, clockwise from the one above.
   * @example
   * grid('ab\ncd').neighbours([0, 0]) // [[0, 1], [1, 0]]
   * grid('ab\ncd').neighbours(0, 0, { diagonals: true }).length // 3
   */
  neighbours(row: number, column: number, options?: NeighbourOptions): Cell[];
  neighbours(cell: Point, options: NeighbourOptions | undefined): Cell[];
  neighbours(cell: Point): Cell[];
  neighbours(
    first: number | Point,
    second: number | NeighbourOptions | undefined = undefined,
    third: NeighbourOptions | undefined = undefined,
  ): Cell[] {
    if (typeof first === 'number') return this.#neighbours(first, second as number, third);
    checkPair(first);
    const options = second === undefined ? undefined : unlessIndex(second, third);
    return this.#neighbours(first[0]!, first[1]!, options as NeighbourOptions);
  }

  /**
   * Every cell, or those that hold a value or pass a test, in reading order.
   * @example
   * grid('#.#').cells('#') // [[0, 0], [0, 2]]
   * grid('a.b').cells((held) => held !== '.').length // 2
   */
  cells(sought?: Sought<T>): Cell[];
  cells(sought?: Sought<T>, extra: unknown = undefined): Cell[] {
    if (sought === undefined) return allCells(this.height, this.width);
    checkNoMore(extra, 'cells takes one value, or a test');
    sought = this.#checked(sought);
    const found: Cell[] = [];
    const { height, width } = this;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (this.#matches(sought, row, column)) found.push([row, column]);
      }
    }
    return found;
  }

  /**
   * The first cell that holds a value or passes a test. Throws if none does.
   * @example
   * grid('..S').find('S') // [0, 2]
   */
  find(sought: Sought<T>): Cell;
  find(sought: Sought<T>, extra: unknown = undefined): Cell {
    checkNoMore(extra, 'find takes one value, or a test');
    sought = this.#checked(sought);
    for (let row = 0; row < this.height; row++) {
      const values = this.storedRows[row]!;
      const column =
        typeof sought === 'function'
          ? values.findIndex((_, column) => this.#matches(sought, row, column))
          : values.indexOf(sought);
      if (column >= 0) return [row, column];
    }
    const what = typeof sought === 'function' ? 'cell that passes the test' : describe(sought);
    throw new InputError(`expected a ${what} in the grid, found none`);
  }

  /**
   * How many cells hold a value or pass a test.
   * @example
   * grid('#.#').count('#') // 2
   */
  count(sought: Sought<T>): number;
  count(sought: Sought<T>, extra: unknown = undefined): number {
    checkNoMore(extra, 'unlike countAround, count takes only a value or a test');
    sought = this.#checked(sought);
    let count = 0;
    const { height, width } = this;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (this.#matches(sought, row, column)) count++;
      }
    }
    return count;
  }

  /**
   * How many of a cell's neighbours hold a value or pass a test. It makes no arrays.
   * @example
   * grid('##\n.#').countAround([0, 0], '#') // 1
   * grid('##\n.#').countAround([0, 0], '#', { diagonals: true }) // 2
   */
  countAround(row: number, column: number, sought: Sought<T>, options?: NeighbourOptions): number;
  countAround(cell: Point, sought: Sought<T>, options?: NeighbourOptions): number;
  countAround(
    first: number | Point,
    second: unknown,
    third?: unknown,
    fourth?: NeighbourOptions,
  ): number {
    if (typeof first === 'number') {
      return this.#countAround(first, second as number, third as Sought<T>, fourth);
    }
    checkPair(first);
    return this.#countAround(first[0]!, first[1]!, second as Sought<T>, third as NeighbourOptions);
  }

  /**
   * A new grid, of what the function gives for each cell.
   * @example
   * grid('12').map(Number).rows // [[1, 2]]
   * grid('ab').map((held, [, column]) => held + column).rows // [['a0', 'b1']]
   */
  map<Result = never>(change: (value: T, cell: Cell) => NoInfer<Result>): Grid<Result>;
  /** Where no type is asked for, `'#' | '.'` becomes `string`, so that a cell can be set to 'O'. */
  map<Result extends Plain>(change: (value: T, cell: Cell) => Result): Grid<Widened<Result>>;
  map<Result>(change: (value: T, cell: Cell) => Result): Grid<Result>;
  map<Result>(change: (value: T, cell: Cell) => Result): Grid<Result> {
    if (typeof change !== 'function') throw wrongCall('map takes (value, cell) => value', change);
    change = checkedCallback(change);
    const { height, width } = this;
    const changed = new Array<Result[]>(height);
    for (let row = 0; row < height; row++) {
      const values = new Array<Result>(width);
      for (let column = 0; column < width; column++) {
        const value = change(this.storedRows[row]![column]!, [row, column]);
        if (value === undefined) throw cannotHold(value);
        values[column] = value;
      }
      changed[row] = values;
    }
    return new Grid(changed, false);
  }

  /**
   * A copy of the rectangle with this top left corner. Throws unless all of it is in the grid.
   * @example
   * String(grid('abc\ndef').crop([0, 1], 1, 2)) // 'bc'
   */
  crop(row: number, column: number, height: number, width: number): Grid<T>;
  crop(corner: Point, height: number, width: number): Grid<T>;
  crop(first: number | Point, second: number, third: number, fourth?: number): Grid<T> {
    if (typeof first === 'number') return this.#crop(first, second, third, fourth!);
    checkPair(first);
    return this.#crop(first[0]!, first[1]!, second, third);
  }

  /**
   * Writes another grid over this one, from this top left corner. Throws unless all of it fits.
   * @example
   * const map = grid('...\n...');
   * map.paste([0, 1], grid('ab'));
   * String(map) // '.ab\n...'
   */
  paste(row: number, column: number, patch: Grid<T>): void;
  paste(corner: Point, patch: Grid<T>): void;
  paste(first: number | Point, second: number | Grid<T>, third?: Grid<T>): void {
    if (typeof first === 'number') return this.#paste(first, second as number, third!);
    checkPair(first);
    this.#paste(first[0]!, first[1]!, second as Grid<T>);
  }

  /**
   * A copy that can be changed by itself. Cells that are arrays or objects are shared, as by
   * `slice`.
   * @example
   * String(grid('ab').copy()) // 'ab'
   */
  copy(): Grid<T> {
    if (this.#isExposed) return new Grid(copyRows(this.storedRows), this.#isText);
    const copy = new Grid(this.storedRows, this.#isText);
    this.#isShared = true;
    copy.#isShared = true;
    return copy;
  }

  /**
   * A copy, a quarter turn clockwise.
   * @example
   * String(grid('ab\ncd').rotate()) // 'ca\ndb'
   */
  rotate(): Grid<T> {
    if (arguments.length === 1) throw new TypeError('rotate takes no count; call it for each turn');
    return new Grid(columnsOf(this.storedRows.toReversed()), this.#isText);
  }

  /**
   * A copy whose rows are the columns.
   * @example
   * String(grid('ab\ncd').transpose()) // 'ac\nbd'
   */
  transpose(): Grid<T> {
    return new Grid(columnsOf(this.storedRows), this.#isText);
  }

  /**
   * Eight copies: the grid and its three turns clockwise, and then the same of its transpose.
   * @example
   * grid('ab').orientations().slice(0, 4).map(String) // ['ab', 'a\nb', 'ba', 'b\na']
   */
  orientations(): Grid<T>[] {
    const all: Grid<T>[] = [];
    for (const start of [this.copy(), this.transpose()]) {
      all.push(start);
      for (let turns = 1; turns < 4; turns++) all.push(all.at(-1)!.rotate());
    }
    return all;
  }

  /** The grid as a picture, with a line for each row. */
  toString(): string {
    return pictureOf(this.storedRows);
  }

  toJSON(): { width: number; height: number; rows: T[][] } {
    return { width: this.width, height: this.height, rows: copyRows(this.storedRows) };
  }

  [INSPECT](): string {
    return pictureOf(this.storedRows);
  }

  get [KIND](): string {
    return 'grid';
  }

  get [SPECIES](): Species {
    return this.#isText ? OF_TEXT : OF_ANYTHING;
  }

  [CONTENTS](): Rows<T> {
    if (!this.#isExposed) {
      this.#isShared = true;
      return this.storedRows;
    }
    if (!this.#snapshot || !areSameRows(this.#snapshot, this.storedRows)) {
      this.#snapshot = copyRows(this.storedRows);
    }
    return this.#snapshot;
  }

  [FREEZE](visit: (held: unknown) => void): void {
    if (this.#isExposed) {
      this.#frozenRows = this.storedRows;
      this.storedRows = copyRows(this.storedRows);
      freezeRows(this.#frozenRows);
      this.#isExposed = false;
    }
    this.#isShared = true;
    this.#isFrozen = true;
    for (const row of this.storedRows) row.forEach(visit);
  }

  /** The rows, ready to be changed. If they are shared, they are copied first. */
  #ownRows(): T[][] {
    if (this.#isShared) {
      if (this.#isFrozen) throw frozenByMemo(this);
      this.storedRows = copyRows(this.storedRows);
      this.#isShared = false;
    }
    return this.storedRows;
  }

  #atCell(cell: Point, extra: unknown): T | undefined {
    if (typeof cell !== 'object' || cell?.length !== 2) throw noCell(cell);
    // A number is the index that `map` gives its callback.
    if (extra !== undefined && typeof extra !== 'number') {
      const advice = "for a step, write get(add(cell, way)), and for a default, get(cell) ?? '.'";
      throw wrongCall('nothing follows the cell', extra, advice);
    }
    return this.#at(cell[0]!, cell[1]!);
  }

  /** The types are checked only on a miss. On a hit, even text such as '2' has found the right cell. */
  #at(row: number, column: number): T | undefined {
    // Reading an array outside its bounds works too, but makes V8 give up its fast code.
    const values = row >= 0 && row < this.storedRows.length ? this.storedRows[row] : undefined;
    const value = values && column >= 0 && column < values.length ? values[column] : undefined;
    if (value === undefined) checkNumbers(row, column);
    return value;
  }

  #set(row: number, column: number, value: T): void {
    if (value === undefined || (this.#isText && !isCellText(value))) throw cannotHold(value);
    if (this.#at(row, column) === undefined) {
      throw new RangeError(`[${row}, ${column}] is outside the grid`);
    }
    this.#ownRows()[row]![column] = value;
  }

  #neighbours(row: number, column: number, options: NeighbourOptions | undefined): Cell[] {
    checkNumbers(row, column);
    const all = pointsAround(row, column, hasDiagonals(options));
    return this.#isInner(row, column) ? all : this.#onlyInside(all);
  }

  /** Whether all eight neighbours of the cell are in the grid. */
  #isInner(row: number, column: number): boolean {
    const rows = this.storedRows;
    return row > 0 && column > 0 && row + 1 < rows.length && column + 1 < rows[0]!.length;
  }

  #onlyInside(cells: Cell[]): Cell[] {
    return cells.filter((cell) => this.#at(cell[0], cell[1]) !== undefined);
  }

  #countAround(row: number, column: number, sought: Sought<T>, options?: NeighbourOptions): number {
    if (!Number.isInteger(row) || !Number.isInteger(column)) checkCell([row, column]);
    sought = this.#checked(sought);
    const withDiagonals = hasDiagonals(options);
    if (typeof sought !== 'function' && this.#isInner(row, column)) {
      return countBeside(this.storedRows, row, column, sought, withDiagonals);
    }
    const bottom = Math.min(row + 1, this.height - 1);
    const right = Math.min(column + 1, this.width - 1);
    let count = 0;
    for (let otherRow = Math.max(row - 1, 0); otherRow <= bottom; otherRow++) {
      for (let otherColumn = Math.max(column - 1, 0); otherColumn <= right; otherColumn++) {
        const axesMoved = Number(otherRow !== row) + Number(otherColumn !== column);
        const isNeighbour = axesMoved === 1 || (axesMoved === 2 && withDiagonals);
        if (isNeighbour && this.#matches(sought, otherRow, otherColumn)) count++;
      }
    }
    return count;
  }

  /** Refuses a value that could never be found, since a count of 0 would look like an answer. */
  #checked(sought: Sought<T>): Sought<T> {
    if (typeof sought === 'function') return checkedCallback(sought as Test<T>);
    if (typeof sought !== 'string' || sought.length !== 1 || !this.#isText) {
      checkSought(sought, this.storedRows[0]![0]);
      const needsCharacter = typeof sought === 'string' || this.#isText;
      if (needsCharacter && !this.#holdsMore && !isCharacter(sought)) this.#checkHoldsMore(sought);
    }
    return sought;
  }

  #checkHoldsMore(sought: unknown): void {
    this.#holdsMore = this.storedRows.some((row) => !row.every(isCharacter));
    if (!this.#holdsMore) throw notOneCharacter(sought);
  }

  /** It reads `storedRows` anew each time, since a test that changes the grid may replace them. */
  #matches(sought: Sought<T>, row: number, column: number): boolean {
    const value = this.storedRows[row]![column]!;
    if (typeof sought !== 'function') return value === sought;
    return Boolean((sought as Test<T>)(value, [row, column]));
  }

  #crop(top: number, left: number, height: number, width: number): Grid<T> {
    checkRectangle(this.storedRows, top, left, height, width);
    return new Grid(cropRows(this.storedRows, top, left, height, width), this.#isText);
  }

  #paste(top: number, left: number, patch: Grid<T>): void {
    if (!(patch instanceof Grid)) throw wrongCall('paste takes a corner and a grid', patch);
    checkRectangle(this.storedRows, top, left, patch.height, patch.width);
    if (this.#isText && !patch.#isText) {
      for (const value of patch.storedRows.flat()) if (!isCellText(value)) throw cannotHold(value);
    }
    pasteRows(this.#ownRows(), top, left, patch.storedRows);
  }
}

function allCells(height: number, width: number): Cell[] {
  const cells = new Array<Cell>(height * width);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) cells[row * width + column] = [row, column];
  }
  return cells;
}
