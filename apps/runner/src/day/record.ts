import { type AnswerText, type OptionValues, type Part, PARTS, resolveOptions } from '@p/puzzle';
import { answersFileOf, expectedAnswer, readRecorded, recordedOptions } from '@p/puzzle/files';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type Context, displayPath, requireWorkspace } from '../context.ts';
import { refusal, usageFailure } from '../failure.ts';
import { labelled, type Reporter } from '../print/results.ts';
import { printNote } from '../print/terminal.ts';
import { exitCodeOfResults, type Selection } from '../results.ts';
import { saveRecorded } from '../save.ts';
import { type Run, solveAndReport } from './solve.ts';

type Request = Selection & { force?: boolean; input?: string };

/** Records the solver's answers or, with `expect`, that answer without running the solver. */
export async function record(
  context: Context,
  run: Run,
  request: Request,
  reporter: Reporter,
): Promise<number> {
  const { file, name } = run.source;
  if (file === undefined) {
    throw usageFailure('--record needs a file to write beside, not standard input');
  }
  if (request.input === undefined || file.startsWith(context.home)) {
    requireWorkspace(context, '--record');
  }
  if (!existsSync(file)) throw usageFailure(`${name}: there is no such file`);
  const shownFile = displayPath(context, answersFileOf(file));
  const newOptions = await changedOptions(run, request.options);
  const hasAnswers = PARTS.some((part) => readRecorded(file)[`part${part}`] !== undefined);
  if (newOptions && hasAnswers && !request.force) {
    throw refusal(`${shownFile} holds answers for other options; add --force to drop them`);
  }

  const results =
    request.expect === undefined ? await solveAndReport([run], request, reporter) : [];
  const answers = new Map<Part, AnswerText>(
    results
      .filter(({ status }) => status === 'unchecked' || status === 'wrong')
      .map(({ part, answer }) => [part, answer]),
  );
  if (request.expect !== undefined) answers.set(request.part!, request.expect);

  // Read again, since solving may have taken long enough for someone else to record.
  const recorded = newOptions ? { options: newOptions } : readRecorded(file);
  const notes = newOptions && hasAnswers ? ['Dropped the answers for the earlier options.'] : [];
  for (const [part, answer] of answers) {
    const earlier = expectedAnswer(recorded, part);
    if (earlier !== undefined && earlier !== answer) {
      const holds = labelled(`for part ${part}:`, earlier);
      if (!request.force) {
        throw refusal(
          `nothing was recorded; add --force to replace what ${shownFile} holds ${holds}`,
        );
      }
      notes.push(`Replaced the earlier answer ${holds}`);
    }
    Object.assign(recorded, { [`part${part}`]: answer, [`picture${part}`]: undefined });
    notes.push(`Recorded part ${part} in ${shownFile}.`);
  }
  if (answers.size > 0) saveRecorded(file, recorded);
  printNote(answers.size > 0 ? notes.join('\n') : 'There is no new answer to record.');
  return exitCodeOfResults(results.filter(({ failure }) => failure));
}

/** The options to store, if the flags make them differ from those that the file has. */
async function changedOptions(
  { puzzle, source }: Run,
  given: OptionValues,
): Promise<OptionValues | undefined> {
  if (Object.keys(given).length === 0) return undefined;
  const specs = (await puzzle.describe()).options;
  const stored = recordedOptions(source.file!, specs);
  if (isDeepStrictEqual(resolveOptions(specs, { ...stored, ...given }), stored)) return undefined;
  return { ...readRecorded(source.file!).options, ...given };
}
