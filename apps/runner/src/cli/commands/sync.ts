import type { Command } from 'commander';
import { starCountOf } from '../../answers/guesses.ts';
import { syncDay } from '../../play/fetching.ts';
import { progressBar, withStatus } from '../../print/progress.ts';
import { print, printNote } from '../../print/terminal.ts';
import { SiteClient } from '../../site/client.ts';
import { findAocPuzzle } from '../../site/day.ts';
import { sum } from '../../total.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { dateProblem, opensAt } from '../../workspace/dates.ts';
import { type Day, listPuzzles, namedPuzzles } from '../../workspace/packages.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, { context, sandbox }: Invocation): void {
  command
    .description('For the days that are here, download missing inputs and record accepted answers.')
    .argument('[name...]', 'a puzzle, a date or a year')
    .action(async (words: string[]) => {
      requireWorkspace(context, 'sync');
      const named = namedPuzzles(context, words);
      const dated = listPuzzles(context.home).filter(({ aoc }) => aoc && !dateProblem(aoc));
      const days = (named.length > 0 ? named : dated)
        .map(({ name }) => findAocPuzzle(context, 'sync', [name]))
        .filter(({ aoc }) => opensAt(aoc) <= context.clock.now());
      const client = new SiteClient(context);
      await withEachDay(days, 'sync', (day) => syncDay(sandbox, client, day));
      const stars = sum(days.map(starCountOf));
      print(`Days in step with the site: ${days.length}. Stars: ${stars}.`);
    });
}

/** Shows how far it has come. The first failure ends it, since the other days would most likely fail too. */
export async function withEachDay(
  days: Day[],
  command: string,
  work: (day: Day) => Promise<void>,
): Promise<void> {
  for (const [done, day] of days.entries()) {
    const status = `${progressBar(done, days.length)}  ${day.name}`;
    await withStatus(work(day), () => status).catch((error: unknown) => {
      printNote(`Stopped at ${status}. Run ${command} again to go on.`);
      throw error;
    });
  }
}
