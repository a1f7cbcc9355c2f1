// A solver's standard streams. A worker's own are flushed by its event loop, which an endless loop
// never reaches, and they know nothing of a terminal.
import { Readable, Writable } from 'node:stream';
import type { ReadStream, WriteStream } from 'node:tty';
import { BroadcastChannel } from 'node:worker_threads';
import type { FailureDetails } from '../../failure.ts';
import { lazily, onDemand } from '../../lazy.ts';
import { writeAll } from '../../write-all.ts';
import { type Notice, NOTICES, type TerminalAccess } from '../protocol.ts';

const STDIN = 0;
const STDERR = 2;
/** The host's standard output leads to the same place as its standard error. */
const DESCRIPTORS = { stdin: STDIN, stdout: 1, stderr: STDERR };
const ERASE_PROGRESS = '\x1b[K';
const KEYS_ARE_TAKEN: FailureDetails = {
  kind: 'crash',
  message:
    "the solver reads standard input, but in watch mode the keys are the runner's. To type to it, run pnpm day without --watch",
};

const tty = lazily<typeof import('node:tty')>('node:tty');

let channel: BroadcastChannel | undefined;
let keyboard: ReadStream | undefined;
let hasTakenTerminal = false;

export function notify(notice: Notice): void {
  channel ??= new BroadcastChannel(NOTICES).unref();
  channel.postMessage(notice);
}

export function connectStreams(
  { hasScreen, hasKeyboard, isWatched }: TerminalAccess,
  fail: (failure: FailureDetails) => void,
): void {
  replace('stdout', hasScreen ? openScreen : openPipe);
  replace('stderr', hasScreen ? openScreen : openPipe);
  Object.assign(process.stdin, { fd: STDIN });
  if (hasKeyboard) replace('stdin', openKeyboard);
  if (isWatched) replace('stdin', () => new Readable({ read: () => fail(KEYS_ARE_TAKEN) }));
}

/** For a solver's own worker, whose parent may be too busy to pass anything on. */
export function printSynchronously(): void {
  const pipe = openPipe();
  const write = pipe.write.bind(pipe);
  process.stdout.write = write;
  process.stderr.write = write;
}

/** A worker that is ended would leave the terminal as `readline` has set it. */
export function releaseKeyboard(): void {
  if (keyboard?.isRaw) keyboard.setRawMode(false);
}

/** As in Node, a stream is opened when it is first asked for. */
function replace(name: keyof typeof DESCRIPTORS, open: () => object): void {
  const get = onDemand(() => Object.assign(open(), { fd: DESCRIPTORS[name] }));
  Object.defineProperty(process, name, { get });
}

function openScreen(): WriteStream {
  const screen = new (tty().WriteStream)(STDERR);
  const write = screen.write.bind(screen) as (...args: unknown[]) => boolean;
  screen.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (!hasTakenTerminal) write(ERASE_PROGRESS);
    // Anything but whole lines is a prompt or a picture.
    if (typeof chunk !== 'string' || !chunk.endsWith('\n')) takeTerminal();
    return write(chunk, ...rest);
  };
  return screen;
}

function openKeyboard(): ReadStream {
  keyboard = new (tty().ReadStream)(STDIN);
  keyboard.once('resume', takeTerminal);
  return keyboard;
}

function takeTerminal(): void {
  if (!hasTakenTerminal) notify({ usesTerminal: true });
  hasTakenTerminal = true;
}

function openPipe(): Writable {
  // Only Node's own streams can write Unicode to a Windows console.
  const screen = tty().isatty(STDERR) ? new (tty().WriteStream)(STDERR) : undefined;
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      if (screen) screen.write(Buffer.concat([Buffer.from(ERASE_PROGRESS), chunk]));
      // If this fails, nobody is listening, which is no reason to fail the solver.
      else writeAll(STDERR, chunk);
      done();
    },
  });
}
