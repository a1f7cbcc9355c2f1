// A search's `costs`: a ValueMap that reads the search's own tables, and copies them only if it is changed.
import { withEntries } from '../values/collection.ts';
import { Entries } from '../values/entries.ts';
import type { Keys } from '../values/keys.ts';
import { ValueMap } from '../values/map.ts';
import { ABSENT } from '../values/numbering.ts';
import { type Numbers, type SearchTree, VISITED } from './tree.ts';

/**
 * The costs may be a typed array. It can stand in for an array here, since shared entries are only
 * read.
 */
export function costsOf<State>(tree: SearchTree, states: Keys<State>): ValueMap<State, number> {
  const entries =
    tree.goals.length === 0
      ? new Entries(states, tree.costs as number[])
      : visitedEntries(tree, states);
  return withEntries(new ValueMap<State, number>(), entries.share());
}

/** A search that has met a goal may go on when it is asked for best paths, so this keeps what is known now. */
function visitedEntries<State>(tree: SearchTree, states: Keys<State>): Entries<State, number> {
  const stages = tree.stages.slice();
  const entries = new Entries(new VisitedStates(states, stages), tree.costs.slice() as number[]);
  for (let id = 0; id < stages.length; id++) if (stages[id] !== VISITED) entries.gaps++;
  return entries;
}

/** The states of a search as keys, in which those that it has not visited count as removed. */
class VisitedStates<State> implements Keys<State> {
  readonly count: number;
  readonly #states: Keys<State>;
  readonly #stages: Numbers;

  constructor(states: Keys<State>, stages: Numbers) {
    this.count = stages.length;
    this.#states = states;
    this.#stages = stages;
  }

  idOf(state: State): number {
    const id = this.#states.idOf(state);
    return id === ABSENT || this.isRemoved(id) ? ABSENT : id;
  }

  valueAt(id: number): State {
    return this.#states.valueAt(id);
  }

  isRemoved(id: number): boolean {
    return this.#stages[id] !== VISITED;
  }
}
