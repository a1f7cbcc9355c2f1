// Tells the runner which paths a watched solver looks at and writes, and whether it starts a program, so
// that it knows when an answer is out of date. Node has no hook for that, so the functions of `fs` are
// wrapped. The loader uses them too, and streams go through `open`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lazily } from '../../lazy.ts';
import { type Look, RECORDS, seenBy } from '../../workspace/looks.ts';
import { Resolver } from '../../workspace/resolve.ts';
import type { LoadPlan } from '../load-plan.ts';
import { notify } from './terminal.ts';

type Observer = (...args: unknown[]) => void;

const childProcess = lazily<typeof import('node:child_process')>('node:child_process');

/** All other ways to start a program go through the method `spawn` of a ChildProcess. */
const BLOCKING_STARTERS = ['execSync', 'execFileSync', 'spawnSync'];
/** The system makes these up anew for each reader. */
const SYSTEM_FILE = /^\/(proc|sys)\//;

/** A worker loads one program. Until then, nothing is reported. */
let program: { resolver: Resolver; toolFolders: string[] } | undefined;
/** An observer calls `fs` too, which is none of the solver's doing. */
let isObserving = false;
const reported = new Set<string>();

/** The files in `toolFolders` are the tool's own. */
export function reportFileUse(plan: LoadPlan, toolFolders: string[]): void {
  program = { resolver: new Resolver(plan), toolFolders };
}

/** The file that an argument names, unless it is of no interest or this use of it has been reported. */
function newFile(given: unknown, use: Look | 'written'): string | undefined {
  const file = fileOf(given);
  if (file === undefined || reported.has(`${use} ${file}`)) return undefined;
  reported.add(`${use} ${file}`);
  const { resolver, toolFolders } = program!;
  const isTools = RECORDS.test(file) || toolFolders.some((folder) => file.startsWith(folder + sep));
  return isTools || !resolver.isSource(file) || SYSTEM_FILE.test(file) ? undefined : file;
}

function onWrite(given: unknown): void {
  const file = newFile(given, 'written');
  if (file) notify({ use: { written: file } });
}

function onLook(given: unknown, look: Look): void {
  const file = newFile(given, look);
  if (!file) return;
  // A folder or a device has no contents that stay the same.
  if (look === 'contents' && statsIfAny(file)?.isFile() === false) look = 'existence';
  notify({ use: { read: file, look, state: seenBy(look, file) } });
}

function onRead(given: unknown): void {
  onLook(given, 'contents');
}

function onProbe(given: unknown): void {
  onLook(given, 'existence');
}

function onList(given: unknown, options: unknown): void {
  const isNested = (options as { recursive?: boolean } | undefined)?.recursive;
  onLook(given, isNested ? 'nested names' : 'names');
}

function onCopy(source: unknown, destination: unknown): void {
  onRead(source);
  onWrite(destination);
}

function onProgram(): void {
  notify({ use: { startedProgram: true } });
}

/** This takes a millisecond, so a worker does it while it waits for a save. */
export function wrapFileFunctions(): void {
  const observers: Record<string, Observer> = {
    readFile: onRead,
    openAsBlob: onRead,
    stat: onRead,
    lstat: onRead,
    exists: onProbe,
    access: onProbe,
    readdir: onList,
    opendir: onList,
    open(path, flags) {
      if (mayRead(flags)) onRead(path);
      if (mayWrite(flags)) onWrite(path);
    },
    writeFile: onWrite,
    appendFile: onWrite,
    truncate: onWrite,
    unlink: onWrite,
    rm: onWrite,
    rmdir: onWrite,
    mkdtemp: onWrite,
    utimes: onWrite,
    chmod: onWrite,
    mkdir(path) {
      // To make a folder that is there writes nothing, and a save inside it still has to count.
      if (!fs.existsSync(path as string)) onWrite(path);
    },
    copyFile: onCopy,
    cp: onCopy,
    symlink: (_, path) => onWrite(path),
    link(existing, path) {
      onWrite(existing);
      onWrite(path);
    },
    rename(source, destination) {
      onWrite(source);
      onWrite(destination);
    },
  };
  for (const [name, observer] of Object.entries(observers)) {
    observe(fs, name, observer);
    observe(fs, `${name}Sync`, observer);
    observe(fs.promises, name, observer);
  }
  observe(childProcess().ChildProcess.prototype, 'spawn', onProgram);
  for (const name of BLOCKING_STARTERS) observe(childProcess(), name, onProgram);
  syncBuiltinESMExports();
}

/** Calls `observer` before each call of a function, if there is one of that name. */
function observe(owner: object, name: string, observer: Observer): void {
  const functions = owner as Record<string, Observer | undefined>;
  const original = functions[name];
  if (!original) return;
  // A proxy keeps the function's properties, which `util.promisify` looks at.
  functions[name] = new Proxy(original, {
    apply(target, self, args: unknown[]): unknown {
      if (program && !isObserving) {
        isObserving = true;
        try {
          observer(...args);
        } finally {
          isObserving = false;
        }
      }
      return Reflect.apply(target, self, args);
    },
  });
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
