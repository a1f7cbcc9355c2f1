import { writeSync } from 'node:fs';

/**
 * Writes every byte before it returns, or else returns the error. Node's own standard output will not
 * do: when a full disk cuts a write short, it reports success.
 */
export function writeAll(descriptor: number, bytes: Buffer): NodeJS.ErrnoException | undefined {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code !== 'EAGAIN') return error;
      // The pipe is full. This sleeps for a millisecond, while its reader catches up.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return undefined;
}
