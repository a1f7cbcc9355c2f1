// The result of every search, and the questions about paths that it answers.
import { FREEZE, INSPECT } from '@p/io/for-kit';
import { checkArgumentCount, checkLast } from '../checks.ts';
import type { Keys } from '../values/keys.ts';
import type { ValueMap } from '../values/map.ts';
import { ABSENT } from '../values/numbering.ts';
import { ValueSet } from '../values/set.ts';
import type { Loose } from '../values/value.ts';
import { costsOf } from './costs.ts';
import { DISCOVERED, type SearchTree } from './tree.ts';

/**
 * What `bfs`, `gridBfs` and `dijkstra` return: the lowest cost, and the paths that have it.
 * @example
 * const paths = bfs({ start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 });
 * paths.cost // 4
 * paths.countBestPaths() // 1n
 */
export interface Paths<State> {
  /** The cost of the nearest goal, or undefined if none is reached. */
  cost: number | undefined;
  /**
   * The cost of each visited state: `costs.get([2, 3])`. Without a goal, all reachable ones are
   * visited.
   */
  readonly costs: ValueMap<State, number>;
  /**
   * One best path, both ends included, to the goal or to a visited state.
   * @example
   * bfs({ start: [0, 0], next: grid('...').neighbours }).path([0, 1]) // [[0, 0], [0, 1]]
   */
  path(...to: [] | [Loose<State>]): State[] | undefined;
  /** The states on any best path, to any goal of that cost: `onBestPaths().size`. */
  onBestPaths(): ValueSet<State>;
  /** How many best paths there are, to all goals of that cost: `countBestPaths() === 1n`. */
  countBestPaths(): bigint;
  /** Every best path, to all goals of that cost: `allBestPaths().map((path) => path.join(''))`. */
  allBestPaths(): State[][];
}

export interface Search<State> {
  tree: SearchTree;
  /** Numbered as in the tree. */
  states: Keys<State>;
  hasGoal: boolean;
  /**
   * Follows the ties that the search has put off. It is called before any question about best
   * paths.
   */
  finish?: () => void;
}

const MAX_LISTED_STATES = 2 ** 24;

/** Its functions need no `this`, so they can be passed on. */
export class SearchResult<State> implements Paths<State> {
  cost: number | undefined;
  readonly #search: Search<State>;
  #costs: ValueMap<State, number> | undefined;

  constructor(search: Search<State>) {
    const { costs, goals } = search.tree;
    this.#search = search;
    this.cost = goals.length > 0 ? costs[goals[0]!] : undefined;
  }

  get costs(): ValueMap<State, number> {
    this.#costs ??= costsOf(this.#search.tree, this.#search.states);
    return this.#costs;
  }

  path = (...to: [] | [Loose<State>]): State[] | undefined => {
    const { tree, states } = this.#search;
    if (to.length === 0) this.#requireGoal('path');
    else if (to.length > 1) checkArgumentCount(to, 1, 'path(state)');
    const end = to.length === 0 ? (tree.goals[0] ?? ABSENT) : states.idOf(to[0] as State);
    if (end === ABSENT || tree.stages[end] === DISCOVERED) return undefined;
    const path: State[] = [];
    for (let id = end; id !== ABSENT; id = tree.parents[id]!) path.push(states.valueAt(id));
    return path.reverse();
  };

  onBestPaths = (extra?: unknown): ValueSet<State> => {
    const found = new ValueSet<State>();
    for (const id of this.#bestParents('onBestPaths', extra).keys()) {
      found.add(this.#search.states.valueAt(id));
    }
    return found;
  };

  countBestPaths = (extra?: unknown): bigint =>
    this.#countPaths(this.#bestParents('countBestPaths', extra));

  allBestPaths = (extra?: unknown): State[][] => {
    const { tree, states } = this.#search;
    const parents = this.#bestParents('allBestPaths', extra);
    const count = this.#countPaths(parents);
    if (Number(count) * (this.path()?.length ?? 0) > MAX_LISTED_STATES) {
      throw new RangeError(
        `${count} paths are too many to list; use countBestPaths or onBestPaths`,
      );
    }
    // Depth first from the goals, with the way back to the goal in `trail`.
    const paths: State[][] = [];
    const trail: number[] = [];
    const stack = tree.goals.map((id) => ({ id, depth: 0 })).reverse();
    while (stack.length > 0) {
      const { id, depth } = stack.pop()!;
      trail.length = depth;
      trail.push(id);
      if (tree.parents[id] === ABSENT) paths.push(trail.map((id) => states.valueAt(id)).reverse());
      for (const parent of parents.get(id)!.toReversed()) {
        stack.push({ id: parent, depth: depth + 1 });
      }
    }
    return paths;
  };

  [INSPECT](): unknown {
    const { cost, costs } = this;
    return this.#search.hasGoal ? { cost, path: this.path(), visited: costs.size } : { costs };
  }

  [FREEZE](visit: (held: unknown) => void): void {
    visit(this.costs);
  }

  #requireGoal(question: string): void {
    if (!this.#search.hasGoal) {
      throw new TypeError(`${question}() needs a search with a goal; add goal: to it`);
    }
  }

  #bestParents(question: string, extra: unknown): Map<number, number[]> {
    checkLast(extra, `${question}()`, "the paths end at the search's goal");
    this.#requireGoal(question);
    this.#search.finish?.();
    return this.#search.tree.parentsOnBestPaths();
  }

  /** Backwards from the goals: a state is counted once every state after it has been. */
  #countPaths(parents: Map<number, number[]>): bigint {
    const { tree } = this.#search;
    const childrenLeft = new Int32Array(tree.costs.length);
    for (const before of parents.values()) for (const parent of before) childrenLeft[parent]!++;
    const pathsFrom = new Map(tree.goals.map((id) => [id, 1n]));
    const ready = [...parents.keys()].filter((id) => childrenLeft[id] === 0);
    let count = 0n;
    for (const id of ready) {
      if (tree.parents[id] === ABSENT) count += pathsFrom.get(id)!;
      for (const parent of parents.get(id)!) {
        pathsFrom.set(parent, (pathsFrom.get(parent) ?? 0n) + pathsFrom.get(id)!);
        childrenLeft[parent]!--;
        if (childrenLeft[parent] === 0) ready.push(parent);
      }
      pathsFrom.delete(id);
    }
    if (ready.length === parents.size) return count;
    throw new RangeError(
      'the best paths are endlessly many, since one can go round a cycle that costs nothing',
    );
  }
}
