// Tells the runner which files a watched solver reads and writes, so that it knows when an answer is out
// of date. Node has no hook for that, so the functions of `fs` are wrapped. The loader uses them too, and
// streams go through `open`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lazily } from '../../lazy.ts';
import { stateOf } from '../../workspace/files.ts';
import { Resolver } from '../../workspace/resolve.ts';
import type { LoadPlan } from '../load-plan.ts';
import { notify } from './terminal.ts';

type Observer = (...args: unknown[]) => void;

const childProcess = lazily<object>('node:child_process');

const PROGRAM_STARTERS = ['exec', 'execFile', 'spawn', 'fork'];
/** The system makes these up anew for each reader. */
const SYSTEM_FILE = /^\/(proc|sys)\//;

/** A worker loads one program. Until then, nothing is reported. */
let program: { resolver: Resolver; toolFolders: string[]; startedAt: number } | undefined;
let hasStartedAnother = false;
const reported = { read: new Set<string>(), written: new Set<string>() };

/** The files in `toolFolders` are the tool's own. */
export function reportFileUse(plan: LoadPlan, toolFolders: string[]): void {
  program = { resolver: new Resolver(plan), toolFolders, startedAt: Date.now() };
}

/** The file that an argument names, unless it is of no interest or has been reported. */
function newFile(given: unknown, known: Set<string>): string | undefined {
  const file = fileOf(given);
  if (!program || file === undefined || known.has(file)) return undefined;
  known.add(file);
  // Recorded answers do not change what a solver returns, and a send may write them.
  const isTools =
    file.endsWith('.answers.json') ||
    program.toolFolders.some((folder) => file.startsWith(folder + sep));
  return isTools || !program.resolver.isSource(file) || SYSTEM_FILE.test(file) ? undefined : file;
}

function onWrite(given: unknown): void {
  const file = newFile(given, reported.written);
  if (file) notify({ use: { written: file } });
}

function onRead(given: unknown): void {
  const file = newFile(given, reported.read);
  if (!file) return;
  const stats = statsIfAny(file);
  if (stats && !stats.isFile()) return;
  // What another program writes cannot be seen from here. It is whatever is newer than this run.
  if (hasStartedAnother && stats && stats.ctimeMs >= program!.startedAt) onWrite(file);
  notify({ use: { read: file, state: stateOf(file) } });
}

/** This takes a millisecond, so a worker does it while it waits for a save. */
export function wrapFileFunctions(): void {
  const observers: Record<string, Observer> = {
    readFile: onRead,
    openAsBlob: onRead,
    open(path, flags) {
      if (mayRead(flags)) onRead(path);
      if (mayWrite(flags)) onWrite(path);
    },
    writeFile: onWrite,
    appendFile: onWrite,
    truncate: onWrite,
    unlink: onWrite,
    rm: onWrite,
    copyFile(source, destination) {
      onRead(source);
      onWrite(destination);
    },
    rename(source, destination) {
      onWrite(source);
      onWrite(destination);
    },
  };
  for (const [name, observer] of Object.entries(observers)) {
    observe(fs, name, observer);
    observe(fs.promises, name, observer);
  }
  for (const name of PROGRAM_STARTERS) {
    observe(childProcess(), name, () => (hasStartedAnother = true));
  }
  syncBuiltinESMExports();
}

/** Calls `observer` before each call of a function, and of its `Sync` twin. */
function observe(owner: object, name: string, observer: Observer): void {
  const functions = owner as Record<string, Observer | undefined>;
  for (const key of [name, `${name}Sync`]) {
    const original = functions[key];
    if (!original) continue;
    // A proxy keeps the function's properties, which `util.promisify` looks at.
    functions[key] = new Proxy(original, {
      apply(target, self, args: unknown[]): unknown {
        observer(...args);
        return Reflect.apply(target, self, args);
      },
    });
  }
}

/** Undefined for a descriptor. */
function fileOf(given: unknown): string | undefined {
  if (given instanceof URL) return given.protocol === 'file:' ? fileURLToPath(given) : undefined;
  const isPath = typeof given === 'string' || Buffer.isBuffer(given);
  return isPath ? resolve(String(given)) : undefined;
}

/** Any error is left for the solver's own call to raise. */
function statsIfAny(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

// The second argument of `open` is a text such as `r+`, a number, or left out.
function mayRead(flags: unknown): boolean {
  if (typeof flags === 'number') return (flags & fs.constants.O_WRONLY) === 0;
  return typeof flags !== 'string' || /[r+]/.test(flags);
}

function mayWrite(flags: unknown): boolean {
  const { O_WRONLY, O_RDWR } = fs.constants;
  if (typeof flags === 'number') return (flags & (O_WRONLY | O_RDWR)) !== 0;
  return typeof flags === 'string' && /[wa+]/.test(flags);
}
