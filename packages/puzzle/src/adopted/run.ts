// Runs a program's own entry file, once, and keeps what it has printed, exported or given to aocrunner.
import Module from 'node:module';
import { fileURLToPath } from 'node:url';
import { type InputSource, redirectReads } from './redirect.ts';

type Solution = (input: string) => unknown;

export interface AocrunnerCall {
  part1?: { solution: Solution; tests?: { input: string; expected: unknown }[] };
  part2?: AocrunnerCall['part1'];
  trimTestInputs?: boolean;
}

export interface Run {
  output: string;
  exported: Record<string, unknown>;
  /** What it has passed to the stand-in for aocrunner. */
  aocrunner?: AocrunnerCall;
}

/** Every copy of a collection is the src/ of a library. */
const COPY = /^.*?[\\/]packages[\\/][^\\/]+[\\/]src(?=[\\/])/;
const EXITED = new Error('the script has called process.exit');

export async function runEntry(url: string, inputFor: InputSource): Promise<Run> {
  const entry = fileURLToPath(url);
  const run: Run = { output: '', exported: {} };
  redirectReads(entry, COPY.exec(entry)![0], inputFor);
  Object.assign(globalThis, {
    [Symbol.for('aocrunner')]: (call: AocrunnerCall) => (run.aocrunner = call),
  });
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    run.output += Buffer.from(chunk).toString();
    (rest.find((one) => typeof one === 'function') as (() => void) | undefined)?.();
    return true;
  };
  // The runner gives both streams one object, and only the first holds answers.
  console.error = console.warn = console.debug = () => {};

  // A script is done when nothing is left for the event loop, or when it says so.
  const finished = new Promise<void>((resolve, reject) => {
    process.once('beforeExit', () => resolve());
    process.on('uncaughtException', (error) => (error === EXITED ? resolve() : reject(error)));
    process.exit = (code): never => {
      throw Number(code) > 0 ? new Error(`the script has called process.exit(${code})`) : EXITED;
    };
  });
  const loading = load(url, entry).then(
    (exported) => void (run.exported = exported),
    (error: unknown) => (error === EXITED ? undefined : Promise.reject(error as Error)),
  );
  await Promise.all([loading, finished]);
  process.stdout.write = write;
  return run;
}

/** A CommonJS script may ask whether it is the main module. */
async function load(url: string, entry: string): Promise<Record<string, unknown>> {
  const loader = Module as unknown as {
    _load(file: string, parent: null, isMain: boolean): object;
  };
  const asksForMain = /\brequire\.main\b/.test(
    process.getBuiltinModule('node:fs').readFileSync(entry, 'utf8'),
  );
  const exported = (asksForMain ? loader._load(entry, null, true) : await import(url)) as Record<
    string,
    object
  >;
  // TypeScript that was compiled to CommonJS has its real exports one level down.
  const own =
    exported.default && '__esModule' in Object(exported.default) ? exported.default : exported;
  return { ...(own as typeof exported).default, ...own };
}
