// The tool as packages. It is on no registry, so a workspace keeps their tarballs in vendor/.
import { createTar, parseTar } from 'nanotar';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { slashedPath } from '../workspace/context.ts';
import { filesUnder, TEST_FILE } from '../workspace/files.ts';
import { buildLibrary } from '../tools/bundler.ts';
import { readManifest, TOOL_LIBRARIES, type Versions } from '../workspace/packages.ts';
import { jsonText, saveFile } from '../workspace/saving.ts';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Buffer | string>;

/** What days, their tests and editors use. The runner brings these, and a workspace hoists them. */
export const TOOLCHAIN = [
  '@types/node',
  'typescript',
  'typescript-native',
  'tsx',
  'turbo',
  'prettier',
  'vitest',
  'fast-check',
  'eslint',
  '@eslint/js',
  '@typescript-eslint/parser',
  'globals',
];
const ONLY_FOR_INIT = ['rolldown'];
/** A player's runner comes bundled, and so has no use for these. */
const ONLY_FOR_BUNDLING = ['bin/bundle.js', 'bin/builds.js'];
/** For each export that a library may have, its file in src/ and dist/, without the ending. */
const LIBRARY_EXPORTS = { '.': 'index', './adopted': 'adopted/index', './for-kit': 'for-kit' };

/** The wanted files at or under these paths. All paths are from `folder`. */
export function filesOf(
  folder: string,
  paths: string[],
  isWanted: (path: string) => boolean = () => true,
): Files {
  const names = paths
    .flatMap((path) => filesUnder(join(folder, path)))
    .map((file) => slashedPath(folder, file))
    .filter(isWanted);
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** `settings` go along, so that the next update can tell which of them the player has edited. */
export async function packRunner(source: string, settings: Files): Promise<Buffer> {
  const folder = join(source, 'apps/runner');
  const require = createRequire(join(folder, 'bin/'));
  const { bundles, INLINED } = require('./bundle.js') as typeof import('../../bin/bundle.js');
  const root = readManifest(source) as Record<string, Versions>;
  const needed = [...Object.keys(root.dependencies!), ...TOOLCHAIN].filter(
    (name) => ![...INLINED, ...ONLY_FOR_INIT].includes(name),
  );
  const versions = { ...root.dependencies, ...root.devDependencies };
  const dependencies = Object.fromEntries(needed.sort().map((name) => [name, versions[name]]));
  const { bin, exports } = readManifest(folder);
  const licenceOf = (name: string): string => {
    // A library's own dependency is found from that library's folder.
    const importer =
      name === 'stubborn-utils' ? createRequire(require.resolve('stubborn-fs')) : require;
    const places = importer.resolve.paths(name)!.map((modules) => join(modules, name));
    const home = places.find((place) => existsSync(place))!;
    const file = readdirSync(home).find((name) => /^licen[cs]e/i.test(name))!;
    return readFileSync(join(home, file), 'utf8');
  };
  const isShipped = (path: string): boolean =>
    (path.endsWith('.js') || path.endsWith('package.json')) && !ONLY_FOR_BUNDLING.includes(path);

  const files = filesOf(folder, ['bin', 'config'], isShipped);
  for (const [name, text] of await bundles()) files.set(`dist/${name}`, text);
  for (const name of INLINED) files.set(`dist/licences/${name}.txt`, licenceOf(name));
  for (const [path, content] of settings) files.set(`starter/${path}`, content);
  return pack(source, folder, { bin, exports, dependencies }, files);
}

/** A library's sources serve as its types, so an editor shows and opens those. */
export async function packLibrary(source: string, name: string): Promise<Buffer> {
  const folder = join(source, 'packages', name);
  const files = filesOf(folder, ['src'], (path) => path.endsWith('.ts') && !TEST_FILE.test(path));
  const exports: Record<string, object> = {};
  for (const [subpath, stem] of Object.entries(LIBRARY_EXPORTS)) {
    const entry = join(folder, `src/${stem}.ts`);
    if (!existsSync(entry)) continue;
    exports[subpath] = { types: `./src/${stem}.ts`, default: `./dist/${stem}.js` };
    files.set(`dist/${stem}.js`, await buildLibrary(source, entry));
  }
  return pack(source, folder, { exports, sideEffects: false }, files);
}

export function unpack(tarball: string): Files {
  // A copy, since the library reads from the start of the memory that the bytes are in, and buffers share theirs.
  const entries = parseTar(new Uint8Array(gunzipSync(readFileSync(tarball))));
  return new Map(
    entries.map(({ name, data }) => [name.replace('package/', ''), Buffer.from(data ?? [])]),
  );
}

/** For the export of a commit. In packages/, its libraries take the place of those that are installed. */
export function unpackLibraries(home: string): void {
  for (const name of TOOL_LIBRARIES) {
    const tarball = join(home, `vendor/${name}.tgz`);
    const folder = join(home, 'packages', name);
    if (!existsSync(tarball) || existsSync(folder)) continue;
    for (const [path, content] of unpack(tarball)) {
      if (!path.startsWith('src/')) saveFile(join(folder, path), content);
    }
  }
}

/** By what is inside, since gzip's own bytes differ between systems, processors and versions of Node. */
export function isSameTarball(file: string, tarball: Buffer): boolean {
  try {
    return gunzipSync(readFileSync(file)).equals(gunzipSync(tarball));
  } catch {
    // It is missing or damaged.
    return false;
  }
}

/** The same files give the same archive, so an update that brings nothing changes nothing. */
function pack(source: string, folder: string, fields: object, files: Files): Buffer {
  const { name, version, description, license, type } = readManifest(folder);
  const contents: Files = new Map([
    ['package.json', jsonText({ name, version, description, license, type, ...fields })],
    ['LICENSE', readFileSync(join(source, 'LICENSE'))],
    ...files,
  ]);
  const entries = Array.from(contents, ([path, data]) => ({ name: `package/${path}`, data }));
  return gzipSync(createTar(entries, { attrs: { mtime: 0, mode: '755' } }));
}
