import { type AnswerText, type OptionValues, type Part, readLetters, textToSend } from '@p/puzzle';
import { acceptedAnswer, findRejection, readGuesses, type Rejection } from '../answers/guesses.ts';
import { hasInputChanged, readRecorded } from '../answers/recorded.ts';
import { exitCodeOf, Failure, type FailureDetails, toFailure } from '../failure.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox, Session } from '../sandbox/sandbox.ts';
import type { Description } from '../sandbox/worker/tasks.ts';
import type { SharedWork } from '../total.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import { ownInputFile } from '../workspace/inputs.ts';

export type Status =
  'correct' | 'wrong' | 'unchecked' | 'unsolved' | 'skipped' | 'error' | 'timeout';

/** What every record says about the request that it answers. */
export interface Subject {
  puzzle: string;
  part: Part;
  input: string;
  /** Why the request failed, if it did. A failure is a record too, so that the next one still runs. */
  failure?: FailureDetails;
}

export interface PartResult extends Subject {
  variant?: string;
  status: Status;
  answer: AnswerText;
  /** What the answer spells, if it is a picture. */
  letters?: string;
  ms: number | null;
  /** What the puzzle's own files spent while they loaded, if that is worth counting. */
  loadMs?: number;
  shared?: SharedWork;
  /** Present only if the answer is wrong, and the right one is known. */
  expected?: AnswerText;
  /** Present if what the site has said rules the answer out. */
  rejected?: Rejection;
  /** Why there is no solution. */
  explanation?: string;
  /** How the puzzle took its input. */
  note?: string;
  /** Those that are recorded with the input, where they are not the puzzle's defaults. */
  options?: OptionValues;
  /** Present if this part's time is that of all parts. */
  onePass?: boolean;
  /** Present if the recorded answers are for what the input file held before. */
  inputChanged?: true;
  /** Present if the part has its star, for this very answer or as a year's last, which needs none. */
  accepted?: true;
}

/** A shorter load time is not reported. Merely declaring a day's functions stays well below it. */
export const LEAST_LOAD_MS = 1;

/** A cold call, in a session of its own. */
export async function solve(sandbox: Sandbox, request: Request): Promise<PartResult> {
  if (request.input.kind === 'absent') return withoutAnswer(request, 'skipped');
  const use = async (session: Session): Promise<PartResult> => {
    const result = withVerdict(request, await solveIn(session, request));
    if (result.answer === null && hasAnswer(result)) {
      result.explanation = await session
        .call('explain', request, request.timeout)
        .catch((error: unknown) => `(explain failed: ${toFailure(error).message})`);
    }
    // This lets the debugger go, and frees its port for the next part.
    if (request.inspect) sandbox.stop();
    return result;
  };
  return sandbox.withSession(request.puzzle, use, request.inspect ? 'debugger' : undefined);
}

export async function solveIn(session: Session, request: Request): Promise<PartResult> {
  try {
    const solved = await session.call('solve', request, request.timeout);
    const { answer, ms, note, options, isRight, expected } = solved;
    const remarks = {
      note,
      options,
      inputChanged: hasInputChanged(request.input.owner) || undefined,
    };
    if (answer === undefined) {
      if (isRight === false && isOnOwnInput(request)) throw returnedNothing(request);
      return { ...withoutAnswer(request, 'unsolved'), ms, expected, ...remarks };
    }
    return {
      ...withoutAnswer(request, statusOf(isRight)),
      answer,
      letters: readLetters(answer ?? ''),
      ms,
      loadMs: countedLoad(solved.loadMs),
      shared: solved.shared,
      onePass: request.puzzle.onePass,
      expected,
      ...remarks,
      accepted: isRight && isStarred(request) ? true : undefined,
    };
  } catch (error) {
    return failedPart(request, error);
  }
}

/** Adds what the site has said, where the recorded answers do not show it. */
function withVerdict(request: Request, result: PartResult): PartResult {
  const { puzzle, part, options } = request;
  const { status, answer } = result;
  if (!puzzle.aoc || !isOnOwnInput(request) || status === 'correct') return result;
  const log = readGuesses(puzzle);
  if (acceptedAnswer(log, part) !== undefined) {
    const isLastStar = status === 'unsolved' && hasNoPuzzle(puzzle.aoc, part);
    return isLastStar ? { ...withoutAnswer(request, 'skipped'), accepted: true } : result;
  }
  if (answer === null) return result;
  const rejected = findRejection(log, part, textToSend(answer));
  // With options on the command line, it answers another question, for which the bounds do not hold.
  const applies = Object.keys(options).length === 0 || rejected?.guess === textToSend(answer);
  return rejected && applies ? { ...result, status: 'wrong', rejected } : result;
}

function statusOf(isRight: boolean | undefined): Status {
  if (isRight === undefined) return 'unchecked';
  return isRight ? 'correct' : 'wrong';
}

export function countedLoad(loadMs: number): number | undefined {
  return loadMs < LEAST_LOAD_MS ? undefined : loadMs;
}

function returnedNothing({ part }: Request): Failure {
  const message = `part ${part} returned nothing, though its answer is recorded. Does it print the answer, and not return it?`;
  return new Failure({ kind: 'crash', message });
}

function isOnOwnInput({ puzzle, input, expect }: Request): boolean {
  return input.owner === ownInputFile(puzzle) && expect === undefined;
}

function isStarred(request: Request): boolean {
  const { puzzle, input, part } = request;
  if (!isOnOwnInput(request)) return false;
  const accepted = acceptedAnswer(readGuesses(puzzle), part);
  return accepted !== undefined && accepted === readRecorded(input.owner)[`part${part}`];
}

export function describe(
  sandbox: Sandbox,
  { puzzle, timeout }: Pick<Request, 'puzzle' | 'timeout'>,
): Promise<Description> {
  return sandbox.withSession(puzzle, (session) => session.call('describe', {}, timeout));
}

/** The names of the variants that implement a part. */
export function variantsOf({ variants }: Description, part: Part): string[] {
  return Object.keys(variants).filter((name) => variants[name]!.includes(part));
}

/** For a task that calls the solver many times, since the request's timeout is meant for one call. */
export function repeatingTimeout({ timeout }: Request): number | undefined {
  return timeout && 5 * timeout + 5;
}

export function subjectOf({ puzzle, part, input }: Request): Subject {
  return { puzzle: puzzle.name, part, input: input.name };
}

export function failedPart(request: Request, error: unknown): PartResult {
  const failure = toFailure(error);
  return { ...withoutAnswer(request, failure.kind === 'timeout' ? 'timeout' : 'error'), failure };
}

export function withoutAnswer(request: Request, status: Status): PartResult {
  return { ...subjectOf(request), variant: request.variant, status, answer: null, ms: null };
}

/** "No solution" is an answer too. */
export function hasAnswer({ status }: PartResult): boolean {
  return status === 'correct' || status === 'wrong' || status === 'unchecked';
}

export function exitCodeOfResults(results: PartResult[]): number {
  const code = exitCodeOf(results.map(({ failure }) => failure));
  if (code !== 0) return code;
  return results.some(({ status }) => status === 'wrong') ? 1 : 0;
}
