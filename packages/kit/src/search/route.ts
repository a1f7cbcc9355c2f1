// What a player asks a search for.
import { wrongCall } from '@p/io/for-kit';
import { checkIterable } from '../checks.ts';
import type { Loose } from '../values/value.ts';

/** States are values: numbers, text, and arrays and plain objects of them. */
export type Starts<State> =
  | { start: Loose<State>; starts?: undefined }
  | { starts: Iterable<Loose<State>>; start?: undefined };

export type Route<State> = Starts<State> & {
  /** Without it, the search visits all that it can reach. */
  goal?: (state: State) => boolean;
};

/**
 * The start of the message for a `next` that returns no list. `checkIterable` adds "needs a list".
 */
export const NEXT_RESULT = 'a search calls next(state), and';

/** Only these fields are refused, since a player may spread a whole puzzle into a search. */
const OTHER_NAMES_FOR_GOAL =
  /^(is|at)?_?(goal|gaol|end|target|dest|destination|finish|exit|done|stop|until|to)s?$/i;

/** Without its goal, a search would seem to have found no path. `goal: undefined` says that none is meant. */
export function checkGoalName(route: object, example: string): void {
  if ('goal' in route) return;
  for (const name in route) {
    if (!OTHER_NAMES_FOR_GOAL.test(name)) continue;
    throw new TypeError(
      `a search has no option ${name}; write ${example}, or goal: undefined to visit everything`,
    );
  }
}

export function checkRoute(route: { next: unknown; goal?: unknown }, name: string): void {
  if (typeof route?.next !== 'function') {
    throw wrongCall(`${name} takes { start, next, goal }, where next is a function`, route);
  }
  if (route.goal !== undefined && typeof route.goal !== 'function') {
    throw wrongCall('goal is a function', route.goal, 'write goal: (state) => equal(state, end)');
  }
  checkGoalName(route, 'goal: (state) => equal(state, end)');
}

export function startsOf<State>(route: {
  start?: Loose<State>;
  starts?: Iterable<Loose<State>>;
}): Iterable<State> {
  const { start, starts } = route;
  if ((start === undefined) === (starts === undefined)) {
    throw new TypeError('give either start or starts');
  }
  return starts === undefined
    ? [start as State]
    : checkIterable(starts as Iterable<State>, 'starts');
}
