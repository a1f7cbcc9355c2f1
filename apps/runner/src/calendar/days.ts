// Runs and times a day for its row.
import { AOC_PARTS } from '@p/puzzle';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { starCountOf } from '../answers/guesses.ts';
import { logFile } from '../answers/schema.ts';
import { openAnswers } from '../answers/writer.ts';
import { isStart, timeCold } from '../bench/cold.ts';
import { measureAfter } from '../bench/measure.ts';
import { hasFailed } from '../failure.ts';
import { failedPart, type PartResult, solve } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { type Cost, costIn, type Figure, totalMs } from '../total.ts';
import { formatCost, formatTime } from '../units.ts';
import { slashedPath } from '../workspace/context.ts';
import { hasOwnInput, inputAt, ownInputFile } from '../workspace/inputs.ts';
import { lostInputs } from '../answers/orphans.ts';
import { type Day, entryOf } from '../workspace/packages.ts';
import { failureIn, msOf, type Row, type TimeCells } from './row.ts';
import type { Versions } from './version.ts';

export interface Settings {
  figure: Figure;
  timeout: number;
  /** Time a day again, even if it is as it was. */
  force?: boolean;
  versions: Versions;
}

export interface CalendarDay {
  row: Row;
  /** Empty where there is no input to run. */
  results: PartResult[];
}

interface TimedPart {
  result: PartResult;
  cost?: Cost;
  /** It has no warm time, so the cost is the cold one. */
  remembers?: boolean;
}

/**
 * Every day with an input is run, so that a failure always shows. But times vary from run to run, so a day
 * keeps those of its `earlier` row while its code and its input stay the same.
 */
export async function calendarDay(
  sandbox: Sandbox,
  puzzle: Day,
  earlier: Row | undefined,
  { figure, timeout, force, versions }: Settings,
): Promise<CalendarDay> {
  await openAnswers(puzzle);
  const untimed: Row = {
    ...puzzle.aoc,
    title: puzzle.title,
    entry: slashedPath(puzzle.home, entryOf(puzzle)),
    stars: starsOf(puzzle) ?? earlier?.stars ?? '',
    times: ['', '', ''],
  };
  const kept = earlier ? { ...untimed, times: earlier.times, timing: earlier.timing } : untimed;
  // A day that has been moved away from its inputs may have changed in any way, and nothing checks it.
  if (!hasOwnInput(puzzle)) return { row: lostInputs(puzzle) ? untimed : kept, results: [] };

  const requests = AOC_PARTS.map((part): Request => {
    const input = inputAt(sandbox.context, ownInputFile(puzzle), part);
    return { puzzle, input, part, options: {}, timeout };
  });
  const timing = { figure, machine: machine(), version: versions.of(puzzle, requests) };
  const results: PartResult[] = [];
  for (const request of requests) results.push(await solve(sandbox, request));

  const isAsItWas = kept.timing?.version === timing.version && kept.timing.figure === figure;
  const lacksInput = requests.some(({ input }) => input.kind === 'absent');
  const mayKeep = (isAsItWas && !force) || (lacksInput && msOf(kept) !== undefined);
  const endsAsBefore = results.every(
    (result, at) => (hasFailed(result) ? result.status : undefined) === failureIn(kept.times[at]!),
  );
  if (mayKeep && endsAsBefore) return { row: kept, results };

  const parts: TimedPart[] = [];
  for (const [at, request] of requests.entries())
    parts.push(await timePart(sandbox, request, results[at]!, figure));
  return {
    row: { ...untimed, times: cellsOf(parts), timing },
    results: parts.map(({ result }) => result),
  };
}

async function timePart(
  sandbox: Sandbox,
  request: Request,
  result: PartResult,
  figure: Figure,
): Promise<TimedPart> {
  if (!isStart(result)) return { result };
  if (figure === 'cold') {
    return timeCold(sandbox, request, [result]).then(
      (cost) => ({ result, cost }),
      (error: unknown) => ({ result: failedPart(request, error) }),
    );
  }
  const measurement = await measureAfter(sandbox, request, result);
  const { status, failure, remembers } = measurement;
  return { result: { ...result, status, failure }, cost: costIn(measurement, figure), remembers };
}

function cellsOf(parts: TimedPart[]): TimeCells {
  const [first = '', second = ''] = parts.map(partCell);
  const failed = parts.find(({ result }) => hasFailed(result));
  if (failed) return [first, second, failed.result.status];
  const costs = parts.flatMap(({ result, cost }) =>
    cost ? { ...result, loadMs: 0, ...cost } : [],
  );
  return [first, second, costs.length > 0 ? formatTime(totalMs(costs)) : ''];
}

function partCell({ result, cost, remembers }: TimedPart): string {
  if (cost) return (remembers ? '† ' : '') + formatCost(cost);
  if (hasFailed(result)) return result.status;
  return result.status === 'skipped' && !result.accepted ? 'no input' : '';
}

/** Undefined where there is no guess log to tell. */
function starsOf(puzzle: Day): string | undefined {
  return existsSync(logFile(puzzle)) ? '★'.repeat(starCountOf(puzzle)) : undefined;
}

function machine(): string {
  const model = cpus()[0]?.model.replace(/\s+/g, ' ').trim();
  const processor = model && model !== 'unknown' ? model : process.arch;
  return `${processor} with Node ${process.versions.node}`;
}
