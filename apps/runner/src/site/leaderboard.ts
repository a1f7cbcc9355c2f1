import { join } from 'node:path';
import { type FailureDetails, refusal, toFailure } from '../failure.ts';
import { cacheFolder, readCache } from '../workspace/cache.ts';
import type { Context } from '../workspace/context.ts';
import { lastDayOf } from '../workspace/dates.ts';
import { saveJson, withLock } from '../workspace/saving.ts';
import { SiteClient } from './client.ts';

export interface Member {
  name: string;
  score: number;
  /** For each day of the event: 0, 1 or 2. */
  stars: number[];
}

export interface Leaderboard {
  /** When the site was last asked, and why that failed, if it did. */
  askedAt: number;
  failure?: FailureDetails;
  /** From the last time that it answered. The best come first. */
  copy?: { members: Member[]; at: number };
}

interface SitesMember {
  id: number;
  name: string | null;
  local_score: number;
  last_star_ts: number;
  completion_day_level: Record<string, object | undefined>;
}

/** The site asks for this, so a request that fails counts too. */
export const POLL_MS = 15 * 60_000;

export function leaderboard(context: Context, year: number, id: string): Promise<Leaderboard> {
  const file = join(cacheFolder(context), `leaderboard-${year}-${id}.json`);
  return withLock(file, async () => {
    const last = readCache<Leaderboard>(file);
    if (last && Math.abs(Date.now() - last.askedAt) < POLL_MS) return last;
    const client = new SiteClient(context);
    const board: Leaderboard = { askedAt: Date.now(), copy: last?.copy };
    saveJson(file, board);
    try {
      board.copy = { members: membersIn(await client.leaderboard(year, id), year), at: Date.now() };
    } catch (error) {
      board.failure = toFailure(error);
    }
    saveJson(file, { ...board, askedAt: Date.now() });
    return board;
  });
}

function membersIn(json: string, year: number): Member[] {
  try {
    const { members } = JSON.parse(json) as { members: Record<string, SitesMember> };
    return Object.values(members)
      .sort((a, b) => b.local_score - a.local_score || a.last_star_ts - b.last_star_ts)
      .map(({ id, name, local_score, completion_day_level: days }) => ({
        name: String(name ?? `(anonymous user #${id})`),
        score: Number(local_score),
        stars: Array.from(
          { length: lastDayOf(year) },
          (_, index) => Object.keys(days[index + 1] ?? {}).length,
        ),
      }));
  } catch {
    throw refusal("the site's reply is no leaderboard; AOC_SESSION may be out of date");
  }
}
