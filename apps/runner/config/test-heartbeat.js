// Runs before each test file, and tells test-watchdog.js what that file is doing.
import { BroadcastChannel } from 'node:worker_threads';
import { afterAll, beforeEach, expect } from 'vitest';

const channel = new BroadcastChannel('puzzles:tests').unref();
const file = expect.getState().testPath;

channel.postMessage({ file, name: 'before its first test' });
beforeEach(({ task }) =>
  channel.postMessage({ file, name: task.fullTestName, limitMs: task.timeout }),
);
// A message with no name says that the file is done.
afterAll(() => channel.postMessage({ file }));
