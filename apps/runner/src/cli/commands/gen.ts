import type { GenerateRequest } from '@p/puzzle';
import type { Command } from 'commander';
import { print } from '../../print/terminal.ts';
import { namedPuzzles, onlyPuzzle } from '../../workspace/packages.ts';
import { parseWholeNumber } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';
import { addPuzzleFlags } from '../puzzle-flags.ts';

export async function define(command: Command, invocation: Invocation): Promise<void> {
  command
    .description('Print a generated input, the same for the same seed.')
    .argument('[name]', 'a puzzle')
    .requiredOption('--size <n>', "rows, or a grid's side: the puzzle decides", parseWholeNumber)
    .option('--seed <n>', 'picks the input', parseWholeNumber, 1);
  const optionsOf = await addPuzzleFlags(command, invocation, { generating: true });

  command.action(async (_name, { size, seed }: GenerateRequest) => {
    const puzzle = onlyPuzzle(namedPuzzles(invocation.context, command.args), 'gen');
    const input = await invocation.sandbox.withSession(puzzle, (session) =>
      session.call('generate', { size, seed, options: optionsOf(puzzle) }, undefined),
    );
    print(input);
  });
}
