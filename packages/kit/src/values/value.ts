// A value is a number, bigint, string, boolean, null or undefined, or an array or plain object of
// values. Two are equal when their contents are.

/** Admits anything, but has TypeScript infer `[0, 0]` as a pair and not as an array. */
export type Hint = [] | [Hint, ...Hint[]] | { [key: string]: Hint } | NonNullable<unknown>;

/** Whether two values have the same contents: `equal([1, 2], [1, 2])` is true. */
export function equal<T>(a: T, b: T): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return a === b || Object.is(a, b);
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!equal<unknown>(a[at], b[at])) return false;
    return true;
  }
  return !Array.isArray(a) && !Array.isArray(b) && equal(sortedEntries(a), sortedEntries(b));
}

export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)])) as T;
}

export function sortedEntries(object: object): [string, unknown][] {
  const prototype: unknown = Object.getPrototypeOf(object);
  if (prototype !== Object.prototype && prototype !== null) throw noValue(object);
  return Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function noValue(thing: unknown): TypeError {
  const kind = typeof thing === 'object' ? thing?.constructor.name : typeof thing;
  return new TypeError(
    `a ${kind} cannot be compared by value; use numbers, text, arrays and plain objects, such as [...set] or String(grid)`,
  );
}
