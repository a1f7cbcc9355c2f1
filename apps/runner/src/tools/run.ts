import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WITHOUT_SECRETS } from '../../config/secrets.js';

export interface Finished {
  status: number;
  /** Both streams. Empty if they were not piped. */
  output: string;
}

export interface ToolOptions extends SpawnOptions {
  /** Gets each line of both streams as it comes. */
  onLine?: (line: string) => void;
}

/**
 * Runs a program to its end. It gets neither the cookie nor the key. spawnSync would not do, since it
 * stops the timer that keeps a held lock from going stale.
 */
export async function runTool(
  program: string,
  args: string[],
  { onLine, ...options }: ToolOptions,
): Promise<Finished> {
  const env = { ...process.env, ...options.env, ...WITHOUT_SECRETS };
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, env });
  const stop = (): boolean => child.kill();
  process.prependListener('exit', stop);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    if (!stream) continue;
    stream.setEncoding('utf8').on('data', (text: string) => {
      output += text;
    });
    if (onLine) createInterface({ input: stream }).on('line', onLine);
  }
  try {
    await once(child, 'close');
  } finally {
    process.off('exit', stop);
  }
  // A program that a signal has ended has no exit code.
  return { status: child.exitCode ?? 1, output };
}

/** `words` are vitest's. The variable tells its settings that the recorded answers have been checked. */
export function runVitest(
  home: string,
  cwd: string,
  words: string[],
  stdio?: 'inherit',
): Promise<Finished> {
  const vitest = join(require.resolve('vitest/package.json'), '../vitest.mjs');
  const watches = words.includes('--watch') || words.includes('-w');
  const args = [vitest, watches ? 'watch' : 'run', '--config', join(home, 'vitest.config.js')];
  const env = { PUZZLES_ANSWERS_CHECKED: watches ? undefined : '1' };
  const output = stdio ? { stdio, env } : { env: { ...env, NO_COLOR: '1' } };
  return runTool(process.execPath, [...args, ...words], { cwd, ...output });
}
