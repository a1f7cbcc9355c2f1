import { setTimeout as sleep } from 'node:timers/promises';

/** The time of day, for all that waits for the site. Tests hand in one that never has to wait. */
export interface Clock {
  /** In milliseconds since 1970. */
  now(): number;
  sleep(ms: number): Promise<void>;
}

export const systemClock: Clock = { now: () => Date.now(), sleep };
