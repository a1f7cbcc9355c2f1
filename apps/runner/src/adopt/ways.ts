// Every way in which a file might give a part's answer, for a proof or an offer to choose from.
import type { Part } from '@p/puzzle';
import { linesOf } from '@p/puzzle/adopted';
import type { Export } from '../sandbox/trial.ts';
import { isDeclaredForText, methodFor, possibleCalls } from './calls.ts';
import { type Entry, partsSolvedBy } from './collection.ts';
import { namesUsedBy, usesPart } from './expression.ts';
import type { DayRunner } from './runner.ts';
import type { Run, Way } from './terms.ts';

/** Each takes a run, and a file may export any number of helpers. */
const MOST_CALLS = 24;
/** A call that loads the file, and does nothing with it. */
const ONLY_IMPORT = 'void day';

export function runAsScript(runner: DayRunner, entry: Entry): Promise<Run> {
  return runner.run({ file: entry.file, parts: partsSolvedBy(runner.day, entry) });
}

export function wayOfCall({ file, parts }: Way, call: string, part: Part): Way {
  return { file, call, parts: usesPart(call) ? [part] : parts };
}

export async function exportsOf(runner: DayRunner, script: Run): Promise<Export[]> {
  if (script.exports || script.failure?.kind === 'build') return script.exports ?? [];
  // What has failed may be only what it does when it is the main module.
  return (await runner.run({ ...script.way, call: ONLY_IMPORT })).exports ?? [];
}

/** As a script, by each call that its exports allow, and with the input in place of a file that it reads instead. */
export async function waysOf(runner: DayRunner, script: Run, part: Part): Promise<Way[]> {
  const { way } = script;
  const solvesBoth = way.parts.length > 1;
  const scripts = [way];
  if (solvesBoth && script.failure?.kind !== 'timeout')
    scripts.push({ ...way, parts: [part], getsPart: true });

  const exports = await exportsOf(runner, script);
  const solver = methodFor(exports, part);
  const rejectsText =
    solver && isDeclaredForText(runner.library.pathOf(way.file), solver.name) === false;
  const calls = possibleCalls(exports, solvesBoth).filter(
    (call) => !(rejectsText && call.endsWith('](input)')),
  );
  const called = calls.slice(0, MOST_CALLS).map((call) => wayOfCall(way, call, part));
  const ways = solver ? [...called, ...scripts] : [...scripts, ...called];

  const otherFiles = script.hasInput ? [] : script.reads.flatMap(({ file }) => file ?? []);
  return [...ways, ...otherFiles.map((replaces) => ({ ...way, replaces }))];
}

/** The same way with or without a last line end, and with CRLF, which git may have taken out of the author's file. */
export function withOtherLineEnds({ way, settings }: Run): Way[] {
  if (way.call !== undefined && !isHandedText(way) && !settings.reads) return [];
  const { ending, lineEnd = '\n' } = settings;
  const others = [{ ending: ending ? '' : lineEnd }, { ending: '', lineEnd: '\r\n' }];
  return others.map((lineEnds) => ({ ...way, lineEnds }));
}

/** The same way, once part 1 has been called in the same program. Undefined unless both are calls of one file. */
export function afterPart1({ way }: Run, first: Run | undefined): Way | undefined {
  if (!first?.way.call || !way.call || way.parts.includes(1)) return undefined;
  if (first.way.file !== way.file) return undefined;
  const { ending, lineEnd } = first.settings;
  return { ...way, lineEnds: { ending, lineEnd }, after: first.way.call };
}

/** The author's runner may have trimmed the text that it handed on. Where both work and disagree, one is the `rival`. */
export async function runWithFittingEnding(
  runner: DayRunner,
  way: Way,
): Promise<{ run: Run; rival?: Run }> {
  const whole = await runner.run(way);
  const isInQuestion = isHandedText(way) && whole.settings.ending && whole.input && !whole.misfit;
  if (!isInQuestion) return { run: whole };

  const trimmed = await runner.run({ ...way, lineEnds: { ending: '' } });
  if (resultOf(whole) === undefined) return { run: trimmed };
  if (resultOf(trimmed) === undefined || resultOf(trimmed) === resultOf(whole))
    return { run: whole };
  return { run: trimmed, rival: whole };
}

function isHandedText({ call }: Way): boolean {
  return call !== undefined && namesUsedBy(call).includes('input');
}

/** What a call has returned, or else printed, to compare with another's. Undefined if it went wrong. */
function resultOf({ failure, returned = [], output = [] }: Run): string | undefined {
  if (failure || returned.some(({ isFaulty }) => isFaulty)) return undefined;
  return JSON.stringify(returned.length > 0 ? returned : linesOf(output));
}
