// An entry file that is run as a script, and prints its answers.
import type { Part } from '@p/puzzle';
import { answerOf, type Attempt, type Result } from './attempt.ts';
import { PRINTS_UNCLEARLY } from './results.ts';
import { partsCalledBy, printsOnTheWay } from './script-source.ts';
import type { Trials } from './trials.ts';
import { repeat, seenIn, tryWay } from './try-way.ts';

/** A part that goes wrong prints NaN or the like. These are as likely to be left from debugging. */
const STRAY = /^(true|false|null|undefined)$|^[[{]/;

const IN_EITHER_ORDER: Result = {
  kind: 'unsure',
  cause: "prints two values, and either could be part 1's",
  next: 'label them in its copy, as in "Part 1: 42", and mend its index.ts',
};
const NOT_CALLED: Result = {
  kind: 'unusable',
  cause: 'is never called',
  next: 'have it called',
};

export async function tryScript(trials: Trials, file: string, parts: Part[]): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const part of parts) {
    attempts.push(await tryWay(trials, { part, file, way: { by: 'printed', parts } }));
  }
  const [first] = attempts as [Attempt];
  const doubt = parts.length === 2 && (await doubtAboutOrder(trials, first));
  if (doubt) return attempts.map((one) => ({ ...one, result: doubt }));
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
  const [called, other] = partsCalledBy(file, trials.sourceOf(file));
  if (called && !other)
    return alone.map((one) => (one.part === called ? one : { ...one, result: NOT_CALLED }));
  const cause = "prints one answer, which could be either part's";
  const next = 'uncomment that part in its index.ts, or sync and adopt again';
  return alone.map((one) => ({ ...one, result: { kind: 'unsure', cause, next } }));
}

/** Two values with no labels are taken in their order, unless something speaks against that. */
async function doubtAboutOrder(trials: Trials, first: Attempt): Promise<Result | undefined> {
  const { printed = [] } = await seenIn(trials, first);
  const values = printed.flatMap((one) =>
    one.kind === 'value' && !one.isLabelled ? one.value : [],
  );
  if (values.length < 2 || !first.settings.reads || !first.input) return undefined;
  const source = trials.sourceOf(first.file);
  const called = partsCalledBy(first.file, source);
  // A part 2 that is still empty prints undefined.
  const callsBoth = called.length === 2;
  if (!callsBoth && values.some((value) => STRAY.test(value))) return PRINTS_UNCLEARLY;
  return called[0] === 2 || printsOnTheWay(first.file, source) ? IN_EITHER_ORDER : undefined;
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
