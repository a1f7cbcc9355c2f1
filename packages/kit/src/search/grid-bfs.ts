// Breadth-first search as in bfs.ts, where a cell's index in reading order does for a hash table.
import { type Cell, checkCell, CONTENTS, Grid, isList, noCell, wrongCall } from '@p/io';
import type { Point } from '../points.ts';
import type { Keys } from '../values/keys.ts';
import { ABSENT } from '../values/numbering.ts';
import { type Paths, SearchResult } from './paths.ts';
import { type Starts, startsOf } from './route.ts';
import { SearchTree, TIED, VISITED } from './tree.ts';

export type GridRoute<T = string> = Starts<Point> & {
  grid: Grid<T>;
  /** Whether a step may go onto a cell that holds `to`, from one that holds `from`. */
  open: (to: T, from: T) => boolean;
  goal?: Point;
};

/**
 * `bfs` up, right, down and left through a grid, and several times as fast.
 * @example
 * const maze = grid('S#.\n..E');
 * gridBfs({ grid: maze, start: [0, 0], goal: maze.find('E'), open: (to) => to !== '#' }).cost // 3
 */
export function gridBfs<T = string>(route: GridRoute<T>): Paths<Cell> {
  const takes = 'gridBfs takes { grid, start, goal, open }';
  if (!(route?.grid instanceof Grid)) throw wrongCall(`${takes} with a grid`, route?.grid ?? route);
  if (typeof route.open !== 'function') {
    throw wrongCall('open is a function', route.open, "write open: (to) => to !== '#'");
  }
  const search = new GridSearch(route);
  for (const start of startsOf(route)) search.startAt(start);
  search.run();
  return new SearchResult<Cell>({
    tree: search.tree,
    states: search,
    hasGoal: route.goal !== undefined,
  });
}

class GridSearch<T> implements Keys<Cell> {
  readonly tree = new SearchTree();
  /** By index, one more than the id, so that a new array is all ABSENT. */
  readonly #ids: Int32Array;
  /** By id. */
  readonly #indices: number[] = [];
  readonly #rows: readonly (readonly T[])[];
  readonly #height: number;
  readonly #width: number;
  readonly #open: (to: T, from: T) => boolean;
  /** The goal's index, or ABSENT if none can be reached. */
  readonly #end: number;

  constructor({ grid, open, goal }: GridRoute<T>) {
    this.#rows = grid[CONTENTS]();
    this.#height = grid.height;
    this.#width = grid.width;
    this.#ids = new Int32Array(grid.height * grid.width);
    this.#open = open;
    if (goal !== undefined) checkCell(goal);
    this.#end = goal === undefined ? ABSENT : this.#indexOf(goal);
  }

  get count(): number {
    return this.#indices.length;
  }

  startAt(cell: Point): void {
    checkCell(cell);
    const index = this.#indexOf(cell);
    if (index === ABSENT)
      throw new RangeError(`the start [${cell.join(', ')}] is outside the grid`);
    if (this.#ids[index] !== 0) return;
    this.#ids[index] = this.#indices.push(index);
    this.tree.add(0, ABSENT);
  }

  run(): void {
    const { tree } = this;
    let id = 0;
    for (; id < tree.size && this.#indices[id] !== this.#end; id++) this.#visit(id);
    if (id === tree.size) return;
    tree.stages[id] = VISITED;
    tree.goals.push(id);
    for (let tied = id + 1; tied < tree.size && tree.costs[tied] === tree.costs[id]; tied++) {
      tree.stages[tied] = TIED;
    }
  }

  idOf(cell: Point): number {
    const index = this.#indexOf(cell);
    return index === ABSENT ? ABSENT : this.#ids[index]! - 1;
  }

  valueAt(id: number): Cell {
    const index = this.#indices[id]!;
    const row = (index / this.#width) | 0;
    return [row, index - row * this.#width];
  }

  isRemoved(): boolean {
    return false;
  }

  #visit(id: number): void {
    const rows = this.#rows;
    const width = this.#width;
    const index = this.#indices[id]!;
    const row = (index / width) | 0;
    const column = index - row * width;
    const line = rows[row]!;
    const here = line[column]!;
    this.tree.stages[id] = VISITED;
    if (row > 0) this.#step(id, here, index - width, rows[row - 1]![column]!);
    if (column + 1 < width) this.#step(id, here, index + 1, line[column + 1]!);
    if (row + 1 < this.#height) this.#step(id, here, index + width, rows[row + 1]![column]!);
    if (column > 0) this.#step(id, here, index - 1, line[column - 1]!);
  }

  #step(from: number, here: T, index: number, there: T): void {
    const { tree } = this;
    const open = this.#open;
    const known = this.#ids[index]! - 1;
    const cost = tree.costs[from]! + 1;
    if (known !== ABSENT) {
      const mayTie = this.#end !== ABSENT && tree.costs[known] === cost;
      if (mayTie && open(there, here)) tree.tie(known, from);
    } else if (open(there, here)) {
      this.#ids[index] = this.#indices.push(index);
      tree.add(cost, from);
    }
  }

  #indexOf(cell: Point): number {
    if (!isList(cell) || cell.length !== 2) throw noCell(cell);
    const row = cell[0];
    const column = cell[1];
    if (typeof row !== 'number' || typeof column !== 'number') throw noCell(cell);
    const isWhole = (row | 0) === row && (column | 0) === column;
    const isInside = row >= 0 && row < this.#height && column >= 0 && column < this.#width;
    return isWhole && isInside ? row * this.#width + column : ABSENT;
  }
}
