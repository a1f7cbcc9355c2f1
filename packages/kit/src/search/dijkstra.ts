// Dijkstra's algorithm, or A* with an estimate, in O(E log V). After the first goal it goes on through
// the states of equal cost (the ties). It does so at once, since the player may change the grid before
// asking for all best paths.
import { describe } from '@p/io/for-kit';
import { checkFunction, checkIterable } from '../checks.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import type { Loose, PreferTuples } from '../values/value.ts';
import { type Paths, SearchResult } from './paths.ts';
import { PriorityQueue } from './priority-queue.ts';
import { checkRoute, NEXT_RESULT, type Route, startsOf } from './route.ts';
import { DISCOVERED, GrowingTree, TIED, VISITED } from './tree.ts';

type WeightedRoute<State> = Route<State> & {
  next: (state: State) => Iterable<readonly [state: NoInfer<Loose<State>>, cost: number]>;
  /** Makes it A*. It must never be above the true cost from there to a goal. */
  estimate?: (state: State) => number;
};

/** Sums of costs such as 0.1 or √2 round differently in another order, by less than this share. */
const ROUNDING = 1e-11;
/**
 * Steps that cost nothing can make the ties endless. So at first the search follows only one for
 * each state that it has met, and so many more. The rest wait until the best paths are asked for.
 */
const SPARE_TIES = 10_000;
/** Sums of costs such as 0.5 or 0.25, which are whole when multiplied by this, count as exact. */
const EXACT_DENOMINATOR = 1024;

/**
 * The lowest cost of a way to a goal. `next` gives each following state with the cost of that step.
 * @example
 * dijkstra({ start: 1, next: (n) => [[n + 1, 1], [2 * n, 3]], goal: (n) => n === 10 }).cost // 7
 */
export function dijkstra<State extends PreferTuples>(route: WeightedRoute<State>): Paths<State> {
  checkRoute(route, 'dijkstra');
  if (route.estimate) checkFunction(route.estimate, 'estimate');
  return new SearchResult(new WeightedSearch(route));
}

class WeightedSearch<State> {
  readonly tree = new GrowingTree();
  readonly states = new Numbering<State>();
  readonly hasGoal: boolean;
  readonly #route: WeightedRoute<State>;
  readonly #queue = new PriorityQueue<number>();
  /** The share by which two costs may differ and still tie. It is 0 while every sum is exact. */
  #tolerance = 0;
  #expandedGoals = 0;
  #failure: { error: unknown } | undefined;

  constructor(route: WeightedRoute<State>) {
    this.#route = route;
    this.hasGoal = route.goal !== undefined;
    for (const start of startsOf<State>(route)) this.#reach(start, 0, ABSENT);
    while (this.tree.goals.length === 0 && this.#queue.size > 0) this.#visitNext(VISITED);
    try {
      this.#followTies(this.states.count + SPARE_TIES);
    } catch (error) {
      // The cost is already known, so this error is thrown only if the best paths are asked for.
      this.#failure = { error };
    }
  }

  /**
   * Follows all remaining ties. A free step may lead from one goal to another, so this also calls
   * `next` on the goals. That waits until now, since the player's `next` may not expect a goal.
   */
  finish(): void {
    const { goals } = this.tree;
    if (this.#failure) throw this.#failure.error;
    this.#followTies(Infinity);
    while (this.#expandedGoals < goals.length) {
      const goal = goals[this.#expandedGoals]!;
      this.#expandedGoals++;
      this.#expand(goal, this.states.valueAt(goal));
      this.#followTies(Infinity);
    }
  }

  #followTies(most: number): void {
    const { costs, goals } = this.tree;
    if (goals.length === 0) return;
    const limit = costs[goals[0]!]! * (1 + this.#tolerance);
    for (let left = most; left > 0 && this.#queue.lowest <= limit; left--) this.#visitNext(TIED);
  }

  #visitNext(stage: number): void {
    const { stages, goals } = this.tree;
    const id = this.#queue.pop()!;
    // A state stays in the queue at its old cost when a cheaper way turns up.
    if (stages[id] !== DISCOVERED) return;
    stages[id] = stage;
    const state = this.states.valueAt(id);
    if (this.hasGoal && this.#route.goal!(state)) goals.push(id);
    else this.#expand(id, state);
  }

  #expand(id: number, state: State): void {
    const costSoFar = this.tree.costs[id]!;
    const found = this.#route.next(state);
    // By index, as iterators and destructuring are slow until V8 has optimised them.
    if (Array.isArray(found)) {
      for (let at = 0; at < found.length; at++) {
        this.#take(found[at] as [State, number], costSoFar, id);
      }
    } else {
      for (const step of checkIterable(found, NEXT_RESULT)) this.#take(step, costSoFar, id);
    }
  }

  #take(step: readonly [unknown, number], costSoFar: number, from: number): void {
    if (step?.length !== 2) throw badStep(step);
    const cost = step[1];
    if (typeof cost === 'number' && cost >= 0 && costSoFar + cost <= Number.MAX_SAFE_INTEGER) {
      const isExact = (cost | 0) === cost || Number.isInteger(cost * EXACT_DENOMINATOR);
      if (!isExact) this.#tolerance = ROUNDING;
      this.#reach(step[0] as State, costSoFar + cost, from);
    } else if (cost !== Infinity) throw badStep(step);
  }

  #reach(state: State, cost: number, parent: number): void {
    const { tree } = this;
    const id = this.states.add(state);
    if (id === tree.costs.length) tree.add(cost, parent);
    else {
      const known = tree.costs[id]!;
      const slack = this.#tolerance === 0 ? 0 : this.#tolerance * cost;
      if (cost > known + slack) return;
      if (cost >= known - slack) {
        // Only best paths need ties, and without a goal there are none.
        if (this.hasGoal) tree.tie(id, parent);
        return;
      }
      tree.improve(id, cost, parent);
    }
    const { estimate } = this.#route;
    this.#queue.push(id, estimate ? cost + Math.max(0, estimate(state)) : cost);
  }
}

function badStep(step: readonly unknown[]): RangeError {
  const isValid = step?.length === 2 && typeof step[1] === 'number' && step[1] >= 0;
  return new RangeError(
    isValid
      ? "a path's cost is past 2^53, where numbers round"
      : `next has to give a list of [state, cost], with a number from 0 up, not ${describe(step)}`,
  );
}
