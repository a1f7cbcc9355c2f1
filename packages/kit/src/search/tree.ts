// What a search has found out about its states, which it numbers as it meets them.
import { ABSENT } from '../values/numbering.ts';

// The stages: how far a search has got with a state.
/** It has been met, and its cost may still fall. This is 0, so that a new typed array is full of it. */
export const DISCOVERED = 0;
/** It was visited before the first goal, or is that goal. */
export const VISITED = 1;
/** It was visited after the first goal, at the same cost. */
export const TIED = 2;

// A tie is another parent that reaches a state just as cheaply. Each takes three numbers of one array:
//
//   | state, parent, the state's cost at the time | state, parent, cost | ...
const TIE_STATE = 0;
const TIE_PARENT = 1;
const TIE_COST = 2;
const TIE_LENGTH = 3;

/** A number for each state, by its id. */
export type Numbers = number[] | Int32Array;

export class SearchTree<List extends Numbers = Numbers> {
  /** The lowest cost so far. */
  costs: List;
  /** The state before on a path of that cost, or ABSENT for a start. */
  parents: List;
  stages: List;
  /** The first goal that was reached, and all others of its cost. */
  readonly goals: number[] = [];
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
    const tieCount = ties.length / TIE_LENGTH;
    // The ties of each state form a linked list, from `lastTie[id]` through `previousTie[tie]`.
    const lastTie = new Int32Array(this.costs.length).fill(ABSENT);
    const previousTie = new Int32Array(tieCount);
    for (let tie = 0; tie < tieCount; tie++) {
      const id = ties[tie * TIE_LENGTH + TIE_STATE]!;
      // A cheaper way may have turned up since.
      if (ties[tie * TIE_LENGTH + TIE_COST] !== this.costs[id]) continue;
      previousTie[tie] = lastTie[id]!;
      lastTie[id] = tie;
    }
    // This goes backwards from the goals, since `forEach` also visits what is added during it.
    const found = new Map(this.goals.map((id): [number, number[]] => [id, []]));
    found.forEach((parents, id) => {
      if (this.parents[id] !== ABSENT) parents.push(this.parents[id]!);
      for (let tie = lastTie[id]!; tie !== ABSENT; tie = previousTie[tie]!) {
        const parent = ties[tie * TIE_LENGTH + TIE_PARENT]!;
        // A start that was given twice ties with itself, and has no parent.
        if (parent !== ABSENT) parents.push(parent);
      }
      // `next` may give a state twice, which is still one way to it.
      if (parents.length > 1) found.set(id, [...new Set(parents)]);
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
