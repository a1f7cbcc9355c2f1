import { type Command, InvalidArgumentError } from 'commander';
import { refusal, usageFailure } from '../../failure.ts';
import { printRecords } from '../../print/failures.ts';
import { printDayResults, printLeaderboard } from '../../print/leaderboard.ts';
import { colours, print, printNote } from '../../print/terminal.ts';
import { requireOpen } from '../../site/day.ts';
import { leaderboard, POLL_MS, resultsOn } from '../../site/leaderboard.ts';
import { formatWait } from '../../units.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { dateProblem, latestYear } from '../../workspace/dates.ts';
import { parseWholeNumber, parseYear } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';

interface Flags {
  year: number;
  day?: number;
  json?: boolean;
}

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Show a private leaderboard. The site is asked at most once in 15 minutes.')
    .argument('<id>', "the number at the end of the leaderboard's address", parseId)
    .option('--year <n>', 'the event', parseYear, latestYear(context.clock.now()))
    .option('--day <n>', 'how long each member took for the stars of this day', parseWholeNumber)
    .option('--json', 'print one JSON array, an entry a member')
    .action(async (id: string, { year, day, json }: Flags) => {
      requireWorkspace(context, 'leaderboard');
      const problem = dateProblem({ year, day: day ?? 1 });
      if (problem) throw usageFailure(problem);
      requireOpen(context.clock, { year, day: day ?? 1 });
      const { askedAt, copy, failure } = await leaderboard(context, year, id);
      const wait = formatWait(askedAt + POLL_MS - context.clock.now());
      const next = `The site can be asked again in ${wait}.`;
      if (copy) {
        const results = day === undefined ? undefined : resultsOn(day, copy.members);
        if (json) printRecords(results ?? copy.members);
        else if (results) printDayResults(results);
        else printLeaderboard(copy.members);
        const age = `${year}, as of ${formatWait(context.clock.now() - copy.at)} ago. ${next}`;
        if (json) printNote(age);
        else print(colours.dim(`\n${age}`));
      }
      if (failure || !copy)
        throw refusal(`${failure?.message ?? 'the last request was interrupted'}\n${next}`);
    });
}

function parseId(text: string): string {
  if (/^[1-9]\d{0,14}$/.test(text)) return text;
  throw new InvalidArgumentError('Expected a number, which is a join code up to its dash.');
}
