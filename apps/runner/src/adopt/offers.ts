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

/** Of the run that was meant to tell the part, or else of the first file whose other ways have a suggestion. */
export async function offersFor(task: Task, told: Run, entries: Entry[]): Promise<Offers> {
  const { runner, part } = task;
  const own = await offersOfRun(runner, told, part);
  const isCalled = told.way.call !== undefined;
  // What a script prints is not enough where the file also has an export for the part.
  const hasExport = methodFor(told.exports ?? [], part) !== undefined;
  if (isCalled ? own.offers.length > 0 : own.suggestion && !hasExport) return own;

  for (const entry of entries) {
    const suggestions = await suggestionsOfFile(task, entry);
    if (suggestions.length === 1) return offersOfRun(runner, suggestions[0]!.run, part);
    // Where the ways disagree, none is the likeliest.
    if (suggestions.length > 1) return { offers: suggestions };
  }
  return own;
}

/** One for each different result. */
async function suggestionsOfFile({ runner, part }: Task, entry: Entry): Promise<Value[]> {
  const script = await runAsScript(runner, entry);
  const suggestions: Value[] = [];
  for (const way of await waysOf(runner, script, part)) {
    const { run, rival } = await runWithFittingEnding(runner, way);
    for (const one of rival ? [run, rival] : [run]) {
      const { suggestion } = await offersOfRun(runner, one, part);
      if (!suggestion || suggestions.some(({ text }) => text === suggestion.text)) continue;
      const isGivenPart = way.parts.length < script.way.parts.length;
      if (!isGivenPart || (await heedsPart(runner, suggestion))) suggestions.push(suggestion);
    }
  }
  return suggestions;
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
