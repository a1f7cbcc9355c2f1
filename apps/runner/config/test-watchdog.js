// vitest times a test out from inside the test's own thread, which an endless loop never gives back.
// So the main thread keeps a timer for each running file, and ends the run with the test's name.
import { relative } from 'node:path';
import { BroadcastChannel } from 'node:worker_threads';

/** This lets vitest's own timeout come first, where it can. */
const GRACE_MS = 1000;

/** A reporter for vitest. A test may have a limit of its own, in place of `usualLimitMs`. */
export function testWatchdog(usualLimitMs) {
  const timers = new Map();

  function onHeartbeat({ data: { file, name, limitMs = usualLimitMs } }) {
    clearTimeout(timers.get(file));
    if (name === undefined || !(limitMs > 0 && limitMs < 2 ** 30)) return;
    const giveUp = () => {
      console.error(`FAIL ${relative('', file)} > ${name}: timed out after ${limitMs / 1000} s`);
      process.exit(1);
    };
    timers.set(file, setTimeout(giveUp, limitMs + GRACE_MS).unref());
  }

  return {
    onInit: () => void (new BroadcastChannel('puzzles:tests').unref().onmessage = onHeartbeat),
    onTestModuleEnd: ({ moduleId }) => clearTimeout(timers.get(moduleId)),
  };
}
