// Breadth-first search, in O(V + E). States are numbered as they are met, which is the order in which
// they are visited, so no queue is needed. When the first goal is visited, all states of its cost have
// been met by all their ways, and the other goals are among them.
import type { Cell, Grid } from '@p/io';
import { checkCell } from '../points.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import type { PreferTuples } from '../values/value.ts';
import { type Paths, type Route, SearchResult, type Starts, startsOf } from './paths.ts';
import { DISCOVERED, SearchTree, TIED, VISITED } from './tree.ts';

/**
 * The fewest steps to a goal.
 * @example
 * bfs({ start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 }).cost // 4
 */
export function bfs<State extends PreferTuples>(
  route: Route<State> & { next: (state: State) => Iterable<NoInfer<State>> },
): Paths<State> {
  const { next, goal } = route;
  const states = new Numbering<State>();
  const tree = new SearchTree();
  const { costs, stages, goals } = tree;
  const reach = (state: State, cost: number, parent: number): void => {
    const id = states.add(state);
    if (id === costs.length) tree.add(cost, parent);
    else if (goal && costs[id] === cost) tree.tie(id, parent);
  };

  for (const start of startsOf(route)) reach(start, 0, ABSENT);
  let id = 0;
  for (; id < costs.length && goals.length === 0; id++) {
    const state = states.valueAt(id);
    const cost = costs[id]! + 1;
    stages[id] = VISITED;
    const found = goal?.(state) ? void goals.push(id) : next(state);
    // By index, as iterators are slow until V8 has optimised them.
    if (Array.isArray(found))
      for (let at = 0; at < found.length; at++) reach(found[at] as State, cost, id);
    else if (goals.length === 0) for (const following of found!) reach(following, cost, id);
  }
  for (; id < costs.length && costs[id] === costs[goals[0]!]; id++) {
    stages[id] = TIED;
    if (goal!(states.valueAt(id))) goals.push(id);
  }
  return new SearchResult({ tree, states, hasGoal: goal !== undefined });
}

type Place = readonly number[];

export type GridRoute = Starts<Place> & {
  grid: Grid;
  /** Whether a step may go onto the character `to`, from the character `from`. */
  open: (to: string, from: string) => boolean;
  goal?: Place;
};

/**
 * `bfs` up, right, down and left through a grid, and several times as fast.
 * @example
 * const maze = grid('S#.\n..E');
 * gridBfs({ grid: maze, start: [0, 0], goal: maze.find('E'), open: (to) => to !== '#' }).cost // 3
 */
export function gridBfs(route: GridRoute): Paths<Cell> {
  const { grid, open, goal } = route;
  const { rows, width, height } = grid;
  const cells = new CellNumbering(height, width);
  const { ids, indices } = cells;
  const tree = new SearchTree();
  const { costs, stages } = tree;
  for (const start of startsOf(route)) {
    const index = cells.indexOf(start);
    if (index === ABSENT)
      throw new RangeError(`the start [${start.join(', ')}] is outside the grid`);
    if (ids[index] !== 0) continue;
    ids[index] = indices.push(index);
    tree.add(0, ABSENT);
  }

  const step = (from: number, here: string, index: number, there: string): void => {
    const known = ids[index]! - 1;
    const cost = costs[from]! + 1;
    if (known !== ABSENT) {
      if (goal && costs[known] === cost && open(there, here)) tree.tie(known, from);
    } else if (open(there, here)) {
      ids[index] = indices.push(index);
      tree.add(cost, from);
    }
  };
  const end = goal ? cells.indexOf(goal) : ABSENT;
  for (let id = 0; id < indices.length; id++) {
    const index = indices[id]!;
    if (tree.goals.length > 0) {
      stages[id] = costs[id] === costs[tree.goals[0]!] ? TIED : DISCOVERED;
      continue;
    }
    stages[id] = VISITED;
    if (index === end) {
      tree.goals.push(id);
      continue;
    }
    const row = (index / width) | 0;
    const column = index - row * width;
    const line = rows[row]!;
    const here = line[column]!;
    if (row > 0) step(id, here, index - width, rows[row - 1]![column]!);
    if (column + 1 < width) step(id, here, index + 1, line[column + 1]!);
    if (row + 1 < height) step(id, here, index + width, rows[row + 1]![column]!);
    if (column > 0) step(id, here, index - 1, line[column - 1]!);
  }
  return new SearchResult<Cell>({ tree, states: cells, hasGoal: goal !== undefined });
}

/** A cell's index is its place in reading order, so a plain array does for a hash table. */
class CellNumbering {
  /** By index, one more than the id, so that a new array is all ABSENT. */
  readonly ids: Int32Array;
  /** By id. */
  readonly indices: number[] = [];
  readonly #height: number;
  readonly #width: number;

  constructor(height: number, width: number) {
    this.ids = new Int32Array(height * width);
    this.#height = height;
    this.#width = width;
  }

  indexOf(cell: Place): number {
    checkCell(cell);
    const [row, column] = cell;
    const isInside = row >= 0 && row < this.#height && column >= 0 && column < this.#width;
    return isInside ? row * this.#width + column : ABSENT;
  }

  idOf(cell: Place): number {
    return (this.ids[this.indexOf(cell)] ?? 0) - 1;
  }

  valueAt(id: number): Cell {
    const index = this.indices[id]!;
    return [(index / this.#width) | 0, index % this.#width];
  }

  copy(): Numbering<Cell> {
    const cells = new Numbering<Cell>();
    for (let id = 0; id < this.indices.length; id++) cells.add(this.valueAt(id));
    return cells;
  }
}
