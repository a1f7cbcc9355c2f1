import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import { refusal } from '../failure.ts';
import { writeAll } from '../write-all.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

const CLEAR_SCREEN = '\x1b[2J\x1b[H';
const CLEAR_REST_OF_LINE = '\x1b[K';
const SAVE_CURSOR = '\x1b7';
const RESTORE_CURSOR = '\x1b8';

function coloursFor(descriptor: number): Colours {
  return picocolors.createColors(
    isatty(descriptor) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
  );
}

export const colours = coloursFor(STDOUT);
export const errorColours = coloursFor(STDERR);

const PIECE_LENGTH = 2 ** 16;
/** A socket gives ECONNRESET if it was closed with output unread. Node's own pipes are sockets. */
const READER_LEFT = new Set<string | undefined>(['EPIPE', 'ECONNRESET']);
let readerHasLeft = false;
let hasStatus = false;

/** Prints a result on standard output. A long one goes out in pieces, so that indenting and encoding do not copy it whole. */
export function print(text: string, indent = ''): void {
  showStatus('');
  const length = text.endsWith('\n') ? text.length - 1 : text.length;
  let start = 0;
  while (start <= length) {
    const lineEnd = text.indexOf('\n', start + PIECE_LENGTH);
    const end = lineEnd < 0 ? length : lineEnd;
    const piece = text.slice(start, end).replaceAll('\n', `\n${indent}`);
    const error = write(STDOUT, `${indent}${piece}\n`);
    // A reader may have all that it wants, as with `| head`. The command goes on, for its exit status.
    if (READER_LEFT.has(error?.code)) {
      readerHasLeft = true;
      return;
    }
    if (error) throw refusal(`the output was cut short: ${error.message}`);
    start = end + 1;
  }
}

export function hasReaderLeft(): boolean {
  return readerHasLeft;
}

/** Prints anything that is not a result, on standard error. */
export function printNote(text: string): void {
  showStatus('');
  write(STDERR, `${text}\n`);
}

export function clearScreen(): void {
  if (isatty(STDOUT)) write(STDOUT, CLEAR_SCREEN);
}

/** A line that the next output takes the place of, as the cursor is put back to its start. */
export function showStatus(text: string): void {
  if (text === '' && !hasStatus) return;
  const line = text === '' ? '' : errorColours.dim(text);
  write(STDERR, SAVE_CURSOR + line + CLEAR_REST_OF_LINE + RESTORE_CURSOR);
  hasStatus = text !== '';
}

function write(
  descriptor: typeof STDOUT | typeof STDERR,
  text: string,
): NodeJS.ErrnoException | undefined {
  if (!isatty(descriptor)) return writeAll(descriptor, Buffer.from(text));
  // Only Node's own streams can write Unicode to a Windows console.
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  stream.write(text);
  return undefined;
}

export function terminalWidth(): number {
  return (isatty(STDOUT) && process.stdout.columns) || 80;
}

export function terminalHeight(): number {
  return (isatty(STDOUT) && process.stdout.rows) || 24;
}

export function isOnScreen(): boolean {
  return isatty(STDOUT) && isatty(STDERR);
}

export function isAtKeyboard(): boolean {
  return isatty(STDIN) && isatty(STDERR);
}
