// A part can run and answer, and still be wrong. These are the last checks on it.
import { isDeepStrictEqual } from 'node:util';
import { readInputText } from '../workspace/text.ts';
import { answerOf, type Attempt, expressionOf, type Result } from './attempt.ts';
import { PRINTS_UNCLEARLY, TRIAL_SECONDS } from './results.ts';
import { readsClock } from './script-source.ts';
import type { Trials } from './trials.ts';
import { repeat } from './try-way.ts';

/** An answer that is the same for a blank text and for a few odd lines does not come from the text. */
const OTHER_TEXTS = ['', '7\n\n58'];
/** In a shorter input, an answer may well equal the number of lines. */
const MANY_LINES = 50;

export async function confirm(trials: Trials, parts: Attempt[]): Promise<Attempt[]> {
  const [first, second] = parts;
  const checked = first && second ? [first, await afterPart1(trials, first, second)] : parts;
  const confirmed: Attempt[] = [];
  for (const attempt of checked) {
    const isDebugging = isLeftFromDebugging(attempt, first!) || (await isTiming(trials, attempt));
    if (isDebugging) confirmed.push({ ...attempt, result: PRINTS_UNCLEARLY });
    else confirmed.push(await unlessConstant(trials, attempt, confirmed));
  }
  // If one of two values is no answer, their order does not say whose the other is.
  const isOrderLost = confirmed.some(
    (one, at) => one.isByOrder && one.result !== checked[at]!.result,
  );
  if (!isOrderLost) return unlessAlike(trials, confirmed);
  return confirmed.map((one) =>
    answerOf(one) === undefined ? one : { ...one, result: PRINTS_UNCLEARLY },
  );
}

/** A script may print how many lines it has read, or something other than part 1 before part 2. */
function isLeftFromDebugging(attempt: Attempt, first: Attempt): boolean {
  if (attempt.way.by !== 'printed' || answerOf(attempt) === undefined) return false;
  const { printedFirst, input } = attempt;
  if (printedFirst !== undefined && printedFirst !== answerOf(first)) return true;
  const lineCount = readInputText(input!).split('\n').length;
  return lineCount >= MANY_LINES && answerOf(attempt) === String(lineCount);
}

async function isTiming(trials: Trials, attempt: Attempt): Promise<boolean> {
  const { file, isByOrder } = attempt;
  if (!isByOrder || answerOf(attempt) === undefined) return false;
  if (!readsClock(file, trials.sourceOf(file))) return false;
  const answer = answerOf(await repeat(trials, attempt, { clocksJump: true }));
  return answer !== undefined && answer !== answerOf(attempt);
}

/** Part 2's file may be a copy that was never finished, and a call may take no notice of the part. */
async function unlessAlike(trials: Trials, parts: Attempt[]): Promise<Attempt[]> {
  const [first, second] = parts;
  if (!first || !second || answerOf(first) === undefined) return parts;
  if (answerOf(first) !== answerOf(second)) return parts;
  const allButFirstLine = readInputText(first.input!).replace(/.*\n?/, '');
  for (const text of [...OTHER_TEXTS, allButFirstLine]) {
    const answers = [await answerFor(trials, first, text), await answerFor(trials, second, text)];
    if (answers[0] !== answers[1]) return parts;
  }
  const next = 'uncomment the part that it solves in its index.ts';
  const doubted = (attempt: Attempt, cause: string): Attempt => ({
    ...attempt,
    result: { kind: 'unsure', cause, next },
  });
  const expression = expressionOf(first.way);
  const isOneCall = first.file === second.file && expression === expressionOf(second.way);
  if (expression && isOneCall)
    return parts.map((one) => doubted(one, 'gives one answer for both parts'));
  return [first, doubted(second, "gives part 1's answer")];
}

async function answerFor(
  trials: Trials,
  attempt: Attempt,
  text: string,
): Promise<string | undefined> {
  // It may well loop for ever on such a text.
  const limit = Math.min(TRIAL_SECONDS, 1 + Math.ceil(2 * attempt.seconds));
  return answerOf(await repeat(trials, attempt, { text, limit }));
}

/** A program may read the input, and then solve an example that was pasted into it. */
async function unlessConstant(
  trials: Trials,
  attempt: Attempt,
  earlier: Attempt[],
): Promise<Attempt> {
  if (answerOf(attempt) === undefined || !(await isConstant(trials, attempt))) return attempt;
  const cause = 'gives the same answer for any input';
  const followsPart1 = earlier.some(
    (one) => one.file === attempt.file && answerOf(one) !== undefined,
  );
  const result: Result = followsPart1
    ? {
        kind: 'unsure',
        cause,
        next: 'if you worked that out by hand, uncomment it in its index.ts',
      }
    : { kind: 'unusable', cause, next: 'have it solve its input' };
  return { ...attempt, result };
}

async function isConstant(trials: Trials, attempt: Attempt): Promise<boolean> {
  const answer = answerOf(attempt);
  // A strict parser throws on the other texts, but may take a piece of the input.
  for (const texts of [OTHER_TEXTS, endsOf(readInputText(attempt.input!))]) {
    let other: string | undefined;
    for (const text of texts) {
      other = await answerFor(trials, attempt, text);
      if (other !== answer) break;
    }
    if (other !== undefined) return other === answer;
  }
  return false;
}

/** The first and the last block, or else line. None for a single line. */
function endsOf(text: string): string[] {
  const pieces = text.split(text.includes('\n\n') ? '\n\n' : '\n');
  return pieces.length > 1 ? [pieces[0]!, pieces.at(-1)!] : [];
}

/** Here each part runs by itself, but the author may have run part 2 after part 1. */
async function afterPart1(trials: Trials, first: Attempt, second: Attempt): Promise<Attempt> {
  const isSameProgram =
    first.file === second.file && isDeepStrictEqual(first.settings, second.settings);
  const hasRun = second.result.kind === 'answered' || second.result.kind === 'failed';
  const isScript =
    second.way.by === 'printed' && (!second.way.expression || second.way.parts.length > 1);
  if (!isSameProgram || !hasRun || isScript || second.isMisfit) return second;
  if (answerOf(first) === undefined) return second;

  const [one, two] = [first, second].map(({ way }) => expressionOf(way));
  const expression = one && two && `part === 1 ? (${one}) : (${two})`;
  const following = await repeat(trials, second, { call: { expression, parts: [1, 2] } });
  const answer = answerOf(following);
  if (answer === undefined || answer === answerOf(second)) return second;
  // aocrunner always runs both.
  if (second.result.kind === 'failed' || second.way.by === 'aocrunner')
    return { ...following, needsPart1: true };
  const cause = 'gives another answer after part 1 than by itself';
  const next = 'have it call part 1 or not, in its index.ts';
  return { ...second, result: { kind: 'unsure', cause, next } };
}
