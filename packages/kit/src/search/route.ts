// What a player asks a search for.
import { wrongCall } from '@p/io';
import { checkIterable } from '../checks.ts';

/** States are values: numbers, text, and arrays and plain objects of them. */
export type Starts<State> =
  { start: State; starts?: undefined } | { starts: Iterable<State>; start?: undefined };

export type Route<State> = Starts<State> & {
  /** Without it, the search visits all that it can reach. */
  goal?: (state: State) => boolean;
};

/** For the message when `next` returns no list. */
export const NEXT_RESULT = 'a search calls next(state), and';

export function checkRoute(route: { next: unknown; goal?: unknown }, name: string): void {
  if (typeof route?.next !== 'function') {
    throw wrongCall(`${name} takes { start, next, goal }, where next is a function`, route);
  }
  if (route.goal !== undefined && typeof route.goal !== 'function') {
    throw wrongCall('goal is a function', route.goal, 'write goal: (state) => equal(state, end)');
  }
}

export function startsOf<State>(route: {
  start?: State;
  starts?: Iterable<State>;
}): Iterable<State> {
  const { start, starts } = route;
  if ((start === undefined) === (starts === undefined)) {
    throw new TypeError('give either start or starts');
  }
  return starts === undefined ? [start as State] : checkIterable(starts, 'starts');
}
