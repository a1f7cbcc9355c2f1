// The one way in which tests and scripts start a program. The arguments are a list, and mean the same on
// every system. On Windows, tinyexec quotes them for a program that is a batch file, such as pnpm.
import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import { normalizeSpawnCommand } from 'tinyexec';

export interface RunOptions {
  /** On top of this process's variables. */
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** The exit statuses that are no failure. */
  accept?: number[];
}

export function startProgram([program, ...words]: string[], settings: SpawnOptions): ChildProcess {
  const { command, args, options } = normalizeSpawnCommand(program!, words, settings);
  return spawn(command, args, options);
}

/** Runs a program to its end. Throws, with all its output, if it fails. */
export function runProgram(
  cwd: string,
  [program, ...words]: string[],
  { env, input, accept = [0] }: RunOptions = {},
): { stdout: string; stderr: string; status: number } {
  const settings = { cwd, env: { ...process.env, INIT_CWD: undefined, ...env } };
  const { command, args, options } = normalizeSpawnCommand(program!, words, settings);
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    ...options,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== null && accept.includes(status)) return { stdout, stderr, status };
  throw new Error(
    `${program} ${words.join(' ')} failed in ${cwd}\n${error?.message ?? stdout + stderr}`,
  );
}
