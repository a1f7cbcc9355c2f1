// Whether a solver's later calls are quick because they reuse the work of its first.
import { repeatingTimeout } from '../run/solve.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import { isWithin } from '../workspace/context.ts';
import type { Contender } from './timers.ts';

/** On a made-up input, a solver may never finish. It gets this long, and so many times its first call. */
const PRIMING_SECONDS = 3;
const PRIMING_FACTOR = 30;

/**
 * Any work that the day's own files keep counts. A library's may be a cache, or a table that it builds
 * once for all inputs. A call on another input tells which: it builds the table, and leaves the cache
 * without this input. Where that shows nothing for sure, it is taken for a cache.
 *
 * This may end the sandbox's process, so no other session should be open.
 */
export async function keepsWork(sandbox: Sandbox, { request, cold }: Contender): Promise<boolean> {
  async function count(isPrimed: boolean, timeout: number | undefined): Promise<string[]> {
    const counting = { ...request, answer: cold.answer, isPrimed };
    const use = (session: Session): Promise<string[]> =>
      session.call('filesThatKeepWork', counting, timeout);
    try {
      return await sandbox.withSession(request.puzzle, use, 'block counts');
    } catch (error) {
      // A worker that has died may have left V8's flags as it set them.
      sandbox.stop();
      throw error;
    }
  }

  const files = await count(false, repeatingTimeout(request));
  if (files.length === 0) return false;
  if (files.some((file) => isWithin(request.puzzle.folder, file))) return true;
  try {
    const afterPriming = await count(true, PRIMING_SECONDS + (PRIMING_FACTOR * cold.ms!) / 1000);
    return afterPriming.length > 0;
  } catch {
    return true;
  }
}
