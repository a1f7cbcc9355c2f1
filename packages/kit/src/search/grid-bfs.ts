// Breadth-first search as in bfs.ts. It needs no hash table, since a cell has an index: its number in
// reading order. As in any search, a cell also gets an id: its number in the order of being met.
import { type Cell, Grid, type Point } from '@p/io';
import { checkCell, CONTENTS, isList, noCell, wrongCall } from '@p/io/for-kit';
import type { Keys } from '../values/keys.ts';
import { ABSENT } from '../values/numbering.ts';
import { type Paths, SearchResult } from './paths.ts';
import { checkGoalName, type Starts, startsOf } from './route.ts';
import { type Numbers, SearchTree, TIED, VISITED } from './tree.ts';

/** Clockwise from up. */
const ROW_STEPS = [-1, 0, 1, 0];
const COLUMN_STEPS = [0, 1, 0, -1];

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
  checkGoalName(route, 'goal: cell');
  checkNoOtherSteps(route);
  const cells = new CellNumbering(route.grid.height, route.grid.width);
  for (const start of startsOf(route)) {
    checkCell(start);
    const index = cells.indexOf(start);
    if (index === ABSENT) {
      throw new RangeError(`the start [${start.join(', ')}] is outside the grid`);
    }
    if (cells.idOf(start) === ABSENT) cells.add(index);
  }
  const { grid, open, goal } = route;
  if (goal !== undefined) checkCell(goal);
  const goalIndex = goal === undefined ? ABSENT : cells.indexOf(goal);
  const tree = search(grid[CONTENTS](), open, cells, goalIndex);
  return new SearchResult<Cell>({ tree, states: cells, hasGoal: goal !== undefined });
}

function checkNoOtherSteps(route: {
  diagonal?: unknown;
  diagonals?: unknown;
  next?: unknown;
  grid: unknown;
}): void {
  if (!route.diagonals && !route.diagonal && typeof route.next !== 'function') return;
  throw new TypeError(
    'gridBfs steps only up, right, down and left; write bfs({ start, goal, next }), where next may filter grid.neighbours(cell, { diagonals: true })',
  );
}

/** `cells` holds the starts. `goalIndex` is the goal's index, or ABSENT. */
function search<T>(
  rows: readonly (readonly T[])[],
  open: (to: T, from: T) => boolean,
  cells: CellNumbering,
  goalIndex: number,
): SearchTree {
  const { idsPlusOne, indices, height, width } = cells;
  const costs = new Int32Array(idsPlusOne.length);
  const parents = new Int32Array(idsPlusOne.length).fill(ABSENT, 0, cells.count);
  const tree = new SearchTree<Numbers>(costs, parents, []);
  let id = 0;
  for (; id < cells.count && indices[id] !== goalIndex; id++) {
    const row = (indices[id]! / width) | 0;
    const column = indices[id]! - row * width;
    const here = rows[row]![column]!;
    const cost = costs[id]! + 1;
    for (let way = 0; way < 4; way++) {
      const toRow = row + ROW_STEPS[way]!;
      const toColumn = column + COLUMN_STEPS[way]!;
      if (toRow < 0 || toRow >= height || toColumn < 0 || toColumn >= width) continue;
      const index = toRow * width + toColumn;
      const knownId = idsPlusOne[index]! - 1;
      // A cell that was met before matters only if this is another best path to it.
      const isOfUse = knownId === ABSENT || (goalIndex !== ABSENT && costs[knownId] === cost);
      if (!isOfUse || !open(rows[toRow]![toColumn]!, here)) continue;
      if (knownId !== ABSENT) tree.tie(knownId, id);
      else {
        costs[cells.count] = cost;
        parents[cells.count] = id;
        cells.add(index);
      }
    }
  }
  tree.costs = costs.subarray(0, cells.count);
  tree.stages = new Int32Array(cells.count).fill(VISITED, 0, id + 1);
  if (id < cells.count) tree.goals.push(id);
  for (let tied = id + 1; tied < cells.count && costs[tied] === costs[id]; tied++) {
    tree.stages[tied] = TIED;
  }
  return tree;
}

class CellNumbering implements Keys<Cell> {
  /**
   * By a cell's index, its id plus 1. So the zeros of a new array stand for ABSENT, which is -1.
   */
  readonly idsPlusOne: Int32Array;
  /** By a cell's id, its index. */
  readonly indices: Int32Array;
  readonly height: number;
  readonly width: number;
  count = 0;

  constructor(height: number, width: number) {
    this.idsPlusOne = new Int32Array(height * width);
    this.indices = new Int32Array(height * width);
    this.height = height;
    this.width = width;
  }

  add(index: number): void {
    this.indices[this.count] = index;
    this.idsPlusOne[index] = this.count + 1;
    this.count++;
  }

  /** The cell's index, or ABSENT outside the grid. */
  indexOf(cell: Point): number {
    if (!isList(cell) || cell.length !== 2) throw noCell(cell);
    const row = cell[0];
    const column = cell[1];
    if (typeof row !== 'number' || typeof column !== 'number') throw noCell(cell);
    const isWhole = (row | 0) === row && (column | 0) === column;
    const isInside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return isWhole && isInside ? row * this.width + column : ABSENT;
  }

  idOf(cell: Point): number {
    // `costs.get(row, column)` asks for the row alone when the cell is not there.
    if (typeof cell === 'number') return ABSENT;
    const index = this.indexOf(cell);
    return index === ABSENT ? ABSENT : this.idsPlusOne[index]! - 1;
  }

  valueAt(id: number): Cell {
    const index = this.indices[id]!;
    const row = (index / this.width) | 0;
    return [row, index - row * this.width];
  }

  isRemoved(): boolean {
    return false;
  }
}
