// Finds the --call that would probably adopt the days that are left, by trying some on a few of them.
import { answerOf, type Attempt, type PlannedDay, works } from './attempt.ts';
import type { Entry } from './collection.ts';
import { TAKES_NO_TEXT } from './exports.ts';
import { picking, possibleCalls } from './possible-calls.ts';
import { RETURNS_SENTENCE } from './results.ts';
import type { Trials } from './trials.ts';
import { tryCall } from './try-day.ts';

interface LeftDay {
  trials: Trials;
  entries: Entry[];
  /** How many of its parts work already. */
  score: number;
  /** Those that its exports allow. */
  calls: string[];
}

interface Rating {
  expression: string;
  /** How many parts it works for. */
  score: number;
  answers: string;
}

const MOST_DAYS = 3;
const MOST_CALLS = 16;
const SECONDS = 2;
const MOST_SUGGESTIONS = 2;

/** Several if they work equally well and give different answers. */
export async function suggestCalls(days: (PlannedDay & { trials: Trials })[]): Promise<string[]> {
  const left = days.flatMap(({ parts, trials }) => leftDay(trials, parts) ?? []);
  const dayCounts = new Map<string, number>();
  for (const call of left.flatMap(({ calls }) => calls)) {
    dayCounts.set(call, (dayCounts.get(call) ?? 0) + 1);
  }
  const calls = [...dayCounts].sort((a, b) => b[1] - a[1]).slice(0, MOST_CALLS);
  // A day with an input says more.
  const withInputFirst = left.toSorted((a, b) => Number(!a.trials.input) - Number(!b.trials.input));
  const chosen = withInputFirst.slice(0, MOST_DAYS);

  const ratings: Rating[] = [];
  for (const [call] of calls) ratings.push(await rate(call, chosen));
  const best = Math.max(...ratings.map(({ score }) => score));
  const present = chosen.reduce((total, { score }) => total + score, 0);
  if (best <= present) return [];
  const tied = ratings.filter(({ score }) => score === best);
  const isFirstOfItsKind = ({ answers }: Rating, at: number): boolean =>
    answers === '' || tied.findIndex((other) => other.answers === answers) === at;
  return tied
    .filter(isFirstOfItsKind)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ expression }) => expression);
}

function leftDay(trials: Trials, parts: Attempt[]): LeftDay | undefined {
  const exports = parts.flatMap((part) => part.exports);
  if (exports.length === 0 || !parts.some(isOpenToCall)) return undefined;
  const solvesBoth = parts.length === 2 && parts[0]!.file === parts[1]!.file;
  const entries = solvesBoth
    ? [{ file: parts[0]!.file }]
    : parts.map(({ file, part }) => ({ file, part }));
  const takesNoText = hasCause(parts, TAKES_NO_TEXT);
  const calls = possibleCalls(exports, solvesBoth).filter(
    (call) => !(takesNoText && call.endsWith('(input)')),
  );
  return { trials, entries, score: parts.filter(works).length, calls: [...new Set(calls)] };
}

/** Another call does not help a script that throws, nor an export that is known to take the text. */
function isOpenToCall({ result, way, isMisfit, returnedKeys }: Attempt): boolean {
  if (result.kind === 'unsure')
    return (
      result.next.includes('--call') || way.by === 'printed' || result.cause === RETURNS_SENTENCE
    );
  if (result.kind === 'unusable') return way.by === 'printed';
  return result.kind === 'failed' && (!!isMisfit || !!returnedKeys?.length || way.by === 'called');
}

function hasCause(attempts: Attempt[], cause: string): boolean {
  return attempts.some(({ result }) => 'cause' in result && result.cause === cause);
}

/** A call that returns both answers, or a report of them, is amended to give one. */
async function rate(expression: string, days: LeftDay[], mayAmend = true): Promise<Rating> {
  let score = 0;
  const answers: string[] = [];
  for (const { trials, entries } of days) {
    const attempts: Attempt[] = [];
    for (const entry of entries)
      attempts.push(...(await tryCall(trials, entry, expression, SECONDS)));
    const keys = attempts[0]!.returnedKeys;
    if (mayAmend && keys?.length === 2) return rate(picking(expression, keys), days, false);
    if (mayAmend && hasCause(attempts, RETURNS_SENTENCE))
      return rate(`console.log(await ${expression})`, days, false);
    // A call that ignores `part` gives one answer twice.
    const distinct = new Set(attempts.flatMap((attempt) => answerOf(attempt) ?? []));
    const untried = attempts.filter((attempt) => works(attempt) && !answerOf(attempt));
    score += distinct.size + untried.length / 2;
    answers.push(...distinct);
  }
  return { expression, score, answers: answers.join(' ') };
}
