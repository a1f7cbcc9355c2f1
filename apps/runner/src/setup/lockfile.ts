// pnpm-lock.yaml has two documents: pnpm's own version, and then the workspace's packages.
import { parseAllDocuments, type YAMLMap } from 'yaml';

/**
 * Adds packages that depend on just what `model` does. Resolving would need registry metadata,
 * which a fresh clone lacks, while a copy of the model's entry lets a frozen, offline install link them.
 */
export function withImporters(lockfile: string, added: string[], model: string): string {
  const importers = parseAllDocuments(lockfile).at(-1)!.get('importers') as YAMLMap<
    { value: string; range: number[] },
    YAMLMap
  >;
  const starts = importers.items.map(({ key }) => ({ id: key.value, at: key.range[0]! - 2 }));
  const { key, value } = importers.items.find(({ key }) => key.value === model)!;
  const body = lockfile.slice(key.range[1], value!.range![1]).trimEnd();
  const missing = added.filter((importer) => !starts.some(({ id }) => id === importer));
  // From the last to the first, so that the earlier places stay where they are.
  return missing.sort().reduceRight((text, importer) => {
    // The template's own entry sorts after every package's, so there is always one to go before.
    const { at } = starts.find(({ id }) => id > importer)!;
    const entry = `  ${importer}${body.replaceAll('link:../../packages/', 'link:../')}\n\n`;
    return text.slice(0, at) + entry + text.slice(at);
  }, lockfile);
}
