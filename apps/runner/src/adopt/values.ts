// The values of a run: what it has returned, the members of that, and what it has printed.
import { type Part, textToSend } from '@p/puzzle';
import {
  canBeAnswer,
  isPicture,
  type Line,
  linesOf,
  placeOf,
  type PrintedValue,
  toldValue,
  valueAt,
  valuesIn,
  withoutLabels,
} from '@p/puzzle/adopted';
import { isDeepStrictEqual } from 'node:util';
import type { Returned } from '../sandbox/trial.ts';
import { partNamedBy } from './calls.ts';
import type { Run, Value } from './terms.ts';

/** Picks from what is printed, or from a returned text. Only what it picks is given a place, which takes time. */
type Pick = (lines: Line[]) => PrintedValue[];

/** So that each has a number of one digit in a question. */
const MOST_OFFERS = 9;

/** The value that the run itself says is the part's. It may be faulty. */
export function toldValueOf(run: Run, part: Part): Value | undefined {
  const { parts } = run.way;
  const values = valuesOf(run, (lines) => [toldValue(lines, part, parts) ?? []].flat());
  const returned = values.filter(({ keys }) => keys !== undefined);
  // A call that is the same for both parts returns part 1.
  const isOwn = ({ keys, place, label }: Value): boolean =>
    label === part || (keys!.length === 0 && (place !== undefined || part === parts[0]));
  const own = returned.filter(isOwn);
  if (own.length > 0) return own.length === 1 ? own[0] : undefined;
  // Beside a returned value, a printed one needs a label.
  return values.find(({ keys, label }) => !keys && (label === part || !run.returned?.length));
}

/** Those that are this answer, wherever they stand. The last comes first. */
export function valuesEqualTo(run: Run, answer: string): Value[] {
  const escaped = answer.replace(/\W/g, '\\$&');
  const standingAlone = new RegExp(
    String.raw`(?<!\w|\d\.|(?<!\w)-)${escaped}(?=n?(?!\w|\.\d))`,
    'g',
  );
  function occurrences({ text: line }: Line, row: number): PrintedValue[] {
    if (isPicture(line)) return textToSend(line) === answer ? [{ text: line, row, column: 0 }] : [];
    const matches = line.includes(answer) ? [...withoutLabels(line).matchAll(standingAlone)] : [];
    return matches.map(({ index }) => ({ text: answer, row, column: index }));
  }
  const values = valuesOf(run, (lines) => lines.flatMap(occurrences).slice(-MOST_OFFERS));
  return values.filter((value) => isAnswer(value, answer)).reverse();
}

export function isAnswer({ text, isFaulty }: Value, answer: string): boolean {
  return !isFaulty && (text === answer || textToSend(text) === answer);
}

/** Those that a player can choose from: the last few. Of the lines that one call prints alike, only the last two. */
export function offeredValues(run: Run): Value[] {
  return valuesOf(run, (lines) => {
    const looks = lines.map(({ text, by }) => `${by} ${text.replace(/-?\d+/g, '0')}`);
    const lastRows = new Map<string, number[]>();
    for (const [row, look] of looks.entries())
      lastRows.set(look, [...(lastRows.get(look) ?? []).slice(-1), row]);
    const values = valuesIn(lines).filter(({ row }) => lastRows.get(looks[row]!)!.includes(row));
    return values.slice(-MOST_OFFERS);
  });
}

/** What another run of the same way has where this value stands. */
export function counterpartOf({ keys, place }: Value, other: Run): string | undefined {
  if (other.failure) return undefined;
  const returned = other.returned?.find((one) => isDeepStrictEqual(one.keys, keys));
  if (!place) return returned?.text;
  return valueAt(linesOf((keys ? returned?.text : other.output) ?? ''), place);
}

/** The printed ones, and then the returned ones. A run that has failed, or has had no input, has none. */
function valuesOf(run: Run, pick: Pick): Value[] {
  if (run.failure || !run.hasInput) return [];
  // A place goes into git, so it keeps only what the code spells out, and nothing that the input has too.
  const inputWords = new Set(run.text.match(/\w+/g));
  const isOwnText = (text: string): boolean =>
    run.code.includes(text) && !(/\w/.test(text) ? inputWords.has(text) : run.text.includes(text));

  function picked(output: string | Line[], keys?: string[]): Value[] {
    const lines = linesOf(output);
    return pick(lines).flatMap((value) => {
      const { text, label } = value as PrintedValue & { label?: Part };
      const place = placeOf(lines, value, isOwnText, run.way.parts.length);
      return place ? { text, run, keys, place, label, isFaulty: !canBeAnswer(text) } : [];
    });
  }

  function fromReturned({ keys, text, isFaulty }: Returned): Value[] {
    const isDrawn = isPicture(text.trim()) && !/\d/.test(text);
    const isSentence = !isFaulty && !isDrawn && /\S\s+\S/.test(text);
    if (isSentence) return picked(text, keys);
    const label = keys.map(partNamedBy).findLast(Boolean);
    return [{ text, run, keys, label, isFaulty: isFaulty || !canBeAnswer(text) }];
  }

  return [...picked(run.output ?? ''), ...(run.returned ?? []).flatMap(fromReturned)];
}
