import { escapeControls } from '@p/io';
import type { Part } from '@p/puzzle';
import { readRecorded } from '@p/puzzle/files';
import { basename } from 'node:path';
import { Failure, refusal, usageFailure } from '../../failure.ts';
import { createReporter, heading, labelled } from '../../print/results.ts';
import { colours, print } from '../../print/terminal.ts';
import { requestsForRecorded } from '../../run/examples.ts';
import { solve } from '../../run/solve.ts';
import type { Request } from '../../sandbox/protocol.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { LOGGED_OUT, SiteClient } from '../../site/client.ts';
import { requireOpen } from '../../site/day.ts';
import { standingGuesses } from '../../site/samples/store.ts';
import { LAST_STAR_ANSWER, sendAnswer } from '../../site/stars.ts';
import { fetchPage, storedPage } from '../../site/text.ts';
import type { SiteReply } from '../../site/verdict.ts';
import { formatWait } from '../../units.ts';
import { hasNoPuzzle } from '../../workspace/dates.ts';
import { acceptedAnswer, openPart, readGuesses } from '../../workspace/guesses.ts';
import { exampleFiles, hasContent, inputAt, ownInputFile } from '../../workspace/inputs.ts';
import type { Day } from '../../workspace/packages.ts';
import { solveEach } from '../solving.ts';
import { reportingFailure, settle, syncDay } from './fetching.ts';
import { dropWrongGuesses, howToPick, SAMPLE_TIMEOUT_SECONDS, showPage } from './reading.ts';

export interface SubmitFlags {
  part?: Part;
  answer?: string;
  timeout?: number;
  force?: boolean;
}

/** How long the solver gets to draw its picture again, after a typed answer is accepted. */
const PICTURE_TIMEOUT_SECONDS = 10;

const OUTCOMES: Record<SiteReply['outcome'], string> = {
  right: colours.green('✓ That is the right answer.'),
  wrong: colours.red('✗ Wrong.'),
  'too high': colours.red('✗ Wrong: too high.'),
  'too low': colours.red('✗ Wrong: too low.'),
  wait: colours.yellow('Not judged: the last answer was too recent.'),
  'wrong level': colours.yellow(
    'Not judged: wrong level. This part is solved already, or still locked.',
  ),
  'logged out': colours.yellow(`Not judged: ${LOGGED_OUT}.`),
  unknown: colours.yellow('The reply is unknown, so it counts as no verdict. The site said:'),
};

/** Resolves to whether the answer is the accepted one. */
export async function submit(sandbox: Sandbox, day: Day, flags: SubmitFlags): Promise<boolean> {
  const { context } = sandbox;
  const part = flags.part ?? openPart(day);
  if (!part) {
    await settle(context, day);
    print('Both parts have their stars, so nothing was sent.');
    return (
      flags.answer === undefined || flags.answer.trim() === acceptedAnswer(readGuesses(day), 2)
    );
  }
  requireOpen(day.aoc);
  const client = new SiteClient(context);
  const input = inputAt(context, ownInputFile(day));
  const request: Request = { puzzle: day, input, part, options: {}, timeout: flags.timeout };
  const isLastStar = hasNoPuzzle(day.aoc, part);
  const answer = isLastStar ? LAST_STAR_ANSWER : await answerToSend(sandbox, request, flags);

  const reply = await sendAnswer(client, day, part, answer).catch(async (error: unknown) => {
    await settle(context, day);
    throw error;
  });
  printReply(reply);
  if (reply?.outcome === 'wrong level') await reportingFailure(syncDay(sandbox, client, day));
  const accepted = acceptedAnswer(readGuesses(day), part);
  const isRight = accepted === answer;
  if (reply?.outcome === 'wrong level' && accepted !== undefined && !isLastStar) {
    print(isRight ? OUTCOMES.right : labelled(colours.red('✗ The accepted answer is'), accepted));
  }

  // The tests compare with what the solver returns, which for a typed answer may be its picture.
  const isTyped = flags.answer !== undefined;
  const drawn =
    isRight && isTyped
      ? await solve(sandbox, { ...request, timeout: PICTURE_TIMEOUT_SECONDS })
      : undefined;
  await settle(context, day, { [part]: drawn?.answer });
  if (isRight) await dropWrongGuesses(sandbox, day, part, { isSolverAccepted: !isTyped });
  // The text is fetched only for a player who has been reading it here.
  const text = storedPage(day);
  if (accepted !== undefined && part === 1 && reply && text) {
    const page = text.parts.length > 1 ? text : await reportingFailure(fetchPage(client, day));
    if (page && page.parts.length > 1) await showPage(sandbox, day, page, 2);
  }
  return isRight;
}

async function answerToSend(
  sandbox: Sandbox,
  request: Request,
  flags: SubmitFlags,
): Promise<string> {
  const { puzzle, input, part } = request;
  if (flags.answer === undefined && !hasContent(input.file)) {
    throw usageFailure(
      `${input.name} is missing or empty, and an example is never submitted; run download first`,
    );
  }
  const log = readGuesses(puzzle);
  const isGuarded = !flags.force && acceptedAnswer(log, part) === undefined;
  if (flags.answer === undefined && isGuarded) await requireExamples(sandbox, request);
  print(heading(puzzle, flags.answer === undefined ? input.name : 'typed answer'));
  const answer = (flags.answer ?? (await solversAnswer(sandbox, request))).trim();
  print(labelled(`  part ${part} `, answer));
  if (answer === '') throw refusal('nothing was sent: the answer is empty');
  if (/[\r\n]/.test(answer)) {
    throw refusal(
      'nothing was sent: the answer has several lines, and spells no known letters; read it off and pass it with --answer',
    );
  }
  if (
    part === 2 &&
    isGuarded &&
    answer === (acceptedAnswer(log, 1) ?? readRecorded(input.file).part1)
  ) {
    throw refusal("nothing was sent: this is part 1's answer. If part 2 has the same, add --force");
  }
  return answer;
}

async function requireExamples(sandbox: Sandbox, request: Request): Promise<void> {
  const { puzzle, part, timeout = SAMPLE_TIMEOUT_SECONDS } = request;
  const examples = requestsForRecorded(sandbox.context, exampleFiles(puzzle), {
    puzzle,
    timeout,
  }).filter((example) => example.part === part);
  const results = await solveEach(sandbox, examples, createReporter('full'));
  const failed = results.find(({ status }) => status !== 'correct');
  if (!failed) return;
  const isGuess = standingGuesses(puzzle, part).some(({ name }) => name === basename(failed.input));
  const hint = isGuess ? `\nThat sample is a guess. ${howToPick(puzzle, part)}` : '';
  throw refusal(
    `nothing was sent: the example ${failed.input} fails. submit --force sends anyway.${hint}`,
  );
}

async function solversAnswer(sandbox: Sandbox, request: Request): Promise<string> {
  const { failure, status, answer, letters } = await solve(sandbox, request);
  if (failure) throw new Failure(failure);
  if (answer !== null) return letters ?? answer;
  const why = status === 'unsolved' ? 'is not solved yet' : 'has no solution';
  throw refusal(`nothing was sent: part ${request.part} ${why}`);
}

function printReply(reply: SiteReply | undefined): void {
  if (!reply) return print('This answer was accepted before, so nothing was sent.');
  print(OUTCOMES[reply.outcome]);
  if (reply.outcome === 'unknown') print(escapeControls(reply.text));
  if (reply.isSomeoneElses) {
    print(
      "It is the right answer for someone else, so input.txt may be another account's. Delete it to download yours.",
    );
  }
  if (reply.waitSeconds > 0)
    print(`Wait ${formatWait(reply.waitSeconds * 1000)} before the next try.`);
}
