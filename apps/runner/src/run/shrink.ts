/**
 * Delta debugging. Deletes items for as long as `stillFails` holds: large runs first, then ever smaller ones, until no
 * single item can go. At least one is kept.
 */
export async function shrink<T>(
  items: T[],
  stillFails: (items: T[]) => Promise<boolean>,
): Promise<T[]> {
  let kept = items;
  for (let length = Math.ceil(kept.length / 2); kept.length > 1; length = Math.ceil(length / 2)) {
    const before = kept.length;
    for (let start = 0; start < kept.length;) {
      const rest = kept.toSpliced(start, length);
      if (rest.length > 0 && (await stillFails(rest))) kept = rest;
      else start += length;
    }
    if (length === 1 && kept.length === before) break;
  }
  return kept;
}
