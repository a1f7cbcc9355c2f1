import { checkOption, type GenerateRequest, resolveOptions, seededRandom } from '@p/puzzle';
import { brickOf, CORNERS } from './bricks.ts';
import { type BricksOptions, options } from './options.ts';

const BUILDABLE = Array.from({ length: 16 }, (_, pattern) => pattern).filter(
  (pattern) => brickOf(pattern) >= 0,
);

export const growthSizes = { from: 128, to: 4096 };

/** A coverable `size` x `size` grid: random bricks on a random lattice. */
export function generate({ size, seed }: GenerateRequest, given?: BricksOptions): string {
  checkOption('size', size, { default: 1, min: 1, max: 16_384 });
  const { symbols } = resolveOptions(options, given);
  const random = seededRandom(seed);
  const bytes = new Uint8Array(size * (size + 1)).fill(symbols.charCodeAt(0));
  for (let row = 1; row <= size; row++) bytes[row * (size + 1) - 1] = '\n'.charCodeAt(0);

  const left = size > 2 ? random.between(0, 1) : 0;
  for (let row = random.between(-1, 0); row < size; row += 2) {
    // A square that overhangs the top or the bottom can hold a slab, but none can overhang a side.
    const outside = (row < 0 ? 0b0011 : 0) | (row + 1 === size ? 0b1100 : 0);
    const choices = BUILDABLE.filter((pattern) => (pattern & outside) === 0);
    for (let column = left; column + 1 < size; column += 2) {
      const pattern = random.pick(choices);
      for (const { bit, down, right } of CORNERS) {
        if (pattern & bit) {
          bytes[(row + down) * (size + 1) + column + right] = symbols.charCodeAt(1);
        }
      }
    }
  }
  return new TextDecoder().decode(bytes);
}
