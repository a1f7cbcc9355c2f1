import { join } from 'node:path';
import { type FailureDetails, refusal, ifPossible, toFailure } from '../failure.ts';
import { cacheFolder, type Context } from '../workspace/context.ts';
import { lastDayOf, opensAt } from '../workspace/dates.ts';
import { tryReadJson } from '../workspace/json.ts';
import { saveJson, withLock } from '../workspace/saving.ts';
import { SiteClient } from './client.ts';

export interface Member {
  name: string;
  score: number;
  /** For each day of the event: 0, 1 or 2. */
  stars: number[];
  /** For each day of the event: the seconds from its unlock to each star. */
  seconds: number[][];
}

export interface Leaderboard {
  /** When the site was last asked, and why that failed, if it did. */
  askedAt: number;
  failure?: FailureDetails;
  /** From the last time that it answered. The best come first. */
  copy?: { members: Member[]; at: number };
}

/** A member as the site's JSON has it. */
interface SitesMember {
  id: number;
  name: string | null;
  local_score: number;
  last_star_ts: number;
  completion_day_level: Record<string, Record<string, { get_star_ts: number }> | undefined>;
}

/** The site asks for this much time between requests for a leaderboard. One that fails counts too. */
export const POLL_MS = 15 * 60_000;

/** The kept copy if the site was asked within `POLL_MS`, and otherwise a new one. */
export function leaderboard(context: Context, year: number, id: string): Promise<Leaderboard> {
  const { clock } = context;
  const file = join(cacheFolder(context), `leaderboard-${year}-${id}.json`);
  return withLock(file, async () => {
    const last = tryReadJson<Leaderboard>(file);
    if (last && Math.abs(clock.now() - last.askedAt) < POLL_MS) return last;
    const client = new SiteClient(context);
    const board: Leaderboard = { askedAt: clock.now(), copy: last?.copy };
    // Saved before asking, so that a request that is interrupted counts too.
    saveJson(file, board);
    try {
      board.copy = {
        members: membersIn(await client.leaderboard(year, id), year),
        at: clock.now(),
      };
    } catch (error) {
      board.failure = toFailure(error);
    }
    ifPossible(() => saveJson(file, { ...board, askedAt: clock.now() }));
    return board;
  });
}

export interface DayResult {
  name: string;
  /** The seconds from the unlock to each star, or null without it. */
  part1: number;
  part2: number | null;
}

/** Those who have a star on that day, in the order in which they finished. */
export function resultsOn(day: number, members: Member[]): DayResult[] {
  const results: DayResult[] = [];
  for (const { name, seconds } of members) {
    // A copy from version 0.2 has no times.
    if (!seconds) throw refusal('the kept copy has no times; they come with the next request');
    const [part1, part2 = null] = seconds[day - 1]!;
    if (part1 !== undefined) results.push({ name, part1, part2 });
  }
  return results.sort(byFinish);
}

/** By the second star, and among those who are level or lack it, by the first. */
function byFinish(a: DayResult, b: DayResult): number {
  if (a.part2 === b.part2) return a.part1 - b.part1;
  return (a.part2 ?? Infinity) - (b.part2 ?? Infinity);
}

function membersIn(json: string, year: number): Member[] {
  try {
    const { members } = JSON.parse(json) as { members: Record<string, SitesMember> };
    return Object.values(members)
      .sort((a, b) => b.local_score - a.local_score || a.last_star_ts - b.last_star_ts)
      .map(({ id, name, local_score, completion_day_level: days }) => {
        const seconds = Array.from({ length: lastDayOf(year) }, (_, index) => {
          const unlock = opensAt({ year, day: index + 1 }) / 1000;
          return Object.values(days[index + 1] ?? {}).map((star) => star.get_star_ts - unlock);
        });
        return {
          name: String(name ?? `(anonymous user #${id})`),
          score: Number(local_score),
          stars: seconds.map(({ length }) => length),
          seconds,
        };
      });
  } catch {
    throw refusal("the site's reply is no leaderboard; AOC_SESSION may be out of date");
  }
}
