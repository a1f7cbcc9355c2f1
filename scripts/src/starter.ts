// The files of a player's workspace that follow from this project's own. They are kept in starter/,
// since a tarball or an install from git has neither this project's lockfile nor its .gitignore.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { isScalar, parseAllDocuments, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { ROOT } from './checkout.ts';

type Versions = Record<string, string | { version: string }>;
type Entries = Record<string, Record<string, Versions>>;

const FOR_THE_PROJECT = ['publint'];
const IMPORTERS = /^(\.|apps\/runner|packages\/(io|kit|puzzle)|templates\/puzzle)$/;
const RUNNER = 'node apps/runner/bin/puzzles.js';

const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8');

/** Contents by name. */
export async function starterFiles(): Promise<Record<string, string>> {
  const style = await resolveConfig(join(ROOT, 'package.json'));
  const json = (value: object): Promise<string> =>
    format(JSON.stringify(value, null, 2), { ...style, parser: 'json' });
  return {
    'manifest.json': await json(manifest()),
    'turbo.json': await json(turbo()),
    'workspace.yaml': workspace(),
    'lockfile.yaml': lockfile(),
    gitignore: read('.gitignore'),
  };
}

function manifest(): object {
  const own = JSON.parse(read('package.json')) as Record<string, Record<string, string>>;
  const { packageManager, engines, dependencies } = own;
  const scripts = {
    ...only(own.scripts!, (name) => name !== 'init' && own.scripts![name] === `${RUNNER} ${name}`),
    test: `${RUNNER} tasks test`,
    typecheck: `${RUNNER} tasks typecheck`,
    lint: `${RUNNER} tasks lint`,
    check: `${RUNNER} tasks test typecheck lint`,
    format: 'prettier --write --log-level warn packages templates',
  };
  const devDependencies = only(own.devDependencies!, (name) => !FOR_THE_PROJECT.includes(name));
  const basics = { name: 'my-puzzles', private: true, type: 'module', packageManager, engines };
  return { ...basics, scripts, dependencies, devDependencies };
}

function turbo(): object {
  const own = JSON.parse(read('turbo.json')) as { tasks: Record<string, object> };
  return { ...own, tasks: only(own.tasks, (name) => !name.includes(':')) };
}

function workspace(): string {
  const document = parseDocument(read('pnpm-workspace.yaml'));
  const folders = document.get('packages') as YAMLSeq;
  folders.items = folders.items.filter(
    (item) => isScalar(item) && String(item.value).endsWith('/*'),
  );
  return String(document);
}

/** This project's, less whatever only its other packages need. */
function lockfile(): string {
  const documents = parseAllDocuments(read('pnpm-lock.yaml'));
  const document = documents.at(-1)!;
  const keep = (path: string[], isKept: (key: string) => boolean): void => {
    const map = document.getIn(path) as YAMLMap;
    map.items = map.items.filter(({ key }) => isKept(String(key)));
  };
  keep(['importers'], (name) => IMPORTERS.test(name));
  keep(['importers', '.', 'devDependencies'], (name) => !FOR_THE_PROJECT.includes(name));
  // In a clone, the player may have added to the template.
  keep(['importers', 'templates/puzzle'], (kind) => kind === 'dependencies');
  keep(['importers', 'templates/puzzle', 'dependencies'], (name) =>
    /^@p\/(io|kit|puzzle)$/.test(name),
  );

  const { importers, snapshots } = document.toJS() as { importers: Entries; snapshots: Entries };
  const needed = new Set(Object.values(importers).flatMap(snapshotsOf));
  for (const id of needed) for (const next of snapshotsOf(snapshots[id] ?? {})) needed.add(next);
  const packages = new Set([...needed].map((id) => id.split('(')[0]));
  keep(['snapshots'], (id) => needed.has(id));
  keep(['packages'], (id) => packages.has(id));
  return documents
    .map((each) => each.toString({ lineWidth: 0, flowCollectionPadding: false }))
    .join('');
}

function snapshotsOf(entry: Record<string, Versions>): string[] {
  const all = { ...entry.dependencies, ...entry.devDependencies, ...entry.optionalDependencies };
  return Object.entries(all).flatMap(([name, value]) => {
    const version = typeof value === 'string' ? value : value.version;
    // An alias has the other package's name in its version.
    return [`${name}@${version}`, version];
  });
}

function only<T>(record: Record<string, T>, isKept: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => isKept(key)));
}
