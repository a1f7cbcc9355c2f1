// The commands seal and unseal.
import type { Command } from 'commander';
import { resolve } from 'node:path';
import { unownedAnswers } from '../../answers/orphans.ts';
import { printOpened, printSealed } from '../../print/seal.ts';
import { printUnownedAnswers } from '../../print/tasks.ts';
import { sealedFolders } from '../../seal/receipt.ts';
import { seal } from '../../seal/seal.ts';
import { unseal } from '../../seal/unseal.ts';
import { type Context, displayPath, requireWorkspace } from '../../workspace/context.ts';
import { listPuzzles, namedPuzzles } from '../../workspace/packages.ts';
import type { Invocation } from '../dispatch.ts';
import { NAMES_HELP } from '../flags.ts';

export function define(command: Command, { context }: Invocation): void {
  const isSealing = command.name() === 'seal';
  if (isSealing)
    command.option('--replace <file...>', 'seal these in place of a differing version');
  command
    .description(
      isSealing
        ? "Encrypt each day's private files into inputs/<name>/private.age, which git tracks."
        : 'Write the sealed files that are missing, and add the sealed stars and guesses.',
    )
    .argument('[name...]', NAMES_HELP)
    .action(async (words: string[], { replace = [] }: { replace?: string[] }) => {
      requireWorkspace(context, command.name());
      const folders = foldersOf(context, words);
      const chosen = replace.map((path) => resolve(context.cwd, path));
      if (isSealing) printSealed(await seal(context, folders, chosen));
      else printOpened(await unseal(context, folders));
      printUnownedAnswers(unownedAnswers(context.home).map((one) => displayPath(context, one)));
    });
}

/** With no name, those of all puzzles, and any other that is sealed already. */
function foldersOf(context: Context, words: string[]): string[] {
  const named = namedPuzzles(context, words).map(({ inputs }) => inputs);
  if (named.length > 0) return named;
  const all = listPuzzles(context.home).map(({ inputs }) => inputs);
  return [...new Set([...all, ...sealedFolders(context.home)])];
}
