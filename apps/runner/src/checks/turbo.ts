// Runs turbo, and turns its log into a record for each task.
import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import type { Context } from '../workspace/context.ts';
import { runTool, type ToolOptions } from '../tools/run.ts';
import { withChecker } from './checker.ts';

export interface TaskRun {
  /** Without its `@p/`. The root package is `root`. */
  packageName: string;
  task: string;
  status: 'ran' | 'cached' | 'failed';
  output: string[];
  /** How a task that failed has ended, such as `exited (1)`. */
  ending?: string;
}

/** With these, turbo prints each task's whole output when it ends, behind the task's name. */
const LOG_FLAGS = ['--output-logs=full', '--log-order=grouped', '--log-prefix=task', '--ui=stream'];
/**
 * Whoever gives a flag that begins like one of these gets turbo's own output. `--continue=never` is among
 * them because the log does not say which tasks it has stopped.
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

/** `@p/day:test: <text>`. turbo's name for the root package is `//`. */
const TASK_LINE = /^(\/\/|[\w@./-]+):([\w:-]+): ?(.*)$/s;
/** `@p/day#test:  ERROR  command … exited (1)`, or any other text after `ERROR`. */
const FAILED_LINE = /^(\/\/|[\w@./-]+)#([\w:-]+): +ERROR +(?:command .* (exited \(.*\))$|(.*))/;
/** `Failed:    //#format:check, @p/day#test` */
const FAILED_LIST = /^ *Failed: +(.*)$/;
// The lines that turbo and pnpm put around a task's own output.
const CACHE_LINE = /^cache (hit|miss|bypass)\b/;
const COMMAND_LINE = /^\$ /;
const PNPM_FAILURE = /^\[ELIFECYCLE\]/;

export class TurboLog {
  /** What turbo has said itself. */
  readonly messages: string[] = [];
  readonly #tasks = new Map<string, TaskRun>();
  readonly #lineCounts = new Map<TaskRun, number>();

  /** Sorted by name. `digest` runs every time and is no check, so it counts only if it fails. */
  get tasks(): TaskRun[] {
    const runs = [...this.#tasks.keys()].sort().map((id) => this.#tasks.get(id)!);
    return runs.filter(({ task, status }) => task !== 'digest' || status === 'failed');
  }

  read(printed: string): void {
    const line = stripVTControlCharacters(printed);
    const [, name, task = '', text = ''] = TASK_LINE.exec(line) ?? [];
    if (name === undefined) return this.#readMessage(line);

    const run = this.#taskRun(name, task);
    const number = (this.#lineCounts.get(run) ?? 0) + 1;
    this.#lineCounts.set(run, number);
    if (number === 1 && text.startsWith('cache hit')) run.status = 'cached';
    const isOpening =
      (number === 1 && CACHE_LINE.test(text)) || (number === 2 && COMMAND_LINE.test(text));
    if (!isOpening && !PNPM_FAILURE.test(text)) run.output.push(text);
  }

  #readMessage(line: string): void {
    this.messages.push(line);
    const [, name, task = '', exit, otherEnding] = FAILED_LINE.exec(line) ?? [];
    if (name !== undefined) {
      const run = this.#taskRun(name, task);
      run.status = 'failed';
      run.ending = exit ?? otherEnding;
    }
    const failed = FAILED_LIST.exec(line)?.[1]?.split(', ') ?? [];
    for (const id of failed) {
      const [name = '', task = ''] = id.split('#');
      this.#taskRun(name, task).status = 'failed';
    }
  }

  #taskRun(name: string, task: string): TaskRun {
    const id = `${name}#${task}`;
    const packageName = name === '//' ? 'root' : name.replace('@p/', '');
    const run = this.#tasks.get(id) ?? { packageName, task, status: 'ran', output: [] };
    this.#tasks.set(id, run);
    return run;
  }
}

export function asksForTurbosOutput(words: string[]): boolean {
  return words.some((word) => OUTPUT_FLAGS.some((flag) => word.startsWith(flag)));
}

/** Resolves to the exit status. Without a `log` to read into, turbo prints for itself. */
export async function runTurbo(context: Context, words: string[], log?: TurboLog): Promise<number> {
  // --affected goes by git, which cannot see the inputs. The cache skips as much, and is exact.
  // --only would skip the digests, so that a changed day passed from the cache.
  const args = ['run', ...words.filter((word) => word !== '--affected' && word !== '--only')];
  if (!words.some((word) => word.startsWith('--continue'))) {
    args.push('--continue=dependencies-successful');
  }
  if (log) args.push(...LOG_FLAGS);
  const output: ToolOptions = log ? { onLine: (line) => log.read(line) } : { stdio: 'inherit' };
  const { status } = await withChecker(context, (env) =>
    runTool(turboProgram(), args, { ...output, env: { ...env, TURBO_TELEMETRY_DISABLED: '1' } }),
  );
  return status;
}

/** turbo's binary. Its launcher would start Node once more, which takes a fifth of a cached run's time. */
export function turboProgram(): string {
  const { platform, arch } = process;
  const system = platform === 'win32' ? 'windows' : platform;
  const ending = platform === 'win32' ? '.exe' : '';
  const name = `@turbo/${system}-${arch === 'x64' ? '64' : arch}/bin/turbo${ending}`;
  return createRequire(require.resolve('turbo/package.json')).resolve(name);
}
