import picocolors from 'picocolors';

type Colours = ReturnType<typeof picocolors.createColors>;

function coloursFor(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(
    stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
  );
}

export const colours = coloursFor(process.stdout);
export const errorColours = coloursFor(process.stderr);

/** A result. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** Anything that is not a result. */
export function printNote(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function clearScreen(): void {
  if (process.stdout.isTTY) process.stdout.write('\x1b[2J\x1b[H');
}
