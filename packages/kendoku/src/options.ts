import type { Options, OptionSpecs } from '@p/puzzle';

export const options = {
  limit: { default: 10_000, min: 1, help: 'stop counting solutions here' },
  count: { default: 1, min: 1, max: 100_000, help: 'number of puzzles', generateOnly: true },
  difficulty: {
    default: 'normal',
    choices: ['easy', 'normal', 'hard'] as const,
    help: 'the reasoning that a puzzle needs',
    generateOnly: true,
  },
} satisfies OptionSpecs;

export type KendokuOptions = Partial<Options<typeof options>>;
export type Difficulty = Options<typeof options>['difficulty'];
