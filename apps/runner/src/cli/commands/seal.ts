// The commands seal and unseal.
import type { Command } from 'commander';
import { printNewKey, printOpened, printSealed } from '../../print/seal.ts';
import { sealedFolders } from '../../seal/receipt.ts';
import { seal } from '../../seal/seal.ts';
import { unseal } from '../../seal/unseal.ts';
import { type Context, requireWorkspace } from '../../workspace/context.ts';
import { listPuzzles, namedPuzzles } from '../../workspace/packages.ts';
import type { Invocation } from '../dispatch.ts';
import { NAMES_HELP } from '../flags.ts';

export function define(command: Command, { context }: Invocation): void {
  const isSealing = command.name() === 'seal';
  command
    .description(
      isSealing
        ? "Encrypt each day's private files into inputs/<name>/private.age, which git tracks."
        : 'Write the sealed files that are missing, and add the sealed stars and guesses.',
    )
    .argument('[name...]', NAMES_HELP)
    .action(async (words: string[]) => {
      requireWorkspace(context, command.name());
      const folders = foldersOf(context, words);
      if (isSealing) printSealed(await seal(context, folders, printNewKey));
      else printOpened(await unseal(context, folders));
    });
}

/** With no name, those of all puzzles, and any other that is sealed already. */
function foldersOf(context: Context, words: string[]): string[] {
  const named = namedPuzzles(context, words).map(({ inputs }) => inputs);
  if (named.length > 0) return named;
  const all = listPuzzles(context.home).map(({ inputs }) => inputs);
  return [...new Set([...all, ...sealedFolders(context.home)])];
}
