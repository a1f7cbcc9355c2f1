/** The starts, and all that `next` leads to from them, directly or not. */
export function reachable<T>(starts: Iterable<T>, next: (from: T) => Iterable<T>): T[] {
  const reached = new Set(starts);
  // A set also visits what is added to it during the loop.
  for (const from of reached) {
    for (const to of next(from)) reached.add(to);
  }
  return [...reached];
}
