// pnpm-lock.yaml has two documents: pnpm's own version, and then the workspace's packages.
// pnpm calls each of those packages an importer, and lists it by its folder, such as `packages/2023-08`.
import { type Pair, parseAllDocuments, type Scalar, stringify, type YAMLMap } from 'yaml';

const IMPORTER_INDENT = '  ';

/**
 * Adds packages that depend on just what `model` does. Resolving would need registry metadata,
 * which a fresh clone lacks, while a copy of the model's entry lets a frozen, offline install link them.
 */
export function withImporters(lockfile: string, added: string[], model: string): string {
  const { key, value } = importersOf(lockfile).find(({ key }) => key.value === model)!;
  const body = lockfile.slice(key.range![1], value!.range![1]).trimEnd();
  return withEntries(lockfile, added, body.replaceAll('link:../../packages/', 'link:../'));
}

/** Adds a package whose dependencies are all links, such as `link:src/lib`. */
export function withLinkingImporter(
  lockfile: string,
  importer: string,
  links: Record<string, string>,
): string {
  const entries = Object.entries(links)
    .sort()
    .map(([name, link]) => [name, { specifier: link, version: link }]);
  if (entries.length === 0) return withEntries(lockfile, [importer], ': {}');
  const yaml = stringify({ dependencies: Object.fromEntries(entries) as object }).trimEnd();
  const indented = yaml.replace(/^/gm, IMPORTER_INDENT.repeat(2));
  return withEntries(lockfile, [importer], `:\n${indented}`);
}

function importersOf(lockfile: string): Pair<Scalar<string>, YAMLMap>[] {
  const workspace = parseAllDocuments(lockfile).at(-1)!;
  return (workspace.get('importers') as YAMLMap<Scalar<string>, YAMLMap>).items;
}

/** Inserts each importer that is missing at its sorted place. `body` is all that follows its name. */
function withEntries(lockfile: string, added: string[], body: string): string {
  const present = importersOf(lockfile).map(({ key }) => ({
    name: key.value,
    offset: key.range![0] - IMPORTER_INDENT.length,
  }));
  const missing = added.filter((importer) => !present.some(({ name }) => name === importer));
  let text = lockfile;
  // From the last to the first, so that the earlier offsets stay right.
  for (const importer of missing.sort().reverse()) {
    // The template's own entry sorts after every package's, so there is always one to go before.
    const { offset } = present.find(({ name }) => name > importer)!;
    const entry = `${IMPORTER_INDENT}${importer}${body}\n\n`;
    text = text.slice(0, offset) + entry + text.slice(offset);
  }
  return text;
}
