// The commands seal and unseal.
import type { Command } from 'commander';
import { printNewKey, printOpened, printSealed } from '../../print/seal.ts';
import { seal } from '../../seal/seal.ts';
import { unseal } from '../../seal/unseal.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { inputFolders } from '../../workspace/inputs.ts';
import { namedPuzzles } from '../../workspace/packages.ts';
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
      const named = namedPuzzles(context, words).map(({ inputs }) => inputs);
      const folders = named.length > 0 ? named : inputFolders(context.home);
      if (isSealing) printSealed(await seal(context, folders, printNewKey));
      else printOpened(await unseal(context, folders));
    });
}
