import { isatty } from 'node:tty';
import type { Progress } from '../sandbox/sandbox.ts';
import { showStatus } from './terminal.ts';

const QUIET_MS = 500;
const TICK_MS = 100;
const BAR_WIDTH = 24;

let isHidden = false;

/** For the sandbox, which hides it once a solver prompts or draws on the terminal. */
export const progress: Progress = {
  during: withProgress,
  hide() {
    isHidden = true;
  },
};

/** Shows the elapsed time on a terminal, once the work has taken long enough to wonder about it. */
export function withProgress<T>(label: string | (() => string), work: Promise<T>): Promise<T> {
  const start = performance.now();
  return withStatus(work, () => {
    const ms = performance.now() - start;
    if (ms < QUIET_MS || isHidden) return '';
    return `  ${typeof label === 'string' ? label : label()} … ${(ms / 1000).toFixed(1)} s`;
  });
}

/** Keeps a line of status up to date on a terminal while the work lasts. */
export async function withStatus<T>(work: Promise<T>, status: () => string): Promise<T> {
  if (!isatty(2) || process.env.TERM === 'dumb') return work;
  const timer = setInterval(() => showStatus(status()), TICK_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    showStatus('');
  }
}

export function progressBar(done: number, total: number): string {
  const filled = Math.round((BAR_WIDTH * done) / total);
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total}`;
}
