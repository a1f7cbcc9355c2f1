import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export interface Lockfile {
  /** For each package's folder, the folders of the workspace's packages that it declares. */
  links: Map<string, string[]>;
  /** The text that lists every npm package's version. */
  versions: string;
}

/** An importer's entry begins with its folder, which may be in quotes: `packages/day:`. */
const IMPORTER_FOLDER = /^'?(.*?)'?:/;
/** A dependency on another of the workspace's packages, and the relative path to that. */
const WORKSPACE_LINK = /specifier: workspace:.*\n +version: link:(.*)/g;

/** pnpm writes it in one fixed layout, and parsing it as YAML would take longer than a cached check. */
export function readLockfile(home: string): Lockfile {
  const text = readFileSync(join(home, 'pnpm-lock.yaml'), 'utf8').replaceAll('\r', '');
  const lastDocument = text.split(/^importers:/m).at(-1)!;
  const [importers = '', ...versions] = lastDocument.split(/^packages:/m);
  const links = new Map<string, string[]>();
  // Each entry is indented by two spaces, and its content by more.
  for (const entry of importers.split(/^ {2}(?=\S)/m).slice(1)) {
    const folder = resolve(home, IMPORTER_FOLDER.exec(entry)![1]!);
    const linked = Array.from(entry.matchAll(WORKSPACE_LINK), ([, path]) => resolve(folder, path!));
    links.set(folder, linked);
  }
  return { links, versions: versions.join() };
}
