// The guess log is what the site has said. The recorded answers are brought in line with it.
import { quote } from '@p/io';
import { type AnswerText, isUnreadPicture, type Part, AOC_PARTS, textToSend } from '@p/puzzle';
import { digestOfInput, type Recorded } from '@p/puzzle/files';
import { refusal } from '../failure.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import {
  acceptedAnswer,
  type GuessLog,
  isUnanswered,
  logFile,
  objectionTo,
  readGuesses,
  readWholeLog,
  rejectionOf,
  VERDICTS,
} from '../workspace/guesses.ts';
import { hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import type { Day } from '../workspace/packages.ts';
import { updateRecorded, withLock } from '../workspace/saving.ts';
import { saveLog } from '../workspace/verdicts.ts';
import { LostReply, type SiteClient } from './client.ts';
import { requireOwnInput } from './download.ts';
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

export interface Sending {
  part: Part;
  answer: string;
  /** Send it even if it went out before and got no reply. */
  force?: boolean;
  /** Stops it, up to the moment that it goes out. */
  signal?: AbortSignal;
}

/**
 * Sends an answer unless the log already has its verdict, and logs the reply. Undefined if it was
 * accepted before.
 */
export async function sendAnswer(
  client: SiteClient,
  day: Day,
  sending: Sending,
): Promise<SiteReply | undefined> {
  const { part, answer, signal } = sending;
  const { clock } = client.context;
  if (!isWorthSending(day, sending, clock.now())) return undefined;
  await requireOwnInput(client, day);
  return withLock(logFile(day), async () => {
    if (!isWorthSending(day, sending, clock.now())) return undefined;
    const input = digestOfInput(ownInputFile(day));
    const log = readWholeLog(day);
    const others =
      log.unanswered?.filter((one) => one.part !== part || one.answer !== answer) ?? [];
    const sent = { part, answer, at: new Date(clock.now()).toISOString() };
    const html = await client
      .answer(day.aoc, part, answer, () => {
        signal?.throwIfAborted();
        saveLog(day, { ...log, unanswered: [...others, sent] }, input);
      })
      .catch((error: unknown) => {
        if (!(error instanceof LostReply)) saveLog(day, log, input);
        throw error;
      });
    const reply = readReply(html);
    // The last star has only one possible answer. Logging it as wrong would block it for good.
    const verdicts = hasNoPuzzle(day.aoc, part) ? (['right'] as const) : VERDICTS;
    // "Right for someone else" means that the input may be the wrong one, so the answer is not logged as wrong.
    const verdict = reply.isSomeoneElses
      ? undefined
      : verdicts.find((one) => one === reply.outcome);
    if (verdict) log.guesses.push({ ...sent, verdict });
    if (reply.waitSeconds > 0) {
      log.waitUntil = new Date(clock.now() + reply.waitSeconds * 1000).toISOString();
    }
    saveLog(day, { ...log, unanswered: others }, input);
    return reply;
  });
}

/** False if the answer is the accepted one. Throws if sending it could only fail. */
function isWorthSending(day: Day, { part, answer, force }: Sending, now: number): boolean {
  const log = readGuesses(day);
  if (acceptedAnswer(log, part) === answer) return false;
  const objection = objectionTo(log, part, answer, now);
  if (objection) throw refusal(`nothing was sent: ${objection}`);
  if (force || !isUnanswered(log, part, answer)) return true;
  throw refusal(
    `nothing was sent: ${quote(answer)} went out before, and no reply was seen. pnpm sync ${day.name} tells whether it was accepted, and --force sends it again`,
  );
}

/** Logs the answers that a page shows as accepted. */
export async function logStars(client: SiteClient, day: Day, page: PuzzlePage): Promise<void> {
  const at = new Date(client.context.clock.now()).toISOString();
  const newStars = (): GuessLog['guesses'] =>
    AOC_PARTS.flatMap((part) => {
      const lastStar = page.isComplete ? LAST_STAR_ANSWER : undefined;
      const answer = hasNoPuzzle(day.aoc, part) ? lastStar : page.answers[part - 1];
      if (answer === undefined || acceptedAnswer(readGuesses(day), part) === answer) return [];
      return { part, answer, verdict: 'right', at } as const;
    });
  if (newStars().length === 0) return;
  await requireOwnInput(client, day);
  await withLock(logFile(day), () => {
    const log = readWholeLog(day);
    saveLog(day, { ...log, guesses: [...log.guesses, ...newStars()] });
  });
}

/**
 * Records what was accepted, and takes back what was rejected.
 * `drawn` has the solver's pictures for answers that the player read off them.
 */
export async function reconcileAnswers(
  day: Day,
  drawn: Partial<Record<Part, AnswerText>> = {},
): Promise<AnswerChange[]> {
  const changes: AnswerChange[] = [];
  const [file, log] = [ownInputFile(day), readGuesses(day)];
  if (!hasOwnInput(day) || log.guesses.length === 0) return changes;
  const reconciled = (answers: Recorded): Recorded => {
    for (const part of AOC_PARTS.filter((part) => !hasNoPuzzle(day.aoc, part))) {
      const [recorded, earlier] = [acceptedAnswer(log, part), answers[`part${part}`]];
      const wasRejected = earlier && rejectionOf(log, part, textToSend(earlier));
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
  };
  await updateRecorded(file, reconciled, { stampsHash: true });
  return changes;
}
