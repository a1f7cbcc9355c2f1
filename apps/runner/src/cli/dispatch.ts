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
const COMMANDS: Record<string, [summary: string, load: () => Promise<CommandFile>]> = {
  start: [
    'start a day: its text, examples and input, then watch',
    () => import('./commands/start.ts'),
  ],
  day: ['solve and time puzzles', () => import('./commands/day.ts')],
  bench: ['benchmark puzzles', () => import('./commands/bench.ts')],
  gen: ['print a generated input', () => import('./commands/gen.ts')],
  new: ['add days or a library', () => import('./commands/new.ts')],
  adopt: ['take in a folder of solutions', () => import('./commands/adopt.ts')],
  download: ['fetch your input', () => import('./commands/download.ts')],
  submit: ['send an answer', () => import('./commands/submit.ts')],
  read: ["show a puzzle's text, and save its examples", () => import('./commands/read.ts')],
  sync: ['fetch missing inputs and accepted answers', () => import('./commands/sync.ts')],
  leaderboard: ['show a private leaderboard', () => import('./commands/leaderboard.ts')],
  calendar: ['show titles, stars and times', () => import('./commands/calendar.ts')],
  init: ['make a workspace of your own', () => import('./commands/init.ts')],
  test: ["a day's test task", () => import('./commands/test.ts')],
  typecheck: ["a day's typecheck task", () => import('./commands/checks.ts')],
  lint: ["a day's lint task", () => import('./commands/checks.ts')],
  digest: ['the task that all others wait for', () => import('./commands/digest.ts')],
  tasks: ["run turbo's tasks, as pnpm check does", () => import('./commands/tasks.ts')],
};

/** Resolves to the exit status. */
export async function runCommandLine(installation: Installation, typed: string[]): Promise<number> {
  try {
    return await runCommand(new Sandbox(createContext(installation), progress), typed);
  } catch (error) {
    return reportFailure(error);
  }
}

/** The same in a given sandbox, and so in its context. */
export function runCommand(sandbox: Sandbox, typed: string[]): Promise<number> {
  return parseAndRun(sandbox, normalised(typed)).catch(reportFailure);
}

function reportFailure(error: unknown): number {
  // commander has printed its own.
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
      const { define } = await COMMANDS[command.name()]![1]();
      await define(command, invocation);
    });
  for (const [name, [summary]] of Object.entries(COMMANDS)) program.command(name).summary(summary);
  await program.parseAsync(argv, { from: 'user' }).finally(() => sandbox.stop());
  return invocation.exitCode;
}
