/* eslint-disable prefer-rest-params -- see checkArgumentCount */
// A value is a number, bigint, string, boolean, null or undefined, or an array, typed array, plain object,
// grid, ValueSet or ValueMap of values. Two are equal when their contents are.
import { type Point } from '@p/io';
import { CONTENTS, isList, KIND, REBUILD, type Species, SPECIES } from '@p/io/for-kit';
import { checkArgumentCount } from '../checks.ts';

/** Admits anything, but has TypeScript infer `[0, 0]` as a pair and not as an array. */
export type PreferTuples =
  [] | [PreferTuples, ...PreferTuples[]] | { [key: string]: PreferTuples } | NonNullable<unknown>;

/**
 * What a function takes for a key of type T. TypeScript forgets the length of most arrays, so
 * wherever T has a cell or another tuple of numbers, any array of numbers will do.
 */
export type Loose<T> = T | NoInfer<LooseFields<T>>;

/** It goes only one level down, since a key's type may be recursive. */
type LooseFields<T> = T extends Point | readonly Point[]
  ? AnyLength<T>
  : T extends { [KIND]: string } | ArrayBufferView
    ? never
    : { readonly [At in keyof T]: AnyLength<T[At]> };

type AnyLength<T> = T extends Point ? Point : T extends readonly Point[] ? readonly Point[] : T;

/**
 * A record is a plain object, or a frozen one such as a Fraction that equals a plain object with
 * its fields.
 */
type ObjectKind = 'record' | 'typed array' | ContainerKind;
export type ContainerKind = 'grid' | 'set' | 'map';

/** A grid, set or map. */
export type Container = GridContainer | SetContainer | MapContainer;

interface AnyContainer {
  [SPECIES]: Species;
  [CONTENTS](): object;
  copy(): Container;
}

interface GridContainer extends AnyContainer {
  [KIND]: 'grid';
  height: number;
  width: number;
}

interface SetContainer extends AnyContainer {
  [KIND]: 'set';
  size: number;
  has(key: unknown): boolean;
}

interface MapContainer extends AnyContainer {
  [KIND]: 'map';
  size: number;
  has(key: unknown): boolean;
  get(key: unknown): unknown;
}

/** The contents of a set or a map. Those of a grid are its rows. */
export interface Members {
  /** A new array of a set's members, or of a map's entries. */
  list(kind: ContainerKind): unknown[];
}

/**
 * Whether two values have the same contents.
 * @example
 * equal([1, 2], [1, 2]) // true
 * equal(grid('ab'), grid('a\nb').transpose()) // true
 */
export function equal<T>(a: Loose<T>, b: Loose<T>): boolean {
  if (arguments.length !== 2) checkArgumentCount(arguments, 2, 'equal(a, b)');
  return areEqual(a, b);
}

export function areEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return a === b || (Number.isNaN(a) && Number.isNaN(b));
  }
  if (Array.isArray(a)) return Array.isArray(b) && haveEqualItems(a, b);
  return !Array.isArray(b) && areEqualObjects(a, b);
}

function haveEqualItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== b[at] && !areEqual(a[at], b[at])) return false;
  }
  return true;
}

function areEqualObjects(a: object, b: object): boolean {
  const kind = kindOf(a);
  if (kind !== kindOf(b)) return false;
  if (kind === 'record') return haveEqualFields(a as Fields, b as Fields);
  if (kind !== 'typed array') return areEqualContainers(a as Container, b as Container);
  return a.constructor === b.constructor && haveEqualItems(a as number[], b as number[]);
}

type Fields = Record<string, unknown>;

function haveEqualFields(a: Fields, b: Fields): boolean {
  // Most objects differ in a field, and that is found before any array is made.
  for (const key in a) if (a[key] !== b[key] && !areEqual(a[key], b[key])) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key));
}

/** The two are of one kind. */
function areEqualContainers(a: Container, b: Container): boolean {
  if (b[KIND] === 'grid') return areEqual(a[CONTENTS](), b[CONTENTS]());
  if (sizeOf(a) !== b.size) return false;
  if (b[KIND] === 'set') return itemsOf(a).every((member) => b.has(member));
  const entries = itemsOf(a) as [unknown, unknown][];
  return entries.every(([key, item]) => b.has(key) && areEqual(item, b.get(key)));
}

/** A grid's rows, a set's members or a map's entries, to read and not to change. */
export function itemsOf(container: Container): unknown[] {
  const contents = container[CONTENTS]();
  return Array.isArray(contents) ? contents : (contents as Members).list(container[KIND]);
}

export function sizeOf(container: Container): number {
  return container[KIND] === 'grid' ? container.height * container.width : container.size;
}

/** A grid's cells and a map's items are held as they are. So one that is an object can change unseen. */
export function holdsObjects(kind: ContainerKind, parts: unknown[]): boolean {
  if (kind === 'grid') return (parts as unknown[][]).some(holdsObject);
  return kind === 'map' && (parts as unknown[][]).some((entry) => isObject(entry[1]));
}

function holdsObject(row: unknown[]): boolean {
  for (let column = 0; column < row.length; column++) if (isObject(row[column])) return true;
  return false;
}

type CopyOther = (thing: unknown) => unknown;

function refuse(thing: unknown): never {
  throw notAValue(thing);
}

/** A copy that shares nothing which can change. Anything that is not a value goes to `copyOther`. */
export function copyOf<T>(value: T, copyOther: CopyOther = refuse): T {
  if (!isObject(value)) {
    if (typeof value === 'function' || typeof value === 'symbol') return copyOther(value) as T;
    // Adding zero turns -0 into 0.
    return typeof value === 'number' ? ((value + 0) as T) : value;
  }
  if (Array.isArray(value)) {
    const copy: unknown[] = value.slice();
    for (let at = 0; at < copy.length; at++) {
      const item = copy[at];
      // An integer needs no copy. But 0 may be -0, which has to become 0.
      if (item === 0 || !Number.isInteger(item)) copy[at] = copyOf(item, copyOther);
    }
    return copy as T;
  }
  if (!isPlain(value)) return copyOfInstance(value, copyOther) as T;
  const copy: Fields = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key], copyOther);
  return copy as T;
}

function copyOfInstance(instance: object, copyOther: CopyOther): unknown {
  // Not by its own `slice`, since a Buffer's shares the bytes.
  if (isList(instance)) return Uint8Array.prototype.slice.call(instance);
  if (!(KIND in instance)) return copyOther(instance);
  if (instance[KIND] === 'record') return instance;
  const container = instance as Container;
  const parts = container[KIND] === 'set' ? [] : itemsOf(container);
  if (!holdsObjects(container[KIND], parts)) return container.copy();
  return container[SPECIES][REBUILD](copyOf(parts, copyOther));
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isPlain(object: object): object is Fields {
  // After reading a field, V8 knows the object's class, and needs no call to find its prototype.
  if (object.constructor === Object) return Object.getPrototypeOf(object) === Object.prototype;
  const prototype: unknown = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === null;
}

/** For anything but an array. Throws for anything that is not a value. */
export function kindOf(thing: unknown): ObjectKind {
  const kind = (thing as { [KIND]?: ObjectKind })[KIND];
  if (kind) return kind;
  if (isObject(thing) && isPlain(thing)) return 'record';
  if (isList(thing)) return 'typed array';
  throw notAValue(thing);
}

/** The error for a function, a symbol, or an object of a class that cannot be a key. */
export function notAValue(thing: unknown): TypeError {
  const name = isObject(thing) ? thing.constructor.name : typeof thing;
  return new TypeError(
    `a ${name} cannot be compared by value; use numbers, text, arrays, plain objects, grids, ValueSets and ValueMaps`,
  );
}

/** A value as one would type it. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(textOf).join(', ')}]`;
  if (!isObject(value) || !isPlain(value)) return String(value);
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${textOf(item)}`);
  return `{ ${fields.join(', ')} }`;
}
