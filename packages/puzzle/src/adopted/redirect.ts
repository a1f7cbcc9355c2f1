// Makes an adopted program find its input where it looks for it: in a file, or on standard input.
// Each part has a worker of its own, so nothing is put back.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { type FileFunction, isForReading } from './writes.ts';

export const STANDARD_INPUT = '/dev/stdin';

/** Given a path that is not in the copy of the collection, the text to stand in for it, if any. */
export type InputSource = (path: string) => string | undefined;

/** What a program's path leads to: a text that stands in for a file, or else the path for Node. */
interface Destination {
  path: unknown;
  text?: string;
}

type Locate = (path: unknown) => Destination;
type Callback = (error: unknown, content?: unknown) => void;

const CODE =
  /\.([cm]?[jt]sx?|node|wasm)$|[\\/](node_modules|\.cache|package\.json|tsconfig[^\\/]*)([\\/]|$)/;
const { existsSync, mkdtempSync, rmSync, writeFileSync } = fs;

/** `root` is the copy of the collection, and stands in for the current folder. */
export function redirectReads(
  entry: string,
  root: string,
  written: Map<string, string>,
  inputFor: InputSource,
): void {
  function locate(given: unknown): Destination {
    if (given === 0 || given === STANDARD_INPUT)
      return { path: given, text: inputFor(STANDARD_INPUT) };
    const path = given instanceof URL ? fileURLToPath(given) : given;
    if (typeof path !== 'string' || CODE.test(path)) return { path };
    const fromRoot = resolve(root, path);
    if (written.has(fromRoot)) return { path: fromRoot, text: written.get(fromRoot) };
    // The program may have been started from its own folder, or from any above that.
    const places = [fromRoot];
    for (let folder = dirname(entry); folder.length > root.length; folder = dirname(folder)) {
      places.push(join(folder, relative(root, fromRoot)));
    }
    const found = places.find((place) => existsSync(place));
    return found ? { path: found } : { path: fromRoot, text: inputFor(fromRoot) };
  }

  redirectWholeReads(locate);
  redirectOpening(locate);
  redirectStandardInput(inputFor);
  process.cwd = () => root;
  syncBuiltinESMExports();
}

function redirectWholeReads(locate: Locate): void {
  const readByNode = fs.readFileSync as FileFunction;
  function readFileSync(given: unknown, options?: unknown): unknown {
    const { path, text } = locate(given);
    if (text === undefined) return readByNode(path, options);
    const { encoding } = (
      typeof options === 'string' ? { encoding: options } : (options ?? {})
    ) as {
      encoding?: BufferEncoding;
    };
    return encoding ? Buffer.from(text).toString(encoding) : Buffer.from(text);
  }
  const readLater = (given: unknown, options?: unknown): Promise<unknown> =>
    Promise.resolve().then(() => readFileSync(given, options));
  function readFile(given: unknown, ...rest: unknown[]): void {
    const done = rest.pop() as Callback;
    readLater(given, rest[0]).then((content) => setImmediate(done, null, content), done);
  }
  Object.assign(fs, { readFileSync, readFile });
  Object.assign(fs.promises, { readFile: readLater });
}

/** Streams and readers of lines open their file. They get a real one, which is removed once it is open. */
function redirectOpening(locate: Locate): void {
  const opensToRead = (_: unknown, flags?: unknown): boolean => isForReading(flags);
  // To say that any file exists would send a program that looks for its settings astray.
  const isData = (path: unknown): boolean => /\.(txt|in)$|input$/.test(String(path));

  function redirect(owner: object, name: string, applies: FileFunction): void {
    const functions = owner as Record<string, FileFunction>;
    const byNode = functions[name]!;
    functions[name] = (given, ...rest) => {
      const { path, text } = applies(given, ...rest) ? locate(given) : { path: given };
      if (text === undefined) return byNode(path, ...rest);
      return withTemporaryFile(text, (file) => byNode(file, ...rest));
    };
  }
  redirect(fs, 'openSync', opensToRead);
  redirect(fs.promises, 'open', opensToRead);
  // Not statSync, by which the runner finds out what an import means.
  for (const name of ['existsSync', 'accessSync']) redirect(fs, name, isData);
  for (const name of ['stat', 'access']) redirect(fs.promises, name, isData);

  const openByNode = fs.open as FileFunction;
  function open(given: unknown, ...rest: unknown[]): void {
    if (!isForReading(rest[0])) return void openByNode(given, ...rest);
    const done = rest.at(-1) as Callback;
    const opening = Promise.resolve().then(() => fs.openSync(given as string, 'r'));
    opening.then((descriptor) => setImmediate(done, null, descriptor), done);
  }
  Object.assign(fs, { open });
}

function withTemporaryFile(text: string, use: (file: string) => unknown): unknown {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  let result: unknown;
  try {
    writeFileSync(join(folder, 'text'), text);
    result = use(join(folder, 'text'));
    return result instanceof Promise ? result.finally(remove) : result;
  } finally {
    if (!(result instanceof Promise)) remove();
  }
}

function redirectStandardInput(inputFor: InputSource): void {
  const stdin = new Readable({
    read() {
      this.push(inputFor(STANDARD_INPUT) ?? '');
      this.push(null);
    },
  });
  Object.defineProperty(process, 'stdin', {
    value: Object.assign(stdin, { fd: 0 }),
    configurable: true,
  });
}
