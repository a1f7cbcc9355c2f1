// Each part runs in a worker of its own, so their arguments can be compared only as text.
import { CONTENTS, KIND } from '@p/io/for-kit';
import { sha256 } from '../../hash.ts';
import { memoised } from '../../lazy.ts';

/** A value that may hold something which cannot be seen, such as a function or a `#private` field. */
class Opaque extends Error {}

type KitValue = Iterable<unknown> & { [KIND]?: string; [CONTENTS](): unknown[] };

/** The built-in classes whose whole content can be listed. */
const TRANSPARENT = [Object, Array, Map, Set].map(({ prototype }): object => prototype as object);

/** A longer text stands as its hash. */
const LONGEST_TEXT = 64;

const hashOf = memoised(hash);

/** Equal values have the same fingerprint, and no others do. Undefined where that cannot be proved. */
export function fingerprintOf(value: unknown): string | undefined {
  try {
    const text = spelled(value, new Map());
    return text.length > LONGEST_TEXT ? hash(text) : text;
  } catch (error) {
    // A RangeError is for a value that is too deep or too large to spell.
    if (error instanceof Opaque || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** `seen` numbers the objects so far. One that comes again, as in a cycle, is spelled as its number. */
function spelled(value: unknown, seen: Map<object, number>): string {
  if (typeof value === 'function' || typeof value === 'symbol') throw new Opaque();
  if (typeof value === 'string')
    return value.length > LONGEST_TEXT ? `<${hashOf(value)}>` : JSON.stringify(value);
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (seen.has(value)) return `@${seen.get(value)}`;
  seen.set(value, seen.size);
  const parts = contentsOf(value).map((part) => spelled(part, seen));
  return `${value.constructor?.name}(${parts.join()})`;
}

function contentsOf(value: object): unknown[] {
  const kitValue = value as KitValue;
  if (kitValue[KIND]) return kitValue[KIND] === 'grid' ? kitValue[CONTENTS]() : [...kitValue];
  if (mayHideFields(value) || Object.getOwnPropertySymbols(value).length > 0) throw new Opaque();
  const items = value instanceof Map || value instanceof Set ? [...(value as Set<unknown>)] : [];
  const length = Array.isArray(value) ? value.length : items.length;
  return [length, ...items, Object.keys(value).join('\0'), ...(Object.values(value) as unknown[])];
}

/** A class has no fields but the visible ones if neither it nor one above it has a `#`, or is built in. */
function mayHideFields(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === null || TRANSPARENT.includes(prototype)) return false;
  if (ArrayBuffer.isView(value) && !(value instanceof DataView)) return false;
  const source = String(prototype.constructor);
  return source.includes('#') || source.includes('[native code]') || mayHideFields(prototype);
}

/** UTF-8 would turn all lone surrogates into the same bytes. */
function hash(text: string): string {
  return sha256(Buffer.from(text, 'utf16le'));
}
