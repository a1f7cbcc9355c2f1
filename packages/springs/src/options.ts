import type { Options, OptionSpecs } from '@p/puzzle';

export const options = {
  unfold: { default: 5, min: 1, help: 'copies of each row in part 2' },
  first: { default: 10, min: 1, help: 'arrangements of each row in the arrangements view' },
} satisfies OptionSpecs;

export type SpringsOptions = Partial<Options<typeof options>>;
