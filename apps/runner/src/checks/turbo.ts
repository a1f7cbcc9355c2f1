import { quote } from '@p/io';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { refusal, usageFailure } from '../failure.ts';
import type { Context } from '../workspace/context.ts';
import { namesIn, stateOf } from '../workspace/files.ts';
import { runTool, type ToolOptions } from '../tools/run.ts';
import { tryReadJson } from '../workspace/json.ts';
import { withChecker } from './checker.ts';
import { snapshotFile } from './snapshot.ts';
import { spoilChangedDigests } from './spoiled.ts';
import type { RunSummary, TurboLog } from './turbo-log.ts';

/** With these, turbo prints each task's whole output when it ends, behind the task's name. */
const LOG_FLAGS = ['--output-logs=full', '--log-order=grouped', '--log-prefix=task', '--ui=stream'];
/**
 * Whoever gives a flag that begins like one of these gets turbo's own output. `--continue=never` is among
 * them because the summary does not say which tasks it has stopped.
 */
const OUTPUT_FLAGS = [
  '--output-logs',
  '--log-order',
  '--log-prefix',
  '--ui',
  '--json',
  '--dry',
  '--graph',
  '--verbosity',
  '-v',
  '--continue=never',
];

export function asksForTurbosOutput(words: string[]): boolean {
  return words.some((word) => OUTPUT_FLAGS.some((flag) => word.startsWith(flag)));
}

/** Resolves to the exit status. Without a `log` to read into, turbo prints for itself. */
export async function runTurbo(context: Context, typed: string[], log?: TurboLog): Promise<number> {
  // The log needs a summary in any case, so the player's flag only says whether it is kept.
  const words = log ? withoutRefusedSummary(typed) : typed;
  // --affected goes by git, which cannot see the inputs. The cache skips as much, and is exact.
  // --only would skip the digests, so that a changed day passed from the cache.
  const args = ['run', ...words.filter((word) => word !== '--affected' && word !== '--only')];
  if (!words.some((word) => word.startsWith('--continue'))) {
    args.push('--continue=dependencies-successful');
  }
  const wantsSummary = words.some((word) => word.startsWith('--summarize'));
  if (log) args.push(...LOG_FLAGS, ...(wantsSummary ? [] : ['--summarize']));
  const output: ToolOptions = log ? { onLine: (line) => log.read(line) } : { stdio: 'inherit' };

  const earlierSnapshot = stateOf(snapshotFile(context));
  const spoil = (): void => {
    if (stateOf(snapshotFile(context)) !== earlierSnapshot) spoilChangedDigests(context);
  };
  process.once('exit', spoil);
  const { status } = await withChecker(context, (env) =>
    runTool(turboProgram(), args, { ...output, env: { ...env, TURBO_TELEMETRY_DISABLED: '1' } }),
  ).finally(() => process.off('exit', spoil));
  spoil();
  if (!log) return status;

  if (status !== 0) throwIfUnknownFlag(log);
  const file = summaryFile(context, log);
  const summary = file === undefined ? undefined : tryReadJson<RunSummary>(file);
  if (!summary && status === 0) throw refusal('turbo has written no summary into .turbo/runs');
  if (summary) log.finish(summary);
  if (file !== undefined && !wantsSummary) rmSync(file, { force: true });
  return log.hasOnlyUnstoredFailures ? 0 : status;
}

function withoutRefusedSummary(words: string[]): string[] {
  const isPairAt = (at: number): boolean =>
    words[at] === '--summarize' && words[at + 1] === 'false';
  return words.filter(
    (word, at) => word !== '--summarize=false' && !isPairAt(at) && !isPairAt(at - 1),
  );
}

/** turbo's own usage would suggest `--`, which passes nothing on here. */
function throwIfUnknownFlag({ messages }: TurboLog): void {
  const flag = /unexpected argument '(-[^']*)'/.exec(messages.join('\n'))?.[1];
  if (flag === undefined) return;
  throw usageFailure(
    `a check has no flag ${quote(flag)}. It takes turbo's flags, and in a day's folder vitest's.`,
  );
}

/** The folder may have the summaries of other runs, so this is the one that turbo has named. */
function summaryFile({ home }: Context, { messages }: TurboLog): string | undefined {
  const folder = join(home, '.turbo/runs');
  const name = namesIn(folder).find((one) => messages.some((message) => message.includes(one)));
  return name && join(folder, name);
}

/** turbo's binary. Its launcher would start Node once more, which takes a fifth of a cached run's time. */
export function turboProgram(): string {
  const { platform, arch } = process;
  const system = platform === 'win32' ? 'windows' : platform;
  const ending = platform === 'win32' ? '.exe' : '';
  const name = `@turbo/${system}-${arch === 'x64' ? '64' : arch}/bin/turbo${ending}`;
  return createRequire(require.resolve('turbo/package.json')).resolve(name);
}
