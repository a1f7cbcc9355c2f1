// The tool as packages. It is on no registry, so a workspace keeps their tarballs in vendor/.
import { createTar, parseTar } from 'nanotar';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { slashedPath } from '../workspace/context.ts';
import { filesUnder, TEST_FILE } from '../workspace/files.ts';
import { buildLibrary } from '../tools/bundler.ts';
import { readManifest } from '../workspace/packages.ts';
import { jsonText } from '../workspace/saving.ts';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Buffer | string>;

type Versions = Record<string, string>;

/** What days, their tests and editors use. The runner brings these, and a workspace hoists them. */
export const TOOLCHAIN = [
  ...['@types/node', 'typescript', 'tsx', 'turbo', 'prettier', 'vitest', 'fast-check'],
  ...['eslint', '@eslint/js', '@typescript-eslint/parser', 'globals'],
];
const ONLY_FOR_INIT = ['nanotar', 'rolldown'];

/** The files at these paths that are wanted, by their paths from `folder`. */
export function filesOf(folder: string, paths: string[], wanted: RegExp): Files {
  const names = paths
    .flatMap((path) => filesUnder(join(folder, path)))
    .map((file) => slashedPath(folder, file))
    .filter((name) => wanted.test(name));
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
    const places = require.resolve.paths(name)!.map((modules) => join(modules, name));
    const home = places.find((place) => existsSync(place))!;
    const file = readdirSync(home).find((name) => /^licen[cs]e/i.test(name))!;
    return readFileSync(join(home, file), 'utf8');
  };
  return pack(source, folder, { bin, exports, dependencies }, [
    ...filesOf(folder, ['bin', 'config'], /^(?!bin\/(bundle|builds)\.js).*(\.js|package\.json)$/),
    ...(await bundles()).map(([name, text]) => [`dist/${name}`, text] as const),
    ...INLINED.map((name) => [`dist/licences/${name}.txt`, licenceOf(name)] as const),
    ...Array.from(settings, ([path, content]) => [`starter/${path}`, content] as const),
  ]);
}

/** Its types are its sources, so an editor shows and opens those. */
export async function packLibrary(source: string, name: string): Promise<Buffer> {
  const folder = join(source, 'packages', name);
  const entries = Object.entries({ '.': 'index', './adopted': 'adopted/index' }).filter(
    ([, stem]) => existsSync(join(folder, `src/${stem}.ts`)),
  );
  const exports = Object.fromEntries(
    entries.map(([name, stem]) => [
      name,
      { types: `./src/${stem}.ts`, default: `./dist/${stem}.js` },
    ]),
  );
  const builds = entries.map(
    async ([, stem]) =>
      [`dist/${stem}.js`, await buildLibrary(join(folder, `src/${stem}.ts`))] as const,
  );
  return pack(source, folder, { exports, sideEffects: false }, [
    ...[...filesOf(folder, ['src'], /\.ts$/)].filter(([path]) => !TEST_FILE.test(path)),
    ...(await Promise.all(builds)),
  ]);
}

export function unpack(tarball: string): Files {
  const entries = parseTar(gunzipSync(readFileSync(tarball)));
  return new Map(
    entries.map(({ name, data }) => [name.replace('package/', ''), Buffer.from(data ?? [])]),
  );
}

/** The same files give the same bytes, so an update that brings nothing changes nothing. */
function pack(
  source: string,
  folder: string,
  fields: object,
  files: (readonly [string, Buffer | string])[],
): Buffer {
  const { name, version, description, license, type } = readManifest(folder);
  const entries = [
    ['package.json', jsonText({ name, version, description, license, type, ...fields })] as const,
    ['LICENSE', readFileSync(join(source, 'LICENSE'))] as const,
    ...files,
  ].map(([path, data]) => ({ name: `package/${path}`, data }));
  return gzipSync(createTar(entries, { attrs: { mtime: 0, mode: '755' } }));
}
