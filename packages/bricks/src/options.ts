import type { Options, OptionSpecs } from '@p/puzzle';

export const DEFAULT_SYMBOLS = '.01234567';

export const options = {
  symbols: {
    default: DEFAULT_SYMBOLS,
    help: 'characters for empty and filled, and perhaps for bricks 1 to 7',
    format: {
      pattern: /^(?!.*(.).*\1)([!-~]{9}|.{2})$/u,
      expected: 'two distinct characters, or nine distinct printable ASCII ones without a space',
    },
  },
  scale: { default: 1, min: 1, max: 16_384, help: 'cells to a character, each way; 2 is a block' },
  smooth: { default: false, help: 'cover a buildable shape that keeps the outline smooth' },
  nearest: { default: false, help: 'cover the buildable shape that differs in the fewest cells' },
  shape: {
    default: 'random',
    choices: ['random', 'disc', 'ring', 'arch'] as const,
    help: 'what to draw',
    generateOnly: true,
  },
  thickness: {
    default: 2,
    min: 1,
    help: "of a ring's or an arch's wall, in cells",
    generateOnly: true,
  },
} satisfies OptionSpecs;

export type Settings = Options<typeof options>;
export type BricksOptions = Partial<Settings>;

/** The nine characters to write with. Two say only how to read. */
export function writtenSymbols({ symbols }: Settings): string {
  return symbols.length === DEFAULT_SYMBOLS.length ? symbols : DEFAULT_SYMBOLS;
}
