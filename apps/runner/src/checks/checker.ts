// Loading eslint and TypeScript takes ten times as long as checking a small day. So while turbo runs,
// the command that started it does that work for every package, and each task only asks for it.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { basename, join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { toFailure } from '../failure.ts';
import { lazily } from '../lazy.ts';
import type { Context } from '../workspace/context.ts';

export interface Outcome {
  output: string;
  passed: boolean;
}

export type Check = keyof typeof CHECKS;

const CHECKS = {
  lint,
  typecheck: async (home: string, folder: string): Promise<Outcome> =>
    (await import('./typecheck.ts')).typecheck(home, folder),
};

/** Gives `use` the environment through which its processes find this one. */
export async function withChecker<T>(
  { home, scratch }: Context,
  use: (env: NodeJS.ProcessEnv) => Promise<T>,
): Promise<T> {
  const address =
    process.platform === 'win32' ? `\\\\.\\pipe\\${basename(scratch)}` : join(scratch, 'checker');
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', () => {});
    void text(socket.iterator({ destroyOnReturn: false }))
      .then((question) => runCheck(home, ...(JSON.parse(question) as [Check, string])))
      .catch((error: unknown) => ({ output: toFailure(error).message, passed: false }))
      .then((outcome) => socket.end(JSON.stringify(outcome)));
  });
  // Where no socket can be made, each task does its own work.
  const isListening = await once(server.listen(address), 'listening').catch(() => false);
  const env = { PUZZLES_CHECKER: isListening ? JSON.stringify({ home, address }) : undefined };
  return use(env).finally(() => server.close());
}

export async function check(home: string, kind: Check, folder: string): Promise<Outcome> {
  const checker = JSON.parse(process.env.PUZZLES_CHECKER ?? '{}') as Record<string, string>;
  if (checker.home !== home) return runCheck(home, kind, folder);
  return (await json(connect(checker.address!).end(JSON.stringify([kind, folder])))) as Outcome;
}

function runCheck(home: string, kind: Check, folder: string): Promise<Outcome> {
  return CHECKS[kind](home, folder);
}

async function lint(_home: string, folder: string): Promise<Outcome> {
  const { ESLint } = lazily<typeof import('eslint')>('eslint')();
  const eslint = new ESLint({ cwd: folder, errorOnUnmatchedPattern: false });
  const results = await eslint.lintFiles('.');
  const output = await (await eslint.loadFormatter()).format(results);
  return { output, passed: results.every(({ errorCount }) => errorCount === 0) };
}
