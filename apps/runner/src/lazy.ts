/** A library that loads at its first use. Unlike `import()`, this finds it from a bundle in any folder. */
export function lazily<Library>(name: string): () => Library {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return onDemand(() => require(name) as Library);
}

/** Computes a value when it is first asked for. */
export function onDemand<T>(compute: () => T): () => T {
  let known: { value: T } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** Computes the value for each key once. */
export function memoised<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key)!;
  };
}
