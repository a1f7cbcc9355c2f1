import { escapeControls } from '@p/io';
import type { Part } from '@p/puzzle';
import { answersFileOf } from '@p/puzzle/files';
import type { Command } from 'commander';
import { Failure, refusal, usageFailure } from '../../failure.ts';
import { heading, labelled } from '../../print/results.ts';
import { colours, print } from '../../print/terminal.ts';
import { formatWait } from '../../units.ts';
import { type PartResult, solve } from '../../run/solve.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { SiteClient } from '../../site/client.ts';
import { findAocPuzzle, requireOpen } from '../../site/day.ts';
import { acceptedAnswer, logFile, objectionTo, readGuesses } from '../../workspace/guesses.ts';
import { logReply } from '../../site/log.ts';
import { readReply, type SiteReply } from '../../site/verdict.ts';
import { displayPath } from '../../workspace/context.ts';
import { hasContent, inputAt, ownInputFile } from '../../workspace/inputs.ts';
import type { PuzzlePackage } from '../../workspace/packages.ts';
import { updateRecorded, withLock } from '../../workspace/saving.ts';
import { partOption, timeoutOption } from '../flags.ts';
import type { Invocation } from '../program.ts';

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
  unknown: colours.yellow('The reply is unknown, so it counts as no verdict. The site said:'),
};

export function define(command: Command, invocation: Invocation): void {
  command
    .description('Solve input.txt and send the answer to Advent of Code.')
    .argument('[name]', 'a puzzle, such as 2023/12')
    .addOption(partOption('the part to answer').makeOptionMandatory())
    .option('--answer <text>', "send this, as read off the solver's picture")
    .addOption(timeoutOption('stop the solver after this long'))
    .action(async () => void (invocation.exitCode = await submit(invocation, command)));
}

async function submit({ context, sandbox }: Invocation, command: Command): Promise<number> {
  const {
    part,
    answer: typed,
    timeout,
  } = command.opts<{ part: Part; answer?: string; timeout?: number }>();
  const puzzle = findAocPuzzle(context, 'submit', command.args);
  requireOpen(puzzle.aoc);
  const client = new SiteClient(context);
  const source = inputAt(context, ownInputFile(puzzle));
  if (typed === undefined && !hasContent(source.file)) {
    throw usageFailure(
      `${source.name} is missing or empty, and an example is never submitted; run download first`,
    );
  }

  print(heading(puzzle, typed === undefined ? source.name : 'typed answer'));
  const answer = (
    typed ?? solversAnswer(await solveOwnInput(sandbox, puzzle, part, timeout))
  ).trim();
  print(labelled(`  part ${part} `, answer));
  if (answer === '') throw refusal('nothing was sent: the answer is empty');
  if (/[\r\n]/.test(answer)) {
    throw refusal(
      'nothing was sent: the answer has several lines; read it off and pass it with --answer',
    );
  }

  const isRight = await withLock(logFile(puzzle), async () => {
    const log = readGuesses(puzzle);
    if (acceptedAnswer(log, part) === answer) {
      print('This answer was accepted before, so nothing was sent.');
    } else {
      const objection = objectionTo(log, part, answer, Date.now());
      if (objection) throw refusal(`nothing was sent: ${objection}`);
      const reply = readReply((await client.answer(puzzle.aoc, part, answer)).body.toString());
      logReply(puzzle, part, answer, reply);
      print(OUTCOMES[reply.outcome]);
      if (reply.outcome === 'unknown') print(escapeControls(client.redacted(reply.text)));
      if (reply.waitSeconds > 0) {
        print(`Wait ${formatWait(reply.waitSeconds * 1000)} before the next try.`);
      }
      return reply.outcome === 'right';
    }
    return true;
  });
  if (!isRight) return 1;
  await recordAccepted(sandbox, puzzle, part, answer, typed !== undefined);
  return 0;
}

async function solveOwnInput(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  part: Part,
  timeout?: number,
): Promise<PartResult> {
  const input = inputAt(sandbox.context, ownInputFile(puzzle));
  return await solve(sandbox, { puzzle, input, part, options: {}, timeout });
}

function solversAnswer({ failure, status, answer, part }: PartResult): string {
  if (failure) throw new Failure(failure);
  if (answer !== null) return answer;
  throw refusal(
    `nothing was sent: part ${part} ${status === 'unsolved' ? 'is not solved yet' : 'has no solution'}`,
  );
}

async function recordAccepted(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  part: Part,
  answer: string,
  typed: boolean,
): Promise<void> {
  const file = ownInputFile(puzzle);
  if (!hasContent(file)) {
    print(
      'There is no input.txt to record it beside. After download, submit it again to record it.',
    );
    return;
  }
  // The tests compare with what the solver returns, which for a typed answer may be its picture.
  const drawn = typed
    ? (await solveOwnInput(sandbox, puzzle, part, PICTURE_TIMEOUT_SECONDS)).answer
    : null;
  await updateRecorded(file, (recorded) => {
    const earlier = recorded[`part${part}`];
    if (earlier !== undefined && earlier !== answer) {
      print(labelled('This replaces the recorded answer', earlier));
    }
    const picture = drawn?.includes('\n') ? drawn : undefined;
    return { ...recorded, [`part${part}`]: answer, [`picture${part}`]: picture };
  });
  print(`Recorded in ${displayPath(sandbox.context, answersFileOf(file))}.`);
}
