import type { Part } from '@p/puzzle';
import { lockOutEnd, objectionTo, readGuesses } from '../answers/guesses.ts';
import type { Clock } from '../clock.ts';
import { refusal } from '../failure.ts';
import { withStatus } from '../print/progress.ts';
import { printNote } from '../print/terminal.ts';
import { formatWait } from '../units.ts';
import type { Day } from '../workspace/packages.ts';

/** The site rounds the time that is left, and an answer that comes a moment early is not judged. */
const MARGIN_MS = 1000;
const TICK_MS = 100;

/**
 * Counts down to the end of a lock-out, if that is all that holds the answer back. Throws if the signal
 * from `untilDisturbed` aborts first.
 */
export async function waitOutLockOut(
  clock: Clock,
  day: Day,
  { part, answer }: { part: Part; answer: string },
  untilDisturbed: () => AbortSignal,
): Promise<void> {
  const log = readGuesses(day);
  const end = lockOutEnd(log);
  if (clock.now() >= end || objectionTo(log, part, answer, end)) return;

  const signal = untilDisturbed();
  const msLeft = (): number => end + MARGIN_MS - clock.now();
  const timeLeft = (): string => `${formatWait(Math.max(0, msLeft()))} to go`;
  async function wait(): Promise<void> {
    // This polls the clock, since one long timer would not count the time that a laptop is asleep.
    while (msLeft() > 0 && !signal.aborted) await clock.sleep(TICK_MS);
  }
  printNote('The answer goes out when the lock-out is over. A save or any key cancels that.');
  await withStatus(wait(), timeLeft);
  if (signal.aborted) throw refusal(`nothing was sent, since ${String(signal.reason)}`);
}
