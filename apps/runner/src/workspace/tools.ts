import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { refusal } from '../failure.ts';
import { readManifest } from './packages.ts';

export interface Finished {
  status: number;
  /** Both streams. Empty if they were not piped. */
  output: string;
}

/** Runs a program to its end, without the token. Not with spawnSync, as a lock has to be kept fresh. */
export async function runTool(
  program: string,
  args: string[],
  options: SpawnOptions,
): Promise<Finished> {
  const env = { ...process.env, ...options.env, AOC_SESSION: undefined };
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, env });
  const stop = (): void => void child.kill();
  process.prependListener('exit', stop);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const [status] = (await once(child, 'close').finally(() => process.off('exit', stop))) as [
    number | null,
  ];
  return { status: status ?? 1, output };
}

/** Runs a script of an installed package, such as `turbo/bin/turbo`. */
export function runScript(
  script: string,
  args: string[],
  options: SpawnOptions,
): Promise<Finished> {
  const [name] = script.split('/');
  const file = require
    .resolve(`${name}/package.json`)
    .replace(/package\.json$/, script.slice(name!.length + 1));
  return runTool(process.execPath, [file, ...args], options);
}

/** How to start the version of pnpm that a workspace pins: from the PATH if that has it. */
export async function pnpmCommand(cwd: string): Promise<string> {
  const version = /^pnpm@([\d.]+)/.exec(String(readManifest(cwd).packageManager))?.[1];
  const { output } = await runTool('pnpm --version', [], { cwd, shell: true });
  return !version || output.trim().endsWith(version) ? 'pnpm' : `npx --yes pnpm@${version}`;
}

export async function install(cwd: string, flags: string): Promise<void> {
  // Checking a lockfile against supply-chain policies needs the registry, and ours are tested ones.
  const command = `${await pnpmCommand(cwd)} install ${flags} --trust-lockfile`;
  // Through a shell, since pnpm is a batch file on Windows. The command holds nothing of the user's.
  const { status, output } = await runTool(command, [], { cwd, shell: true });
  if (status !== 0) throw refusal(`pnpm install failed\n${output.trim()}`);
}
