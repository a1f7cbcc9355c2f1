import {
  type AnswerText,
  type OptionValues,
  type Part,
  readLetters,
  resolveOptions,
} from '@p/puzzle';
import { answersFileOf, readRecorded, recordedOptions, recordedParts } from '@p/puzzle/files';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { refusal, usageFailure } from '../failure.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { displayPath, isWithin, requireWorkspace } from '../workspace/context.ts';
import { readGuesses, rejectionOf } from '../workspace/guesses.ts';
import { ownInputFile } from '../workspace/inputs.ts';
import { updateRecorded } from '../workspace/saving.ts';
import { describe } from './solve.ts';

export interface Recording {
  file: string;
  droppedForOptions: boolean;
  parts: { part: Part; replaced?: AnswerText }[];
}

/**
 * Records what `findAnswers` gives beside the request's input. Whatever can be refused beforehand
 * is, so that nobody waits for a solver in vain.
 */
export async function record(
  sandbox: Sandbox,
  request: Request,
  { force = false }: { force?: boolean },
  findAnswers: () => Promise<{ part: Part; answer: AnswerText }[]>,
): Promise<Recording> {
  const { context } = sandbox;
  const { file, name, kind } = request.input;
  if (kind === 'copy') {
    throw usageFailure('--record needs a file to write beside, not standard input');
  }
  if (isWithin(context.home, file)) requireWorkspace(context, '--record');
  if (!existsSync(file)) throw usageFailure(`${name}: there is no such file`);
  const shown = displayPath(context, answersFileOf(file));
  const optionsToStore = await optionsChanger(sandbox, request);
  const dropsAnswers = (): boolean => {
    const drops = optionsToStore() !== undefined && recordedParts(file).length > 0;
    if (!drops || force) return drops;
    throw refusal(`${shown} holds answers for other options; add --force to drop them`);
  };
  dropsAnswers();

  const answers = await findAnswers();
  if (file === ownInputFile(request.puzzle) && !optionsToStore()) refuseRejected(request, answers);
  const recording: Recording = { file: shown, droppedForOptions: false, parts: [] };
  if (answers.length === 0) return recording;
  await updateRecorded(file, (before) => {
    recording.droppedForOptions = dropsAnswers();
    const options = optionsToStore();
    const recorded = options ? { options } : before;
    for (const { part, answer } of answers) {
      const earlier = recorded[`part${part}`];
      if (earlier !== undefined && earlier !== answer && !force) {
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

function refuseRejected({ puzzle }: Request, answers: { part: Part; answer: AnswerText }[]): void {
  for (const { part, answer } of answers) {
    const rejection =
      answer && rejectionOf(readGuesses(puzzle), part, readLetters(answer) ?? answer);
    if (rejection) throw refusal(`nothing was recorded: ${rejection}`);
  }
}

/** A function that gives the options to store, if the request's differ from the file's just then. */
async function optionsChanger(
  sandbox: Sandbox,
  request: Request,
): Promise<() => OptionValues | undefined> {
  const { input, options: given } = request;
  if (Object.keys(given).length === 0) return () => undefined;
  const specs = (await describe(sandbox, request)).options;
  return () => {
    const stored = recordedOptions(input.file, specs);
    const isSame = isDeepStrictEqual(resolveOptions(specs, { ...stored, ...given }), stored);
    return isSame ? undefined : { ...readRecorded(input.file).options, ...given };
  };
}
