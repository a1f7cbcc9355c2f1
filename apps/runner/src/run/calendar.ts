import { AOC_PARTS } from '@p/puzzle';
import { existsSync } from 'node:fs';
import { acceptedAnswer, readGuesses } from '../answers/guesses.ts';
import { logFile } from '../answers/schema.ts';
import { openAnswers } from '../answers/writer.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { totalMs } from '../total.ts';
import { slashedPath } from '../workspace/context.ts';
import type { AocDay } from '../workspace/dates.ts';
import { hasOwnInput, inputAt, ownInputFile } from '../workspace/inputs.ts';
import { type Day, entryOf } from '../workspace/packages.ts';
import { hasAnswer, type PartResult, solve } from './solve.ts';

export interface CalendarDay extends AocDay {
  name: string;
  title: string;
  /** The solution, from the workspace's root. */
  entry: string;
  /** Undefined where there is no guess log to tell. */
  stars?: number;
  /** Undefined where there is no input to run. */
  results?: PartResult[];
  /** Of both parts, cold. Undefined unless they ran well. */
  ms?: number;
}

export async function calendarDay(
  sandbox: Sandbox,
  puzzle: Day,
  timeout: number,
): Promise<CalendarDay> {
  const { name, title, aoc, home } = puzzle;
  await openAnswers(puzzle);
  const entry = slashedPath(home, entryOf(puzzle));
  const day = { ...aoc, name, title, entry, stars: starsOf(puzzle) };
  if (!hasOwnInput(puzzle)) return day;

  const results: PartResult[] = [];
  for (const part of AOC_PARTS) {
    const input = inputAt(sandbox.context, ownInputFile(puzzle), part);
    results.push(await solve(sandbox, { puzzle, input, part, options: {}, timeout }));
  }
  const solved = results.filter(({ status }) => status !== 'unsolved' && status !== 'skipped');
  const ranWell =
    solved.length > 0 && solved.every((one) => hasAnswer(one) && one.status !== 'wrong');
  return {
    ...day,
    results,
    ms: ranWell ? totalMs(solved.map((result) => ({ ...result, ms: result.ms! }))) : undefined,
  };
}

function starsOf(puzzle: Day): number | undefined {
  if (!existsSync(logFile(puzzle))) return undefined;
  const log = readGuesses(puzzle);
  return AOC_PARTS.filter((part) => acceptedAnswer(log, part) !== undefined).length;
}
