// The guess log is what the site has said. The recorded answers are brought in line with it.
import { type AnswerText, AOC_PARTS, isUnreadPicture, type Part, textToSend } from '@p/puzzle';
import { hasNoPuzzle } from '../workspace/dates.ts';
import { hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import type { Day } from '../workspace/packages.ts';
import { digestOfInput } from '../workspace/text.ts';
import { acceptedAnswer, readGuesses, rejectionOf } from './guesses.ts';
import type { Recorded, Sent } from './schema.ts';
import { updateRecorded, withLog } from './writer.ts';

export interface AnswerChange {
  part: Part;
  /** The accepted answer. Undefined if the earlier one was rejected, and has only been removed. */
  recorded?: string;
  earlier?: AnswerText;
}

/** Logs answers that the site shows as accepted. If the log has another as right, that becomes wrong. */
export function logAccepted(day: Day, stars: Sent[]): Promise<void> {
  return withLog(day, (log, save) => {
    const current = digestOfInput(ownInputFile(day));
    for (const star of stars) {
      if (acceptedAnswer(readGuesses(day), star.part) === star.answer) continue;
      for (const guess of log.guesses) {
        const isRival = guess.part === star.part && (guess.input ?? current) === current;
        if (isRival && guess.verdict === 'right') guess.verdict = 'wrong';
      }
      log.guesses.push({ ...star, verdict: 'right' });
    }
    save(log);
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
  const log = readGuesses(day);
  if (!hasOwnInput(day) || log.guesses.length === 0) return changes;
  const reconciled = (answers: Recorded): Recorded => {
    for (const part of AOC_PARTS.filter((part) => !hasNoPuzzle(day.aoc, part))) {
      const recorded = acceptedAnswer(log, part);
      const earlier = answers[`part${part}`];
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
  await updateRecorded(ownInputFile(day), reconciled, { stampsHash: true });
  return changes;
}
