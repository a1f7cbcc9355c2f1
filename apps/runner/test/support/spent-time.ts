import { afterAll, beforeEach } from 'vitest';
import { shared } from '../../../../packages/kit/src/shared.ts';

/** Stops the clock that times solvers. They move it themselves with `spend(ms)`, which returns 1. */
export function useSpentTime() {
  let now = 0;
  performance.now = () => now;
  globalThis.spend = (ms) => {
    now += ms;
    return 1;
  };
  // These solvers cannot import anything.
  globalThis.shared = shared;
  // From 0, whole times add up with no rounding.
  beforeEach(() => void (now = 0));
  afterAll(() => void delete performance.now);
}
