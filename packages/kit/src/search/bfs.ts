// Breadth-first search, in O(V + E). States get their ids in the order in which they are met. That is
// also the order in which to visit them, so no queue is needed.
//
// By the time that the first goal is visited, every state of the same cost has been met, along each of
// its best paths. So any other goals of that cost are among those states.
import { checkIterable } from '../checks.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import type { Loose, PreferTuples } from '../values/value.ts';
import { type Paths, SearchResult } from './paths.ts';
import { checkRoute, NEXT_RESULT, type Route, startsOf } from './route.ts';
import { GrowingTree, TIED, VISITED } from './tree.ts';

/**
 * Breadth-first search: the fewest steps to a goal. `next` gives the states one step from a state.
 * @example
 * bfs({ start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 }).cost // 4
 */
export function bfs<State extends PreferTuples>(
  route: Route<State> & { next: (state: State) => Iterable<NoInfer<Loose<State>>> },
): Paths<State> {
  checkRoute(route, 'bfs');
  const { next, goal } = route;
  const states = new Numbering<State>();
  const tree = new GrowingTree();
  const reach = (state: State, cost: number, parent: number): void => {
    const id = states.add(state);
    if (id === tree.size) tree.add(cost, parent);
    else if (goal && tree.costs[id] === cost) tree.tie(id, parent);
  };

  for (const start of startsOf<State>(route)) reach(start, 0, ABSENT);
  let id = 0;
  for (; id < tree.size; id++) {
    const state = states.valueAt(id);
    tree.stages[id] = VISITED;
    if (goal?.(state)) {
      tree.goals.push(id);
      break;
    }
    const cost = tree.costs[id]! + 1;
    const found = next(state);
    // By index, as iterators are slow until V8 has optimised them.
    if (Array.isArray(found)) {
      for (let at = 0; at < found.length; at++) reach(found[at] as State, cost, id);
    } else {
      for (const following of checkIterable(found, NEXT_RESULT))
        reach(following as State, cost, id);
    }
  }
  // The other states of the goal's cost follow it directly. If no goal was reached, there are none.
  for (let tied = id + 1; tied < tree.size && tree.costs[tied] === tree.costs[id]; tied++) {
    tree.stages[tied] = TIED;
    if (goal!(states.valueAt(tied))) tree.goals.push(tied);
  }
  return new SearchResult({ tree, states, hasGoal: goal !== undefined });
}
