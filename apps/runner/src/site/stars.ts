// The guess log is what the site has said. The recorded answers are brought in line with it.
import { type AnswerText, isUnreadPicture, type Part, PARTS, readLetters } from '@p/puzzle';
import { refusal } from '../failure.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import {
  acceptedAnswer,
  logFile,
  objectionTo,
  readGuesses,
  rejectionOf,
  VERDICTS,
} from '../workspace/guesses.ts';
import { hasContent, ownInputFile } from '../workspace/inputs.ts';
import type { Day } from '../workspace/packages.ts';
import { saveJson, updateRecorded, withLock } from '../workspace/saving.ts';
import type { SiteClient } from './client.ts';
import type { PuzzlePage } from './page.ts';
import { readReply, type SiteReply } from './verdict.ts';

/** What the site's own form sends for a year's last star. */
export const LAST_STAR_ANSWER = '0';

export interface AnswerChange {
  part: Part;
  /** Undefined where an answer was rejected. */
  recorded?: string;
  earlier?: AnswerText;
}

/** Sends an answer unless the log knows its fate, and logs the reply. Undefined if it was accepted before. */
export function sendAnswer(
  client: SiteClient,
  day: Day,
  part: Part,
  answer: string,
): Promise<SiteReply | undefined> {
  return withLock(logFile(day), async () => {
    const log = readGuesses(day);
    if (acceptedAnswer(log, part) === answer) return undefined;
    const objection = objectionTo(log, part, answer, Date.now());
    if (objection) throw refusal(`nothing was sent: ${objection}`);
    const reply = readReply(await client.answer(day.aoc, part, answer));
    // The last star has one answer only, which has to stay free to be sent again.
    const verdicts = hasNoPuzzle(day.aoc, part) ? (['right'] as const) : VERDICTS;
    const verdict = verdicts.find((known) => known === reply.outcome);
    if (verdict) log.guesses.push({ part, answer, verdict, at: new Date().toISOString() });
    if (reply.waitSeconds > 0) {
      log.waitUntil = new Date(Date.now() + reply.waitSeconds * 1000).toISOString();
    }
    if (verdict || reply.waitSeconds > 0) saveJson(logFile(day), log);
    return reply;
  });
}

/** Logs the answers that a page shows as accepted. */
export function logStars(day: Day, { answers, isComplete }: PuzzlePage): Promise<void> {
  return withLock(logFile(day), () => {
    const log = readGuesses(day);
    const news = PARTS.flatMap((part) => {
      const isLastStar = hasNoPuzzle(day.aoc, part);
      const answer = isLastStar ? (isComplete ? LAST_STAR_ANSWER : undefined) : answers[part - 1];
      if (answer === undefined || acceptedAnswer(log, part) === answer) return [];
      return { part, answer, verdict: 'right', at: new Date().toISOString() } as const;
    });
    if (news.length > 0) saveJson(logFile(day), { ...log, guesses: [...log.guesses, ...news] });
  });
}

/**
 * Records what was accepted, and takes back what was rejected.
 * `drawn` has the solver's pictures for answers that the player read off them.
 */
export async function settleAnswers(
  day: Day,
  drawn: Partial<Record<Part, AnswerText>> = {},
): Promise<AnswerChange[]> {
  const changes: AnswerChange[] = [];
  if (!hasContent(ownInputFile(day))) return changes;
  await updateRecorded(ownInputFile(day), (answers) => {
    const log = readGuesses(day);
    for (const part of PARTS.filter((part) => !hasNoPuzzle(day.aoc, part))) {
      const [recorded, earlier] = [acceptedAnswer(log, part), answers[`part${part}`]];
      const wasRejected = earlier && rejectionOf(log, part, readLetters(earlier) ?? earlier);
      if (recorded === undefined && !wasRejected) continue;
      if (recorded !== earlier) {
        changes.push({ part, recorded, earlier });
        delete answers[`picture${part}`];
        answers[`part${part}`] = recorded;
      }
      const picture = drawn[part];
      if (picture && recorded && isUnreadPicture(picture)) answers[`picture${part}`] = picture;
    }
    return answers;
  });
  return changes;
}
