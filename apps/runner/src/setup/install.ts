import { refusal } from '../failure.ts';
import { readManifest } from '../workspace/packages.ts';
import { runTool } from '../tools/run.ts';

/** How to start the version of pnpm that a workspace pins: from the PATH if it is there, and otherwise by npx. */
export async function pnpmCommand(cwd: string): Promise<string> {
  const version = /^pnpm@([\d.]+)/.exec(String(readManifest(cwd).packageManager))?.[1];
  const { output } = await runTool('pnpm --version', [], { cwd, shell: true });
  return !version || output.trim().endsWith(version) ? 'pnpm' : `npx --yes pnpm@${version}`;
}

export async function install(cwd: string, flags: string): Promise<void> {
  // Checking a lockfile against supply-chain policies needs the registry, and making a new day has to work offline.
  const command = `${await pnpmCommand(cwd)} install ${flags} --trust-lockfile`;
  // Through a shell, since pnpm is a batch file on Windows. The command holds nothing of the user's.
  const { status, output } = await runTool(command, [], { cwd, shell: true });
  if (status !== 0) throw refusal(`pnpm install failed\n${output.trim()}`);
}
