// pnpm-lock.yaml has two documents: pnpm's own version, and then the workspace's packages.
import { type Pair, parseAllDocuments, stringify, type YAMLMap } from 'yaml';

/**
 * Adds packages that depend on just what `model` does. Resolving would need registry metadata,
 * which a fresh clone lacks, while a copy of the model's entry lets a frozen, offline install link them.
 */
export function withImporters(lockfile: string, added: string[], model: string): string {
  const { key, value } = importersOf(lockfile).find(({ key }) => key.value === model)!;
  const body = lockfile.slice(key.range[1], value!.range![1]).trimEnd();
  return withEntries(lockfile, added, body.replaceAll('link:../../packages/', 'link:../'));
}

/** The same for a package whose dependencies are all links. */
export function withLinkingImporter(
  lockfile: string,
  importer: string,
  links: Record<string, string>,
): string {
  const entries = Object.entries(links)
    .sort()
    .map(([name, link]) => [name, { specifier: link, version: link }]);
  const body = stringify({ dependencies: Object.fromEntries(entries) as object }).trimEnd();
  return withEntries(
    lockfile,
    [importer],
    entries.length > 0 ? `:\n${body.replace(/^/gm, '    ')}` : ': {}',
  );
}

function importersOf(lockfile: string): Pair<{ value: string; range: number[] }, YAMLMap>[] {
  return (parseAllDocuments(lockfile).at(-1)!.get('importers') as { items: never[] }).items;
}

function withEntries(lockfile: string, added: string[], body: string): string {
  const starts = importersOf(lockfile).map(({ key }) => ({ id: key.value, at: key.range[0]! - 2 }));
  const missing = added.filter((importer) => !starts.some(({ id }) => id === importer));
  // From the last to the first, so that the earlier places stay where they are.
  return missing.sort().reduceRight((text, importer) => {
    // The template's own entry sorts after every package's, so there is always one to go before.
    const { at } = starts.find(({ id }) => id > importer)!;
    return `${text.slice(0, at)}  ${importer}${body}\n\n${text.slice(at)}`;
  }, lockfile);
}
