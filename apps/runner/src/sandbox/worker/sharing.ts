// Times the functions that a solver has marked with the kit's `shared`.
import type { SharedWork } from '../../total.ts';

type Work = (...args: never[]) => unknown;

/** The calls that have begun and not ended. Time goes to the latest, so none is counted twice. */
const running: { name: string }[] = [];
let spent: SharedWork | undefined;
let chargedUntil = 0;

/** The text of each function that has been marked, and how many of those the puzzle marked as it loaded. */
const marked: string[] = [];
let markedAtLoad: number | undefined;

Object.defineProperty(globalThis, Symbol.for('puzzles.shared'), {
  value: (work: Work) => timedAsShared(work, nameOf(work)),
  configurable: true,
});

/** A name that is the same in every part's worker. Functions with one text, as from `memo`, are numbered. */
function nameOf(work: Work): string {
  const text = String(work);
  marked.push(text);
  return `${marked.filter((other) => other === text).length} ${text}`;
}

/** For a puzzle that is about to load. */
export function forgetMarkedFunctions(): void {
  marked.length = 0;
  markedAtLoad = undefined;
}

/** For the start of a call. What was spent or marked before it, in another call or while loading, is no part of it. */
export function resetSharedWork(): void {
  takeSharedWork(performance.now());
  markedAtLoad ??= marked.length;
  marked.length = markedAtLoad;
}

/** A proxy has the function's own name, length and properties. */
export function timedAsShared<Marked extends Work>(work: Marked, name: string): Marked {
  return new Proxy(work, {
    apply: (_, self, args) => timeSharedCall(name, () => Reflect.apply(work, self, args)),
    get: (_, key): unknown => (key === 'toString' ? () => String(work) : Reflect.get(work, key)),
  });
}

/** The time spent in each shared function since this was last asked, up to `now`. */
export function takeSharedWork(now: number): SharedWork | undefined {
  charge(now);
  const taken = spent;
  spent = undefined;
  return taken;
}

function timeSharedCall(name: string, run: () => unknown): unknown {
  const call = { name };
  const end = (): void => {
    charge(performance.now());
    running.splice(running.lastIndexOf(call), 1);
  };
  charge(performance.now());
  running.push(call);
  let result;
  try {
    result = run();
  } finally {
    if (!(result instanceof Promise)) end();
  }
  return result instanceof Promise ? result.finally(end) : result;
}

function charge(now: number): void {
  const latest = running.at(-1);
  if (latest) {
    spent ??= new Map();
    spent.set(latest.name, (spent.get(latest.name) ?? 0) + now - chargedUntil);
  }
  chargedUntil = now;
}
