/** Some versions of each file, by its name. */
export type History = Record<string, string[]>;

export function hasVersion(history: History | undefined, name: string, version: string): boolean {
  return history !== undefined && Object.hasOwn(history, name) && history[name]!.includes(version);
}

export function joinHistories(...histories: (History | undefined)[]): History {
  const joined = new Map<string, string[]>();
  for (const [name, versions] of histories.flatMap((history) => Object.entries(history ?? {}))) {
    joined.set(name, [...new Set([...(joined.get(name) ?? []), ...versions])]);
  }
  return Object.fromEntries(joined);
}
