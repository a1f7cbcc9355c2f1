// Whether a solver's later calls are quick because they reuse the work of its first.
import { repeatingTimeout } from '../run/solve.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import type { Lookalike } from '../sandbox/worker/lookalikes.ts';
import type { KeptWork } from '../sandbox/worker/tasks.ts';
import { isWithin } from '../workspace/context.ts';
import type { Contender } from './timers.ts';

const LOOKALIKES: Lookalike[] = ['digits', 'words', 'size'];
/** On a made-up input, a solver may never finish. It gets these seconds, plus this many times what its first call took. */
const PRIMING_SECONDS = 3;
const PRIMING_FACTOR = 30;

/**
 * Any work that the day's own files keep counts. What a library keeps may be a cache of results, which
 * counts, or a table that it builds once for all inputs, which does not. To tell them apart, the solver is
 * first called on a lookalike of the input. That builds a table, but puts nothing for the real input into
 * a cache. If the outcome is unclear, the work counts.
 *
 * This may end the sandbox's process, so no other session should be open.
 */
export async function keepsWork(sandbox: Sandbox, contender: Contender): Promise<boolean> {
  const { files } = await findKeptWork(sandbox, contender);
  if (files.length === 0) return false;
  if (files.some((file) => isWithin(contender.request.puzzle.folder, file))) return true;

  let wasBuiltByAnother = false;
  for (const lookalike of LOOKALIKES) {
    const primed = await findKeptWork(sandbox, contender, lookalike).catch(() => undefined);
    if (!primed || (primed.hasSolvedLookalike && primed.files.length > 0)) return true;
    wasBuiltByAnother ||= primed.files.length === 0;
  }
  return !wasBuiltByAnother;
}

async function findKeptWork(
  sandbox: Sandbox,
  { request, cold }: Contender,
  lookalike?: Lookalike,
): Promise<KeptWork> {
  const timeout = lookalike
    ? PRIMING_SECONDS + (PRIMING_FACTOR * cold.ms!) / 1000
    : repeatingTimeout(request);
  const use = (session: Session): Promise<KeptWork> =>
    session.call('findKeptWork', { ...request, answer: cold.answer, lookalike }, timeout);
  try {
    return await sandbox.withSession(request.puzzle, use, 'block counts');
  } catch (error) {
    // A worker that has died may have left V8's flags as it set them.
    sandbox.stop();
    throw error;
  }
}
