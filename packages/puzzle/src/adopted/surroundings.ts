// What an adopted program expects to find around it, under Node, Bun or Deno.
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import Module, { createRequire, syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The runner's loader hands each source file's `import.meta` to the global function of this name. */
const ON_IMPORT_META = Symbol.for('puzzles.meta');

/** The CommonJS module of a file that has been loaded, or is being loaded, as one. */
export function commonJsModuleOf(file: string): { exports: unknown } | undefined {
  return (Module as unknown as { _cache: Record<string, { exports: unknown }> })._cache[file];
}

/** `isMain` is what the entry finds if it asks whether it was started or imported. */
export function describeEntry(entry: string, args: string[], isMain: boolean): void {
  process.argv = [process.execPath, entry, ...args];
  // `require.main` is taken from this.
  Object.defineProperty(process, 'mainModule', {
    get: () => (isMain ? commonJsModuleOf(entry) : undefined),
    configurable: true,
  });
  function completeMeta(meta: { url: string }): void {
    const path = fileURLToPath(meta.url);
    Object.defineProperty(meta, 'main', { value: isMain && path === entry });
    Object.assign(meta, { path, dir: dirname(path), file: basename(path) });
  }
  Object.assign(globalThis, {
    [ON_IMPORT_META]: completeMeta,
    // Bun has these in ES modules too.
    __filename: entry,
    __dirname: dirname(entry),
    require: createRequire(entry),
  });
}

/** `2,690,000` is not the answer 2690000, and cannot be told from three coordinates. */
export function printPlainNumbers(): void {
  type Format = (locales?: string, options?: object) => string;
  for (const { prototype } of [Number, BigInt]) {
    const format = Reflect.get(prototype, 'toLocaleString') as Format;
    const plain: Format = function (this: unknown, locales, options) {
      return format.call(this, locales, { ...options, useGrouping: false });
    };
    Object.assign(prototype, { toLocaleString: plain });
  }
}

/** A program that splits at `os.EOL` means the line end of its input, whatever system it runs on now. */
export function setLineEnd(lineEnd: string): void {
  Object.defineProperty(os, 'EOL', { value: lineEnd });
  syncBuiltinESMExports();
}

/** Some programs download their input, and the site must not be asked behind the player's back. */
export function closeNetwork(): void {
  const refuse = (): never => {
    throw new Error('an adopted day cannot use the network');
  };
  for (const client of [http, https]) Object.assign(client, { get: refuse, request: refuse });
  Object.assign(globalThis, { fetch: refuse });
  syncBuiltinESMExports();
}

/** As much of each as solutions use to read a file and to print. */
export function imitateBunAndDeno(entry: string): void {
  type Path = string | URL;
  const readText = (path: Path): Promise<string> => fs.promises.readFile(path, 'utf8');
  const file = (path: Path): object => ({
    text: () => readText(path),
    json: async (): Promise<unknown> => JSON.parse(await readText(path)),
    bytes: () => fs.promises.readFile(path),
    exists: () => Promise.resolve(fs.existsSync(path)),
  });
  const Bun = {
    file,
    stdin: file('/dev/stdin'),
    argv: process.argv,
    env: process.env,
    nanoseconds: () => Math.round(performance.now() * 1e6),
    resolveSync: (path: string, folder?: string) => resolve(folder ?? dirname(entry), path),
  };
  function print(bytes: Uint8Array): number {
    process.stdout.write(bytes);
    return bytes.length;
  }
  const Deno = {
    readTextFile: readText,
    readTextFileSync: (path: Path) => fs.readFileSync(path, 'utf8'),
    readFile: (path: Path) => fs.promises.readFile(path),
    readFileSync: (path: Path) => fs.readFileSync(path),
    args: process.argv.slice(2),
    cwd: () => process.cwd(),
    env: { get: (name: string) => process.env[name] },
    stdout: { write: (bytes: Uint8Array) => Promise.resolve(print(bytes)), writeSync: print },
    writeTextFile: (path: Path, text: string) => fs.promises.writeFile(path, text),
    writeTextFileSync: (path: Path, text: string) => fs.writeFileSync(path, text),
    exit: (code?: number) => process.exit(code),
    test() {},
  };
  Object.assign(globalThis, { Bun, Deno });
}
