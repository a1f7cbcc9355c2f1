import { type Context, createContext, type Installation } from './context.ts';
import { didYouMean, exitCodeOf, toFailure, usageFailure } from './failure.ts';
import { printFailure } from './print/failures.ts';
import { print } from './print/terminal.ts';
import { Sandbox } from './sandbox/sandbox.ts';

interface CommandEntry {
  summary: string;
  /** The command resolves to the exit status. */
  load(): Promise<{ run: (context: Context, argv: string[]) => Promise<number> | number }>;
}

const COMMANDS: Record<string, CommandEntry> = {
  day: { summary: 'solve and time puzzles', load: () => import('./commands/day.ts') },
  bench: { summary: 'benchmark puzzles', load: () => import('./commands/bench.ts') },
  gen: { summary: 'print a generated input', load: () => import('./commands/gen.ts') },
  new: { summary: 'add a puzzle package', load: () => import('./commands/new.ts') },
  download: { summary: 'fetch your input', load: () => import('./commands/download.ts') },
  submit: { summary: 'send an answer', load: () => import('./commands/submit.ts') },
};

export async function main(installation: Installation, argv: string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // The reader has all that it wants, as with `| head`.
      if (error.code === 'EPIPE') process.exit();
      throw error;
    });
  }
  try {
    process.exitCode = await dispatch(createContext(installation), argv);
  } catch (error) {
    const failure = toFailure(error);
    printFailure(failure);
    process.exitCode = exitCodeOf(failure);
  } finally {
    Sandbox.stopAll();
  }
}

async function dispatch(context: Context, [name, ...argv]: string[]): Promise<number> {
  if (name === '--version' || name === '-V') {
    print(context.version());
    return 0;
  }
  const usage = [
    'Usage: puzzles <command> [--help]\n',
    ...Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`),
  ].join('\n');
  if (name === '--help' || name === '-h') {
    print(usage);
    return 0;
  }
  if (name === undefined) throw usageFailure(`name a command\n${usage}`);
  if (!Object.hasOwn(COMMANDS, name)) throw didYouMean('command', name, Object.keys(COMMANDS));
  // Takes over the process that the launcher has started.
  if (name === 'day') Sandbox.warmUp(context);
  const { run } = await COMMANDS[name]!.load();
  // npm needs a `--` before a script's flags, and pnpm passes one on.
  return run(
    context,
    argv.filter((argument) => argument !== '--'),
  );
}
