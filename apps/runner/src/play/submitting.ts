import { escapeControls } from '@p/io';
import { type Part, textToSend } from '@p/puzzle';
import { acceptedAnswer, openPart, readGuesses } from '../answers/guesses.ts';
import { readRecorded } from '../answers/recorded.ts';
import { Failure, refusal, usageFailure } from '../failure.ts';
import { createReporter, heading, labelled } from '../print/results.ts';
import { colours, print } from '../print/terminal.ts';
import { requestsForRecorded } from '../run/requests.ts';
import { type PartResult, solve } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { LOGGED_OUT, SiteClient } from '../site/client.ts';
import { requireOpen } from '../site/day.ts';
import { isKnownCookie } from '../site/download.ts';
import { isSuggested } from '../site/samples/store.ts';
import { LAST_STAR_ANSWER, sendAnswer, type Sending } from '../site/stars.ts';
import { fetchPage, storedPage } from '../site/text.ts';
import type { SiteReply } from '../site/verdict.ts';
import { formatWait } from '../units.ts';
import { displayPath } from '../workspace/context.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import {
  exampleFiles,
  guardInputs,
  hasOwnInput,
  inputAt,
  ownInputFile,
} from '../workspace/inputs.ts';
import type { Day } from '../workspace/packages.ts';
import { reportingFailure, recordAccepted, syncDay } from './fetching.ts';
import { likelyMistakeIn, sampleInInput, whyUnsendable } from './guards.ts';
import { waitOutLockOut } from './lock-out.ts';
import { dropWrongSamples, howToMend, SAMPLE_TIMEOUT_SECONDS, showPage } from './reading.ts';
import { solveInTurn } from './solving.ts';

export interface SubmitFlags {
  part?: Part;
  answer?: string;
  timeout?: number;
  force?: boolean;
}

/** What the watch loop has on the screen when a key sends the answer. */
export interface Screen {
  /** These are used as they are, and not solved again. */
  results: PartResult[];
  /** Aborts when a file is saved, since the results are then out of date. */
  signal: AbortSignal;
  /** Gives a signal that any later save or key aborts, with the reason as a text. */
  untilDisturbed: () => AbortSignal;
  /** Throws if a file that the results come from has changed. */
  requireCurrent: () => void;
  /** Throws if the answer may come from files that cannot be followed, and a new run gives another. */
  confirm: (request: Request, answer: string) => Promise<void>;
}

interface Submission extends SubmitFlags {
  sandbox: Sandbox;
  request: Request;
  screen?: Screen;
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
export async function submit(
  sandbox: Sandbox,
  day: Day,
  flags: SubmitFlags,
  screen?: Screen,
): Promise<boolean> {
  const { context } = sandbox;
  const part = flags.part ?? openPart(day);
  if (!part) {
    await recordAccepted(context, day);
    print('Both parts have their stars, so nothing was sent.');
    if (flags.answer === undefined) return true;
    return flags.answer.trim() === acceptedAnswer(readGuesses(day), 2);
  }
  requireOpen(context.clock, day.aoc);
  const client = new SiteClient(context);
  const input = inputAt(context, ownInputFile(day), part);
  const request: Request = { puzzle: day, input, part, options: {}, timeout: flags.timeout };
  const isLastStar = hasNoPuzzle(day.aoc, part);
  const submission = { ...flags, sandbox, request, screen };
  const isTyped = flags.answer !== undefined;
  const requireSameInput = guardInputs(isTyped || isLastStar ? [] : [input], 'sent');
  const answer = isLastStar ? LAST_STAR_ANSWER : await answerToSend(submission, client, day);

  const requireCurrent = (): void => {
    screen?.signal.throwIfAborted();
    screen?.requireCurrent();
    requireSameInput();
  };
  const sending = { part, answer, force: flags.force, requireCurrent, onReply: printReply };
  const confirm = async (): Promise<void> => {
    if (!isLastStar) await screen?.confirm(request, answer);
  };
  const reply = await send(client, day, sending, screen, confirm).catch(async (error: unknown) => {
    await recordAccepted(context, day);
    throw error;
  });
  if (!reply) print('This answer was accepted before, so nothing was sent.');
  if (reply?.outcome === 'wrong level') await reportingFailure(syncDay(sandbox, client, day));
  const accepted = acceptedAnswer(readGuesses(day), part);
  const isRight = accepted === answer;
  if (reply?.outcome === 'wrong level' && accepted !== undefined && !isLastStar) {
    print(isRight ? OUTCOMES.right : labelled(colours.red('✗ The accepted answer is'), accepted));
  }

  // The tests compare with what the solver returns, which for a typed answer may be its picture.
  const drawn =
    isRight && isTyped
      ? await solve(sandbox, { ...request, timeout: PICTURE_TIMEOUT_SECONDS })
      : undefined;
  await recordAccepted(context, day, { [part]: drawn?.answer });
  const isByVariant = shownFor(submission, request)?.variant !== undefined;
  const isSolverAccepted = !isTyped && !isByVariant && !screen?.signal.aborted;
  if (isRight) await dropWrongSamples(sandbox, day, part, { isSolverAccepted });
  if (accepted !== undefined && part === 1 && reply)
    await reportingFailure(showPart2(sandbox, client, day));
  return isRight;
}

/** Only the loop waits out a lock-out. */
async function send(
  client: SiteClient,
  day: Day,
  sending: Sending,
  screen: Screen | undefined,
  confirm: () => Promise<void>,
): Promise<SiteReply | undefined> {
  if (!screen) return sendAnswer(client, day, sending);
  const sendInTime = async (): Promise<SiteReply | undefined> => {
    await waitOutLockOut(client.context.clock, day, sending, screen.untilDisturbed);
    await confirm();
    return sendAnswer(client, day, sending);
  };
  const reply = await sendInTime();
  // Only now does the log know of a lock-out that was earned elsewhere, such as in the browser.
  return reply?.outcome === 'wait' ? sendInTime() : reply;
}

/** The text is fetched only for a player who has been reading it here. */
async function showPart2(sandbox: Sandbox, client: SiteClient, day: Day): Promise<void> {
  const stored = storedPage(day);
  const page = stored?.parts.length === 1 ? await fetchPage(client, day) : stored;
  if (page && page.parts.length > 1) await showPage(sandbox, day, page, 2);
}

/** Prints the typed answer or the solver's, and returns it. Throws if it should not be sent. */
async function answerToSend(submission: Submission, client: SiteClient, day: Day): Promise<string> {
  const { sandbox, request, answer: typed, force } = submission;
  const { input, part } = request;
  const log = readGuesses(day);
  const isGuarded = !force && acceptedAnswer(log, part) === undefined;
  if (typed === undefined) {
    requireInput(submission, day);
    if (isGuarded) {
      requireSitesInput(submission, client, day);
      // Without part 2's page, there is no sample to check it by.
      if (part === 2 && storedPage(day)?.parts.length === 1) await showPart2(sandbox, client, day);
      await requireExamples(submission);
    }
  }

  print(heading(day, typed === undefined ? input.name : 'typed answer'));
  const solved = typed === undefined ? await solversAnswer(submission) : { part, answer: typed };
  const answer = textToSend(solved.answer);
  print(labelled(`  part ${part} `, answer));
  const problem = whyUnsendable(answer);
  if (problem) throw refusal(`nothing was sent: ${problem}`);
  const firstAnswer = acceptedAnswer(log, 1) ?? readRecorded(input.owner).part1;
  const mistake = likelyMistakeIn(answer, solved, firstAnswer);
  if (mistake && isGuarded) throw forcibleRefusal(submission, mistake);
  return answer;
}

function requireInput({ sandbox, request }: Submission, day: Day): void {
  const { input, part } = request;
  if (!hasOwnInput(day)) {
    const name = displayPath(sandbox.context, input.owner);
    throw usageFailure(
      `${name} is missing or blank, and an example is never submitted; run download first`,
    );
  }
  if (input.kind === 'absent') {
    throw usageFailure(`${input.name} is blank; paste part ${part}'s input into it, or delete it`);
  }
}

/** Throws if the part reads an edited copy of the input, or an example that was pasted in its place. */
function requireSitesInput(submission: Submission, client: SiteClient, day: Day): void {
  const { input, part } = submission.request;
  if (input.file !== input.owner) {
    throw forcibleRefusal(
      submission,
      `part ${part} reads ${input.name}, and not the input that the site gave you`,
    );
  }
  const sample = sampleInInput(day);
  if (sample && !isKnownCookie(client, day)) {
    throw forcibleRefusal(
      submission,
      `${input.name} holds the same as ${sample}; delete it, and download your input`,
    );
  }
}

function forcibleRefusal({ screen }: Submission, reason: string, hint = ''): Failure {
  return refusal(
    `nothing was sent: ${reason}. ${screen ? '[f]' : 'submit --force'} sends anyway.${hint}`,
  );
}

function shownFor({ screen }: Submission, { input, part }: Request): PartResult | undefined {
  return screen?.results.find((result) => result.input === input.name && result.part === part);
}

async function requireExamples(submission: Submission): Promise<void> {
  const { sandbox, request, screen } = submission;
  const { puzzle, part, timeout = SAMPLE_TIMEOUT_SECONDS } = request;
  const examples = await requestsForRecorded(sandbox, exampleFiles(puzzle), { puzzle, timeout });
  const reporter = createReporter('full');
  for (const example of examples.filter((example) => example.part === part)) {
    let result = shownFor(submission, example);
    if (!result) {
      const results = await solveInTurn(sandbox, [example], reporter);
      result = results[0]!;
    }
    if (result.status === 'correct') continue;
    const remedy = screen ? '[m] mends it, and [d] drops it.' : howToMend(puzzle, part);
    const hint = isSuggested(puzzle, example.input.owner, part)
      ? `\nThat sample is a suggestion. ${remedy}`
      : '';
    throw forcibleRefusal(submission, `the example ${result.input} fails`, hint);
  }
}

async function solversAnswer(submission: Submission): Promise<PartResult & { answer: string }> {
  const { sandbox, request } = submission;
  const result = shownFor(submission, request) ?? (await solve(sandbox, request));
  const { failure, status, answer } = result;
  if (failure) throw new Failure(failure);
  if (answer !== null) return { ...result, answer };
  const why = status === 'unsolved' ? 'is not solved yet' : 'has no solution';
  throw refusal(`nothing was sent: part ${request.part} ${why}`);
}

function printReply(reply: SiteReply): void {
  print(OUTCOMES[reply.outcome]);
  if (reply.outcome === 'unknown') print(escapeControls(reply.text));
  if (reply.isSomeoneElses) {
    print(
      'It is the right answer for someone else, so it sets no bound. Is the solver reading some other input?',
    );
  }
  if (reply.waitSeconds > 0)
    print(`Wait ${formatWait(reply.waitSeconds * 1000)} before the next try.`);
}
