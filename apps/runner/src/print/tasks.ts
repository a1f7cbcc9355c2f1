// The end of a check: a few lines when all is well, and otherwise all that went wrong.
import type { TaskRun, TurboLog } from '../checks/turbo-log.ts';
import type { UncheckedDays } from '../checks/unchecked.ts';
import { counted, formatTime, listed } from '../units.ts';
import { colours, print, printNote } from './terminal.ts';

const ANSWERS_LINE = /^answers: (\d+) passed, (\d+) failed$/;

/** The line that `puzzles test` prints after checking a package's answers. The summary adds these up. */
export function answersLine(passed: number, failed: number): string {
  return `answers: ${passed} passed, ${failed} failed`;
}

export function progressOf({ tasks }: TurboLog): string {
  const failed = failedIn(tasks).map(({ packageName, task }) => `${packageName} ${task}`);
  const trouble = failed.length > 0 ? `, failed: ${listed(failed, 'task')}` : '';
  return `${counted(tasks.length, 'task')} done${trouble}`;
}

export function printFailedTasks({ tasks }: TurboLog): void {
  for (const { packageName, task, output, ending } of failedIn(tasks)) {
    print(colours.red(`── ${packageName} ${task}${ending ? `: ${ending}` : ''}`));
    print(`${output.join('\n').replace(/^\n+|\s+$/g, '')}\n\n`);
  }
}

export function printSummary({ tasks, messages }: TurboLog, passed: boolean, ms: number): void {
  const failed = failedIn(tasks);
  // No task is to blame, so turbo has refused to start, or was stopped.
  if (!passed && failed.length === 0) return printNote(messages.join('\n').trim());
  for (const message of messages.filter(isWarning)) printNote(message.trim());
  if (tasks.length === 0) return print('There was no task to run.');

  const unstored = tasks.filter(({ status }) => status === 'unstored');
  if (unstored.length > 0) {
    printNote(`Files changed during the run, so these passes are not stored: ${byKind(unstored)}.`);
  }

  const cached = tasks.filter(({ status }) => status === 'cached');
  const ran = tasks.filter(({ status }) => status !== 'cached');
  print(`${colours.dim('ran    ')} ${byKind(ran)}`);
  print(`${colours.dim('cached ')} ${byKind(cached)}`);
  if (tasks.some(({ task }) => task === 'test')) {
    print(`${colours.dim('answers')} ${answersIn(tasks)}`);
  }

  const all = counted(tasks.length, 'task');
  if (passed) return print(`${colours.green(`✓ ${all} passed`)} in ${formatTime(ms)}`);
  print(colours.red(`✗ ${failed.length} of ${all} failed:`));
  for (const { packageName, task } of failed) print(`  ${packageName} ${task}`);
  if (failed.some(({ task }) => task === 'build' || task === 'digest')) {
    print('Any task that waits for one of these has not run.');
  }
}

export function printUncheckedDays({ withoutInput, withoutAnswers }: UncheckedDays): void {
  if (withoutInput.length > 0) {
    printNote(`No input for ${listed(withoutInput, 'day')}. pnpm sync fetches inputs.`);
  }
  if (withoutAnswers.length > 0) {
    const days = listed(withoutAnswers, 'day');
    printNote(`No answers for your input to ${days}. pnpm sync fetches those that were accepted.`);
  }
}

export function printUnownedAnswers(paths: string[]): void {
  if (paths.length === 0) return;
  printNote(`No day owns the answers in ${paths.join(', ')}, so they are not checked.`);
  printNote('If a day was renamed, move these files into its new folder. They may hold stars.');
}

function failedIn(tasks: TaskRun[]): TaskRun[] {
  return tasks.filter(({ status }) => status === 'failed');
}

/** Such as a remote cache that cannot be reached. */
function isWarning(message: string): boolean {
  return message.includes('WARNING') && !message.includes('finished with error');
}

/** `lint in io, kit; test in 12 packages`. `test:docs` is a kind of `test`. */
function byKind(tasks: TaskRun[]): string {
  const kindOf = ({ task }: TaskRun): string => task.split(':')[0]!;
  const kinds = [...new Set(tasks.map(kindOf))].sort();
  const phrases = kinds.map((kind) => {
    const names = tasks.filter((run) => kindOf(run) === kind).map((run) => run.packageName);
    return `${kind} in ${listed([...new Set(names)], 'package')}`;
  });
  return phrases.join('; ') || 'nothing';
}

function answersIn(tasks: TaskRun[]): string {
  let passed = 0;
  let failed = 0;
  for (const { output } of tasks) {
    const counts = output.map((line) => ANSWERS_LINE.exec(line)).findLast(Boolean);
    passed += Number(counts?.[1] ?? 0);
    failed += Number(counts?.[2] ?? 0);
  }
  return `${passed + failed} checked${failed > 0 ? `, ${failed} failed` : ''}`;
}
