// The values that a player can confirm for a part. The suggestion is the last one that changes with the input,
// or for part 1 of a run for both parts, the one before that. Those with the part's label come first.
import type { Part } from '@p/puzzle';
import { methodFor } from './calls.ts';
import type { Entry } from './collection.ts';
import { isConstant } from './dependence.ts';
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
    const { run } = await runWithFittingEnding(runner, way);
    const { suggestion } = await offersOfRun(runner, run, part);
    if (!suggestion || suggestions.some(({ text }) => text === suggestion.text)) continue;
    const isGivenPart = way.parts.length < script.way.parts.length;
    if (!isGivenPart || (await heedsPart(runner, suggestion))) suggestions.push(suggestion);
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
    if (value.isFaulty || !(await isConstant(runner, value))) varying.push(value);
  }
  // An author may have worked out one of two answers by hand.
  const isPair = parts.length === 2 && results.length === 2 && results.every(isInteger);
  const suggestion = suggestionAmong(isPair && varying.length > 0 ? results : varying, part, parts);
  return {
    offers: values.filter(({ isFaulty }) => !isFaulty),
    suggestion: suggestion?.isFaulty ? undefined : suggestion,
  };
}

function suggestionAmong(values: Value[], part: Part, parts: Part[]): Value | undefined {
  const labelledFor = (one: Part): Value[] => values.filter(({ label }) => label === one);
  // A heading for part 1 may stand above both parts, if there is none for part 2.
  const isByLabel = labelledFor(part).length > 0 && labelledFor(parts.at(-1)!).length > 0;
  if (isByLabel) return unlessCrowded(labelledFor(part).at(-1)!, labelledFor(part).length > 1);

  if (values.length < parts.length) return undefined;
  if (parts.length === 1) return values.at(-1);
  const value = part === 2 ? values.at(-1) : unlessCrowded(values.at(-2)!, values.length > 2);
  return (value?.label ?? part) === part ? value : undefined;
}

/** Among more values than answers, one that shares its line may as well be a step on the way, or a remark. */
function unlessCrowded(value: Value, areTooMany: boolean): Value | undefined {
  return areTooMany && value.place?.line.includes('{any}') ? undefined : value;
}

function isInteger({ text }: Value): boolean {
  return /^-?\d+$/.test(text);
}
