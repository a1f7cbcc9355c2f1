// The words of adopting. A *trial* is one run of an entry file in the sandbox. An *attempt* is one way
// to get one part's answer, with what came of it. The attempt that is chosen for a part goes into the adapter.
import type { Part } from '@p/puzzle';
import type { ProgramSettings } from '@p/puzzle/adopted';
import type { FailureDetails } from '../failure.ts';
import type { Export, Observation, AocrunnerTest } from '../sandbox/trial.ts';
import type { FoundDay } from './collection.ts';

/** All that came of a trial. */
export interface Seen extends Observation {
  failure?: FailureDetails;
  seconds: number;
}

/** Each is a method of an adapter's `original`. */
export type Way =
  | { by: 'aocrunner' }
  | { by: 'exported'; name: string }
  | { by: 'called'; expression: string }
  | { by: 'printed'; parts: Part[]; expression?: string };

/** A cause goes on from "part 2" or "it". */
export type Result =
  | { kind: 'answered'; answer: string }
  /** There is no input to run it on, or it is too slow. */
  | { kind: 'untried'; cause: string }
  /** It fails as clearly in an adapter, so it can stand there. */
  | { kind: 'failed'; cause: string }
  /** It might give a wrong answer, so it stands in the adapter as a comment. */
  | { kind: 'unsure'; cause: string; next: string }
  /** Its answer is not for the input. That may be pasted into its code, so the code is not kept. The report says where to take the `next` step. */
  | { kind: 'unusable'; cause: string; next: string }
  | { kind: 'unsolved' };

export interface Attempt {
  part: Part;
  file: string;
  way: Way;
  settings: ProgramSettings;
  result: Result;
  /** The input that it ran on, and the other files of the collection that it has read, in full. */
  input?: string;
  data: string[];
  exports: Export[];
  samples: AocrunnerTest[];
  seconds: number;
  /** The expression names something that the day does not have. */
  isMisfit?: boolean;
  /** The keys of what it has returned in place of an answer. */
  returnedKeys?: string[];
  /** A call has returned nothing, and its answer is a value that it printed with no label. */
  isMerelyPrinted?: boolean;
  /** It is one of two printed values with no labels, and only their order says whose it is. */
  isByOrder?: boolean;
  /** What a script for part 2 has printed before its answer. */
  printedFirst?: string;
  /** Part 2 uses what part 1 has left behind. */
  needsPart1?: boolean;
}

/** An export that takes an argument, with an attempt for each thing that the argument could be. */
export interface Choice {
  text?: Attempt;
  lines?: Attempt;
  /** Only where every line is a number. */
  numbers?: Attempt;
  /** What the part comes to if it takes none of these. */
  otherwise: Attempt;
}

export interface TriedDay {
  day: FoundDay;
  parts: (Attempt | Choice)[];
}

export interface PlannedDay {
  day: FoundDay;
  parts: Attempt[];
}

export function isChoice(part: Attempt | Choice): part is Choice {
  return 'otherwise' in part;
}

export function answerOf(attempt: Attempt | undefined): string | undefined {
  return attempt?.result.kind === 'answered' ? attempt.result.answer : undefined;
}

/** Whether it has answered, or nothing speaks against it yet. */
export function works(attempt: Attempt | undefined): boolean {
  return attempt?.result.kind === 'answered' || attempt?.result.kind === 'untried';
}

export function expressionOf(way: Way): string | undefined {
  if (way.by === 'exported') return `day.${way.name}(input)`;
  return way.by === 'aocrunner' ? undefined : way.expression;
}

/** The attempts that a day's adapter holds. With none, the day gets no package. */
export function writtenParts({ parts }: PlannedDay): Attempt[] {
  const isWorthAPackage = parts.some((one) => works(one) || one.result.kind === 'unsure');
  if (!isWorthAPackage) return [];
  return parts.filter(
    ({ result, isMisfit }) => result.kind !== 'unusable' && result.kind !== 'unsolved' && !isMisfit,
  );
}
