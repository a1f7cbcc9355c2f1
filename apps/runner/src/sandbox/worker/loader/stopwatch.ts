// Times the work that a puzzle's files do while they load, without the finding and compiling.
const KEY = 'puzzles.stopwatch';

/** How many timed files have begun to load, and not finished. */
let running = 0;
let startedAt = 0;
let totalMs = 0;

/** The first and last statement of a timed module. Its imports are done before the first. It may have a `Symbol` of its own. */
export const START = `globalThis[globalThis.Symbol.for('${KEY}')](1);`;
export const STOP = `globalThis[globalThis.Symbol.for('${KEY}')](-1);`;

Object.defineProperty(globalThis, Symbol.for(KEY), { value: changeRunning });

/** Modules that await at the top level overlap, so the watch runs while any of them does. */
function changeRunning(step: number): void {
  const now = performance.now();
  if (running > 0) totalMs += now - startedAt;
  running += step;
  startedAt = now;
}

/** For CommonJS, where one file loads inside another. The watch pauses for a file that is not timed. */
export function whileLoading<T>(isTimed: boolean, load: () => T): T {
  const step = isTimed ? 1 : -running;
  changeRunning(step);
  try {
    return load();
  } finally {
    changeRunning(-step);
  }
}

export function loadingMs(): number {
  return totalMs;
}
