/** A library that loads at its first use. Unlike `import()`, this finds it from a bundle in any folder. */
export function lazily<Library>(name: string): () => Library {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return () => require(name) as Library;
}

export function memoised<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key)!;
}
