import { isatty } from 'node:tty';
import { writeAll } from '../../write-all.ts';

const STDERR = 2;
const ERASE_PROGRESS = '\x1b[K';

/**
 * Sends whatever the solver prints straight to standard error. A worker's own streams are flushed by
 * its event loop, which an endless loop never reaches.
 */
export function printAtOnce(): void {
  const prefix = Buffer.from(isatty(STDERR) ? ERASE_PROGRESS : '');
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    // If this fails, nobody is listening, which is no reason to fail the solver.
    writeAll(STDERR, Buffer.concat([prefix, Buffer.from(chunk)]));
    const done = rest.at(-1);
    if (typeof done === 'function') (done as () => void)();
    return true;
  };
  process.stdout.write = process.stderr.write = write;
}
