import { quote } from '@p/io';
import {
  type AnswerText,
  type OptionValues,
  type Part,
  AOC_PARTS,
  PARTS,
  resolveOptions,
  textToSend,
} from '@p/puzzle';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { acceptedAnswer, readGuesses, rejectionOf } from '../answers/guesses.ts';
import { readRecorded, recordedOptions, recordedParts } from '../answers/recorded.ts';
import { type Recorded, type GuessLog } from '../answers/schema.ts';
import { updateRecorded } from '../answers/writer.ts';
import { refusal, usageFailure } from '../failure.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { type Context, displayPath, isWithin, requireWorkspace } from '../workspace/context.ts';
import { answersFileOf, guardInputs, inputAt, ownerOf, ownInputFile } from '../workspace/inputs.ts';
import { describe } from './solve.ts';

export interface Recording {
  file: string;
  /** Whether earlier answers were dropped, because they were for other options. */
  droppedForOptions: boolean;
  parts: { part: Part; replaced?: AnswerText }[];
}

/**
 * Records what `findAnswers` gives beside the requests' input. Checks that need no answer come first,
 * so that a refusal does not wait for the solver. An accepted answer is never replaced.
 */
export async function record(
  sandbox: Sandbox,
  requests: Request[],
  mayReplace: (part: Part) => boolean,
  findAnswers: () => Promise<{ part: Part; answer: AnswerText }[]>,
): Promise<Recording> {
  const { context } = sandbox;
  const request = requests[0]!;
  const { owner: file, name, kind } = request.input;
  if (kind === 'copy') {
    throw usageFailure('--record needs a file to write beside, not standard input');
  }
  if (isWithin(context.home, file)) requireWorkspace(context, '--record');
  if (kind !== 'unneeded' && !existsSync(request.input.file))
    throw usageFailure(`${name}: there is no such file`);
  refuseToDetachPartFile(context, file);
  const shown = displayPath(context, answersFileOf(file));
  const optionsToStore = await optionsToStoreFor(sandbox, request);
  /** The parts whose answers are for other options, and have to go. It throws if one may not. */
  const checkPartsToDrop = (): Part[] => {
    const parts = optionsToStore() ? recordedParts(file) : [];
    if (parts.every(mayReplace)) return parts;
    throw refusal(`${shown} holds answers for other options; add --force to drop them`);
  };
  checkPartsToDrop();

  const requireSameInputs = guardInputs(
    requests.map(({ input }) => input),
    'recorded',
  );
  const answers = await findAnswers();
  // The log is beside the input, which may be another day's, or be named through a link.
  const beside = { inputs: dirname(file) };
  const isRealInput = answersFileOf(file) === answersFileOf(ownInputFile(beside));
  const log = isRealInput ? readGuesses(beside) : { guesses: [] };
  refuseAnswersAgainstVerdicts(log, answers);
  const recording: Recording = { file: shown, droppedForOptions: false, parts: [] };
  if (answers.length === 0) return recording;
  await updateRecorded(file, (before) => {
    requireSameInputs();
    // Once more, since another command may have written to the file while the solver ran.
    recording.droppedForOptions = checkPartsToDrop().length > 0;
    const options = optionsToStore();
    const recorded = options ? { ...acceptedIn(before, log), options } : before;
    for (const { part, answer } of answers) {
      const earlier = recorded[`part${part}`];
      if (acceptedAnswer(log, part) === earlier && earlier !== undefined) continue;
      if (earlier !== undefined && earlier !== answer && !mayReplace(part)) {
        const held = `${earlier?.includes('\n') ? '\n' : ' '}${earlier ?? 'no solution'}`;
        throw refusal(
          `nothing was recorded; add --force to replace what ${shown} holds for part ${part}:${held}`,
        );
      }
      recording.parts.push({ part, replaced: earlier === answer ? undefined : earlier });
      if (earlier === answer) continue;
      Object.assign(recorded, { [`part${part}`]: answer, [`picture${part}`]: undefined });
    }
    return recorded;
  });
  return recording;
}

/** With answers of its own, X.part2.txt would no longer be what part 2 reads for X. */
function refuseToDetachPartFile(context: Context, file: string): void {
  const owner = ownerOf(file);
  if (owner === file) return;
  // The real input may be sent, also before it has an answer.
  const parts = owner === ownInputFile({ inputs: dirname(owner) }) ? PARTS : recordedParts(owner);
  const isInUse = parts.some((part) => inputAt(context, owner, part).file === file);
  if (!isInUse) return;
  const name = displayPath(context, file);
  const ownersName = displayPath(context, owner);
  throw usageFailure(
    `the answer for ${name} is kept with those for ${ownersName}; name that with --input`,
  );
}

function refuseAnswersAgainstVerdicts(
  log: GuessLog,
  answers: { part: Part; answer: AnswerText }[],
): void {
  for (const { part, answer } of answers) {
    const accepted = acceptedAnswer(log, part);
    const text = answer && textToSend(answer);
    if (accepted !== undefined && accepted !== text) {
      throw refusal(
        `nothing was recorded: the site has accepted ${quote(accepted)} for part ${part}, and only the site can replace that`,
      );
    }
    const rejection = text && rejectionOf(log, part, text);
    if (rejection) throw refusal(`nothing was recorded: ${rejection}`);
  }
}

/** Only the fields of the parts that the site has accepted, such as `part1` and `picture1`. */
function acceptedIn(recorded: Recorded, log: GuessLog): Recorded {
  const starred = AOC_PARTS.filter((part) => acceptedAnswer(log, part) !== undefined);
  return Object.fromEntries(
    Object.entries(recorded).filter(([key]) => starred.some((part) => key.endsWith(String(part)))),
  );
}

/**
 * Returns a function that reads the answers file, and gives the options to store if the request's
 * differ from it.
 */
async function optionsToStoreFor(
  sandbox: Sandbox,
  request: Request,
): Promise<() => OptionValues | undefined> {
  const { input, options: given } = request;
  if (Object.keys(given).length === 0) return () => undefined;
  const specs = (await describe(sandbox, request)).options;
  return () => {
    const stored = recordedOptions(input.owner, specs);
    const isSame = isDeepStrictEqual(resolveOptions(specs, { ...stored, ...given }), stored);
    return isSame ? undefined : { ...readRecorded(input.owner).options, ...given };
  };
}
