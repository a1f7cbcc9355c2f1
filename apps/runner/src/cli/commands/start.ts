import type { Command } from 'commander';
import { join } from 'node:path';
import { usageFailure } from '../../failure.ts';
import { print } from '../../print/terminal.ts';
import type { Request } from '../../sandbox/protocol.ts';
import { findAocPuzzle } from '../../site/day.ts';
import { readSiteSettings } from '../../site/settings.ts';
import { type Context, displayPath, requireWorkspace } from '../../workspace/context.ts';
import { currentDay, nameOfDate, opensAt, parseDate } from '../../workspace/dates.ts';
import { type Day, entryOf, namedPuzzles, puzzlesMatching } from '../../workspace/packages.ts';
import { planPackage, scaffold } from '../../setup/scaffold.ts';
import { catchUp, countDown, reportingFailure } from '../../play/fetching.ts';
import { watch } from '../../play/watching.ts';
import { partOption, type RequestFlags } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';
import { requestsForOne } from '../requests.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, sandbox } = invocation;
  command
    .description('Make the package, wait for the unlock, fetch and show the day, and watch.')
    .argument(
      '[date]',
      "such as 2023/8 (default: during the event, today's or the one about to open)",
    )
    .addOption(partOption('run and send only this part'))
    .action(async (word: string | undefined, flags: RequestFlags) => {
      requireWorkspace(context, 'start');
      const day = await findOrCreate(context, word);
      const prepare = async (): Promise<void> => {
        // A missing token is reported now, and not after the wait, when the day opens.
        if (context.clock.now() < opensAt(day.aoc)) readSiteSettings(context);
        await countDown(context.clock, day.aoc);
        await catchUp(sandbox, day);
      };
      await reportingFailure(prepare());
      print(`Edit ${displayPath(context, entryOf(day))}.\n\n`);
      const requests = (): Promise<Request[]> => {
        // Read again for each round, since its package.json may have changed.
        const puzzle = namedPuzzles(context, [day.name])[0]!;
        return requestsForOne(invocation, puzzle, flags, () => ({}));
      };
      await watch(sandbox, day, { requests, style: 'full', keepScreen: true });
    });
}

async function findOrCreate(context: Context, word: string | undefined): Promise<Day> {
  const today = currentDay(context.clock.now());
  // With no word, it is the package that the player is in, or else today's puzzle.
  const name = word ?? namedPuzzles(context, [])[0]?.name ?? (today && nameOfDate(today));
  if (!name) throw usageFailure('no event is on, so name a day, as in: pnpm start 2023/8');
  if (parseDate(name) && puzzlesMatching(context.home, name).length === 0) {
    const plan = planPackage({ name });
    await scaffold(context.home, [plan]);
    print(`Created ${displayPath(context, join(context.home, 'packages', plan.name))}.`);
  }
  return findAocPuzzle(context, 'start', [name]);
}
