// A record for each task. How it went comes from turbo's summary of the run, and what it printed from
// turbo's log. The log of `--json` would not do: it drops blank lines, and cuts others in two.
import { stripVTControlCharacters } from 'node:util';
import { PASSED_UNSTORED } from './snapshot.ts';
import { isToolsCheck } from './spoiled.ts';

export interface TaskRun {
  /** Its folder's name in packages/, or else its own without `@p/`. The root package is `root`. */
  packageName: string;
  task: string;
  /** `unstored` has passed, while something that it depends on was changing. */
  status: 'ran' | 'cached' | 'unstored' | 'failed';
  output: string[];
  /** How a task that failed has ended, such as `exited (1)`. */
  ending?: string;
}

/** What `--summarize` writes. */
export interface RunSummary {
  tasks: {
    taskId: string;
    directory: string;
    command: string;
    dependents: string[];
    cache: { status: 'HIT' | 'MISS' };
    /** Absent if it has not run. */
    execution?: { exitCode: number | null; error?: string };
  }[];
}

/** `@p/day:test: <text>`. turbo's name for the root package is `//`. */
const TASK_LINE = /^(\/\/|[\w@./-]+):([\w:-]+): ?(.*)$/s;
// The lines that pnpm puts around a script's own output.
const PNPM_COMMAND = /^\$ /;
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

  /** turbo fails a run for a pass that is not stored, too. */
  get hasOnlyUnstoredFailures(): boolean {
    const statuses = this.tasks.map(({ status }) => status);
    return statuses.includes('unstored') && !statuses.includes('failed');
  }

  read(printed: string): void {
    const line = stripVTControlCharacters(printed);
    const [, name, task, text = ''] = TASK_LINE.exec(line) ?? [];
    if (name === undefined) return void this.messages.push(line);

    const run = this.#taskRun(`${name}#${task}`);
    const number = (this.#lineCounts.get(run) ?? 0) + 1;
    this.#lineCounts.set(run, number);
    // The first line is turbo's, and says whether the task is in the cache.
    if (number === 1 || (number === 2 && PNPM_COMMAND.test(text))) return;
    // This shows a failure while the run lasts, and after a Ctrl-C. The summary has the last word.
    if (PNPM_FAILURE.test(text)) run.status = 'failed';
    else run.output.push(text);
  }

  finish({ tasks }: RunSummary): void {
    for (const { taskId, directory, command, dependents, cache, execution } of tasks) {
      if (!execution) continue;
      const { exitCode, error } = execution;
      const run = this.#taskRun(taskId);
      // A package that has been moved keeps the name in its manifest.
      const [group, folderName] = directory.split(/[\\/]/);
      if (group === 'packages' && folderName) run.packageName = folderName;
      // Whatever comes after such a pass, in its script or in other tasks, has not run.
      const isAll = isToolsCheck(command) && dependents.length === 0;
      if (exitCode === 0) {
        run.status = cache.status === 'HIT' ? 'cached' : 'ran';
      } else if (exitCode === PASSED_UNSTORED && isAll) {
        run.status = 'unstored';
      } else {
        run.status = 'failed';
        run.ending = typeof exitCode === 'number' ? `exited (${exitCode})` : error;
      }
    }
  }

  #taskRun(id: string): TaskRun {
    const [name = '', task = ''] = id.split('#');
    const packageName = name === '//' ? 'root' : name.replace('@p/', '');
    const run = this.#tasks.get(id) ?? { packageName, task, status: 'ran', output: [] };
    this.#tasks.set(id, run);
    return run;
  }
}
