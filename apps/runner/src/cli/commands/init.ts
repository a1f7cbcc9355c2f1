import type { Command } from 'commander';
import { resolve } from 'node:path';
import { withProgress } from '../../print/progress.ts';
import { print } from '../../print/terminal.ts';
import { createWorkspace, updateWorkspace } from '../../workspace/init.ts';
import { readStarter } from '../../workspace/starter.ts';
import { pnpmCommand } from '../../workspace/tools.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Make a git repository for your own days, installed and ready.')
    .argument('<folder>', 'a new or empty one')
    .option('--update', "bring the tool's files there up to date")
    .action(async (path: string, { update }: { update?: boolean }) => {
      const [starter, folder] = [readStarter(context.source!), resolve(context.cwd, path)];
      if (update) {
        const { changed, kept } = await withProgress('updating', updateWorkspace(starter, folder));
        print(`${folder} is up to date. Files of the tool that changed: ${changed.length}.`);
        if (kept.length > 0) print(`Kept as you have them: ${kept.join(', ')}.`);
      } else {
        await withProgress('installing', createWorkspace(starter, folder));
        print(`Created ${folder}. Go there, and start a day:`);
        print(`  ${await pnpmCommand(folder)} start 2023/1`);
      }
    });
}
