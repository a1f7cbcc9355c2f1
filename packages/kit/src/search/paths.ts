import type { Hint } from '../values/value.ts';
import { type Paths, type Route, Search } from './search.ts';

export type { Paths };

/** Fewest steps: `bfs({ start: 1, next: (n) => [n + 1, 2 * n], goal: (n) => n === 10 }).cost` is 4. */
export function bfs<State extends Hint>(
  route: Route<State> & { next: (state: State) => Iterable<NoInfer<State>> },
): Paths<State> {
  return new Search<State>({ ...route, isWeighted: false }).paths();
}

/** Lowest cost: `dijkstra({ start: 1, next: (n) => [[n + 1, 1], [2 * n, 3]], goal: (n) => n === 10 }).cost` is 7. */
export function dijkstra<State extends Hint>(
  route: Route<State> & {
    next: (state: State) => Iterable<readonly [state: NoInfer<State>, cost: number]>;
    /** Makes it A*. It must never be above the true cost from there to a goal. */
    estimate?: (state: State) => number;
  },
): Paths<State> {
  return new Search<State>({ ...route, isWeighted: true }).paths();
}
