// A copy of a grid shares its rows until either is changed (copy on write). So copying is free, and the
// rows that a grid shares stand for its contents: that is how a key can tell at once that it is unchanged.
import {
  type Adjacency,
  type Cell,
  checkCell,
  hasDiagonals,
  noCell,
  pointsAround,
} from './cell.ts';
import { InputError } from './errors.ts';
import { checkNoMore, describe, wrongCall } from './misuse.ts';
import { CONTENTS, INSPECT, KIND, REBUILD, type Species, SPECIES } from './protocol.ts';
import {
  areSameRows,
  columnsOf,
  copyRows,
  countBeside,
  cropRows,
  pasteRows,
  pictureOf,
  type Rows,
} from './rows.ts';

/** A cell, as any array of numbers, so that one from `ints` or `map` needs no cast. */
type Point = readonly number[];

/** What a cell should hold, or a test of that. */
type Sought<T> = T | Test<T>;
/** Written as a method, so that a `Grid<'#'>` passes for a `Grid<string>`, as an array would. */
type Test<T> = { test(value: T, cell: Cell): unknown }['test'];

const UNCLONABLE = Symbol('a grid cannot go to a Worker; send its rows');
const OF_TEXT: Species = { [REBUILD]: (rows: string[][]) => new Grid(rows, true) };
const OF_ANYTHING: Species = { [REBUILD]: (rows: unknown[][]) => new Grid(rows, false) };

/** A rectangle of characters, or of anything else. Each method takes a cell, or its two numbers. */
export class Grid<T = string> {
  /** `structuredClone` would drop the methods in silence. It refuses a symbol, and quotes it. */
  private readonly unclonable = UNCLONABLE;
  /** An ordinary field, so that a test's `toEqual` can tell two grids apart. */
  private lines: T[][];
  /** A grid that was read from text holds only text, so anything else is a slip. */
  readonly #isText: boolean;
  /** Whether others have these rows too, so that they have to be copied before a change. */
  #isShared = false;
  /** Once the player has `rows`, they can change unseen. Others get a snapshot instead. */
  #isExposed = false;
  #snapshot: T[][] | undefined;

  // Each method binds itself when it is read, so that `cells.map(map.get)` works. Functions of its own
  // would make a small grid three times as slow to create.
  static {
    const methods = Object.getOwnPropertyDescriptors(this.prototype);
    for (const [name, { value }] of Object.entries(methods)) {
      if (name === 'constructor' || typeof value !== 'function') continue;
      const method = value as () => unknown;
      Object.defineProperty(this.prototype, name, {
        get(this: Grid): unknown {
          return method.bind(this);
        },
      });
    }
  }

  /** It takes the rows over, unchecked. A player calls `grid` or `blankGrid`. */
  constructor(rows: T[][], isText: boolean) {
    this.lines = rows;
    this.#isText = isText;
  }

  get width(): number {
    return this.lines[0]!.length;
  }

  get height(): number {
    return this.lines.length;
  }

  /**
   * `rows[row][column]`. Writing to it changes the grid. So from then on, the grid has to look at all
   * its cells each time that it is part of a key.
   */
  get rows(): T[][] {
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
  get(first: number | Point, second?: number): T | undefined {
    return typeof first === 'number' ? this.#at(first, second!) : this.#atCell(first, second);
  }

  /**
   * Another name for `get`.
   * @example
   * grid('ab').at(0, 1) // 'b'
   */
  at(cell: Point): T | undefined;
  at(row: number, column: number): T | undefined;
  at(first: number | Point, second?: number): T | undefined {
    return typeof first === 'number' ? this.#at(first, second!) : this.#atCell(first, second);
  }

  /**
   * Whether the grid has such a cell.
   * @example
   * grid('ab').inBounds([0, 1]) // true
   */
  inBounds(cell: Point): boolean;
  inBounds(row: number, column: number): boolean;
  inBounds(first: number | Point, second?: number): boolean {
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
    // An array is the one that `forEach` gives its callback.
    if (third !== undefined && !(Array.isArray(third) && third[second as number] === first)) {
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
  neighbours(row: number, column: number, options?: Adjacency): Cell[];
  neighbours(cell: Point, options: Adjacency | undefined): Cell[];
  neighbours(cell: Point): Cell[];
  neighbours(first: number | Point, second?: number | Adjacency, third?: Adjacency): Cell[] {
    if (typeof first === 'number') return this.#neighbours(first, second as number, third);
    checkPair(first);
    return this.#neighbours(first[0]!, first[1]!, second as Adjacency);
  }

  /**
   * Every cell, or those that hold a value or pass a test, in reading order.
   * @example
   * grid('#.#').cells('#') // [[0, 0], [0, 2]]
   * grid('a.b').cells((held) => held !== '.').length // 2
   */
  cells(sought?: Sought<T>): Cell[];
  cells(sought?: Sought<T>, extra?: unknown): Cell[] {
    if (sought === undefined) return allCells(this.height, this.width);
    checkNoMore(extra, 'cells takes one value, or a test');
    this.#checkSought(sought);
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
  find(sought: Sought<T>, extra?: unknown): Cell {
    checkNoMore(extra, 'find takes one value, or a test');
    this.#checkSought(sought);
    for (let row = 0; row < this.height; row++) {
      const line = this.lines[row]!;
      const column =
        typeof sought === 'function'
          ? line.findIndex((_, column) => this.#matches(sought, row, column))
          : line.indexOf(sought);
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
  count(sought: Sought<T>, extra?: unknown): number {
    checkNoMore(extra, 'unlike countAround, count takes only a value or a test');
    this.#checkSought(sought);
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
  countAround(row: number, column: number, sought: Sought<T>, options?: Adjacency): number;
  countAround(cell: Point, sought: Sought<T>, options?: Adjacency): number;
  countAround(first: number | Point, second: unknown, third?: unknown, fourth?: Adjacency): number {
    if (typeof first === 'number') {
      return this.#countAround(first, second as number, third as Sought<T>, fourth);
    }
    checkPair(first);
    return this.#countAround(first[0]!, first[1]!, second as Sought<T>, third as Adjacency);
  }

  /**
   * A new grid, of what the function gives for each cell.
   * @example
   * grid('12').map(Number).rows // [[1, 2]]
   * grid('ab').map((held, [, column]) => held + column).rows // [['a0', 'b1']]
   */
  map<Result>(change: (value: T, cell: Cell) => Result): Grid<Result> {
    if (typeof change !== 'function') throw wrongCall('map takes (value, cell) => value', change);
    checkCallback(change);
    const { height, width } = this;
    const changed = new Array<Result[]>(height);
    for (let row = 0; row < height; row++) {
      const line = new Array<Result>(width);
      for (let column = 0; column < width; column++) {
        const value = change(this.lines[row]![column]!, [row, column]);
        if (value === undefined) throw cannotHold(value);
        line[column] = value;
      }
      changed[row] = line;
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
   * A grid of its own to change. Cells that are arrays or objects are shared, as by `slice`.
   * @example
   * String(grid('ab').copy()) // 'ab'
   */
  copy(): Grid<T> {
    if (this.#isExposed) return new Grid(copyRows(this.lines), this.#isText);
    const copy = new Grid(this.lines, this.#isText);
    this.#isShared = copy.#isShared = true;
    return copy;
  }

  /**
   * A copy, a quarter turn clockwise.
   * @example
   * String(grid('ab\ncd').rotate()) // 'ca\ndb'
   */
  rotate(): Grid<T> {
    if (arguments.length === 1) throw new TypeError('rotate takes no count; call it for each turn');
    return new Grid(columnsOf(this.lines.toReversed()), this.#isText);
  }

  /**
   * A copy whose rows are the columns.
   * @example
   * String(grid('ab\ncd').transpose()) // 'ac\nbd'
   */
  transpose(): Grid<T> {
    return new Grid(columnsOf(this.lines), this.#isText);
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

  /** The rows as lines. */
  toString(): string {
    return pictureOf(this.lines);
  }

  toJSON(): { width: number; height: number; rows: T[][] } {
    return { width: this.width, height: this.height, rows: copyRows(this.lines) };
  }

  [INSPECT](): string {
    return pictureOf(this.lines);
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
      return this.lines;
    }
    if (!this.#snapshot || !areSameRows(this.#snapshot, this.lines)) {
      this.#snapshot = copyRows(this.lines);
    }
    return this.#snapshot;
  }

  #ownRows(): T[][] {
    if (this.#isShared) {
      this.lines = copyRows(this.lines);
      this.#isShared = false;
    }
    return this.lines;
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

  /** Text that names a cell finds it, as in any array. So only a miss needs a look at the types. */
  #at(row: number, column: number): T | undefined {
    // Reading an array outside its bounds works too, but makes V8 give up its fast code.
    const line = row >= 0 && row < this.lines.length ? this.lines[row] : undefined;
    const value = line && column >= 0 && column < line.length ? line[column] : undefined;
    if (value === undefined) checkNumbers(row, column);
    return value;
  }

  #set(row: number, column: number, value: T): void {
    if (value === undefined || (this.#isText && !isText(value))) throw cannotHold(value);
    if (this.#at(row, column) === undefined) {
      throw new RangeError(`[${row}, ${column}] is outside the grid`);
    }
    this.#ownRows()[row]![column] = value;
  }

  #neighbours(row: number, column: number, options: Adjacency | undefined): Cell[] {
    checkNumbers(row, column);
    const all = pointsAround(row, column, hasDiagonals(options));
    return this.#isInner(row, column) ? all : this.#inside(all);
  }

  /** Whether all its neighbours are in the grid. */
  #isInner(row: number, column: number): boolean {
    const { lines } = this;
    return row > 0 && column > 0 && row + 1 < lines.length && column + 1 < lines[0]!.length;
  }

  #inside(cells: Cell[]): Cell[] {
    return cells.filter((cell) => this.#at(cell[0], cell[1]) !== undefined);
  }

  #countAround(row: number, column: number, sought: Sought<T>, options?: Adjacency): number {
    if (!Number.isInteger(row) || !Number.isInteger(column)) checkCell([row, column]);
    this.#checkSought(sought);
    const withDiagonals = hasDiagonals(options);
    if (typeof sought !== 'function' && this.#isInner(row, column)) {
      return countBeside(this.lines, row, column, sought, withDiagonals);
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

  /** It reads `lines` each time: a test may change the grid, which gives a copy new rows. */
  #matches(sought: Sought<T>, row: number, column: number): boolean {
    const value = this.lines[row]![column]!;
    if (typeof sought !== 'function') return value === sought;
    return Boolean((sought as Test<T>)(value, [row, column]));
  }

  /** Refuses what `===` could never find, since a count of 0 would look like an answer. */
  #checkSought(sought: Sought<T>): void {
    const isUsual = this.#isText
      ? typeof sought === 'string' && sought.length === 1
      : typeof sought === typeof this.lines[0]![0] && isComparable(sought);
    if (typeof sought === 'function') checkCallback(sought);
    else if (!isUsual) this.#checkUnusual(sought);
  }

  #checkUnusual(sought: unknown): void {
    const test = 'pass a test such as (held) => …';
    if (!isComparable(sought))
      throw wrongCall('a grid is searched for a plain value', sought, test);
    const sample = this.lines[0]![0];
    if (this.#isText) {
      const isCharacter = typeof sought === 'string' && [...sought].length === 1;
      if (isCharacter || this.lines.some((line) => line.includes(sought as T))) return;
      throw new RangeError(`a cell of text holds one character, not ${describe(sought)}; ${test}`);
    }
    if (isNumeral(sought) && isNumeral(sample)) {
      throw wrongCall(`this grid holds values like ${describe(sample)}`, sought);
    }
  }

  #crop(top: number, left: number, height: number, width: number): Grid<T> {
    this.#checkRectangle(top, left, height, width);
    return new Grid(cropRows(this.lines, top, left, height, width), this.#isText);
  }

  #paste(top: number, left: number, patch: Grid<T>): void {
    if (!(patch instanceof Grid)) throw wrongCall('paste takes a corner and a grid', patch);
    this.#checkRectangle(top, left, patch.height, patch.width);
    if (this.#isText && !patch.#isText) {
      for (const value of patch.lines.flat()) if (!isText(value)) throw cannotHold(value);
    }
    pasteRows(this.#ownRows(), top, left, patch.lines);
  }

  #checkRectangle(top: number, left: number, height: number, width: number): void {
    if (!Number.isInteger(top) || !Number.isInteger(left)) checkCell([top, left]);
    if (!Number.isInteger(height) || !Number.isInteger(width) || height < 1 || width < 1) {
      throw wrongCall('a height and a width are two whole numbers from 1 up', [height, width]);
    }
    if (top >= 0 && left >= 0 && top + height <= this.height && left + width <= this.width) return;
    throw new RangeError(
      `${height} x ${width} cells from [${top}, ${left}] do not fit a grid of ${this.height} x ${this.width}`,
    );
  }
}

function allCells(height: number, width: number): Cell[] {
  const cells = new Array<Cell>(height * width);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) cells[row * width + column] = [row, column];
  }
  return cells;
}

function checkCallback(callback: { length: number }): void {
  if (callback.length < 3) return;
  throw new TypeError(
    'a grid calls its function with a value and a cell; write (value, [row, column]) => …',
  );
}

function checkPair(cell: Point): void {
  if (typeof cell !== 'object' || cell?.length !== 2) throw noCell(cell);
}

/** A fraction or NaN passes, as a place that is in no grid. */
function checkNumbers(row: unknown, column: unknown): void {
  if (typeof row !== 'number' || typeof column !== 'number') checkCell([row, column]);
}

function isText(value: unknown): boolean {
  return typeof value === 'string' && value !== '';
}

/** Whether `===` compares it by what it is. */
function isComparable(value: unknown): boolean {
  return value === null || (typeof value !== 'object' && value !== undefined && value === value);
}

/** 7, 7n and '7' look alike. */
function isNumeral(value: unknown): boolean {
  if (typeof value === 'string') return /^-?\d+$/.test(value);
  return typeof value === 'number' || typeof value === 'bigint';
}

function cannotHold(value: unknown): TypeError {
  if (value === undefined) {
    const advice = "for a cell that may be outside, write get(cell) ?? '.'";
    return wrongCall('a cell holds a character or another value', value, advice);
  }
  const advice = 'for other values, make a grid with map or blankGrid';
  return wrongCall('a cell of text holds a character', value, advice);
}
