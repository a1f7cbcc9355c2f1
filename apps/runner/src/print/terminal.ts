import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import { refusal } from '../failure.ts';
import { writeAll } from '../write-all.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

function coloursFor(descriptor: number): Colours {
  return picocolors.createColors(
    isatty(descriptor) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
  );
}

export const colours = coloursFor(1);
export const errorColours = coloursFor(2);

const PIECE_LENGTH = 2 ** 16;
/** A socket gives ECONNRESET if it was closed with output unread. Node's own pipes are sockets. */
const READER_LEFT = new Set<string | undefined>(['EPIPE', 'ECONNRESET']);
let readerHasLeft = false;
let hasStatus = false;

/** A result. A long one goes out in pieces, so that indenting and encoding do not copy it whole. */
export function print(text: string, indent = ''): void {
  showStatus('');
  const length = text.endsWith('\n') ? text.length - 1 : text.length;
  for (let start = 0, end; start <= length; start = end + 1) {
    end = text.indexOf('\n', start + PIECE_LENGTH);
    if (end < 0) end = length;
    const error = write(1, `${indent}${text.slice(start, end).replaceAll('\n', `\n${indent}`)}\n`);
    // A reader may have all that it wants, as with `| head`. The exit status still has to be found.
    if (READER_LEFT.has(error?.code)) return void (readerHasLeft = true);
    if (error) throw refusal(`the output was cut short: ${error.message}`);
  }
}

export function hasReaderLeft(): boolean {
  return readerHasLeft;
}

/** Anything that is not a result. */
export function printNote(text: string): void {
  showStatus('');
  write(2, `${text}\n`);
}

export function clearScreen(): void {
  if (isatty(1)) write(1, '\x1b[2J\x1b[H');
}

/** A line that the next output takes the place of, as the cursor is put back to its start. */
export function showStatus(text: string): void {
  if (text || hasStatus) write(2, `\x1b7${text && errorColours.dim(text)}\x1b[K\x1b8`);
  hasStatus = text !== '';
}

function write(descriptor: 1 | 2, text: string): NodeJS.ErrnoException | undefined {
  if (!isatty(descriptor)) return writeAll(descriptor, Buffer.from(text));
  // Only Node's own streams can write Unicode to a Windows console.
  (descriptor === 1 ? process.stdout : process.stderr).write(text);
  return undefined;
}

export function terminalWidth(): number {
  return (isatty(1) && process.stdout.columns) || 80;
}

export function isOnScreen(): boolean {
  return isatty(1) && isatty(2);
}

export function isAtKeyboard(): boolean {
  return isatty(0) && isatty(2);
}
