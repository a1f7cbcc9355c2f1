// An entry file that is run as a script, and prints its answers.
import type { Part } from '@p/puzzle';
import { answerOf, type Attempt } from './attempt.ts';
import type { Trials } from './trials.ts';
import { repeat, tryWay } from './try-way.ts';

export async function tryScript(trials: Trials, file: string, parts: Part[]): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const part of parts) {
    attempts.push(await tryWay(trials, { part, file, way: { by: 'printed', parts } }));
  }
  const [first] = attempts as [Attempt];
  const isOpen = parts.length === 2 && attempts.some((one) => answerOf(one) === undefined);
  if (!isOpen || !first.settings.reads || first.result.kind === 'untried') return attempts;

  const alone = await runsForOnePart(trials, first, false);
  const told = await runsForOnePart(trials, first, true);
  const answers = new Set(told.map(answerOf));
  const takesNotice = told.some((one, at) => answerOf(one) !== answerOf(alone[at]));
  if (takesNotice && answers.size === 2 && !answers.has(undefined)) return told;
  if (first.result.kind !== 'unsure') return attempts;

  // An author may have changed part 1 into part 2, or never have got that far.
  const lone = answerOf(alone[0]);
  if (lone === undefined || lone !== answerOf(alone[1])) return attempts;
  const solved = alone.find(({ part }) => trials.recordedAnswers(part).includes(lone));
  if (solved) return [solved];
  const cause = "prints one answer, which could be either part's";
  const next = 'uncomment that part in its index.ts, or sync and adopt again';
  return alone.map((one) => ({ ...one, result: { kind: 'unsure', cause, next } }));
}

/** With `isTold`, the script gets the part's number as its last argument. */
async function runsForOnePart(
  trials: Trials,
  script: Attempt,
  isTold: boolean,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const part of [1, 2] as const) {
    const { args } = script.settings;
    const settings = { ...script.settings, args: isTold ? [...(args ?? []), `${part}`] : args };
    const way = { by: 'printed' as const, parts: [part] };
    attempts.push(await repeat(trials, { ...script, part, way, settings }));
  }
  return attempts;
}
