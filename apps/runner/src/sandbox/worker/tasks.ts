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
import { writeFileSync } from 'node:fs';
import { rightAnswers } from '../../answers/recorded.ts';
import { didYouMean, Failure, usageFailure } from '../../failure.ts';
import type { Cost } from '../../total.ts';
import type { Request } from '../protocol.ts';
import type { Trial } from '../trial.ts';
import { loadingMs } from './loader/stopwatch.ts';
import { takesNoInput, type Timed, withPrepared } from './prepare.ts';
import type { Profile } from './profiling.ts';
import { checkedCaller, timeCalls, type Turn } from './timing.ts';

export interface Description {
  parts: Part[];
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
type FirstCall = { answer: AnswerText; ms: number; loadMs: number; peakBytes: number };

export const tasks = {
  describe(puzzle: Puzzle, _: object): Description {
    const exportedParts = (variant: Implementation): Part[] =>
      PARTS.filter((part) => variant[`part${part}`]);
    const variants = Object.entries(puzzle.variants ?? {});
    return {
      parts: exportedParts(puzzle),
      options: puzzle.options ?? {},
      variants: Object.fromEntries(
        variants.map(([name, variant]) => [name, exportedParts(variant)]),
      ),
      views: Object.keys(puzzle.views ?? {}),
      generates: puzzle.generate !== undefined,
      growthSizes: puzzle.growthSizes,
    };
  },

  /** This is not a part of `describe`, as it may have to load a parser. */
  partsWithoutInput: (puzzle: Puzzle, _: object): Part[] =>
    PARTS.filter((part) => takesNoInput(puzzle, part)),

  solve: (puzzle: Puzzle, request: Request): Promise<Solved> =>
    withPrepared(puzzle, request, async ({ args, recorded, inputOptions: options, callSolver }) => {
      const { part, expect } = request;
      const loadMs = loadingMs();
      const timed = await callSolver();
      const solved = { ...timed, loadMs, note: await puzzle.note?.(...args), options };
      const right = expect === undefined ? rightAnswers(recorded, part) : [expect];
      if (right.length === 0) return solved;
      const { answer } = timed;
      const isRight =
        answer !== undefined &&
        right.some((expected) => answersAgree(puzzle, part, [answer, expected], args));
      return { ...solved, isRight, expected: isRight ? undefined : right[0] };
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

  view: (
    puzzle: Puzzle,
    request: Request & { view: string },
  ): Promise<{ text: string; note?: string }> =>
    withPrepared(puzzle, request, async ({ args }) => {
      const views = puzzle.views ?? {};
      const { view } = request;
      if (!Object.hasOwn(views, view)) throw didYouMean('view', view, Object.keys(views));
      const text = textFrom(`the view ${view}`, await views[view]!(...args));
      return { text, note: await puzzle.note?.(...args) };
    }),

  generate,

  /** Returns the size in bytes. */
  async generateFile(puzzle: Puzzle, generation: Generation & { file: string }): Promise<number> {
    const input = await generate(puzzle, generation);
    writeFileSync(generation.file, input);
    return Buffer.byteLength(input);
  },

  /** With the process's peak memory, before the answer is copied for the reply. Undefined if unsolved. */
  async timeFirstCall(puzzle: Puzzle, request: Request): Promise<FirstCall | undefined> {
    const loadMs = loadingMs();
    const { answer, ms } = await withPrepared(puzzle, request, ({ callSolver }) => callSolver());
    const peakBytes = process.resourceUsage().maxRSS * 1024;
    return answer === undefined ? undefined : { answer, ms, loadMs, peakBytes };
  },

  timeCalls: (puzzle: Puzzle, request: Request & Turn): Promise<Cost[]> =>
    withPrepared(puzzle, request, (prepared) =>
      timeCalls(request.budgetMs, checkedCaller(puzzle, request.part, prepared, request.answer)),
    ),

  /** Needs the instrument 'block counts'. */
  keepsWork: (puzzle: Puzzle, request: Request & { answer: AnswerText }): Promise<boolean> =>
    withPrepared(puzzle, request, async (prepared) => {
      const { keepsWork } = await import('./counting.ts');
      return keepsWork(checkedCaller(puzzle, request.part, prepared, request.answer));
    }),

  profile: (puzzle: Puzzle, request: Request): Promise<Profile> =>
    withPrepared(puzzle, request, async ({ callSolver }) =>
      (await import('./profiling.ts')).profile(callSolver),
    ),

  /** It loads the trial's file, and no puzzle. What it sees goes to the trial's log. */
  probe: async (_: Puzzle, trial: Trial): Promise<void> =>
    (await import('./probe/index.ts')).probe(trial),
};

async function generate(puzzle: Puzzle, { size, seed, options }: Generation): Promise<string> {
  if (!puzzle.generate) throw usageFailure('the puzzle exports no "generate"');
  if (!puzzle.options) return textFrom('generate', await puzzle.generate({ size, seed }));
  const values = resolveOptions(puzzle.options, options);
  return textFrom('generate', await puzzle.generate({ size, seed }, values));
}

function textFrom(source: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new Failure({ kind: 'crash', message: `${source} must return a string` });
}
