import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export interface Finished {
  status: number;
  /** Both streams. Empty if they were not piped. */
  output: string;
}

export interface ToolOptions extends SpawnOptions {
  /** Gets each line of both streams as it comes. */
  onLine?: (line: string) => void;
}

/** Runs a program to its end, without the token. Not with spawnSync, as a lock has to be kept fresh. */
export async function runTool(
  program: string,
  args: string[],
  { onLine, ...options }: ToolOptions,
): Promise<Finished> {
  const env = { ...process.env, ...options.env, AOC_SESSION: undefined };
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, env });
  const stop = (): void => void child.kill();
  process.prependListener('exit', stop);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
    if (stream && onLine) createInterface({ input: stream }).on('line', onLine);
  }
  const [status] = (await once(child, 'close').finally(() => process.off('exit', stop))) as [
    number | null,
  ];
  return { status: status ?? 1, output };
}

export function runVitest(home: string, cwd: string, flags: string[] = []): Promise<Finished> {
  const vitest = join(require.resolve('vitest/package.json'), '../vitest.mjs');
  const args = [vitest, 'run', '--config', join(home, 'vitest.config.js'), ...flags];
  return runTool(process.execPath, args, { cwd, env: { NO_COLOR: '1' } });
}
