import { type Command, Option } from 'commander';
import { resolve } from 'node:path';
import { usageFailure } from '../../failure.ts';
import { solveAndReport } from '../../play/solving.ts';
import type { Style } from '../../print/results.ts';
import { isAtKeyboard, isOnScreen } from '../../print/terminal.ts';
import { exitCodeOfResults } from '../../run/solve.ts';
import { namesStandardInput } from '../../workspace/inputs.ts';
import { namedPuzzles, onlyPuzzle } from '../../workspace/packages.ts';
import { type ModeFlags, MODES } from '../day-modes.ts';
import { addRequestFlags, type RequestFlags, timeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';
import { addPuzzleFlags } from '../puzzle-flags.ts';
import { puzzlesToRun, requestsFor, requestsForOne } from '../requests.ts';

interface Flags extends RequestFlags, ModeFlags {
  quiet?: boolean;
  json?: boolean;
  watch?: boolean;
}

export async function define(command: Command, invocation: Invocation): Promise<void> {
  const modes: Option[] = [];
  /** Makes the flag for one of `MODES`, and adds it to `modes`. */
  const mode = (flags: string, help: string, ...alsoExcludes: string[]): Option => {
    const option = new Option(flags, help);
    const others = Object.keys(MODES).filter((name) => name !== option.attributeName());
    modes.push(option);
    return option.conflicts([...others, 'slowest', ...alsoExcludes]);
  };
  addRequestFlags(command)
    .description('Solve and time puzzles. With no name, all of them, as a table.')
    .option('--quiet', 'print only the answers')
    .addOption(new Option('--json', 'print one JSON array, an entry a part').conflicts('quiet'))
    .addOption(timeoutOption('stop a part after this long (default: 60 for several puzzles)'))
    .addOption(
      mode('--view <name>', "print one of the puzzle's views", 'json', 'variant', 'expect'),
    )
    .addOption(
      new Option('--watch', 'run again on every save').conflicts([
        'record',
        'crossCheck',
        'profile',
        'slowest',
      ]),
    )
    .addOption(mode('--inspect', 'wait for a debugger before each part', 'watch', 'timeout'))
    .addOption(mode('--record', 'write the answers beside the input'))
    .option('--expect <value>', "with --part: the answer that the puzzle's text gives")
    .option('--force', 'let --record replace a different answer')
    .addOption(
      mode('--cross-check', 'compare the variants, and shrink a disagreement', 'variant', 'expect'),
    )
    .addOption(
      mode('--profile', 'write a .cpuprofile and list the hottest functions and lines', 'expect'),
    );
  const optionsOf = await addPuzzleFlags(command, invocation);

  command.action(async (names: string[], flags: Flags) => {
    const { context, sandbox } = invocation;
    if (flags.expect !== undefined && !flags.part) throw usageFailure('--expect needs --part');
    if (flags.force && !('record' in flags)) throw usageFailure('--force needs --record');
    const named = namedPuzzles(context, names);
    const style = styleOf(flags, named.length, names.length);
    const readsStandardInput = namesStandardInput(flags.input);
    if (flags.watch) {
      if (readsStandardInput) throw usageFailure('--watch cannot read standard input');
      const { watch } = await import('../../play/watching.ts');
      const puzzle = onlyPuzzle(named, '--watch');
      const requests = () => requestsForOne(invocation, puzzle, flags, optionsOf);
      const inputFile = flags.input === undefined ? undefined : resolve(context.cwd, flags.input);
      return watch(sandbox, puzzle, { requests, inputFile, style, view: flags.view });
    }

    const hasScreen = named.length === 1 && style === 'full' && isOnScreen();
    sandbox.connect({ hasScreen, hasKeyboard: hasScreen && isAtKeyboard() && !readsStandardInput });
    sandbox.warmUp(1);
    const chosen = modes.find((option) => option.attributeName() in flags);
    if (chosen) {
      const puzzle = onlyPuzzle(named, chosen.long!);
      const requests = await requestsForOne(invocation, puzzle, flags, optionsOf);
      const runMode = MODES[chosen.attributeName()]!;
      invocation.exitCode = await runMode(sandbox, requests, style, flags);
      return;
    }
    const puzzles = puzzlesToRun(context, named, flags);
    const requests = requestsFor(invocation, puzzles, flags, optionsOf);
    const layout = { names: puzzles.map(({ name }) => name), slowest: flags.slowest };
    invocation.exitCode = exitCodeOfResults(await solveAndReport(sandbox, requests, style, layout));
  });
}

/** Puzzles that are named one by one are shown in full. A year, or all puzzles, get a table. */
function styleOf({ json, quiet, slowest }: Flags, puzzleCount: number, wordCount: number): Style {
  if (json) return 'json';
  if (quiet) return 'quiet';
  const isList = puzzleCount === 0 || puzzleCount > Math.max(1, wordCount);
  return isList || slowest ? 'table' : 'full';
}
