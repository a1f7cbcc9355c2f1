// What the site has said on one computer holds on all. So the files that keep it are joined, where any
// other file is taken from one side. Each join adds to `first` what only `second` has.
import { type Part, PARTS, textToSend } from '@p/puzzle';
import { isDeepStrictEqual } from 'node:util';
import { acceptedAnswer, rejectionOf } from '../answers/guesses.ts';
import type { AnswersFile, GuessLog, Recorded, Sent } from '../answers/schema.ts';
import { answersText } from '../answers/writer.ts';
import { jsonText } from '../workspace/saving.ts';
import { decodeText, digestOfBytes } from '../workspace/text.ts';
import { type Files, INPUT } from './files.ts';

export const GUESSES = 'input.guesses.json';
export const ANSWERS = 'input.answers.json';
const COOKIES = 'input.cookies.json';

/** Answers by the hash of the input that they belong to. */
type AnswersByInput = Record<string, Recorded>;

/** In place of the hash, where neither side has an input. */
const NO_INPUT = '';

export function isJoinable(name: string): boolean {
  return [GUESSES, ANSWERS, COOKIES].includes(name);
}

/** One of the joinable files, as `first` has it, with what `second` adds. */
export function joinedFile(
  name: string,
  first: Files,
  second: Files,
  { onlyStars }: { onlyStars: boolean },
): Buffer | undefined {
  if (name === GUESSES) return joinedGuesses(first, second);
  if (name === COOKIES) return joinedCookies(first, second);
  return joinedAnswers(first, second, onlyStars);
}

function joinedGuesses(first: Files, second: Files): Buffer | undefined {
  const own = logOf(first, second);
  const others = logOf(second, first);
  const joined = joinLogs(own, others);
  if (isDeepStrictEqual(joined, joinLogs(own, own))) return first.get(GUESSES);
  const isSeconds = isDeepStrictEqual(joinLogs(others, own), joinLogs(others, others));
  if (isSeconds && haveOneInput(first, second)) return second.get(GUESSES);
  return Buffer.from(jsonText(joined));
}

/** An answer that the site has accepted always counts. With `onlyStars`, `second` adds no other. */
function joinedAnswers(first: Files, second: Files, onlyStars: boolean): Buffer | undefined {
  const joined = joinAnswers(first, second, onlyStars);
  if (isDeepStrictEqual(joined, answersOf(first, second))) return first.get(ANSWERS);
  const isSeconds = isDeepStrictEqual(joined, answersOf(second, first));
  if (isSeconds && haveOneInput(first, second)) return second.get(ANSWERS);

  const input = leadingInput(joined, first, second);
  const { [input]: current, ...others } = joined;
  const otherInputs = Object.keys(others).length > 0 ? others : undefined;
  const hasHash = [first, second].some((files) => parsed<AnswersFile>(files, ANSWERS)?.input);
  const hash = hasHash || otherInputs || !haveOneInput(first, second) ? input : undefined;
  return Buffer.from(answersText({ ...current, input: hash, otherInputs }));
}

/**
 * The input whose answers go at the top of the file. A test fails beside any other input that has none,
 * so a stray one must not get this place: it would pass with nothing checked.
 */
function leadingInput(answers: AnswersByInput, first: Files, second: Files): string {
  const own = inputOf(first, second);
  if (own in answers) return own;
  const statedIn = (files: Files): string | undefined => parsed<AnswersFile>(files, ANSWERS)?.input;
  return statedIn(first) ?? statedIn(second) ?? inputOf(second, first);
}

/** Whether the two have different answers for a part, and the site has judged neither. */
export function answersDisagree(first: Files, second: Files): boolean {
  return !isDeepStrictEqual(joinAnswers(first, second, false), joinAnswers(second, first, false));
}

function joinedCookies(first: Files, second: Files): Buffer | undefined {
  const own = cookiesOf(first);
  const fingerprints = [...new Set([...own, ...cookiesOf(second)])].sort();
  if (fingerprints.length === own.length) return first.get(COOKIES);
  if (fingerprints.length === cookiesOf(second).length) return second.get(COOKIES);
  return Buffer.from(jsonText({ fingerprints }));
}

function joinLogs(first: GuessLog, second: GuessLog): GuessLog {
  const guesses = eachOnce([...first.guesses, ...second.guesses], (earlier, later) =>
    // A verdict changes only from right to wrong, when the site shows another answer as accepted.
    earlier.verdict === 'right' ? later : earlier,
  );
  const judged = new Set(guesses.map(identityOf));
  const sent = [...(first.unanswered ?? []), ...(second.unanswered ?? [])];
  const unanswered = eachOnce(sent).filter((one) => !judged.has(identityOf(one)));
  const waits = [first.waitUntil, second.waitUntil].filter(Boolean).sort();
  return {
    guesses,
    unanswered: unanswered.length > 0 ? unanswered : undefined,
    waitUntil: waits.at(-1),
  };
}

/** In the order of their times. `pick` chooses between two copies of one entry. */
function eachOnce<Entry extends Sent>(
  entries: Entry[],
  pick = (earlier: Entry, _later: Entry): Entry => earlier,
): Entry[] {
  const known = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = known.get(identityOf(entry));
    known.set(identityOf(entry), earlier ? pick(earlier, entry) : entry);
  }
  return [...known.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

function identityOf({ part, answer, at, input }: Sent): string {
  return JSON.stringify([part, answer, at, input]);
}

function joinAnswers(first: Files, second: Files, onlyStars: boolean): AnswersByInput {
  const { guesses } = joinLogs(logOf(first, second), logOf(second, first));
  const joined = answersOf(first, second);
  for (const [input, theirs] of Object.entries(answersOf(second, first))) {
    const log = { guesses: guesses.filter((guess) => (guess.input ?? NO_INPUT) === input) };
    const own = joined[input] ?? (onlyStars ? {} : theirs);
    // An answer that was recorded under other options is one to another question.
    const addsAll = !onlyStars && isDeepStrictEqual(own.options, theirs.options);
    const taken = PARTS.filter((part) => {
      const standing = standingOf(log, theirs, part);
      return standing > standingOf(log, own, part) && (addsAll || standing === STANDING.accepted);
    });
    const recorded = { ...own };
    for (const part of taken) {
      recorded[`part${part}`] = theirs[`part${part}`];
      delete recorded[`picture${part}`];
      if (theirs[`picture${part}`]) recorded[`picture${part}`] = theirs[`picture${part}`];
    }
    if (Object.keys(recorded).length > 0) joined[input] = recorded;
  }
  return joined;
}

/** Of two answers for a part, the one with the higher standing counts. */
const STANDING = { rejected: 0, absent: 1, recorded: 2, accepted: 3 };

function standingOf(log: GuessLog, recorded: Recorded, part: Part): number {
  const answer = recorded[`part${part}`];
  if (answer === undefined) return STANDING.absent;
  if (answer === null) return STANDING.recorded;
  // A number may have been typed without quotes.
  const sent = textToSend(String(answer));
  if (sent === acceptedAnswer(log, part)) return STANDING.accepted;
  return rejectionOf(log, part, sent) ? STANDING.rejected : STANDING.recorded;
}

/** An entry with no hash belongs to the input beside it, and so gets that one's. */
function logOf(files: Files, otherSide: Files): GuessLog {
  const log = parsed<GuessLog>(files, GUESSES) ?? { guesses: [] };
  const input = inputOf(files, otherSide) || undefined;
  const stamped = <Entry extends Sent>(entry: Entry): Entry => ({
    ...entry,
    input: entry.input ?? input,
  });
  return { ...log, guesses: log.guesses.map(stamped), unanswered: log.unanswered?.map(stamped) };
}

function answersOf(files: Files, otherSide: Files): AnswersByInput {
  const { input, otherInputs, ...current } = parsed<AnswersFile>(files, ANSWERS) ?? {};
  const all = { ...otherInputs, [input ?? inputOf(files, otherSide)]: current };
  return Object.fromEntries(Object.entries(all).filter(([, one]) => Object.keys(one).length > 0));
}

function cookiesOf(files: Files): string[] {
  try {
    return [...(parsed<{ fingerprints: string[] }>(files, COOKIES)?.fingerprints ?? [])];
  } catch {
    // Without this list, the input is only downloaded once more.
    return [];
  }
}

/** The hash of a side's input. A side that has none is about to get the other's. */
function inputOf(files: Files, otherSide: Files): string {
  const input = files.get(INPUT) ?? otherSide.get(INPUT);
  return (input && digestOfBytes(input)) ?? NO_INPUT;
}

export function haveOneInput(first: Files, second: Files): boolean {
  return inputOf(first, second) === inputOf(second, first);
}

function parsed<T>(files: Files, name: string): T | undefined {
  const content = files.get(name);
  try {
    return content && (JSON.parse(decodeText(content)) as T);
  } catch {
    // The parser's own message would quote the answers.
    throw new Error(`${name} is not JSON`);
  }
}
