// A day's row in the table that `adopt` ends with.
import { quote } from '@p/io';
import { textToSend } from '@p/puzzle';
import { type DecidedDay, type Decision, hasAnswer, type Value, works } from './terms.ts';

export interface ReportedDay {
  name: string;
  files: string[];
  /** Only a day that has run and answered is `adopted`. */
  status: 'adopted' | 'in part' | 'untried' | 'not adopted' | 'exists' | 'found';
  /** Why each part was adopted, or else why not. */
  remark: string;
}

const MOST_CALLS = 2;

export function statusOf({ decisions }: DecidedDay): ReportedDay['status'] {
  if (!decisions.some(works)) return 'not adopted';
  const [first, ...others] = decisions;
  const isDone = (one: Decision): boolean => hasAnswer(one) || one.status === 'unsolved';
  if (hasAnswer(first!) && others.every(isDone)) return 'adopted';
  return decisions.some(hasAnswer) ? 'in part' : 'untried';
}

export function reportOf(decided: DecidedDay, aboutInput?: string): ReportedDay {
  const { day, decisions } = decided;
  const [first, second] = decisions.map(remarkOn);
  const remarks =
    first === second
      ? [hasAnswer(decisions[0]!) ? first!.replace(/^is /, '') : `it ${first}`]
      : decisions.map((one) => `part ${one.part} ${remarkOn(one)}`);
  for (const { part, offers, suggestion } of decisions) {
    if (suggestion) remarks.push(`suggested for part ${part}: ${shown(suggestion)}`);
    else if (offers?.length)
      remarks.push(`part ${part} may be ${[...new Set(offers.map(shown))].join(' or ')}`);
  }
  if (aboutInput) remarks.push(aboutInput);
  const files = [...new Set(decisions.map(({ run }) => run.way.file))];
  return { name: day.name, files, status: statusOf(decided), remark: remarks.join('; ') };
}

function remarkOn({ status, remark, value }: Decision): string {
  if (status === 'confirmed') return `is confirmed as ${shown(value!)}`;
  return remark ?? (status === 'unsolved' ? 'is not solved yet' : `is ${status}`);
}

function shown({ text }: Value): string {
  return quote(textToSend(text));
}

/** The expressions for --call that give a value for the most open parts. */
export function suggestedCalls(days: DecidedDay[]): string[] {
  const counts = new Map<string, number>();
  for (const { offers = [], suggestion, run: tried } of days.flatMap(
    ({ decisions }) => decisions,
  )) {
    // A run whose values are in doubt would leave them in doubt with --call too.
    if (!suggestion && offers.every(({ run }) => run === offers[0]!.run)) continue;
    for (const call of new Set(offers.flatMap(({ run }) => run.way.call ?? []))) {
      if (call === tried.way.call) continue;
      counts.set(call, (counts.get(call) ?? 0) + 1);
    }
  }
  const most = Math.max(...counts.values());
  return [...counts.keys()].filter((call) => counts.get(call) === most).slice(0, MOST_CALLS);
}
