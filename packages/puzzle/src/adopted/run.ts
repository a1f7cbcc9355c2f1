// Loads a program's own entry file, once, and keeps what it has printed, exported or given to aocrunner.
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { COPY, currentCaller } from './callers.ts';
import type { Line } from './output.ts';
import { type InputSource, redirectReads } from './redirect.ts';
import {
  closeNetwork,
  commonJsModuleOf,
  describeEntry,
  imitateBunAndDeno,
  printPlainNumbers,
  setLineEnd,
} from './surroundings.ts';
import { keepWritesInMemory } from './writes.ts';

export type Exports = Record<string, unknown>;

export interface AocrunnerPart {
  solution: (input: string) => unknown;
  tests?: { input: string; expected: unknown }[];
}

/** The arguments of aocrunner's `run`. */
export interface AocrunnerCall {
  part1?: AocrunnerPart;
  part2?: AocrunnerPart;
  trimTestInputs?: boolean;
  inputFile?: string;
}

export interface Launch {
  url: string;
  args?: string[];
  /** What stands between the lines of its input. */
  lineEnd?: string;
  /** It is run as a script, and not imported for its exports. */
  isMain: boolean;
  inputFor: InputSource;
  /** The folder that it was copied from, if that has to stay as it is. */
  collection?: string;
}

export interface Run {
  output: Line[];
  exports: Exports;
  aocrunner?: AocrunnerCall;
}

const EXITED = new Error('the script has called process.exit');

export async function runEntry(launch: Launch): Promise<Run> {
  const { url, args = [], lineEnd = '\n', isMain, inputFor, collection } = launch;
  const entry = fileURLToPath(url);
  describeEntry(entry, args, isMain);
  const root = COPY.exec(entry)![0];
  const written = keepWritesInMemory(root, collection);
  redirectReads(entry, root, written, inputFor);
  printPlainNumbers();
  setLineEnd(lineEnd);
  imitateBunAndDeno(entry);
  closeNetwork();

  const run: Run = { output: [], exports: {} };
  function standInForAocrunner(solutions: AocrunnerCall, inputFile?: string): void {
    run.aocrunner = { ...solutions, inputFile };
  }
  Object.assign(globalThis, { [Symbol.for('aocrunner')]: standInForAocrunner });
  // The runner gives both streams one object, and only the first holds answers.
  const show = process.stderr.write.bind(process.stderr);
  console.error = console.warn = (...values: unknown[]) => void show(`${format(...values)}\n`);
  console.debug = () => {};
  run.output = await outputOf(url, async () => {
    run.exports = exportsOf(entry, (await import(url)) as Exports);
  });
  return run;
}

/** What `work`, in the program at `url`, prints until nothing is left for the event loop, or until it calls `process.exit`. */
export async function outputOf(url: string, work: () => unknown): Promise<Line[]> {
  const root = COPY.exec(fileURLToPath(url))![0];
  const rows: Line[] = [{ text: '' }];
  const decoder = new TextDecoder();
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const by = currentCaller(root);
    const [start, ...others] = decoder.decode(Buffer.from(chunk), { stream: true }).split('\n');
    const open = rows.at(-1)!;
    if (open.text === '') open.by = by;
    open.text += start;
    for (const text of others) rows.push({ text, by });
    const done = rest.at(-1);
    if (typeof done === 'function') (done as () => void)();
    return true;
  };
  process.exit = (code): never => {
    throw Number(code) > 0 ? new Error(`the script has called process.exit(${code})`) : EXITED;
  };
  let fail: (error: unknown) => void = () => {};
  const idle = new Promise<void>((resolve, reject) => {
    fail = reject;
    process.once('beforeExit', () => resolve());
    process.on('uncaughtException', reject);
    // That event comes a second time only if the loop has had something to do since the first.
    setImmediate(() => {});
  });
  try {
    await Promise.all([idle, Promise.resolve().then(work)]);
    process.off('uncaughtException', fail);
  } catch (error) {
    // The listener stays, since what is left of a script that has exited may still throw.
    if (error !== EXITED) throw error;
  } finally {
    process.stdout.write = write;
  }
  const { exitCode } = process;
  process.exitCode = undefined;
  if (Number(exitCode) > 0) throw new Error(`the script has set process.exitCode to ${exitCode}`);
  return rows.filter(({ text }, at) => text !== '' || at < rows.length - 1);
}

/** A module's exports, with those of its default export. Of CommonJS, `module.exports`, also as `default`. */
function exportsOf(entry: string, namespace: Exports): Exports {
  const isCommonJs =
    commonJsModuleOf(entry)?.exports === namespace.default && 'default' in namespace;
  const exports = isCommonJs ? (Object(namespace.default) as Exports) : namespace;
  // TypeScript that was compiled to CommonJS is still a module.
  if (!isCommonJs || exports.__esModule) return { ...asObject(exports.default), ...exports };
  if (!('default' in exports)) Reflect.defineProperty(exports, 'default', { value: exports });
  return exports;
}

function asObject(value: unknown): object {
  const hasMembers = typeof value === 'object' || typeof value === 'function';
  return hasMembers && !Array.isArray(value) ? (value ?? {}) : {};
}
