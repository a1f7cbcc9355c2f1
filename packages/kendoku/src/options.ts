import type { Options, OptionSpecs } from '@p/puzzle';

export const options = {
  limit: { default: 10_000, min: 1, help: 'stop counting solutions here' },
  cells: {
    default: 'usual',
    choices: ['usual', 'row-first', 'column-first'] as const,
    help: 'how the file writes cells; usually 1,2 is row first and b1 is column first',
  },
  entries: {
    default: '',
    help: 'your digits so far, for the hint and picture views: 2.../..../.2../..2.',
  },
  operators: {
    default: '+-*/',
    format: { pattern: /^[-+*/x×÷:−]+$/, expected: 'some of + - * /' },
    help: 'the operators to use',
    generateOnly: true,
  },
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
export type CellOrder = Options<typeof options>['cells'];
