// vitest times a test out from inside the test's own thread, which an endless loop never gives back.
// So the main thread keeps a timer for each running file, and ends the run with the test's name.
import { relative, sep } from 'node:path';
import { BroadcastChannel } from 'node:worker_threads';

/** This lets vitest's own timeout come first, where it can. */
const GRACE_MS = 1000;
/** Twelve days. A timer cannot wait much longer, so a test with a higher limit gets no timer. */
const LONGEST_LIMIT_MS = 2 ** 30;

/** A reporter for vitest. A test may have a limit of its own, in place of `usualLimitMs`. */
export function testWatchdog(usualLimitMs) {
  const timers = new Map();

  function onHeartbeat({ data: { file, name, limitMs = usualLimitMs } }) {
    clearTimeout(timers.get(file));
    const isFileDone = name === undefined;
    const hasLimit = limitMs > 0 && limitMs < LONGEST_LIMIT_MS;
    if (isFileDone || !hasLimit) return;
    const giveUp = () => {
      const path = relative('', file).replaceAll(sep, '/');
      console.error(`FAIL ${path} > ${name}: timed out after ${limitMs / 1000} s`);
      process.exit(1);
    };
    timers.set(file, setTimeout(giveUp, limitMs + GRACE_MS).unref());
  }

  return {
    onInit() {
      const channel = new BroadcastChannel('puzzles:tests').unref();
      channel.onmessage = onHeartbeat;
    },
    onTestModuleEnd: ({ moduleId }) => clearTimeout(timers.get(moduleId)),
  };
}
