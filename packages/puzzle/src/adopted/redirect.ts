// Makes an adopted program find its input where it looks for it: in a file,
// on standard input, or through Bun or Deno. Each part has a worker of its own, so nothing is put back.
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { syncBuiltinESMExports } from 'node:module';
import paths, { dirname, join, relative, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';

export const STANDARD_INPUT = '/dev/stdin';

/** Given a path that is not in the copy of the collection, the content to stand in for it, if any. */
export type InputSource = (path: string) => string | undefined;

const CODE =
  /\.([cm]?[jt]sx?|node|wasm)$|[\\/](node_modules|\.cache|package\.json|tsconfig[^\\/]*)([\\/]|$)/;

/** `root` is the copy of the collection, and stands in for the current folder. */
export function redirectReads(entry: string, root: string, inputFor: InputSource): void {
  const locate = (target: unknown): { path: unknown; text?: string } => {
    if (target === 0 || target === STANDARD_INPUT)
      return { path: target, text: inputFor(STANDARD_INPUT) };
    const path = target instanceof URL ? fileURLToPath(target) : target;
    if (typeof path !== 'string' || CODE.test(path)) return { path };
    // It may have been started from its own folder, or from any above that.
    const places = [
      resolve(
        root,
        path.replace(/^undefined(?=\/)/, () => dirname(entry)),
      ),
    ];
    for (let folder = dirname(entry); folder.length > root.length; folder = dirname(folder)) {
      places.push(join(folder, relative(root, places[0]!)));
    }
    const found = places.find((place) => exists(place));
    return found ? { path: found } : { path: places[0], text: inputFor(places[0]!) };
  };
  const { existsSync: exists, readFileSync, createReadStream } = fs;

  const read = (target: unknown, options?: unknown): string | Buffer => {
    const { path, text } = locate(target);
    if (text === undefined) return readFileSync(path as string, options as never);
    const encoding =
      typeof options === 'string'
        ? options
        : (options as { encoding?: string } | undefined)?.encoding;
    return encoding ? Buffer.from(text).toString(encoding as BufferEncoding) : Buffer.from(text);
  };
  const readLater = (target: unknown, options?: unknown): Promise<string | Buffer> =>
    Promise.resolve().then(() => read(target, options));
  const streamOf = (target: unknown, options?: unknown): Readable => {
    const { path, text } = locate(target);
    if (text === undefined) return createReadStream(path as string, options as never);
    return Readable.from([read(target, options)], {
      objectMode: typeof read(target, options) === 'string',
    });
  };

  Object.assign(fs, {
    readFileSync: read,
    createReadStream: streamOf,
    readFile(target: unknown, ...rest: unknown[]): void {
      const done = rest.pop() as (error: unknown, content?: unknown) => void;
      readLater(target, rest[0]).then((content) => setImmediate(done, null, content), done);
    },
    existsSync(target: string): boolean {
      const isData = /\.(txt|in)$/.test(String(target));
      return (
        exists(target) ||
        (isData && ((at) => at.text !== undefined || exists(at.path as string))(locate(target)))
      );
    },
  });
  Object.assign(fs.promises, { readFile: readLater });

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
  // Bun's `import.meta.dir` is undefined here.
  for (const name of ['join', 'resolve'] as const) {
    const combine = paths[name].bind(paths);
    paths[name] = (...parts) =>
      combine(...parts.map((part, at) => (at === 0 ? (part ?? dirname(entry)) : part)));
  }
  process.cwd = () => root;
  process.argv = [process.execPath, entry, ...process.argv.slice(2)];

  // Some programs download their input, and the site must not be asked behind the player's back.
  const refuse = (): never => {
    throw new Error('an adopted day cannot use the network');
  };
  for (const client of [http, https]) Object.assign(client, { get: refuse, request: refuse });
  const text = (target: unknown): Promise<string> => readLater(target, 'utf8') as Promise<string>;
  const fileOf = (target: unknown): object => ({
    text: () => text(target),
    json: async (): Promise<unknown> => JSON.parse(await text(target)),
  });
  Object.assign(globalThis, {
    fetch: refuse,
    Bun: {
      file: fileOf,
      stdin: fileOf(0),
      argv: process.argv,
      env: process.env,
      resolveSync: (path: string, folder?: string) => resolve(folder ?? dirname(entry), path),
    },
    Deno: {
      readTextFile: text,
      readTextFileSync: (target: unknown) => read(target, 'utf8'),
      readFile: readLater,
      readFileSync: read,
      args: process.argv.slice(2),
      cwd: () => root,
      env: { get: (name: string) => process.env[name] },
      test() {},
    },
  });
  syncBuiltinESMExports();
}
