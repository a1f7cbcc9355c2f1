import { availableParallelism } from 'node:os';
import { mergeConfig } from 'vitest/config';
import shared from '../vitest.config.js';

// These tests mostly wait for other processes, so it takes one more worker to keep every core busy.
export default mergeConfig(shared, {
  test: { maxWorkers: availableParallelism() + 1 },
});
