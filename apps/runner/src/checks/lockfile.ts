import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export interface Lockfile {
  /** For each package's folder, the folders of the workspace's packages that it declares. */
  links: Map<string, string[]>;
  /** The text that lists every npm package's version. */
  versions: string;
}

/** pnpm writes it in one fixed layout, and parsing it as YAML would take longer than a cached check. */
export function readLockfile(home: string): Lockfile {
  const text = readFileSync(join(home, 'pnpm-lock.yaml'), 'utf8').replaceAll('\r', '');
  const lastDocument = text.split(/^importers:/m).at(-1)!;
  const [importers = '', ...versions] = lastDocument.split(/^packages:/m);
  const links = new Map<string, string[]>();
  for (const entry of importers.split(/^ {2}(?=\S)/m).slice(1)) {
    const folder = resolve(home, /^'?(.*?)'?:/.exec(entry)![1]!);
    const ways = entry.matchAll(/specifier: workspace:.*\n +version: link:(.*)/g);
    links.set(
      folder,
      Array.from(ways, ([, way]) => resolve(folder, way!)),
    );
  }
  return { links, versions: versions.join() };
}
