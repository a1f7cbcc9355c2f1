import type { Command } from 'commander';
import { resolve } from 'node:path';
import { withProgress } from '../../print/progress.ts';
import { print } from '../../print/terminal.ts';
import { createWorkspace } from '../../setup/init.ts';
import { pnpmCommand } from '../../setup/install.ts';
import { readStarter } from '../../setup/starter.ts';
import { updateWorkspace } from '../../setup/update.ts';
import { slashed } from '../../workspace/context.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Make a git repository for your own days, installed and ready.')
    .argument('<folder>', 'a new or empty one')
    .option('--update', 'bring the tool there up to date')
    .action(async (path: string, { update }: { update?: boolean }) => {
      const starter = await readStarter(context);
      const folder = resolve(context.cwd, path);
      if (update) {
        const { kept, moved } = await withProgress('updating', updateWorkspace(starter, folder));
        print(`${slashed(folder)} is up to date, at version ${starter.version}.`);
        if (moved.length > 0) print(`Your edits had to make way, and are in: ${moved.join(', ')}.`);
        if (kept.length === 0) return;
        print(`Kept as you have them: ${kept.join(', ')}.`);
        print("For the tool's version of one, move it away and update again.");
      } else {
        await withProgress('installing', createWorkspace(starter, folder));
        print(`Created ${slashed(folder)}. Go there, and start a day:`);
        print(`  ${await pnpmCommand(folder)} start 2023/1`);
      }
    });
}
