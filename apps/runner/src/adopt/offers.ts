// The values that a player can confirm for a part. One is suggested only where a run has one value for each
// part, not counting those that a loop prints, or that do not come from the input.
import type { Part } from '@p/puzzle';
import { methodFor } from './calls.ts';
import type { Entry } from './collection.ts';
import { isConstant, isUnsteady } from './dependence.ts';
import type { DayRunner } from './runner.ts';
import type { Run, Value } from './terms.ts';
import type { Task } from './told.ts';
import { counterpartOf, offeredValues } from './values.ts';
import { runAsScript, runWithFittingEnding, waysOf } from './ways.ts';

interface Offers {
  offers: Value[];
  suggestion?: Value;
}

/** Of the run that was meant to tell the part, or of the first file whose ways have a suggestion, or else any value. */
export async function offersFor(task: Task, told: Run, entries: Entry[]): Promise<Offers> {
  const { runner, part } = task;
  const own = await offersOfRun(runner, told, part);
  const isCalled = told.way.call !== undefined;
  // What a script prints is not enough where the file also has an export for the part.
  const hasExport = methodFor(told.exports ?? [], part) !== undefined;
  if (isCalled ? own.offers.length > 0 : own.suggestion && !hasExport) return own;

  let fallback = own;
  for (const entry of entries) {
    const all = await offersOfFile(task, entry);
    const byResult = all.filter(
      ({ suggestion }, at) =>
        suggestion && at === all.findIndex((one) => one.suggestion?.text === suggestion.text),
    );
    if (byResult.length === 1) return byResult[0]!;
    // Where the ways disagree, none is the likeliest.
    if (byResult.length > 1) return { offers: byResult.map(({ suggestion }) => suggestion!) };
    if (fallback.offers.length === 0) fallback = all[0] ?? own;
  }
  return fallback;
}

/** Of each way, but for those that are given the part and take no notice of it. */
async function offersOfFile({ runner, part }: Task, entry: Entry): Promise<Offers[]> {
  const script = await runAsScript(runner, entry);
  const all: Offers[] = [];
  for (const way of await waysOf(runner, script, part)) {
    const { run, rival } = await runWithFittingEnding(runner, way);
    const isGivenPart = way.parts.length < script.way.parts.length;
    for (const one of rival ? [run, rival] : [run]) {
      const offers = await offersOfRun(runner, one, part);
      const value = offers.suggestion ?? offers.offers.at(-1);
      if (value && (!isGivenPart || (await heedsPart(runner, value)))) all.push(offers);
    }
  }
  return all;
}

async function heedsPart(runner: DayRunner, value: Value): Promise<boolean> {
  const { way } = value.run;
  const forOtherPart = await runner.run({ ...way, parts: [way.parts[0] === 1 ? 2 : 1] });
  return counterpartOf(value, forOtherPart) !== value.text;
}

async function offersOfRun(runner: DayRunner, run: Run, part: Part): Promise<Offers> {
  const { parts } = run.way;
  const values = offeredValues(run);
  // Beside a returned value, a printed one is left over from debugging.
  const returned = values.filter(({ keys }) => keys);
  const results = returned.length > 0 ? returned : values;
  const varying: Value[] = [];
  for (const value of results) {
    const isInLoop = value.place?.nth === 'last' || (value.place?.of ?? 1) > parts.length;
    if (isInLoop || (await isUnsteady(runner, value))) continue;
    if (value.isFaulty || !(await isConstant(runner, value))) varying.push(value);
  }
  const own = varying.length === parts.length ? varying[parts.indexOf(part)] : undefined;
  const fits = own && !own.isFaulty && (own.label ?? part) === part;
  return { offers: values.filter(({ isFaulty }) => !isFaulty), suggestion: fits ? own : undefined };
}
