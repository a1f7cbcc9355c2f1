// A day runs without a check of its types. These turn a call that tsc would refuse into a message.
import { quote } from './show.ts';

const SHOWN_ITEMS = 4;

/** Says what a call takes, what it got, and perhaps what to write instead. */
export function wrongCall(takes: string, got: unknown, advice?: string): TypeError {
  return new TypeError(`${takes}, not ${describe(got)}${advice ? `; ${advice}` : ''}`);
}

/** An argument in a few words, which show its type. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    if (depth === 2) return '[…]';
    const shown = value.slice(0, SHOWN_ITEMS).map((item) => describe(item, depth + 1));
    return `[${shown.join(', ')}${value.length > SHOWN_ITEMS ? ', …' : ''}]`;
  }
  const name = (value.constructor as { name: string } | undefined)?.name ?? 'Object';
  if (name === 'Object') return `{ ${Object.keys(value).slice(0, SHOWN_ITEMS).join(', ')} }`;
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** An array, or a typed one. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/** For an argument after the last. A number is the index that `map` gives its callback. */
export function checkNoMore(extra: unknown, takes: string): void {
  if (extra === undefined || typeof extra === 'number') return;
  throw new TypeError(`${takes}, but it also got ${describe(extra)}`);
}

export function checkText(text: unknown, name: string): void {
  if (typeof text === 'string') return;
  const advice = Array.isArray(text)
    ? `write lines.map(${name}), or join them`
    : `write ${name}(String(value))`;
  throw wrongCall(`${name} takes text`, text, text === undefined ? undefined : advice);
}

/** A number is the index that `map` gives its callback. */
export function checkOptions(options: unknown, names: string[], example: string): void {
  if (options === undefined || typeof options === 'number') return;
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) {
    // An object that has an option may hold more. In any other, a key is probably misspelled.
    if (names.some((name) => name in options) || Object.keys(options).length === 0) return;
  }
  throw wrongCall(`the options are { ${names.join(', ')} }`, options, `write ${example}`);
}
