// Notices a change to what a memo cannot freeze. An object that holds such a thing, however deep, has a
// watch, which links to the watches of what it holds. So results that share objects share watches too.
import { describe } from '@p/io/for-kit';

/** The kit is compiled without Node's types. */
declare const Buffer: { compare(a: Uint8Array, b: Uint8Array): number };

export class Watch {
  readonly held: Watch[] = [];
  /** Throws if the object itself has changed. */
  readonly check: (() => void) | undefined;

  constructor(value?: Unfreezable) {
    if (value) this.check = value instanceof RegExp ? checkOfPlace(value) : checkOfBytes(value);
  }

  checkAll(): void {
    if (this.held.length === 0) return this.check?.();
    // A loop over a Set also visits what is added on the way.
    const reached = new Set<Watch>(this.held);
    for (const watch of reached) {
      watch.check?.();
      for (const held of watch.held) reached.add(held);
    }
  }
}

/** Adds a watch for each object that holds a watched one, directly or not. */
export function watchHolders(watches: Map<object, Watch>, holders: Map<object, object[]>): void {
  const inner = new Map<object, object[]>();
  const reached = new Set(watches.keys());
  for (const value of reached) {
    for (const holder of holders.get(value) ?? []) {
      if (!reached.has(holder)) {
        reached.add(holder);
        inner.set(holder, []);
      }
      inner.get(holder)!.push(value);
    }
  }
  // An object with one watch beneath it shares that, so a long chain to a typed array is one step.
  const unlinked: [Watch, object[]][] = [];
  for (const [holder, values] of inner) {
    const first = watches.get(values[0]!)!;
    const watch = values.every((value) => watches.get(value) === first) ? first : new Watch();
    watches.set(holder, watch);
    if (watch !== first) unlinked.push([watch, values]);
  }
  for (const [watch, values] of unlinked) {
    for (const value of values) watch.held.push(watches.get(value)!);
  }
}

type Unfreezable = ArrayBufferView | ArrayBufferLike | RegExp;

/** A frozen RegExp would make `replace` and `match` throw, since they reset its `lastIndex`. */
export function cannotBeFrozen(value: object): value is Unfreezable {
  const isBuffer = value instanceof ArrayBuffer || value instanceof SharedArrayBuffer;
  return isBuffer || ArrayBuffer.isView(value) || value instanceof RegExp;
}

function checkOfPlace(pattern: RegExp): () => void {
  const { lastIndex } = pattern;
  return () => {
    if (pattern.lastIndex !== lastIndex) throw changed(pattern, 'new RegExp(it)');
  };
}

function checkOfBytes(value: ArrayBufferView | ArrayBufferLike): () => void {
  const bytes = ArrayBuffer.isView(value)
    ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    : new Uint8Array(value);
  const before = bytes.slice();
  return () => {
    if (Buffer.compare(bytes, before) !== 0) throw changed(value, 'it.slice()');
  };
}

function changed(value: object, copy: string): TypeError {
  return new TypeError(
    `${describe(value)} that came from a memo has been changed since; change a copy, as from ${copy}`,
  );
}
