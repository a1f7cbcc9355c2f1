import { isatty } from 'node:tty';

const CTRL_C = '\x03';

/** Passes on each key as it is pressed. Returns false where there is no terminal to press them on. */
export function listenForKeys(onKey: (key: string) => void): boolean {
  if (!isatty(0) || !isatty(2)) return false;
  process.stdin.setRawMode(true).setEncoding('utf8');
  process.stdin.on('data', (keys: string) => {
    if (keys.includes(CTRL_C)) process.exit(130);
    // More at once is a paste or an arrow key, and must not submit anything.
    if (keys.trim().length === 1) onKey(keys.trim().toLowerCase());
  });
  return true;
}
