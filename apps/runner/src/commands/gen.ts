import { resolveOptions } from '@p/puzzle';
import type { Command } from 'commander';
import { newCommand, onlyPuzzle, parseArguments, parseWholeNumber } from '../arguments.ts';
import type { Context } from '../context.ts';
import { usageFailure } from '../failure.ts';
import { withProgress } from '../print/progress.ts';
import { print } from '../print/terminal.ts';

function define(): Command {
  return newCommand('gen', 'Print a generated input, the same for the same seed.')
    .argument('<name>', 'a puzzle')
    .requiredOption('--size <n>', "rows, or a grid's side: the puzzle decides", parseWholeNumber)
    .option('--seed <n>', 'picks the input', parseWholeNumber, 1);
}

export async function run(context: Context, argv: string[]): Promise<number> {
  const parsed = await parseArguments<{ size: number; seed: number }>(context, argv, define, {
    generating: true,
  });
  const puzzle = onlyPuzzle(parsed, 'gen');
  const { generates, options: specs } = await puzzle.describe();
  if (!generates) throw usageFailure(`${puzzle.package.name} exports no "generate"`);
  const options = resolveOptions(specs, parsed.options);
  print(await withProgress('generating', puzzle.run('generate', { ...parsed.flags, options })));
  return 0;
}
