// A program's paths were meant for its old home. Here, its README.md would be the player's, and its
// cache would outlive the input. So what it writes there is kept in memory, for this run alone.
import fs from 'node:fs';
import { devNull } from 'node:os';
import { isAbsolute, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export type FileFunction = (path: unknown, ...rest: unknown[]) => unknown;
type Change = (path: string, content: unknown) => void;

/** `flags` is the second argument of `open`, which may be left out. */
export function isForReading(flags: unknown): boolean {
  return !flags || flags === 'r' || flags === 'rs' || typeof flags === 'function';
}

/** Returns what the program has written so far, by the files' full paths. */
export function keepWritesInMemory(root: string): Map<string, string> {
  const written = new Map<string, string>();
  const textOf = (content: unknown): string => Buffer.from(content as string).toString();
  const changes: Record<string, Change> = {
    writeFile: (path, content) => written.set(path, textOf(content)),
    appendFile: (path, content) => written.set(path, (written.get(path) ?? '') + textOf(content)),
    unlink: (path) => written.delete(path),
    rm: (path) => written.delete(path),
    mkdir: () => {},
  };

  /** Undefined for a descriptor, and for a full path outside the copy. */
  function ownPath(given: unknown): string | undefined {
    const path = given instanceof URL ? fileURLToPath(given) : given;
    if (typeof path !== 'string') return undefined;
    return !isAbsolute(path) || path.startsWith(root + sep) ? resolve(root, path) : undefined;
  }

  function intercept(owner: object, name: string, instead: FileFunction): void {
    const functions = owner as Record<string, FileFunction>;
    const byNode = functions[name]!;
    functions[name] = (given, ...rest) => {
      const path = ownPath(given);
      return path === undefined ? byNode(given, ...rest) : instead(path, ...rest);
    };
  }

  for (const [name, change] of Object.entries(changes)) {
    const make = (path: unknown, content: unknown): void => change(path as string, content);
    intercept(fs, `${name}Sync`, (path, content) => void make(path, content));
    intercept(fs.promises, name, (path, content) => Promise.resolve(void make(path, content)));
    intercept(fs, name, (path, ...rest) => {
      make(path, rest[0]);
      setImmediate(rest.at(-1) as (error: null) => void, null);
    });
  }
  // Streams go through these too. What is written to an opened file is dropped.
  const openers = [
    [fs, 'open'],
    [fs, 'openSync'],
    [fs.promises, 'open'],
  ] as const;
  for (const [owner, name] of openers) {
    const open = Reflect.get(owner, name) as FileFunction;
    intercept(owner, name, (path, ...rest) =>
      open(isForReading(rest[0]) ? path : devNull, ...rest),
    );
  }
  return written;
}
