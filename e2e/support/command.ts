import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { startProgram } from '../../scripts/src/programs.ts';

/** Only a guard against hanging. No passing test waits for it. */
export const PATIENTLY = { timeout: 60_000, interval: 20 };

const SAVE_CURSOR = '\x1b7';
const RESTORE_CURSOR = '\x1b8';
/** The next output takes its place on the screen. */
const STATUS_LINE = new RegExp(`${SAVE_CURSOR}.*?${RESTORE_CURSOR}`, 'g');

/**
 * Starts a process, and keeps what it prints. With `typing`, its standard input stays open.
 * Lines of status are kept apart, as `status`, since whether one shows depends on the machine's speed.
 */
export function startCommand(words, { typing, stdin, ...settings }) {
  const child = startProgram(words, settings);
  const output = { stdout: '', stderr: '', status: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      output.status += output[name].match(STATUS_LINE)?.join('') ?? '';
      output[name] = output[name].replace(STATUS_LINE, '');
      child.emit('printed');
    });
  }
  child.stdin?.on('error', () => {});
  if (!typing) child.stdin?.end(stdin);
  const done = once(child, 'close').then(([code]) => ({
    code,
    stdout: output.stdout,
    stderr: output.stderr,
  }));

  /** Waits until a stream has this text or pattern. It fails as soon as the process has ended without. */
  async function until(stream, expected) {
    const isThere = () =>
      expected instanceof RegExp
        ? expected.test(output[stream])
        : output[stream].includes(expected);
    const signal = AbortSignal.timeout(PATIENTLY.timeout);
    let trouble;
    while (!isThere()) {
      if (trouble) {
        throw new Error(
          `${trouble} without printing ${expected}\n${output.stdout}\n${output.stderr}`,
        );
      }
      trouble = await Promise.race([
        done.then(({ code }) => `the command ended (${code ?? child.signalCode})`),
        once(child, 'printed', { signal }).then(
          () => undefined,
          () => 'the command went on for a minute',
        ),
      ]);
    }
    return output[stream];
  }

  /** The same for what is printed from now on, after an action. */
  function after(action, stream, expected) {
    Object.assign(output, { stdout: '', stderr: '', status: '' });
    action();
    return until(stream, expected);
  }

  return { child, output, done, until, after };
}

export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // In a container, nobody may be there to reap an orphan that has ended. It then has the state Z.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
