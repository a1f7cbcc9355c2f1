// A program's paths were meant for its old home. Here, its README.md would be the player's, and its
// cache would outlive the input. So what it writes there is kept in memory, for this run alone.
import fs from 'node:fs';
import { devNull } from 'node:os';
import { isAbsolute, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export type FileFunction = (path: unknown, ...rest: unknown[]) => unknown;
/** `second` is the content, or the destination of a copy. */
type Change = (path: string, second: unknown) => void;

/** These write to their second argument. */
const WITH_DESTINATION = /^(copyFile|cp|rename|link|symlink)(Sync)?$/;

/** `flags` is the second argument of `open`, which may be left out. */
export function isForReading(flags: unknown): boolean {
  return !flags || flags === 'r' || flags === 'rs' || typeof flags === 'function';
}

/** Returns what the program has written so far, by the files' full paths. `root` is its copy. */
export function keepWritesInMemory(root: string, collection = root): Map<string, string> {
  const written = new Map<string, string>();
  const textOf = (content: unknown): string => Buffer.from(content as string).toString();
  const copy: Change = (path, destination) => {
    const isFolder = fs.statSync(path, { throwIfNoEntry: false })?.isDirectory();
    if (!isFolder) written.set(fullPath(destination)!, fs.readFileSync(path, 'utf8'));
  };
  const changes: Record<string, Change> = {
    writeFile: (path, content) => written.set(path, textOf(content)),
    appendFile: (path, content) => written.set(path, (written.get(path) ?? '') + textOf(content)),
    unlink: (path) => written.delete(path),
    rm: (path) => written.delete(path),
    truncate: (path) => written.set(path, ''),
    copyFile: copy,
    cp: copy,
    rename: copy,
    link: copy,
    symlink: copy,
    mkdir: () => {},
    rmdir: () => {},
  };

  /** Undefined for a descriptor. */
  function fullPath(given: unknown): string | undefined {
    const path = given instanceof URL ? fileURLToPath(given) : given;
    return typeof path === 'string' ? resolve(root, path) : undefined;
  }

  function isKept(given: unknown): boolean {
    if (typeof given === 'string' && !isAbsolute(given)) return true;
    return [root, collection].some((folder) => fullPath(given)?.startsWith(folder + sep));
  }

  function intercept(owner: object, name: string, instead: FileFunction): void {
    const functions = owner as Record<string, FileFunction>;
    const byNode = functions[name]!;
    functions[name] = (given, ...rest) => {
      const paths = WITH_DESTINATION.test(name) ? [given, rest[0]] : [given];
      return paths.some(isKept) ? instead(fullPath(given), ...rest) : byNode(given, ...rest);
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
