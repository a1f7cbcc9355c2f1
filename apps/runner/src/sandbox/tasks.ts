// Everything that the runner can ask of a puzzle. These run inside the sandbox.
import {
  answersAgree,
  type AnswerText,
  type GenerateRequest,
  type Implementation,
  type OptionSpecs,
  type OptionValues,
  type Part,
  PARTS,
  type Puzzle,
} from '@p/puzzle';
import { readFileSync, writeFileSync } from 'node:fs';
import { Failure } from '../failure.ts';
import { type Call, solverOf, timeCall, type Timed } from './call.ts';
import type { Profile } from './profiling.ts';
import type { Sampling, WarmStatistics } from './sampling.ts';

export interface Description {
  options: OptionSpecs;
  /** The parts that each variant has. */
  variants: Record<string, Part[]>;
  views: string[];
  generates: boolean;
  growthSizes: Puzzle['growthSizes'];
}

type Generation = GenerateRequest & { options: OptionValues };

export const tasks = {
  describe(puzzle: Puzzle, _: object): Description {
    if (typeof puzzle.part1 !== 'function') {
      throw new Failure({ kind: 'build', message: 'src/index.ts must export a function part1' });
    }
    const partsOf = (variant: Implementation): Part[] =>
      PARTS.filter((part) => variant[`part${part}`]);
    const variants = Object.entries(puzzle.variants ?? {});
    return {
      options: puzzle.options ?? {},
      variants: Object.fromEntries(variants.map(([name, variant]) => [name, partsOf(variant)])),
      views: Object.keys(puzzle.views ?? {}),
      generates: puzzle.generate !== undefined,
      growthSizes: puzzle.growthSizes,
    };
  },

  solve: (puzzle: Puzzle, call: Call): Promise<Timed> => timeCall(solverOf(puzzle, call)),

  agree: (
    puzzle: Puzzle,
    job: { part: Part; answers: [AnswerText, AnswerText]; input: string },
  ): boolean => answersAgree(puzzle, job.part, job.answers, job.input),

  explain: async (puzzle: Puzzle, { input, options }: Call): Promise<string | undefined> =>
    puzzle.explain?.(input, options),

  view: async (
    puzzle: Puzzle,
    job: { name: string; input: string; options: OptionValues },
  ): Promise<string> =>
    text(`the view ${job.name}`, await puzzle.views![job.name]!(job.input, job.options)),

  generate,

  /** Returns the size in bytes. */
  async generateFile(puzzle: Puzzle, job: Generation & { file: string }): Promise<number> {
    const input = await generate(puzzle, job);
    writeFileSync(job.file, input);
    return Buffer.byteLength(input);
  },

  /** Input and answer stay in this process, so that its peak memory is the solver's. */
  async weigh(
    puzzle: Puzzle,
    job: Omit<Call, 'input'> & { file: string },
  ): Promise<{ ms: number; peakBytes: number } | undefined> {
    const call = { ...job, input: readFileSync(job.file, 'utf8') };
    const first = await timeCall(solverOf(puzzle, call));
    if (first.answer === undefined) return undefined;
    const peakBytes = process.resourceUsage().maxRSS * 1024;
    const { sample } = await import('./sampling.ts');
    const { medianMs } = await sample(puzzle, call, { first, budgetMs: 150 });
    return { ms: medianMs, peakBytes };
  },

  sample: async (puzzle: Puzzle, job: Call & Sampling): Promise<WarmStatistics> =>
    (await import('./sampling.ts')).sample(puzzle, job, job),

  profile: async (puzzle: Puzzle, call: Call): Promise<Profile> =>
    (await import('./profiling.ts')).profile(solverOf(puzzle, call)),
};

async function generate(puzzle: Puzzle, { size, seed, options }: Generation): Promise<string> {
  return text('generate', await puzzle.generate!({ size, seed }, options));
}

function text(source: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new Failure({ kind: 'crash', message: `${source} must return a string` });
}
