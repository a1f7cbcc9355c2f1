// A value is a number, bigint, string, boolean, null or undefined, or an array, plain object, grid,
// ValueSet or ValueMap of values. Two are equal when their contents are.

/** Admits anything, but has TypeScript infer `[0, 0]` as a pair and not as an array. */
export type PreferTuples =
  [] | [PreferTuples, ...PreferTuples[]] | { [key: string]: PreferTuples } | NonNullable<unknown>;

/** Marks the objects that are values though they are not plain. `@p/io` puts it on grids. */
export const KIND = Symbol.for('@p/kit.kind');
/** The method by which `console.log` shows an object. */
export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** A record cannot be changed, and is equal to a plain object with the same fields. */
type Kind = 'grid' | 'set' | 'map' | 'record';

/** What those objects have, each as far as it applies. */
export interface KitValue extends Iterable<unknown> {
  [KIND]?: Kind;
  rows: string[][];
  size: number;
  has(key: unknown): boolean;
  get(key: unknown): unknown;
  set(key: unknown, item: unknown): unknown;
  copy(): KitValue;
}

/**
 * Whether two values have the same contents.
 * @example
 * equal([1, 2], [1, 2]) // true
 * equal(grid('ab'), grid('a\nb').transpose()) // true
 */
export function equal<T>(a: T, b: T): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return a === b || Object.is(a, b);
  }
  if (!Array.isArray(a) || !Array.isArray(b))
    return !Array.isArray(a) && !Array.isArray(b) && equalObjects(a, b);
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== b[at] && !equal<unknown>(a[at], b[at])) return false;
  }
  return true;
}

function equalObjects(first: object, second: object): boolean {
  const kind = isPlain(first) ? 'record' : kindOf(first);
  if (kind !== (isPlain(second) ? 'record' : kindOf(second))) return false;
  if (kind === 'record') {
    const [a, b] = [first, second] as [Record<string, unknown>, Record<string, unknown>];
    const keys = Object.keys(a);
    return (
      keys.length === Object.keys(b).length &&
      keys.every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]))
    );
  }
  const [a, b] = [first, second] as [KitValue, KitValue];
  if (kind === 'grid') return equal(a.rows, b.rows);
  if (a.size !== b.size) return false;
  if (kind === 'set') return [...a].every((member) => b.has(member));
  return ([...a] as [unknown, unknown][]).every(
    ([key, item]) => b.has(key) && equal(item, b.get(key)),
  );
}

/** Anything inside that is no value is shared. `copyItem` takes over for what the value holds. */
export function copyOf<T>(value: T, copyItem: (item: unknown) => unknown = copyOf): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const copy: unknown[] = value.slice();
    for (let at = 0; at < copy.length; at++)
      if (typeof copy[at] === 'object') copy[at] = copyItem(copy[at]);
    return copy as T;
  }
  if (isPlain(value)) {
    const copy: Record<string, unknown> = { ...value };
    for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyItem(copy[key]);
    return copy as T;
  }
  const kind = (value as Partial<KitValue>)[KIND];
  if (!kind || kind === 'record') return value;
  const copy = (value as unknown as KitValue).copy();
  if (kind !== 'map') return copy as T;
  for (const [key, item] of copy as Iterable<[unknown, unknown]>) {
    if (typeof item === 'object') copy.set(key, copyItem(item));
  }
  return copy as T;
}

export function isPlain(object: object): object is Record<string, unknown> {
  const prototype: unknown = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === null;
}

/** Throws for what is no value. */
export function kindOf(thing: unknown): Kind {
  const kind = (thing as Partial<KitValue>)[KIND];
  if (kind) return kind;
  const name = typeof thing === 'object' ? thing?.constructor.name : typeof thing;
  throw new TypeError(
    `a ${name} cannot be compared by value; use numbers, text, arrays, plain objects, grids, ValueSets and ValueMaps`,
  );
}

/** A value as one would type it. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(textOf).join(', ')}]`;
  if (typeof value !== 'object' || value === null || !isPlain(value)) return String(value);
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${textOf(item)}`)
    .join(', ')} }`;
}
