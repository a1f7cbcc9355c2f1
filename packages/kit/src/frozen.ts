// V8's optimised code cannot read a frozen array. One such array, like UP, makes the line that reads it
// several times as slow for all arrays from then on. So each has a twin, for the kit to read in its place.
const TWIN = Symbol('twin');

export function frozenWithTwin<T extends unknown[]>(items: T): T {
  const frozen = Object.defineProperty(items.slice(), TWIN, { value: items });
  return Object.freeze(frozen) as T;
}

/** To read and not to keep. */
export function thawed<T extends readonly unknown[]>(items: T): T {
  return (items as { [TWIN]?: T })[TWIN] ?? items;
}
