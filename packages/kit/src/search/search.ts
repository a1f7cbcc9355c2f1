// The one search behind bfs and dijkstra. States are numbered as they are met, and all that is known
// of them is kept in an array by that number. It stops at the first goal, and goes on through the ties
// only when it is asked about all best paths. Time is O(E log V), and memory O(V + ties).
import { ValueMap } from '../values/map.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import { ValueSet } from '../values/set.ts';
import { doubled } from './doubled.ts';
import { PriorityQueue } from './priority-queue.ts';

/** States are values: numbers, text, and arrays and plain objects of them. */
export type Route<State> = (
  { start: State; starts?: undefined } | { starts: Iterable<State>; start?: undefined }
) & {
  /** Without it, the search visits all that it can reach. */
  goal?: (state: State) => boolean;
};

export interface Paths<State> {
  /** To the nearest goal, and undefined if none is reached. */
  cost: number | undefined;
  /** Of each state that was visited: `costs.get([2, 3])`. Without a goal, of all that can be reached. */
  readonly costs: ValueMap<State, number>;
  /** One best path, both ends included, to the goal or to a visited state: `path([2, 3])`. */
  path(...to: [] | [State]): State[] | undefined;
  /** The states on any best path, to any goal of that cost: `onBestPaths().size`. */
  onBestPaths(): ValueSet<State>;
  /** How many best paths there are, to all goals of that cost: `countBestPaths() === 1n`. */
  countBestPaths(): bigint;
}

type Problem<State> = Route<State> & {
  /** Gives `[state, cost]` if the search is weighted, and otherwise states that cost 1. */
  next: (state: State) => Iterable<unknown>;
  isWeighted: boolean;
  estimate?: (state: State) => number;
};

// A state's record, at `id * FIELDS`, is in one piece so that it takes one cache line.
/** The lowest found so far. */
const COST = 0;
/** 1 once it has been expanded at that cost, which tells the stale entries of the queue. */
const IS_SETTLED = 1;
/** The state before it on a best path, or ABSENT for a start. */
const PARENT = 2;
/** The place in `ties` of its latest tie, or ABSENT. */
const TIE = 3;
const FIELDS = 4;

export class Search<State> {
  readonly #problem: Problem<State>;
  readonly #states = new Numbering<State>();
  readonly #queue = new PriorityQueue<number>();
  #records = new Float64Array(16 * FIELDS);
  #count = 0;
  /** Linked lists of further parents, on paths that are as good: a parent, and the place of the next. */
  readonly #ties: number[] = [];
  readonly #goals: number[] = [];
  /** A goal is expanded only if ties are asked for, as `next` may not expect to see one. */
  #pausedAt = ABSENT;

  constructor(problem: Problem<State>) {
    this.#problem = problem;
    for (const start of problem.starts ?? [problem.start]) this.#reach(start, 0, ABSENT);
    this.#runToGoal(Infinity);
  }

  #reach(state: State, cost: number, parent: number): void {
    const id = this.#states.add(state);
    const at = id * FIELDS;
    if (id === this.#count) {
      if (++this.#count * FIELDS > this.#records.length) this.#records = doubled(this.#records);
    } else if (cost >= this.#records[at + COST]!) {
      if (cost === this.#records[at + COST]) this.#tie(at, parent);
      return;
    }
    const records = this.#records;
    records[at + COST] = cost;
    records[at + IS_SETTLED] = 0;
    records[at + PARENT] = parent;
    records[at + TIE] = ABSENT;
    const { estimate } = this.#problem;
    this.#queue.push(id, estimate ? cost + Math.max(0, estimate(state)) : cost);
  }

  paths(): Paths<State> {
    const [goal = ABSENT] = this.#goals;
    let costs: ValueMap<State, number> | undefined;
    const knownCosts = (): ValueMap<State, number> => (costs ??= this.#settledCosts());
    return {
      cost: goal === ABSENT ? undefined : this.#field(goal, COST),
      get costs() {
        return knownCosts();
      },
      path: (...to) => this.#pathTo(to.length === 0 ? goal : this.#states.idOf(to[0])),
      onBestPaths: () =>
        new ValueSet(Array.from(this.#onBestPaths(), (id) => this.#states.valueAt(id))),
      countBestPaths: () => this.#countBestPaths(),
    };
  }

  /** `next` may give a state twice, which is still one way to it. */
  #tie(at: number, parent: number): void {
    const latest = this.#records[at + TIE]! | 0;
    const lastParent = latest === ABSENT ? this.#records[at + PARENT] : this.#ties[latest];
    if (lastParent === parent) return;
    this.#records[at + TIE] = this.#ties.length;
    this.#ties.push(parent, latest);
  }

  #field(id: number, field: number): number {
    return this.#records[id * FIELDS + field]!;
  }

  #expand(id: number, state: State): void {
    const { next, isWeighted } = this.#problem;
    const base = this.#field(id, COST);
    const found = next(state);
    // By index throughout, as iterators and destructuring are slow until V8 has optimised them.
    if (!Array.isArray(found)) for (const step of found) this.#take(step, base, id, isWeighted);
    else for (let at = 0; at < found.length; at++) this.#take(found[at], base, id, isWeighted);
  }

  #take(step: unknown, base: number, from: number, isWeighted: boolean): void {
    if (!isWeighted) return this.#reach(step as State, base + 1, from);
    const cost = (step as unknown[])[1];
    if (typeof cost === 'number' && cost >= 0 && base + cost <= Number.MAX_SAFE_INTEGER) {
      this.#reach((step as State[])[0]!, base + cost, from);
    } else if (cost !== Infinity) throw badCost(cost);
  }

  /** Expands states in the order of their promise, up to `limit`, until one is a goal. */
  #runToGoal(limit: number): void {
    const queue = this.#queue;
    const { goal } = this.#problem;
    this.#pausedAt = ABSENT;
    while (queue.size > 0 && queue.lowest <= limit) {
      const id = queue.pop()!;
      if (this.#field(id, IS_SETTLED)) continue;
      this.#records[id * FIELDS + IS_SETTLED] = 1;
      const state = this.#states.valueAt(id);
      if (goal?.(state)) return void this.#goals.push((this.#pausedAt = id));
      this.#expand(id, state);
    }
  }

  #onBestPaths(): Set<number> {
    while (this.#pausedAt !== ABSENT) {
      const goal = this.#pausedAt;
      if (this.#problem.isWeighted) this.#expand(goal, this.#states.valueAt(goal));
      this.#runToGoal(this.#field(goal, COST));
    }
    // A set also visits what is added to it during the loop.
    const ids = new Set(this.#goals);
    for (const id of ids) for (const parent of this.#parentsOf(id)) ids.add(parent);
    return ids;
  }

  /** Backwards from the goals: a state is counted once every state after it has been. */
  #countBestPaths(): bigint {
    const ids = [...this.#onBestPaths()];
    const waiting = new Int32Array(this.#count);
    for (const id of ids) for (const parent of this.#parentsOf(id)) waiting[parent]!++;
    const ways = new Map(this.#goals.map((id) => [id, 1n]));
    const ready = ids.filter((id) => waiting[id] === 0);
    let count = 0n;
    for (const id of ready) {
      if (this.#field(id, PARENT) === ABSENT) count += ways.get(id)!;
      for (const parent of this.#parentsOf(id)) {
        ways.set(parent, (ways.get(parent) ?? 0n) + ways.get(id)!);
        if (--waiting[parent]! === 0) ready.push(parent);
      }
      ways.delete(id);
    }
    if (ready.length === ids.length) return count;
    throw new RangeError(
      'the best paths are endlessly many, since one can go round a cycle that costs nothing',
    );
  }

  #parentsOf(id: number): number[] {
    const parents = [this.#field(id, PARENT)];
    for (let tie = this.#field(id, TIE); tie !== ABSENT; tie = this.#ties[tie + 1]!)
      parents.push(this.#ties[tie]!);
    return parents.filter((parent) => parent !== ABSENT);
  }

  #pathTo(end: number): State[] | undefined {
    if (end === ABSENT || !this.#field(end, IS_SETTLED)) return undefined;
    const path: State[] = [];
    for (let id = end; id !== ABSENT; id = this.#field(id, PARENT))
      path.push(this.#states.valueAt(id));
    return path.reverse();
  }

  #settledCosts(): ValueMap<State, number> {
    const costs = new ValueMap<State, number>();
    for (let id = 0; id < this.#count; id++) {
      if (this.#field(id, IS_SETTLED)) costs.set(this.#states.valueAt(id), this.#field(id, COST));
    }
    return costs;
  }
}

function badCost(cost: unknown): RangeError {
  const isSound = typeof cost === 'number' && cost >= 0;
  return new RangeError(
    isSound
      ? "a path's cost is past 2^53, where numbers round"
      : `next has to give [state, cost] with a number from 0 up, not the ${typeof cost} ${String(cost)}`,
  );
}
