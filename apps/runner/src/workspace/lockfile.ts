// pnpm-lock.yaml has two documents: pnpm's own version, and then the workspace's packages.
import { parseAllDocuments, stringify, type YAMLMap } from 'yaml';

type Section = Record<string, Record<string, object>>;
type Lock = Record<'importers' | 'packages' | 'snapshots', Section>;

/**
 * Adds a package that depends on just what `model` does. Resolving would need registry metadata,
 * which a fresh clone lacks, while a copy of the model's entry lets a frozen, offline install link it.
 */
export function withImporter(lockfile: string, importer: string, model: string): string {
  const importers = parseAllDocuments(lockfile).at(-1)!.get('importers') as YAMLMap<
    { value: string; range: number[] },
    YAMLMap
  >;
  const starts = importers.items.map(({ key }) => ({ id: key.value, at: key.range[0]! - 2 }));
  if (starts.some(({ id }) => id === importer)) return lockfile;
  const { key, value } = importers.items.find(({ key }) => key.value === model)!;
  const body = lockfile.slice(key.range[1], value!.range![1]).trimEnd();
  // The template's own entry sorts after every package's, so there is always one to go before.
  const { at } = starts.find(({ id }) => id > importer)!;
  const entry = `  ${importer}${body.replaceAll('link:../../packages/', 'link:../')}\n\n`;
  return lockfile.slice(0, at) + entry + lockfile.slice(at);
}

/** The tool's versions for what it needs, and the player's for the rest. pnpm prunes what is left over. */
export function mergedLockfiles(players: string, tools: string, template: string): string {
  const documents = parseAllDocuments(tools).map((document) => document.toJS() as Lock);
  const [tool, own] = [documents.pop()!, parseAllDocuments(players).at(-1)!.toJS() as Lock];
  const root = { ...own.importers['.'] };
  for (const [kind, versions] of Object.entries(tool.importers['.']!)) {
    root[kind] = { ...root[kind], ...versions };
  }
  const importers = { ...own.importers, ...tool.importers, '.': root };
  documents.push({
    ...tool,
    importers: { ...importers, [template]: own.importers[template] ?? {} },
    packages: { ...own.packages, ...tool.packages },
    snapshots: { ...own.snapshots, ...tool.snapshots },
  });
  return documents.map((document) => `---\n${stringify(document)}`).join('\n');
}
