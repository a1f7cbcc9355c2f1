// A part is told by --call, by aocrunner, by what its script prints, or by an export that is named for it.
import type { Part } from '@p/puzzle';
import { hasOnlyPart1, linesOf } from '@p/puzzle/adopted';
import { isDeclaredForText, methodFor } from './calls.ts';
import { causeOf } from './causes.ts';
import { type Entry, partsSolvedBy } from './collection.ts';
import { areAlwaysEqual, isConstant, isUnsteady } from './dependence.ts';
import type { GivenCall } from './expression.ts';
import { acceptedAnswerOf } from './inputs.ts';
import type { DayRunner } from './runner.ts';
import {
  AOCRUNNER,
  type Decision,
  hasAnswer,
  type Run,
  taking,
  type Value,
  type Way,
} from './terms.ts';
import { toldValueOf } from './values.ts';
import { afterPart1, exportsOf, runAsScript, runWithFittingEnding, wayOfCall } from './ways.ts';

/** One part of a day, with what is known before it is tried. */
export interface Task {
  runner: DayRunner;
  part: Part;
  call?: GivenCall;
  /** For part 2, what became of part 1. */
  first?: Decision;
}

/** What one file says of the part. */
export async function toldBy(task: Task, entry: Entry): Promise<Decision> {
  const { runner, part, call } = task;
  const parts = call?.isForOnePart ? [part] : partsSolvedBy(runner.day, entry);
  const way = call && wayOfCall({ file: entry.file, parts }, call.expression, part);
  const called = way && (await judgeCall(task, way));
  if (called && !called.run.misfit) return called;

  const script = await runAsScript(runner, entry);
  if (script.aocrunner) {
    if (!script.aocrunner.parts.includes(part)) return { part, status: 'unsolved', run: script };
    return judgeCall(task, { file: entry.file, parts: [part], call: AOCRUNNER });
  }
  const printed = await judge(task, script);
  if (hasAnswer(printed)) return printed;
  const exported = await toldByExport(task, script);
  if (exported) return exported;
  // A collection may have a few scripts among the days that --call is for.
  return called && script.exports?.length && !script.hasInput ? called : printed;
}

async function toldByExport(task: Task, script: Run): Promise<Decision | undefined> {
  const { runner, part } = task;
  const { file } = script.way;
  const functions = (await exportsOf(runner, script)).filter(({ kind }) => kind === 'function');
  const solver = methodFor(functions, part);
  if (!solver) {
    const isUnsolved = part === 2 && methodFor(functions, 1) && !script.output?.length;
    return isUnsolved ? { part, status: 'unsolved', run: script } : undefined;
  }
  const { name, parameterCount } = solver;
  const wayWith = (argument: string): Way => ({
    file,
    parts: [part],
    call: `day.${name}(${argument})`,
  });
  if (parameterCount === 0) {
    const reading = await runner.run(wayWith(''));
    // The count is also 0 for a default or a rest parameter.
    if (reading.hasInput) return judgeCall(task, reading.way);
  }

  const isForText = isDeclaredForText(runner.library.pathOf(file), name);
  const open = (remark: string): Decision => ({ part, status: 'open', run: script, remark });
  if (parameterCount > 1) return open('takes more than the text');
  if (isForText === false) return open('takes something other than the text');
  const onText = await judgeCall(task, wayWith('input'));
  if (isForText) return onText;

  // Much code runs on a text and on its lines alike, and means only one of them.
  const onLines = await runner.run(wayWith('lines'));
  const other = toldValueOf(onLines, part);
  if (onText.status === 'untried') {
    const rejects = ({ failure }: Run): boolean => /is not a function/.test(failure?.message ?? '');
    const isTextAlone = rejects(onLines) && !rejects(onText.run);
    return isTextAlone ? onText : open(`${onText.remark}, and may not take the text`);
  }
  const own = onText.value ?? onText.offers?.[0];
  if (!other || other.isFaulty || other.text === own?.text) return onText;
  if (!hasAnswer(onText)) return open('takes something other than the text');
  return open('runs on both the text and its lines, with different results');
}

/** The author may have called it on a trimmed text or not, and part 2 after part 1 or by itself. */
async function judgeCall(task: Task, way: Way): Promise<Decision> {
  const { runner, part, first } = task;
  const { run, rival } = await runWithFittingEnding(runner, way);
  const alone = await judge(task, run);
  const inDoubt = (remark: string, other: Value): Decision => {
    const offers = [alone.value!, other];
    return { part, status: 'open', run, remark, offers };
  };
  const untrimmed = rival && toldValueOf(rival, part);
  if (untrimmed && hasAnswer(alone) && untrimmed.text !== alone.value!.text)
    return inDoubt("gives another answer with the input's last line end than without", untrimmed);

  const mayFollow = first && hasAnswer(first) && alone.status !== 'untried' && !run.misfit;
  const following = mayFollow && afterPart1(run, first.run);
  const value = following && toldValueOf(await runner.run(following), part);
  if (!value || value.isFaulty || value.text === alone.value?.text) return alone;
  // aocrunner always calls both.
  if (!hasAnswer(alone) || way.call === AOCRUNNER) return judge(task, value.run);
  return inDoubt('gives another answer after part 1 than by itself', value);
}

/** What comes of a run that is meant to tell the part. */
async function judge({ runner, part, first }: Task, run: Run): Promise<Decision> {
  const ending = (status: Decision['status'], remark?: string): Decision => ({
    part,
    status,
    run,
    remark,
  });
  const { failure, misfit, hasInput } = run;
  const cause = causeOf(run);
  if (misfit || !hasInput) return ending('open', cause);
  if (!run.input && failure?.kind !== 'build') {
    const returnsPart1 = part === 2 && run.way.parts.length === 2 && run.returned?.length === 1;
    return returnsPart1 ? ending('unsolved') : ending('untried', 'has no input to run on');
  }
  if (failure) return ending(failure.kind === 'timeout' ? 'untried' : 'failed', cause);

  const value = toldValueOf(run, part);
  if (!value) return isUnsolved(run, part) ? ending('unsolved') : ending('open', cause);
  if (value.isFaulty)
    return { ...ending('failed', `${value.keys ? 'returns' : 'prints'} ${value.text}`), value };
  const doubting = (remark: string): Decision => ({ ...ending('open', remark), offers: [value] });
  if (await isConstant(runner, value)) return doubting('gives the same answer for any input');
  if (first?.value && (await areAlwaysEqual(runner, first.value, value)))
    return doubting("always gives part 1's answer");
  // An accepted answer is the better check, and takes no run.
  const isChecked = acceptedAnswerOf(runner, part) !== undefined;
  if (!isChecked && (await isUnsteady(runner, value)))
    return ending('open', 'gives another value each time it runs');
  return taking(value, part, 'told');
}

/** Whether a run for both parts gives part 1, and nothing after it. */
function isUnsolved({ way, returned = [], output = [] }: Run, part: Part): boolean {
  if (part === 1 || way.parts.length === 1) return false;
  const returnsOne = returned.length === 1 && returned[0]!.keys.length === 0;
  return returnsOne || (returned.length === 0 && hasOnlyPart1(linesOf(output)));
}
