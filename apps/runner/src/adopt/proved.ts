// A part is proved by a way of running the day that gives the accepted answer.
import { areAlwaysEqual, isConstant } from './dependence.ts';
import { type Decision, type Run, taking } from './terms.ts';
import type { Task } from './told.ts';
import { valuesEqualTo } from './values.ts';
import { afterPart1, runAsScript, waysOf, withOtherLineEnds } from './ways.ts';

/** `told` is the run that was meant to tell the part. `isTwice` says that part 2 has the same answer. */
export async function prove(
  task: Task,
  told: Run,
  answer: string,
  isTwice: boolean,
): Promise<Decision | undefined> {
  const { runner, part, first } = task;
  for await (const run of runsFor(task, told)) {
    const values = valuesEqualTo(run, answer);
    // Where one run has the same answer for both parts, the last is part 2's.
    const isLastTaken = isTwice && part === 1 && run.way.parts.length === 2 && values.length > 1;
    for (const value of values.slice(isLastTaken ? 1 : 0)) {
      if (await isConstant(runner, value)) continue;
      if (first?.value && (await areAlwaysEqual(runner, first.value, value))) continue;
      const isOneOfSeveral = values.length > (isTwice ? 2 : 1);
      const remark = isOneOfSeveral
        ? 'is proved, by the last of several values that match'
        : undefined;
      return { ...taking(value, part, 'proved'), remark };
    }
  }
  return undefined;
}

/** The part's own files come first. But a script for part 2 may print part 1 as well. */
async function* runsFor(task: Task, told: Run): AsyncGenerator<Run> {
  const { runner, part } = task;
  yield* withVariations(task, told);
  const { entries } = runner.day;
  const own = entries.filter((entry) => (entry.part ?? part) === part);
  for (const entry of new Set([...own, ...entries])) {
    for (const way of await waysOf(runner, await runAsScript(runner, entry), part)) {
      yield* withVariations(task, await runner.run(way));
    }
  }
}

async function* withVariations({ runner, first }: Task, run: Run): AsyncGenerator<Run> {
  yield run;
  if (!run.hasInput || run.misfit || run.failure?.kind === 'timeout') return;
  for (const way of [...withOtherLineEnds(run), afterPart1(run, first?.run)]) {
    if (way) yield runner.run(way);
  }
}
