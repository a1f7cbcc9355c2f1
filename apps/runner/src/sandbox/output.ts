import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';

const STDERR = 2;
const ERASE_PROGRESS = '\x1b[K';

/**
 * Sends whatever the solver prints straight to standard error. A worker's own streams are flushed by
 * its event loop, which an endless loop never reaches.
 */
export function printAtOnce(): void {
  const prefix = Buffer.from(isatty(STDERR) ? ERASE_PROGRESS : '');
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    writeAll(Buffer.concat([prefix, Buffer.from(chunk)]));
    const done = rest.at(-1);
    if (typeof done === 'function') (done as () => void)();
    return true;
  };
  process.stdout.write = process.stderr.write = write;
}

function writeAll(bytes: Buffer): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(STDERR, bytes, written);
    } catch (error) {
      // A full pipe drains. After any other error, nobody is listening.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
