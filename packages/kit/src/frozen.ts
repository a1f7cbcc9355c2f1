// V8's optimised code cannot read a frozen array. Once a line of code has read one, such as UP, it is
// several times as slow for all arrays. So each frozen array of the kit carries a twin: an ordinary
// array of the same items, which the kit reads instead.
const TWIN = Symbol('twin');

/** A frozen copy of the items. The given array becomes its twin. */
export function frozenWithTwin<T extends unknown[]>(items: T): T {
  const frozen = Object.defineProperty(items.slice(), TWIN, { value: items });
  return Object.freeze(frozen) as T;
}

/** The array's twin, or the array itself if it has none. Never change the result or hand it out. */
export function thawed<T extends readonly unknown[]>(items: T): T {
  return (items as { [TWIN]?: T })[TWIN] ?? items;
}
