// Compares the working tree with a commit. The two take turns of a few milliseconds, so that whatever
// else the machine does hits both alike. V8 can compile the same code better in one process than in
// another, so the turns are repeated in several fresh pairs of processes, and a verdict needs
// nearly all the pairs behind it.
import { quote } from '@p/io';
import type { Part } from '@p/puzzle';
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { type Context, requireWorkspace } from '../context.ts';
import { usageFailure } from '../failure.ts';
import type { Job } from '../job.ts';
import { LoadedPuzzle } from '../loaded-puzzle.ts';
import { puzzleNamed } from '../packages.ts';
import { withProgress } from '../print/progress.ts';
import type { PartResult } from '../results.ts';
import { coldCall, type Entry, hasGoodAnswer, sampleAfter, unmeasured } from './measure.ts';

export interface Commit {
  ref: string;
  /** Where its packages were written. */
  home: string;
}

export interface Comparison extends Entry {
  against: string;
  baseMedianMs: number | null;
  /** Above 1, the working tree is slower. */
  ratio: number | null;
  verdict: 'slower' | 'faster' | 'same' | 'not compared';
  note?: string;
}

const PAIRS = 5;
const TURNS = 8;
const WARM_UP_MS = 150;
const TURN_MS = 12;
/** A solver this slow gets fewer pairs, with one turn each. */
const SLOW_MS = 300;
/** The median pair has to pass the first ratio, and all pairs but one the second. */
const [CLEAR_RATIO, AGREEING_RATIO] = [1.2, 1.1];

/** `git archive` reads only the object store, so the working tree and the index are left alone. */
export function exportCommit(context: Context, ref: string): Commit {
  requireWorkspace(context, '--against');
  const home = join(context.scratch, 'commit');
  const archive = `${home}.tar`;
  const runTool = (tool: string, ...args: string[]): string => {
    const { status, stdout, stderr, error } = spawnSync(tool, args, {
      cwd: context.home,
      encoding: 'utf8',
    });
    if (status === 0) return stdout.trim();
    throw usageFailure(`cannot read the commit ${quote(ref)}: ${error?.message ?? stderr.trim()}`);
  };
  const hash = runTool('git', 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  runTool('git', 'archive', '--output', archive, hash);
  mkdirSync(home);
  runTool('tar', '-xf', archive, '-C', home);
  return { ref, home };
}

export async function compareWithCommit(
  context: Context,
  job: Job,
  part: Part,
  commit: Commit,
): Promise<Comparison[]> {
  const { puzzle } = job;
  const oldPackage = puzzleNamed(commit.home, puzzle.package.name);
  const old = oldPackage && {
    ...job,
    puzzle: new LoadedPuzzle(context, oldPackage, puzzle.timeoutSeconds),
  };
  try {
    return [{ ...(await compare(job, old, part)), against: commit.ref }];
  } finally {
    old?.puzzle.discard();
  }
}

async function compare(
  job: Job,
  old: Job | undefined,
  part: Part,
): Promise<Omit<Comparison, 'against'>> {
  const pairs: Pair[] = [];
  for (let wanted = PAIRS; ;) {
    const cold = await coldCall(job, part);
    const skipped = {
      ...unmeasured(cold),
      baseMedianMs: null,
      ratio: null,
      verdict: 'not compared',
    } as const;
    if (!hasGoodAnswer(cold)) return skipped;
    if (!old) return { ...skipped, note: 'the commit does not have this puzzle' };
    const oldCold = await coldCall(old, part);
    if (!hasGoodAnswer(oldCold)) {
      return { ...skipped, note: `at the commit: ${unmeasured(oldCold).error ?? 'not solved'}` };
    }

    const isSlow = Math.max(cold.ms!, oldCold.ms!) > SLOW_MS;
    if (isSlow) wanted = 3;
    const label = `${cold.puzzle} part ${part}, round ${pairs.length + 1} of ${wanted}`;
    pairs.push(
      await withProgress(label, takeTurns([job, cold], [old, oldCold], isSlow ? 1 : TURNS)),
    );
    if (pairs.length < wanted) continue;
    const middle = (figure: keyof Pair): number => median(pairs.map((pair) => pair[figure]));
    return {
      ...skipped,
      coldMs: cold.ms,
      medianMs: middle('medianMs'),
      p99Ms: middle('p99Ms'),
      samples: pairs.reduce((sum, { samples }) => sum + samples, 0),
      baseMedianMs: middle('baseMedianMs'),
      ratio: middle('ratio'),
      verdict: verdictOn(pairs.map(({ ratio }) => ratio)),
    };
  }
}

type Side = [job: Job, cold: PartResult];
type Pair = Record<'medianMs' | 'p99Ms' | 'baseMedianMs' | 'ratio' | 'samples', number>;

async function takeTurns(current: Side, old: Side, turns: number): Promise<Pair> {
  if (turns > 1) for (const side of [current, old]) await sampleAfter(...side, WARM_UP_MS);
  const rounds = [];
  for (let turn = 0; turn < turns; turn++) {
    const earlyBase = turn % 2 === 0 ? await sampleAfter(...old, TURN_MS) : undefined;
    const own = await sampleAfter(...current, TURN_MS);
    const base = earlyBase ?? (await sampleAfter(...old, TURN_MS));
    rounds.push({ ...own, baseMedianMs: base.medianMs, ratio: own.medianMs / base.medianMs });
  }
  return {
    medianMs: median(rounds.map(({ medianMs }) => medianMs)),
    p99Ms: Math.max(...rounds.map(({ p99Ms }) => p99Ms)),
    baseMedianMs: median(rounds.map(({ baseMedianMs }) => baseMedianMs)),
    ratio: median(rounds.map(({ ratio }) => ratio)),
    samples: rounds.reduce((sum, { samples }) => sum + samples, 0),
  };
}

export function verdictOn(ratios: number[]): 'slower' | 'faster' | 'same' {
  const isClear = (values: number[]): boolean =>
    median(values) > CLEAR_RATIO && values.filter((ratio) => ratio <= AGREEING_RATIO).length <= 1;
  if (isClear(ratios)) return 'slower';
  return isClear(ratios.map((ratio) => 1 / ratio)) ? 'faster' : 'same';
}
