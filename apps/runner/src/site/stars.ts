// Sends answers, and logs what the site says of them.
import { quote } from '@p/io';
import { AOC_PARTS, type Part } from '@p/puzzle';
import { acceptedAnswer, isUnanswered, objectionTo, readGuesses } from '../answers/guesses.ts';
import { type Sent, type Verdict, VERDICTS } from '../answers/schema.ts';
import { logAccepted } from '../answers/verdicts.ts';
import { withLog } from '../answers/writer.ts';
import { refusal } from '../failure.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import type { Day } from '../workspace/packages.ts';
import { LostReply, type SiteClient } from './client.ts';
import { requireOwnInput } from './download.ts';
import type { PuzzlePage } from './page.ts';
import { readReply, type SiteReply } from './verdict.ts';

/** What the site's own form sends for a year's last star. */
export const LAST_STAR_ANSWER = '0';

export interface Sending {
  part: Part;
  answer: string;
  /** Send it even if it went out before and got no reply. */
  force?: boolean;
  /** Is called just before it goes out, and throws if the answer is out of date. */
  requireCurrent: () => void;
  /** Gets the reply before anything is written, so that no failure on the disk can hide it. */
  onReply: (reply: SiteReply) => void;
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
  const { part, answer, requireCurrent, onReply } = sending;
  const { clock } = client.context;
  if (!isWorthSending(day, sending, clock.now())) return undefined;
  await requireOwnInput(client, day);
  return withLog(day, async (log, save) => {
    if (!isWorthSending(day, sending, clock.now())) return undefined;
    const others =
      log.unanswered?.filter((one) => one.part !== part || one.answer !== answer) ?? [];
    const sent = { part, answer, at: new Date(clock.now()).toISOString() };
    // The answer is logged as unanswered before it goes out, in case this process never sees the reply.
    const beforeSending = (): void => {
      requireCurrent();
      save({ ...log, unanswered: [...others, sent] });
    };
    const html = await client
      .answer(day.aoc, part, answer, beforeSending)
      .catch((error: unknown) => {
        // After any other failure the site has not judged it, so the log is put back as it was.
        if (!(error instanceof LostReply)) save(log);
        throw error;
      });
    const reply = readReply(html);
    onReply(reply);
    const verdict = verdictToLog(reply, day, part);
    if (verdict) log.guesses.push({ ...sent, verdict });
    if (reply.waitSeconds > 0) {
      log.waitUntil = new Date(clock.now() + reply.waitSeconds * 1000).toISOString();
    }
    save({ ...log, unanswered: others });
    return reply;
  });
}

function verdictToLog(reply: SiteReply, day: Day, part: Part): Verdict | undefined {
  // "Right for someone else" means that the input may be the wrong one, and not the answer.
  if (reply.isSomeoneElses) return undefined;
  // The last star has only one possible answer. Logging it as wrong would block it for good.
  if (hasNoPuzzle(day.aoc, part) && reply.outcome !== 'right') return undefined;
  return VERDICTS.find((verdict) => verdict === reply.outcome);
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
  const lastStar = page.isComplete ? LAST_STAR_ANSWER : undefined;
  const stars: Sent[] = [];
  for (const part of AOC_PARTS) {
    const answer = hasNoPuzzle(day.aoc, part) ? lastStar : page.answers[part - 1];
    if (answer !== undefined) stars.push({ part, answer, at });
  }
  const log = readGuesses(day);
  if (stars.every(({ part, answer }) => acceptedAnswer(log, part) === answer)) return;
  await requireOwnInput(client, day);
  await logAccepted(day, stars);
}
