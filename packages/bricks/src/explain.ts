import { resolveOptions } from '@p/puzzle';
import { fitOn, lattices } from './cover.ts';
import { type BricksOptions, options, writtenSymbols } from './options.ts';
import { readShape } from './read/index.ts';
import { isFilled, type Shape } from './shape.ts';

/** For each lattice that could apply, the first square that no brick fits. */
export function explain(input: string, given?: BricksOptions): string {
  const settings = resolveOptions(options, given);
  return explainShape(readShape(input, settings), writtenSymbols(settings));
}

export function explainShape(shape: Shape, symbols: string): string {
  const reasons: string[] = [];
  for (const lattice of lattices(shape)) {
    const { firstMisfit } = fitOn(shape, lattice);
    if (!firstMisfit) return 'The grid has a cover.';
    const { row, column } = firstMisfit;
    const half = (down: number): string =>
      [0, 1].map((right) => symbols[isFilled(shape, row + down, column + right) ? 1 : 0]).join('');
    const start = lattice.top === 0 ? 'odd' : 'even';
    const place = `rows ${row + 1}-${row + 2}, columns ${column + 1}-${column + 2}`;
    reasons.push(`Squares from ${start} rows: no brick fits ${half(0)}/${half(1)} at ${place}.`);
  }
  return [
    ...reasons,
    'Add --smooth for a shape to build, or --nearest for the fewest changed cells.',
  ].join('\n');
}
