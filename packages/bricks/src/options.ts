import type { Options, OptionSpecs } from '@p/puzzle';

export const options = {
  symbols: {
    default: '.01234567',
    help: 'characters for empty, filled and bricks 1 to 7',
    format: {
      pattern: /^(?!.*(.).*\1)[!-~]{9}$/,
      expected: 'nine distinct printable ASCII characters, without a space',
    },
  },
  nearest: { default: false, help: 'cover the buildable shape that differs in the fewest cells' },
} satisfies OptionSpecs;

export type BricksOptions = Partial<Options<typeof options>>;
