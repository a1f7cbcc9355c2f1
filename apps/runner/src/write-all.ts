import { writeSync } from 'node:fs';

/**
 * Writes every byte before it returns, or else returns the error. Node's own standard output takes
 * a write that a full disk has cut short for a whole one.
 */
export function writeAll(descriptor: number, bytes: Buffer): NodeJS.ErrnoException | undefined {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code !== 'EAGAIN') return error;
      // The pipe is full, and will drain.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return undefined;
}
