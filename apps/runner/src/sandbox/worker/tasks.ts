// Everything that the runner can ask of a puzzle.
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
  resolveOptions,
} from '@p/puzzle';
import { rightAnswers } from '@p/puzzle/files';
import { writeFileSync } from 'node:fs';
import { didYouMean, Failure, usageFailure } from '../../failure.ts';
import type { Request } from '../protocol.ts';
import { loadingMs } from './loader/stopwatch.ts';
import { takesNoInput, type Timed, withPrepared } from './prepare.ts';
import type { Profile } from './profiling.ts';
import { checked, timeWarmCalls, type TimingPlan } from './timing.ts';

export interface Description {
  parts: Part[];
  partsWithoutInput: Part[];
  options: OptionSpecs;
  /** The parts that each variant has. */
  variants: Record<string, Part[]>;
  views: string[];
  generates: boolean;
  growthSizes: Puzzle['growthSizes'];
}

export interface Solved extends Timed {
  /** What the puzzle's own files spent while they loaded. */
  loadMs: number;
  note?: string;
  options?: OptionValues;
  /** Undefined if there is nothing to check against. */
  isRight?: boolean;
  /** Only where the answer is not right. */
  expected?: AnswerText;
}

type Generation = GenerateRequest & { options: OptionValues };
type TimeAndMemory = { coldMs: number; loadMs: number; times: number[]; peakBytes: number };

export const tasks = {
  describe(puzzle: Puzzle, _: object): Description {
    const partsOf = (variant: Implementation): Part[] =>
      PARTS.filter((part) => variant[`part${part}`]);
    const variants = Object.entries(puzzle.variants ?? {});
    return {
      parts: partsOf(puzzle),
      partsWithoutInput: PARTS.filter((part) => takesNoInput(puzzle, part)),
      options: puzzle.options ?? {},
      variants: Object.fromEntries(variants.map(([name, variant]) => [name, partsOf(variant)])),
      views: Object.keys(puzzle.views ?? {}),
      generates: puzzle.generate !== undefined,
      growthSizes: puzzle.growthSizes,
    };
  },

  solve: (puzzle: Puzzle, request: Request): Promise<Solved> =>
    withPrepared(puzzle, request, async ({ args, recorded, inputOptions: options, callSolver }) => {
      const { part, expect } = request;
      const loadMs = loadingMs();
      const { answer, ms } = await callSolver();
      const note = await puzzle.note?.(...args);
      const right = expect === undefined ? rightAnswers(recorded, part) : [expect];
      if (right.length === 0) return { answer, ms, loadMs, note, options };
      const isRight =
        answer !== undefined &&
        right.some((expected) => answersAgree(puzzle, part, [answer, expected], args));
      return {
        answer,
        ms,
        loadMs,
        note,
        options,
        isRight,
        expected: isRight ? undefined : right[0],
      };
    }),

  agree: (
    puzzle: Puzzle,
    request: Request & { answers: [AnswerText, AnswerText] },
  ): Promise<boolean> =>
    withPrepared(puzzle, request, ({ args }) =>
      answersAgree(puzzle, request.part, request.answers, args),
    ),

  explain: (puzzle: Puzzle, request: Request): Promise<string | undefined> | undefined =>
    puzzle.explain &&
    withPrepared(puzzle, request, async ({ args }) =>
      textFrom('explain', (await puzzle.explain!(...args)) ?? ''),
    ),

  view: (puzzle: Puzzle, request: Request & { view: string }): Promise<string> =>
    withPrepared(puzzle, request, async ({ args }) => {
      const [views, { view }] = [puzzle.views ?? {}, request];
      if (!Object.hasOwn(views, view)) throw didYouMean('view', view, Object.keys(views));
      return textFrom(`the view ${view}`, await views[view]!(...args));
    }),

  generate,

  /** Returns the size in bytes. */
  async generateFile(puzzle: Puzzle, generation: Generation & { file: string }): Promise<number> {
    const input = await generate(puzzle, generation);
    writeFileSync(generation.file, input);
    return Buffer.byteLength(input);
  },

  /** The answer stays here, so that the peak memory of a new process is the solver's. */
  async measureTimeAndMemory(puzzle: Puzzle, request: Request): Promise<TimeAndMemory | undefined> {
    const loadMs = loadingMs();
    const first = await withPrepared(puzzle, request, ({ callSolver }) => callSolver());
    if (first.answer === undefined) return undefined;
    const peakBytes = process.resourceUsage().maxRSS * 1024;
    const times = await tasks.timeWarmCalls(puzzle, { ...request, first, budgetMs: 150 });
    return { coldMs: first.ms, loadMs, times, peakBytes };
  },

  timeWarmCalls: (puzzle: Puzzle, request: Request & TimingPlan): Promise<number[]> =>
    withPrepared(puzzle, request, (prepared) =>
      timeWarmCalls(request, checked(puzzle, request.part, prepared, request.first.answer)),
    ),

  /** Needs the instrument 'block counts'. */
  keepsWork: (puzzle: Puzzle, request: Request): Promise<boolean> =>
    withPrepared(puzzle, request, async (prepared) =>
      (await import('./counting.ts')).keepsWork(checked(puzzle, request.part, prepared)),
    ),

  profile: (puzzle: Puzzle, request: Request): Promise<Profile> =>
    withPrepared(puzzle, request, async ({ callSolver }) =>
      (await import('./profiling.ts')).profile(callSolver),
    ),
};

async function generate(puzzle: Puzzle, { size, seed, options }: Generation): Promise<string> {
  if (!puzzle.generate) throw usageFailure('the puzzle exports no "generate"');
  const rest = puzzle.options ? [resolveOptions(puzzle.options, options)] : [];
  return textFrom('generate', await puzzle.generate({ size, seed }, ...rest));
}

function textFrom(source: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new Failure({ kind: 'crash', message: `${source} must return a string` });
}
