// From what a trial has seen to the result for one part.
import { canBeAnswer, type Printed } from '@p/puzzle/adopted';
import { basename } from 'node:path';
import type { FailureDetails } from '../failure.ts';
import type { Feature, Observation, Returned } from '../sandbox/trial.ts';
import type { Result, Seen } from './attempt.ts';
import { SECRET } from './paths.ts';

export const TRIAL_SECONDS = 15;
const LONGEST_CAUSE = 160;

const NO_INPUT: Result = { kind: 'untried', cause: 'has no input to run on' };
export const PRINTS_UNCLEARLY: Result = {
  kind: 'unsure',
  cause: 'prints no clear answer',
  next: 'have its copy print just a label and the answer, as in "Part 1: 42", and mend its index.ts',
};
export const RETURNS_SENTENCE = 'returns a sentence';
export const RETURNS_NOTHING: Result = {
  kind: 'failed',
  cause: 'returns nothing, and prints no clear answer',
};

export interface Circumstances {
  /** What was printed for the part, if that is where its answer is. */
  printed: Printed | undefined;
  /** The program has read the input, or was handed it. */
  hasInput: boolean;
  /** There is no input yet, so that it has run on a made-up text. */
  isMadeUp: boolean;
}

export function resultOf(seen: Seen, { printed, hasInput, isMadeUp }: Circumstances): Result {
  const { returned, failure } = seen;
  const lacking = failure && lackingFeature(seen, failure);
  let result: Result;
  if (returned && returned.kind !== 'nothing') result = resultOfReturning(returned);
  else if (lacking) result = resultOfLacking(lacking);
  else if (failure) result = resultOfFailure(failure);
  else result = printed ? resultOfPrinting(printed) : RETURNS_NOTHING;

  if (!hasInput) return result.kind === 'failed' ? result : resultOfNotReading(seen);
  const failsOnAnyText = lacking || failure?.kind === 'build' || returned?.kind === 'misfit';
  return isMadeUp && !failsOnAnyText ? NO_INPUT : result;
}

/** A program may also ask for one to see whether it is there, so the failure has to name it. */
function lackingFeature({ lacking = [] }: Seen, { message }: FailureDetails): Feature | undefined {
  if (message.includes('ReferenceError: Iterator is not defined'))
    return { prefix: '', name: 'Iterator', version: 22 };
  return lacking.find(({ name }) => message.includes(`${name} is not a function`));
}

function resultOfLacking({ prefix, name, version }: Feature): Result {
  const cause = `needs Node ${version} or later for ${prefix}${name}, and this is Node ${process.versions.node}`;
  return { kind: 'failed', cause };
}

function resultOfFailure(failure: FailureDetails): Result {
  if (failure.kind === 'timeout')
    return { kind: 'untried', cause: `was still running after ${TRIAL_SECONDS} s` };
  return { kind: 'failed', cause: causeOf(failure).slice(0, LONGEST_CAUSE) };
}

function causeOf({ kind, message, file }: FailureDetails): string {
  const [firstLine] = message.split('\n');
  if (kind === 'build') return `does not load: ${firstLine}${file ? ` in ${basename(file)}` : ''}`;
  if (message.includes('ERR_UNSUPPORTED_ESM_URL_SCHEME'))
    return 'imports from a URL, npm: or jsr:, which only Deno or Bun can do';
  // Node puts a path and a line of code above some of its errors.
  const error = /^\w*Error\b.*/m.exec(message)?.[0];
  if (!error) return `fails: ${firstLine}`;
  const missing = /ENOENT: .*?'([^\n]*)'$/.exec(error)?.[1];
  if (!missing) return `throws ${error}`;
  const name = basename(missing);
  return `throws, as it reads ${name}, which ${SECRET.test(name) ? 'may hold a token, and is withheld' : 'is not there'}`;
}

function resultOfPrinting(printed: Printed): Result {
  if (printed.kind === 'unsolved') return printed;
  if (printed.kind === 'unclear') return PRINTS_UNCLEARLY;
  const { value } = printed;
  if (canBeAnswer(value)) return { kind: 'answered', answer: value };
  return { kind: 'failed', cause: `prints ${value}`.slice(0, LONGEST_CAUSE) };
}

function resultOfReturning(returned: Exclude<Returned, { kind: 'nothing' }>): Result {
  if (returned.kind === 'misfit')
    return { kind: 'failed', cause: `does not fit the call: ${returned.message}` };
  if (returned.kind === 'no answer')
    return { kind: 'failed', cause: `returns ${returned.description}` };
  const { answer } = returned;
  const isPicture = answer.trim().includes('\n') && !/\d/.test(answer);
  if (isPicture || (canBeAnswer(answer) && !/\S\s+\S/.test(answer)))
    return { kind: 'answered', answer };
  // As text, these would pass for an answer.
  const cause = canBeAnswer(answer) ? RETURNS_SENTENCE : 'returns text that is no answer';
  return {
    kind: 'unsure',
    cause,
    next: 'have its copy return only the answer, and mend its index.ts',
  };
}

/** For a program that was not handed the input, and has not read it. */
function resultOfNotReading({ reads }: Observation): Result {
  const names = new Set(reads.flatMap(({ file }) => (file ? basename(file) : [])));
  const cause = names.size > 0 ? `reads only ${[...names].join(', ')}` : 'never reads an input';
  return { kind: 'unusable', cause, next: 'have it read input.txt' };
}
