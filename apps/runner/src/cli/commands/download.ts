import type { Command } from 'commander';
import { print } from '../../print/terminal.ts';
import { SiteClient } from '../../site/client.ts';
import { findAocPuzzle, requireOpen } from '../../site/day.ts';
import { displayPath } from '../../workspace/context.ts';
import { hasOwnInput, ownInputFile } from '../../workspace/inputs.ts';
import { countDown, saveInput, recordAccepted } from '../../play/fetching.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Fetch your input, once, as input.txt.')
    .argument('[name]', 'a puzzle, such as 2023/12')
    .option('--wait', 'count down until the day opens')
    .action(async (_name, { wait }: { wait?: boolean }) => {
      const day = findAocPuzzle(context, 'download', command.args);
      const file = ownInputFile(day);
      if (!hasOwnInput(day)) {
        if (!wait) requireOpen(context.clock, day.aoc, '; --wait counts down');
        // A missing token is reported now, and not after the wait, when the day opens.
        const client = new SiteClient(context);
        await countDown(context.clock, day.aoc);
        const isSaved = await saveInput(context, client, day);
        if (isSaved) {
          await recordAccepted(context, day);
          return;
        }
      }
      print(`${displayPath(context, file)} is there already. Delete it to download it again.`);
    });
}
