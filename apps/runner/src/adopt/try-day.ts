// Tries the ways in which a day might give its answers. Nothing is decided here that other days could settle.
import type { Part } from '@p/puzzle';
import { basename } from 'node:path';
import { hasNoPuzzle } from '../workspace/dates.ts';
import { type Attempt, type Choice, isChoice, type TriedDay, type Way, works } from './attempt.ts';
import type { Entry, FoundDay } from './collection.ts';
import { solverAmong, tryExport } from './exports.ts';
import { namesUsedBy } from './expression.ts';
import { tryScript } from './scripts.ts';
import type { Trials } from './trials.ts';
import { seenIn, tryWay } from './try-way.ts';

type TriedPart = Attempt | Choice;

/** A call that loads the file, and does nothing with it. */
const ONLY_IMPORT: Way = { by: 'called', expression: 'void day' };

/** With the layout in which most parts work, or else with the likeliest. */
export async function tryDay(trials: Trials, call: string | undefined): Promise<TriedDay> {
  const { day } = trials;
  let best: TriedPart[] | undefined;
  for (const layout of day.layouts) {
    // A helper or a draft is no match for a file that gives an answer.
    if (best && workingCount(best) > 0 && layout[0]!.isUnlikely) break;
    const tried: TriedPart[] = [];
    for (const entry of layout) tried.push(...(await tryEntry(trials, entry, call)));
    if (!best || workingCount(tried) > workingCount(best)) best = tried;
    if (workingCount(best) === partsOf(day).length) break;
  }
  return { day, parts: best! };
}

export function partsOf(day: FoundDay, entry?: Entry): Part[] {
  if (entry?.part) return [entry.part];
  return hasNoPuzzle(day.aoc, 2) ? [1] : [1, 2];
}

function workingCount(parts: TriedPart[]): number {
  const mayWork = (part: TriedPart): boolean =>
    isChoice(part) ? works(part.text) || works(part.lines) : works(part);
  return parts.filter(mayWork).length;
}

async function tryEntry(trials: Trials, entry: Entry, call?: string): Promise<TriedPart[]> {
  if (call === undefined) return tryUnaided(trials, entry);
  const called = await tryCall(trials, entry, call);
  if (!called.every(({ isMisfit, result }) => isMisfit || result.kind === 'unsolved'))
    return called;
  // A collection may have a few days of another style.
  const unaided = await tryUnaided(trials, entry);
  const isScript = called[0]!.exports.length === 0;
  return isScript || workingCount(unaided) > 0 ? unaided : called;
}

export async function tryCall(
  trials: Trials,
  entry: Entry,
  expression: string,
  limit?: number,
): Promise<Attempt[]> {
  const parts = partsOf(trials.day, entry);
  const usesPart = namesUsedBy(expression).includes('part');
  const attempts: Attempt[] = [];
  for (const part of parts) {
    const [first] = attempts;
    // The same call would return the same answer again.
    if (first && !usesPart && first.way.by === 'called' && works(first)) {
      attempts.push({ ...first, part, result: { kind: 'unsolved' } });
      continue;
    }
    const way = { by: 'called', expression } as const;
    const printedParts = usesPart ? [part] : parts;
    attempts.push(await tryWay(trials, { part, file: entry.file, way, printedParts, limit }));
  }
  return attempts;
}

async function tryUnaided(trials: Trials, entry: Entry): Promise<TriedPart[]> {
  const { file } = entry;
  const parts = partsOf(trials.day, entry);
  const script = await tryScript(trials, file, parts);
  const { aocrunner, exports } = await seenIn(trials, script[0]!);
  if (aocrunner) {
    const input = aocrunner.inputFile && trials.fileNamed(basename(aocrunner.inputFile));
    return tryAocrunner(trials, script, aocrunner.parts, input);
  }
  if (script.every(({ result }) => result.kind === 'answered')) return script;

  const exported = await tryExports(trials, script, exports !== undefined);
  if (exported.length === 0) return script.map((attempt) => withTrueCause(trials, attempt));
  const hasRead = script[0]!.settings.reads !== undefined;
  const answered = script.filter(({ result }) => result.kind === 'answered');
  if (workingCount(exported) > answered.length || !hasRead) return exported;
  return script;
}

async function tryAocrunner(
  trials: Trials,
  script: Attempt[],
  solved: Part[],
  input: string | undefined,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const attempt of script) {
    const { part, file } = attempt;
    if (solved.includes(part))
      attempts.push(await tryWay(trials, { part, file, input, way: { by: 'aocrunner' } }));
    else attempts.push({ ...attempt, result: { kind: 'unsolved' } });
  }
  return attempts;
}

/** Empty if no export is named for a part. */
async function tryExports(
  trials: Trials,
  script: Attempt[],
  hasLoaded: boolean,
): Promise<TriedPart[]> {
  const [first] = script as [Attempt];
  let { exports } = first;
  if (!hasLoaded && first.result.kind === 'failed') {
    // What has failed may be only what it does when it is the main module.
    const imported = await tryWay(trials, { part: first.part, file: first.file, way: ONLY_IMPORT });
    exports = imported.exports;
  }
  const solvers = script.map(({ part }) => solverAmong(exports, part, script.length === 1));
  if (!solvers.some(Boolean)) return [];

  const tried: TriedPart[] = [];
  for (const [at, solver] of solvers.entries()) {
    const attempt = { ...script[at]!, exports };
    if (solver) tried.push(await tryExport(trials, attempt, solver));
    else tried.push({ ...attempt, result: { kind: 'unsolved' } });
  }
  return tried;
}

/** A script that reads nothing may import its input, or be waiting to be called. */
function withTrueCause(trials: Trials, attempt: Attempt): Attempt {
  if (attempt.result.kind !== 'unusable' || attempt.data.length > 0) return attempt;
  const module = trials.parsedInputOf(attempt.file);
  if (module) {
    const cause = `imports its input from ${basename(module)}, where that is not one text or one list`;
    return { ...attempt, result: { ...attempt.result, cause } };
  }
  if (attempt.exports.length === 0) return attempt;
  const names = attempt.exports.map(({ name, kind, methods }) => {
    const members = methods.map((method) => method.name).join(', ');
    return members ? `${name} (${kind} with ${members})` : name;
  });
  const cause = `only exports ${names.join(', ')}`;
  return {
    ...attempt,
    result: { kind: 'unusable', cause, next: 'say how to call it with --call' },
  };
}
