import fc from 'fast-check';

/** Grids that mirror both ways, with odd or even sides. */
export function symmetricGrids(largestHalf, overlap = fc.nat(1)) {
  const side = fc.integer({ min: 1, max: largestHalf });
  const mirrored = (items, shared) => [...items, ...items.toReversed().slice(shared)];
  return fc
    .tuple(side, side, overlap, overlap)
    .chain(([width, height, sharedColumn, sharedRow]) => {
      const row = fc.array(fc.constantFrom('0', '0', '.'), { minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height }).map((rows) =>
        mirrored(
          rows.map((cells) => mirrored(cells, sharedColumn).join('')),
          sharedRow,
        ).join('\n'),
      );
    });
}
