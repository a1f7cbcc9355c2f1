// Times the functions that a solver has marked with the kit's `shared`. The time is kept by function and
// arguments, so that a total counts it once only where both parts have done the very same work.
import type { SharedWork } from '../../total.ts';
import { fingerprintOf } from './fingerprint.ts';

/** A solver may replace it with one that is seeded. */
const { random } = Math;

type Work = (...args: never[]) => unknown;

interface Call {
  name: string;
  /** The same for equal arguments to the same function. */
  key: string;
}

/** The calls that have begun and not ended. Time goes to the latest, so none is counted twice. */
const running: Call[] = [];
/** The call whose code is on the stack. */
let enclosing: Call | undefined;
let spent: SharedWork | undefined;
let chargedUntil = 0;

/** The time that fingerprints have taken, which is not the solver's. */
let comparingMs = 0;
/**
 * A quick function in a hot loop may have large arguments. So comparing stops once it has taken this much
 * longer than the part itself, and the later calls count for each part.
 */
const SPARE_MS = 50;
let calledAt = 0;
/** For the calls that are not compared. No other part has this key. */
let unsharedKey = '';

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
  takeSharedWork(solversTime());
  comparingMs = 0;
  unsharedKey = String(random());
  calledAt = solversTime();
  chargedUntil = calledAt;
  markedAtLoad ??= marked.length;
  marked.length = markedAtLoad;
}

/** The clock that times a call. It stands still while arguments are compared. */
export function solversTime(): number {
  return performance.now() - comparingMs;
}

/** A proxy has the function's own name, length and properties. */
export function timedAsShared<Marked extends Work>(work: Marked, name: string): Marked {
  return new Proxy(work, {
    apply: (_, self, args) => timeSharedCall(name, args, () => Reflect.apply(work, self, args)),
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

function keyOf(name: string, args: unknown[]): string {
  // A recursive call is a piece of the one that the part has made.
  if (name === enclosing?.name) return enclosing.key;
  if (comparingMs > SPARE_MS + solversTime() - calledAt) return unsharedKey;
  const start = performance.now();
  const fingerprint = fingerprintOf([name, args]);
  comparingMs += performance.now() - start;
  return fingerprint ?? unsharedKey;
}

function timeSharedCall(name: string, args: unknown[], run: () => unknown): unknown {
  const call = { name, key: keyOf(name, args) };
  const end = (): void => {
    charge(solversTime());
    running.splice(running.lastIndexOf(call), 1);
  };
  charge(solversTime());
  running.push(call);
  const outer = enclosing;
  enclosing = call;
  let result;
  try {
    result = run();
  } finally {
    enclosing = outer;
    if (!(result instanceof Promise)) end();
  }
  return result instanceof Promise ? result.finally(end) : result;
}

function charge(now: number): void {
  const latest = running.at(-1);
  if (latest) {
    spent ??= new Map();
    spent.set(latest.key, (spent.get(latest.key) ?? 0) + now - chargedUntil);
  }
  chargedUntil = now;
}
