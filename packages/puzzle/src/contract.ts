import type { OptionSpecs, OptionValues } from './options.ts';

/** `null`: no solution exists. `undefined`: not solved yet. */
export type Answer = number | bigint | string | null | undefined;

export type Part = 1 | 2 | 3;
export const PARTS: readonly Part[] = [1, 2, 3];
/** Those of a day of Advent of Code. */
export const AOC_PARTS: readonly Part[] = [1, 2];

type Awaitable<T> = T | Promise<T>;

export type Solver = (input: string, options?: OptionValues) => Awaitable<Answer>;

export interface Implementation {
  part1?: Solver;
  part2?: Solver;
  part3?: Solver;
}

export interface GenerateRequest {
  size: number;
  seed: number;
}

/** What a puzzle's entry may export. Only `part1` is required. */
export interface Puzzle extends Implementation {
  /** Each becomes a flag: `unfold` is `--unfold`. */
  options?: OptionSpecs;
  /** Other implementations, for `--variant`, `--cross-check` and `bench --variants`. */
  variants?: Record<string, Implementation>;
  /** Why there is no solution. */
  explain?: (input: string, options?: OptionValues) => Awaitable<string>;
  /** What the user should know about how the input was taken. */
  note?: (input: string, options?: OptionValues) => Awaitable<string | undefined>;
  views?: Record<string, (input: string, options?: OptionValues) => Awaitable<string>>;
  /** An input, the same for the same request. */
  generate?: (request: GenerateRequest, options?: OptionValues) => Awaitable<string>;
  /** The range of sizes that `bench --growth` doubles through. */
  growthSizes?: { from: number; to: number };
  /** For puzzles with several right answers: whether two different ones are equally right. */
  equivalent?: (
    part: Part,
    answers: [string, string],
    input: string,
    options?: OptionValues,
  ) => boolean;
}
