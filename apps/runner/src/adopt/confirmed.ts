// A part is confirmed when the player picks one of its values. One reply may hold for all days that print alike.
import type { Part } from '@p/puzzle';
import { type DecidedDay, type Decision, taking, type Value } from './terms.ts';

export interface Question {
  part: Part;
  /** The days that it is for, each with as many values. */
  days: { name: string; offers: Value[] }[];
  /** The index of the suggested one. */
  suggested?: number;
}

/** The index of the offer that is the answer, if one is. `each` asks about the days one by one. */
export type Reply = number | 'each' | undefined;
export type Confirm = (question: Question) => Promise<Reply>;

export async function confirmAll(days: DecidedDay[], confirm: Confirm): Promise<DecidedDay[]> {
  const open = days.flatMap(({ day: { name }, decisions }) =>
    decisions.flatMap((decision) =>
      decision.offers?.length ? { name, offers: decision.offers, decision } : [],
    ),
  );
  const confirmed = new Map<Decision, Decision>();
  async function askAbout(alike: typeof open): Promise<void> {
    const { part, offers, suggestion } = alike[0]!.decision;
    const reply = await confirm({
      part,
      days: alike,
      suggested: suggestion && offers!.indexOf(suggestion),
    });
    if (reply === undefined) return;
    for (const one of alike) {
      if (reply === 'each') await askAbout([one]);
      else confirmed.set(one.decision, taking(one.offers[reply]!, part, 'confirmed'));
    }
  }
  for (const look of new Set(open.map(({ decision }) => lookOf(decision)))) {
    await askAbout(open.filter(({ decision }) => lookOf(decision) === look));
  }
  return days.map(({ day, decisions }) => ({
    day,
    decisions: decisions.map((decision) => confirmed.get(decision) ?? decision),
  }));
}

/** All that a question shows, but for the values themselves. */
function lookOf({ part, offers = [], suggestion }: Decision): string {
  const looks = offers.map((value) => {
    const { run, keys, place } = value;
    return [run.way.call, run.way.parts, keys, place?.line, value === suggestion];
  });
  return JSON.stringify([part, looks]);
}
