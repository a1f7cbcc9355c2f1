import { type Command, InvalidArgumentError } from 'commander';
import { refusal } from '../../failure.ts';
import { printLeaderboard } from '../../print/leaderboard.ts';
import { colours, print } from '../../print/terminal.ts';
import { requireOpen } from '../../site/day.ts';
import { leaderboard, POLL_MS } from '../../site/leaderboard.ts';
import { formatWait } from '../../units.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { latestYear } from '../../workspace/dates.ts';
import { parseYear } from '../flags.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Show a private leaderboard. The site is asked at most once in 15 minutes.')
    .argument('<id>', "the number at the end of the leaderboard's address", parseId)
    .option('--year <n>', 'the event', parseYear, latestYear(Date.now()))
    .action(async (id: string, { year }: { year: number }) => {
      requireWorkspace(context, 'leaderboard');
      requireOpen({ year, day: 1 });
      const { askedAt, copy, failure } = await leaderboard(context, year, id);
      const next = `The site can be asked again in ${formatWait(askedAt + POLL_MS - Date.now())}.`;
      if (copy) {
        printLeaderboard(copy.members);
        print(colours.dim(`\n${year}, as of ${formatWait(Date.now() - copy.at)} ago. ${next}`));
      }
      if (failure || !copy)
        throw refusal(`${failure?.message ?? 'the last request was interrupted'}\n${next}`);
    });
}

function parseId(text: string): string {
  if (/^[1-9]\d{0,14}$/.test(text)) return text;
  throw new InvalidArgumentError('Expected a number, which is a join code up to its dash.');
}
