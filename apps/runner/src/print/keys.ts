import { createInterface } from 'node:readline';
import { refusal } from '../failure.ts';

const CTRL_C = '\x03';
/** What was typed before anyone listened arrives within this time. */
const BACKLOG_MS = 30;

let isIgnoringKeys = true;

/** Passes on what is typed from now on, as it is typed. */
export function listenToKeyboard(onText: (text: string) => void): void {
  process.stdin.setRawMode(true).setEncoding('utf8');
  process.stdin.on('data', (text: string) => {
    if (text.includes(CTRL_C)) process.exit(130);
    if (!isIgnoringKeys) onText(text);
  });
  // Node reads its input between a timer and an immediate. So the backlog is gone by then, even if the
  // process was too busy to read it earlier.
  setTimeout(() => setImmediate(stopIgnoringKeys), BACKLOG_MS);
}

function stopIgnoringKeys(): void {
  isIgnoringKeys = false;
}

/** Resolves to the line that is typed. Throws if Ctrl-D closes the input instead. */
export async function ask(question: string): Promise<string> {
  isIgnoringKeys = true;
  // The key that led here is still being handed round, and must not become the reply.
  await new Promise((resolve) => setImmediate(resolve));
  const lines = createInterface(process.stdin, process.stderr);
  try {
    return await new Promise<string>((resolve, reject) => {
      lines.once('close', () =>
        reject(refusal('the question was not answered, so nothing was changed')),
      );
      lines.question(question, (reply) => resolve(reply.trim()));
    });
  } finally {
    lines.close();
    process.stdin.setRawMode(true).resume();
    stopIgnoringKeys();
  }
}
