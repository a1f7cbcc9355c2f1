// Makes one attempt: one part of one file, in one way.
import type { Part } from '@p/puzzle';
import { readInputText } from '../workspace/text.ts';
import { answerOf, type Attempt, expressionOf, type Seen, type Way } from './attempt.ts';
import { namesUsedBy } from './expression.ts';
import { namesOfInput, preferredInput } from './reads.ts';
import { resultOf } from './results.ts';
import type { TrialRequest, Trials } from './trials.ts';

export interface Target {
  part: Part;
  file: string;
  way: Way;
  /** The parts whose answers a call would print, if it returns nothing. */
  printedParts?: Part[];
  input?: string;
  /** In seconds, for each trial. */
  limit?: number;
}

type Setup = Pick<Attempt, 'part' | 'file' | 'way' | 'input' | 'settings'> & Target;
type Variation = Pick<TrialRequest, 'text' | 'limit' | 'call' | 'clocksJump'>;

const INPUT_ARGUMENT = 'input.txt';

/** Also finds out which file it takes for its input, and whether it needs that as an argument. */
export async function tryWay(trials: Trials, target: Target): Promise<Attempt> {
  const setUp = (input: string | undefined): Setup => ({
    ...target,
    input,
    settings: trials.lineEndsOf(target.file, input),
  });
  let setup = setUp(target.input ?? trials.input);
  let seen = await trials.run(requestFor(setup));

  const preferred = preferredInput(seen.reads, setup.input);
  if (preferred) {
    setup = setUp(preferred);
    seen = await trials.run(requestFor(setup));
  }
  if (!hasRead(seen) && mayNeedArgument(setup.way, seen)) {
    const withArgument = { ...setup, settings: { ...setup.settings, args: [INPUT_ARGUMENT] } };
    const seenWithArgument = await trials.run(requestFor(withArgument));
    // The run that has found its input has come further, so a fault in that one is the true cause.
    if (hasRead(seenWithArgument)) [setup, seen] = [withArgument, seenWithArgument];
  }
  return withFittingEnding(trials, attemptFrom(setup, seen));
}

/** The same attempt with something changed. */
export async function repeat(
  trials: Trials,
  attempt: Attempt,
  variation: Variation = {},
): Promise<Attempt> {
  return attemptFrom(attempt, await trials.run({ ...requestFor(attempt), ...variation }));
}

/** All that an attempt's trial has seen. Trials are remembered, so this runs nothing. */
export function seenIn(
  trials: Trials,
  { part, file, way, input, settings }: Attempt,
): Promise<Seen> {
  return trials.run(requestFor({ part, file, way, input, settings }));
}

function requestFor({
  part,
  file,
  way,
  input,
  settings,
  printedParts,
  limit,
}: Setup): TrialRequest {
  const { args, ending, lineEnd } = settings;
  const expression = expressionOf(way);
  const isScript = way.by === 'printed' && expression === undefined;
  const parts = way.by === 'printed' ? way.parts : (printedParts ?? [part]);
  const call = isScript ? undefined : { expression, parts: [part] };
  return { file, input, settings: { args, ending, lineEnd }, parts, call, limit };
}

function hasRead({ reads }: Seen): boolean {
  return reads.some(({ gotInput }) => gotInput);
}

function isHanded(way: Way, names: string[]): boolean {
  const expression = expressionOf(way);
  if (expression === undefined) return way.by === 'aocrunner';
  return namesUsedBy(expression).some((name) => names.includes(name));
}

function mayNeedArgument(way: Way, seen: Seen): boolean {
  if (seen.failure?.kind === 'timeout' || seen.failure?.kind === 'build') return false;
  const hasLoaded = seen.exports !== undefined;
  if (!hasLoaded) return true;
  return !isHanded(way, ['input', 'lines']) && !seen.aocrunner && seen.returned?.kind !== 'misfit';
}

function attemptFrom(setup: Setup, seen: Seen): Attempt {
  const { part, file, input } = setup;
  const { returned } = seen;
  const { parts } = requestFor(setup);
  const printed = seen.printed?.[parts.indexOf(part)];
  const names = namesOfInput(seen.reads);

  // A function may print its answer, as a script does.
  const expression = expressionOf(setup.way);
  const hasPrinted = printed !== undefined && printed.kind !== 'unclear';
  const onlyPrints = expression !== undefined && returned?.kind === 'nothing' && hasPrinted;
  const way: Way = onlyPrints ? { by: 'printed', parts, expression } : setup.way;
  const isUnlabelled = way.by === 'printed' && printed?.kind === 'value' && !printed.isLabelled;
  const result = resultOf(seen, {
    printed: way.by === 'printed' ? printed : undefined,
    hasInput: hasRead(seen) || isHanded(way, ['input', 'lines']),
    isMadeUp: input === undefined,
  });
  return {
    part,
    file,
    way,
    settings: { ...setup.settings, reads: names.length > 1 ? names : names[0] },
    result,
    input,
    data: seen.reads.flatMap((read) => (read.file && !read.gotInput ? read.file : [])),
    exports: seen.exports ?? [],
    samples: seen.aocrunner?.samples.filter((sample) => sample.part === part) ?? [],
    seconds: seen.seconds,
    isMisfit: returned?.kind === 'misfit',
    returnedKeys: returned?.kind === 'no answer' ? returned.keys : undefined,
    printedFirst: printed?.kind === 'value' && way.by === 'printed' ? printed.follows : undefined,
    isMerelyPrinted: onlyPrints && isUnlabelled,
    isByOrder: isUnlabelled && parts.length === 2,
  };
}

/**
 * The author's runner may have trimmed the text that it handed on. So the file's last line end stays
 * only if it does no harm, or if the code would overlook the last line without it.
 */
async function withFittingEnding(trials: Trials, untrimmed: Attempt): Promise<Attempt> {
  const { way, input, settings, result } = untrimmed;
  const isInQuestion = way.by !== 'aocrunner' && isHanded(way, ['input']) && !untrimmed.isMisfit;
  if (!isInQuestion || !input || !settings.ending) return untrimmed;

  const trimmed = await repeat(trials, { ...untrimmed, settings: { ...settings, ending: '' } });
  const answer = answerOf(trimmed);
  if (result.kind !== 'answered') return trimmed;
  if (answer === undefined || answer === result.answer) return untrimmed;

  const allButLast = readInputText(input).split('\n').slice(0, -1).join('\n');
  const overlooksLast = answerOf(await repeat(trials, untrimmed, { text: allButLast })) === answer;
  return overlooksLast ? untrimmed : trimmed;
}
