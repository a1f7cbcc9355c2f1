// The steps that bring a day from the site, each with what it tells the player.
import type { AnswerText, Part } from '@p/puzzle';
import { openPart } from '../answers/guesses.ts';
import { reconcileAnswers } from '../answers/verdicts.ts';
import type { Clock } from '../clock.ts';
import { toFailure } from '../failure.ts';
import { printFailure } from '../print/failures.ts';
import { withStatus } from '../print/progress.ts';
import { labelled } from '../print/results.ts';
import { print, printNote } from '../print/terminal.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { SiteClient } from '../site/client.ts';
import { untilOpen, requireOpen, timeLeft } from '../site/day.ts';
import { downloadInput, requireOwnInput } from '../site/download.ts';
import { fetchPage, storedPage } from '../site/text.ts';
import { formatBytes } from '../units.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { type AocDay, opensAt } from '../workspace/dates.ts';
import { answersFileOf, hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import type { Day } from '../workspace/packages.ts';
import { dropWrongSamples, showPage } from './reading.ts';

export async function countDown(clock: Clock, aoc: AocDay): Promise<void> {
  if (clock.now() >= opensAt(aoc)) return;
  printNote(`${timeLeft(clock, aoc)}. Waiting; Ctrl-C quits.`);
  await withStatus(untilOpen(clock, aoc), () => timeLeft(clock, aoc));
}

/** Returns whether it saved the input, which it does only if there is none. */
export async function saveInput(context: Context, client: SiteClient, day: Day): Promise<boolean> {
  const bytes = await downloadInput(client, day);
  if (bytes) print(`Saved ${displayPath(context, ownInputFile(day))} (${formatBytes(bytes)}).`);
  return bytes !== undefined;
}

/** Makes the recorded answers agree with the site's verdicts. Returns the parts that it recorded. */
export async function recordAccepted(
  context: Context,
  day: Day,
  drawn?: Partial<Record<Part, AnswerText>>,
): Promise<Part[]> {
  const changes = await reconcileAnswers(day, drawn);
  const file = displayPath(context, answersFileOf(ownInputFile(day)));
  for (const { part, recorded, earlier } of changes) {
    if (recorded === undefined) {
      print(`Removed the rejected answer to part ${part} from ${file}.`);
      continue;
    }
    print(`Recorded part ${part} in ${file}.`);
    if (earlier !== undefined) print(labelled('This replaces the recorded answer', earlier));
  }
  return changes.filter(({ recorded }) => recorded !== undefined).map(({ part }) => part);
}

/** Downloads a missing input, and records what the site has accepted. */
export async function syncDay(sandbox: Sandbox, client: SiteClient, day: Day): Promise<void> {
  await saveInput(sandbox.context, client, day);
  // Version 0.3 copied stars from aocrunner's files without asking the site. So the page is also fetched
  // for a day that has both stars, unless part 2's text is here.
  const hasDoubtfulStars = (storedPage(day)?.parts.length ?? 0) < 2;
  if (openPart(day) || hasDoubtfulStars) {
    await requireOwnInput(client, day);
    await fetchPage(client, day);
  }
  for (const part of await recordAccepted(sandbox.context, day))
    await dropWrongSamples(sandbox, day, part);
}

/** Fetches what the day lacks and shows its text. With all of it at hand, this needs no token. */
export async function catchUp(sandbox: Sandbox, day: Day): Promise<void> {
  const { context } = sandbox;
  const unlockedParts = openPart(day) ?? 2;
  const storedParts = storedPage(day)?.parts.length ?? 0;
  const lacksText = storedParts < unlockedParts;
  const fetchMissing = async (): Promise<void> => {
    requireOpen(context.clock, day.aoc);
    const client = new SiteClient(context);
    await reportingFailure(saveInput(context, client, day));
    if (lacksText) await fetchPage(client, day);
    await recordAccepted(context, day);
  };
  if (lacksText || !hasOwnInput(day)) await reportingFailure(fetchMissing());
  const page = storedPage(day);
  if (page) await showPage(sandbox, day, page);
}

/** Prints a step's failure, and goes on. */
export function reportingFailure<T>(step: Promise<T>): Promise<T | void> {
  return step.catch((error: unknown) => printFailure(toFailure(error)));
}
