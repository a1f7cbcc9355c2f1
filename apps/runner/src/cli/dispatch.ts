import { Command, CommanderError } from 'commander';
import { exitCodeOf, toFailure } from '../failure.ts';
import { printFailure } from '../print/failures.ts';
import { progress } from '../print/progress.ts';
import { print, printNote } from '../print/terminal.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { type Context, createContext, type Installation } from '../workspace/context.ts';
import { normalised } from './flags.ts';

/** What a command works with. It sets `exitCode`, or throws a failure. */
export interface Invocation {
  context: Context;
  sandbox: Sandbox;
  /** What follows the command's name. */
  words: string[];
  exitCode: number;
}

type CommandFile = { define: (command: Command, invocation: Invocation) => void | Promise<void> };

/** A command's file, and so its libraries, load only when that command is named. */
const COMMANDS: Record<string, { summary: string; load: () => Promise<CommandFile> }> = {
  start: {
    summary: 'start a day: its text, examples and input, then watch',
    load: () => import('./commands/start.ts'),
  },
  day: { summary: 'solve and time puzzles', load: () => import('./commands/day.ts') },
  bench: { summary: 'benchmark puzzles', load: () => import('./commands/bench.ts') },
  gen: { summary: 'print a generated input', load: () => import('./commands/gen.ts') },
  new: { summary: 'add days or a library', load: () => import('./commands/new.ts') },
  adopt: { summary: 'take in a folder of solutions', load: () => import('./commands/adopt.ts') },
  download: { summary: 'fetch your input', load: () => import('./commands/download.ts') },
  submit: { summary: 'send an answer', load: () => import('./commands/submit.ts') },
  read: {
    summary: "show a puzzle's text, and save its examples",
    load: () => import('./commands/read.ts'),
  },
  sync: {
    summary: 'fetch missing inputs and accepted answers',
    load: () => import('./commands/sync.ts'),
  },
  seal: { summary: 'encrypt private files, for git', load: () => import('./commands/seal.ts') },
  unseal: { summary: 'open the sealed files', load: () => import('./commands/seal.ts') },
  leaderboard: {
    summary: 'show a private leaderboard',
    load: () => import('./commands/leaderboard.ts'),
  },
  calendar: {
    summary: 'show titles, stars and times',
    load: () => import('./commands/calendar.ts'),
  },
  init: { summary: 'make a workspace of your own', load: () => import('./commands/init.ts') },
  test: { summary: "a day's test task", load: () => import('./commands/test.ts') },
  typecheck: { summary: "a day's typecheck task", load: () => import('./commands/checks.ts') },
  lint: { summary: "a day's lint task", load: () => import('./commands/checks.ts') },
  digest: {
    summary: 'the task that all others wait for',
    load: () => import('./commands/digest.ts'),
  },
  tasks: {
    summary: "run turbo's tasks, as pnpm check does",
    load: () => import('./commands/tasks.ts'),
  },
};

const CACHED_COMMANDS = ['test', 'typecheck', 'lint'];

/** Resolves to the exit status. */
export async function runCommandLine(installation: Installation, typed: string[]): Promise<number> {
  try {
    return await runCommand(new Sandbox(createContext(installation), progress), typed);
  } catch (error) {
    return reportFailure(error);
  }
}

/** Runs a command in a given sandbox, such as a test's. Resolves to the exit status. */
export function runCommand(sandbox: Sandbox, typed: string[]): Promise<number> {
  return parseAndRun(sandbox, normalised(typed)).catch(reportFailure);
}

function reportFailure(error: unknown): number {
  // commander has printed its message already. It also throws after --help, with the status 0.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const failure = toFailure(error);
  printFailure(failure);
  return exitCodeOf([failure]);
}

async function parseAndRun(sandbox: Sandbox, argv: string[]): Promise<number> {
  const { context } = sandbox;
  const invocation = { context, sandbox, words: argv.slice(1), exitCode: 0 };
  const program = new Command('puzzles')
    .version(context.version)
    .helpCommand(false)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: print, writeErr: (text) => printNote(text.trimEnd()) })
    .hook('preSubcommand', async (_, command) => {
      const { define } = await COMMANDS[command.name()]!.load();
      await define(command, invocation);
      // turbo sets this variable for each task.
      if (process.env.TURBO_HASH && CACHED_COMMANDS.includes(command.name())) {
        const { storeOnlyIfUnchanged } = await import('./unstored.ts');
        storeOnlyIfUnchanged(command, invocation);
      }
    });
  for (const [name, { summary }] of Object.entries(COMMANDS))
    program.command(name).summary(summary);
  await program.parseAsync(argv, { from: 'user' }).finally(() => sandbox.stop());
  return invocation.exitCode;
}
