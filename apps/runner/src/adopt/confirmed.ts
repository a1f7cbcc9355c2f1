// A part is confirmed when the player picks one of its values. One reply holds for all days that print alike.
import type { Part } from '@p/puzzle';
import { type DecidedDay, type Decision, taking, type Value } from './terms.ts';

export interface Question {
  part: Part;
  /** The days that it is for. The values are those of the first. */
  days: string[];
  offers: Value[];
  /** The index of the suggested one. */
  suggested?: number;
}

/** Resolves to the index of the offer that is the answer, if one is. */
export type Confirm = (question: Question) => Promise<number | undefined>;

export async function confirmAll(days: DecidedDay[], confirm: Confirm): Promise<DecidedDay[]> {
  const open = days.flatMap(({ day, decisions }) =>
    decisions.filter(({ offers }) => offers?.length).map((decision) => ({ day, decision })),
  );
  const confirmed = new Map<Decision, Decision>();
  for (const look of new Set(open.map(({ decision }) => lookOf(decision)))) {
    const alike = open.filter(({ decision }) => lookOf(decision) === look);
    const { part, offers = [], suggestion } = alike[0]!.decision;
    const suggested = suggestion && offers.indexOf(suggestion);
    const at = await confirm({ part, days: alike.map(({ day }) => day.name), offers, suggested });
    if (at === undefined) continue;
    for (const { decision } of alike) {
      confirmed.set(decision, taking(decision.offers![at]!, part, 'confirmed'));
    }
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
    const pattern = place && [place.line, place.of ? 'in the middle' : [place.nth, place.ofLast]];
    return [run.way.call, run.way.parts, keys, pattern, value === suggestion];
  });
  return JSON.stringify([part, looks]);
}
