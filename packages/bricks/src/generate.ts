import { checkOption, type GenerateRequest, resolveOptions, seededRandom } from '@p/puzzle';
import { brickOf, CORNERS } from './bricks.ts';
import { type BricksOptions, options, type Settings, writtenSymbols } from './options.ts';

const BUILDABLE = Array.from({ length: 16 }, (_, pattern) => pattern).filter(
  (pattern) => brickOf(pattern) >= 0,
);

export const growthSizes = { from: 128, to: 4096 };

/** A drawing that is `size` cells wide. */
export function generate({ size, seed }: GenerateRequest, given?: BricksOptions): string {
  checkOption('size', size, { default: 1, min: 1, max: 16_384 });
  const settings = resolveOptions(options, given);
  const symbols = writtenSymbols(settings);
  return settings.shape === 'random'
    ? randomBricks(size, seed, symbols)
    : roundShape(size, settings, symbols);
}

/** A cell is filled if its centre is within the circle, and not within the hole. An arch is half a ring. */
function roundShape(size: number, { shape, thickness }: Settings, symbols: string): string {
  const hole = shape === 'disc' ? 0 : Math.max(0, size - 2 * thickness);
  return Array.from({ length: shape === 'arch' ? Math.ceil(size / 2) : size }, (_, row) => {
    const [outer, inner] = [size, hole].map((diameter) => chord(diameter, size, row)) as [
      number,
      number,
    ];
    const [margin, wall] = [
      symbols[0]!.repeat((size - outer) / 2),
      symbols[1]!.repeat((outer - inner) / 2),
    ];
    const middle = inner > 0 ? wall + symbols[0]!.repeat(inner) + wall : symbols[1]!.repeat(outer);
    return `${margin}${middle}${margin}\n`;
  }).join('');
}

/** The cells of a row within a circle about the grid's centre. In half cells, all distances are whole. */
function chord(diameter: number, size: number, row: number): number {
  const room = diameter ** 2 - (2 * row + 1 - size) ** 2;
  if (room <= 0) return 0;
  const reach = Math.floor(Math.sqrt(room));
  return reach % 2 === size % 2 ? reach : reach + 1;
}

/** A coverable square grid: random bricks on a random lattice. */
function randomBricks(size: number, seed: number, symbols: string): string {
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
