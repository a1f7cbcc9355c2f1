// Rate limiting by a token bucket, which all of a workspace's processes share. A request takes one
// credit, and time adds them.
import { join } from 'node:path';
import { ifPossible } from '../failure.ts';
import { cacheFolder, type Context } from '../workspace/context.ts';
import { tryReadJson } from '../workspace/json.ts';
import { saveJson, withLock } from '../workspace/saving.ts';

const BURST = 4;
const INTERVAL_MS = 3000;

type TokenBucket = { origin: string; credit: number; at: number };

/** Sends when its turn has come. The lock is held throughout, so requests never overlap. */
export function throttled<T>(context: Context, origin: string, send: () => Promise<T>): Promise<T> {
  const { clock } = context;
  const file = join(cacheFolder(context), 'requests.json');
  return withLock(file, async () => {
    const credit = creditNow(tryReadJson<TokenBucket>(file), origin, clock.now());
    if (credit < 1) await clock.sleep(Math.ceil((1 - credit) * INTERVAL_MS));
    const spend = (): void => {
      saveJson(file, { origin, credit: Math.max(0, credit - 1), at: clock.now() });
    };
    // Saved before sending, in case of an interruption. It is saved again afterwards with the later
    // time, since the site counts from a request's arrival.
    spend();
    return send().finally(() => ifPossible(spend));
  });
}

function creditNow(last: TokenBucket | undefined, origin: string, now: number): number {
  if (last?.origin !== origin) return BURST;
  // A clock that was set back earns nothing, and costs no more than one interval.
  const earned = Math.max(0, now - last.at) / INTERVAL_MS;
  return Math.min(BURST, last.credit + earned);
}
