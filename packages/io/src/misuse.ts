// A day's code runs without a check of its types. The functions here give a helpful message for a
// call that tsc would have refused.
import { callerOf, isBuiltIn } from './callers.ts';
import { quote } from './show.ts';

const SHOWN_ITEMS = 4;
/** Arrays that are nested this deep are shown without their items. */
const HIDDEN_DEPTH = 2;

/** Says what a call takes, what it got, and perhaps what to write instead. */
export function wrongCall(takes: string, got: unknown, advice?: string): TypeError {
  const fault = `${takes}, not ${describe(got)}`;
  return new TypeError(advice ? `${fault}; ${advice}` : fault);
}

/** The error for a change to a memo's result. `copy` is the code that copies it. */
export function frozenByMemo(value: object, copy = 'it.copy()'): TypeError {
  return new TypeError(
    `${describe(value)} that came from a memo is frozen; change a copy, as from ${copy}`,
  );
}

/** An argument in a few words, which show its type. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    if (depth === HIDDEN_DEPTH) return '[…]';
    const shown = value.slice(0, SHOWN_ITEMS).map((item) => describe(item, depth + 1));
    return `[${shown.join(', ')}${value.length > SHOWN_ITEMS ? ', …' : ''}]`;
  }
  const name = (value.constructor as { name: string } | undefined)?.name ?? 'Object';
  if (name === 'Object') return `{ ${Object.keys(value).slice(0, SHOWN_ITEMS).join(', ')} }`;
  // U is left out because of "a Uint8Array" and "a UnionFind".
  const article = /^[AEIO]/.test(name) ? 'an' : 'a';
  return `${article} ${name}`;
}

/** An array, or a typed one. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/**
 * Refuses an argument after the last one. A number passes, since it may be the index that `map`
 * gives its callback.
 */
export function checkNoMore(extra: unknown, takes: string): void {
  if (extra === undefined || typeof extra === 'number') return;
  throw new TypeError(`${takes}, but it also got ${describe(extra)}`);
}

/**
 * The second argument of a call, unless it is an index. `map` passes its collection after that.
 * `Array.from(ways, turnRight)` does not, and so only the caller tells it from `turnRight(way, 2)`.
 * The function that got the arguments has to call this itself.
 */
export function unlessIndex<T>(second: T, third: unknown): T | undefined {
  if (typeof second !== 'number') return second;
  const isIndex = isList(third) || isBuiltIn(callerOf(unlessIndex, 2));
  return isIndex ? undefined : second;
}

export function checkText(text: unknown, name: string): void {
  if (typeof text === 'string') return;
  if (text === undefined) throw wrongCall(`${name} takes text`, text);
  const advice = Array.isArray(text)
    ? `write lines.map(${name}), or join them`
    : `write ${name}(String(value))`;
  throw wrongCall(`${name} takes text`, text, advice);
}

/** Refuses anything but an object of these options. A number passes, as in `checkNoMore`. */
export function checkOptions(options: unknown, names: string[], example: string): void {
  if (options === undefined || typeof options === 'number') return;
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) {
    // Unknown keys are allowed beside a known one. If there are only unknown ones, one is misspelled.
    if (names.some((name) => name in options) || Object.keys(options).length === 0) return;
  }
  throw wrongCall(`the options are { ${names.join(', ')} }`, options, `write ${example}`);
}
