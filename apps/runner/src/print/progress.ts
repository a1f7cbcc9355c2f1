import { isatty } from 'node:tty';
import { errorColours } from './terminal.ts';

const QUIET_MS = 500;
const TICK_MS = 100;

/** Shows the elapsed time on a terminal, once the work has taken long enough to wonder about it. */
export function withProgress<T>(label: string, work: Promise<T>): Promise<T> {
  const start = performance.now();
  return withStatus(work, () => {
    const ms = performance.now() - start;
    return ms < QUIET_MS ? '' : `  ${label} … ${(ms / 1000).toFixed(1)} s`;
  });
}

/** Keeps a line of status up to date on a terminal while the work lasts. */
export async function withStatus<T>(work: Promise<T>, status: () => string): Promise<T> {
  if (!isatty(2) || process.env.TERM === 'dumb') return work;
  let shown = '';
  // The cursor is put back, so that what a solver prints takes the place of the status.
  const show = (text: string): void => {
    if (text || shown) process.stderr.write(`\x1b7${errorColours.dim(text)}\x1b[K\x1b8`);
    shown = text;
  };
  const timer = setInterval(() => show(status()), TICK_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    show('');
  }
}
