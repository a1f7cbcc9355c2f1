// Starting eslint and TypeScript takes ten times as long as checking a small day. So while turbo runs,
// the command that started it does that work for every package, and each task only asks for it.
//
// A question and its reply are each one line of JSON. Closing the pipe cannot mark the end of a question,
// since on Windows that closes it both ways.
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { basename, join } from 'node:path';
import { toFailure } from '../failure.ts';
import { lazily } from '../lazy.ts';
import { type Context, slashed } from '../workspace/context.ts';
import { Compiler } from './compiler.ts';

export interface CheckResult {
  output: string;
  passed: boolean;
}

export type Check = 'lint' | 'typecheck';

interface Question {
  kind: Check;
  folder: string;
}

/** What the variable PUZZLES_CHECKER holds: the workspace that is served, and the socket. */
interface Checker {
  home: string;
  address: string;
}

/** In bytes, on macOS. Node would cut a longer one short, and two commands might then share it. */
const LONGEST_SOCKET_PATH = 103;

/** Gives `use` the environment through which its processes find this one. */
export async function withChecker<T>(
  context: Context,
  use: (env: NodeJS.ProcessEnv) => Promise<T>,
): Promise<T> {
  const { home, scratch } = context;
  const compiler = new Compiler(home);
  const address =
    process.platform === 'win32' ? `\\\\.\\pipe\\${basename(scratch)}` : join(scratch, 'checker');
  const server = createServer((socket) => void reply(context, compiler, socket));
  // Where no socket can be made, each task does its own work.
  const isListening =
    Buffer.byteLength(address) <= LONGEST_SOCKET_PATH &&
    (await once(server.listen(address), 'listening').catch(() => false));
  const checker: Checker = { home, address };
  const env = { PUZZLES_CHECKER: isListening ? JSON.stringify(checker) : undefined };
  return use(env).finally(() => {
    server.close();
    return compiler.close();
  });
}

/** Asks this workspace's checker, if one is running, and otherwise does the work itself. */
export async function check(context: Context, kind: Check, folder: string): Promise<CheckResult> {
  const checker = JSON.parse(process.env.PUZZLES_CHECKER ?? 'null') as Checker | null;
  if (checker?.home !== context.home) {
    const compiler = new Compiler(context.home);
    return runCheck(context, compiler, { kind, folder }).finally(() => compiler.close());
  }
  const socket = connect(checker.address);
  send(socket, { kind, folder });
  return receive<CheckResult>(socket).finally(() => socket.destroy());
}

async function reply(context: Context, compiler: Compiler, socket: Socket): Promise<void> {
  try {
    send(socket, await runCheck(context, compiler, await receive<Question>(socket)));
  } catch (error) {
    send(socket, { output: toFailure(error).message, passed: false });
  }
}

function send(socket: Socket, message: Question | CheckResult): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

async function receive<Message>(socket: Socket): Promise<Message> {
  const line = await new Promise<string>((resolve, reject) => {
    let text = '';
    socket.setEncoding('utf8').on('data', (piece: string) => {
      text += piece;
      if (piece.endsWith('\n')) resolve(text);
    });
    socket.on('error', reject);
    socket.on('close', () => reject(new Error('the checker has gone')));
  });
  return JSON.parse(line) as Message;
}

async function runCheck(
  context: Context,
  compiler: Compiler,
  { kind, folder }: Question,
): Promise<CheckResult> {
  if (kind === 'lint') return lint(folder);
  const { typecheck } = await import('./typecheck.ts');
  return typecheck(context, compiler, folder);
}

async function lint(folder: string): Promise<CheckResult> {
  const { ESLint } = lazily<typeof import('eslint')>('eslint')();
  const eslint = new ESLint({ cwd: folder, errorOnUnmatchedPattern: false });
  const results = await eslint.lintFiles('.');
  const formatter = await eslint.loadFormatter();
  const output = await formatter.format(
    results.map((result) => ({ ...result, filePath: slashed(result.filePath) })),
  );
  return { output, passed: results.every(({ errorCount }) => errorCount === 0) };
}
