// What a search has found out about its states, which it numbers as it meets them.
import { ABSENT } from '../values/numbering.ts';

/**
 * How far a search has got with a state: discovered, visited up to the first goal, or visited after it
 * at the same cost.
 */
export const [DISCOVERED, VISITED, TIED] = [0, 1, 2];

/** By id. */
export type Numbers = number[] | Int32Array;

export class SearchTree<List extends Numbers = Numbers> {
  /** The lowest cost so far, the state before on such a path or ABSENT for a start, and the stage. */
  costs: List;
  parents: List;
  stages: List;
  /** The first goal that was reached, and all others of its cost. */
  readonly goals: number[] = [];
  /** Further parents, on paths that are as good, as triples: a state, its parent, and the state's cost then. */
  readonly #ties: number[] = [];

  constructor(costs: List, parents: List, stages: List) {
    this.costs = costs;
    this.parents = parents;
    this.stages = stages;
  }

  tie(id: number, parent: number): void {
    this.#ties.push(id, parent, this.costs[id]!);
  }

  /** For each state on a best path to a goal, the states just before it on those paths. */
  parentsOnBestPaths(): Map<number, number[]> {
    const ties = this.#ties;
    const latest = new Int32Array(this.costs.length).fill(ABSENT);
    const earlier = new Int32Array(ties.length / 3);
    for (let at = 0; at < ties.length; at += 3) {
      const id = ties[at]!;
      // A cheaper way may have turned up since.
      if (ties[at + 2] !== this.costs[id]) continue;
      earlier[at / 3] = latest[id]!;
      latest[id] = at;
    }
    // A map also visits what is added to it during the loop.
    const found = new Map(this.goals.map((id): [number, number[]] => [id, []]));
    found.forEach((parents, id) => {
      if (this.parents[id] !== ABSENT) parents.push(this.parents[id]!);
      for (let at = latest[id]!; at !== ABSENT; at = earlier[at / 3]!) parents.push(ties[at + 1]!);
      // `next` may give a state twice, which is still one way to it.
      if (parents.length > 1)
        found.set(id, (parents = [...new Set(parents)].filter((one) => one !== ABSENT)));
      else if (parents[0] === ABSENT) parents.pop();
      for (const parent of parents) if (!found.has(parent)) found.set(parent, []);
    });
    return found;
  }
}

/** For a search that cannot know how many states there are. */
export class GrowingTree extends SearchTree<number[]> {
  constructor() {
    super([], [], []);
  }

  get size(): number {
    return this.costs.length;
  }

  add(cost: number, parent: number): void {
    this.costs.push(cost);
    this.parents.push(parent);
    this.stages.push(DISCOVERED);
  }

  improve(id: number, cost: number, parent: number): void {
    this.costs[id] = cost;
    this.parents[id] = parent;
    this.stages[id] = DISCOVERED;
  }
}
