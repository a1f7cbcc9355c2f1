// The four words of adopting. A *way* is how a day's file is started or called. A *run* is what comes of a
// way on an input. A *value* is something in a run that could be an answer. A *decision* says which value,
// if any, is a part's answer, and why.
import type { Part } from '@p/puzzle';
import type { Place, ProgramSettings } from '@p/puzzle/adopted';
import type { FailureDetails } from '../failure.ts';
import type { Observation } from '../sandbox/trial.ts';
import type { FoundDay } from './collection.ts';

/** The call of the solution that was given to aocrunner. No expression is this, since each names `day`. */
export const AOCRUNNER = 'aocrunner';

export interface Way {
  file: string;
  /** The parts that one run answers. */
  parts: Part[];
  /** An expression, as for --call. Without one, the file is run as a script. */
  call?: string;
  /** The script gets the part's number as its last argument. */
  getsPart?: boolean;
  /** The input goes to the file of this path, such as an example that the author left switched on. */
  replaces?: string;
  /** In place of those that the author's file has. */
  lineEnds?: Pick<ProgramSettings, 'ending' | 'lineEnd'>;
  /** Part 1's call, which is made first, since part 2 uses what that leaves behind. */
  after?: string;
}

export interface Run extends Observation {
  way: Way;
  settings: ProgramSettings;
  /** The collection's file that it takes for its input, or else the workspace's. With none, it ran on a made-up text. */
  input: string | undefined;
  /** The text that it got. */
  text: string;
  /** The source of its file, and of those that it imports. */
  code: string;
  /** It has read that text, or was handed it. */
  hasInput: boolean;
  failure?: FailureDetails;
  seconds: number;
}

export interface Value {
  text: string;
  run: Run;
  /** For a returned value, the keys that lead to it. A printed one has none. */
  keys?: string[];
  /** Where it stands among the printed lines, or in a returned text. */
  place?: Place;
  /** The part whose label it has. */
  label?: Part;
  /** It is no answer, as NaN is. */
  isFaulty: boolean;
}

export interface Decision {
  part: Part;
  /**
   * The first three have an answer. A part that is `untried` or has `failed` is told how to answer, and has not
   * done so yet. An `open` one has nothing in the adapter, and an `unsolved` one has no code.
   */
  status: 'told' | 'proved' | 'confirmed' | 'untried' | 'failed' | 'open' | 'unsolved';
  run: Run;
  value?: Value;
  /** What the table says of it. It goes on from "part 2" or "it". */
  remark?: string;
  /** The values that the player can confirm, and the likeliest of those. */
  offers?: Value[];
  suggestion?: Value;
  /** No way gives the accepted answer. */
  isDisproved?: boolean;
}

export interface DecidedDay {
  day: FoundDay;
  decisions: Decision[];
}

export function hasAnswer({ status }: Decision): boolean {
  return status === 'told' || status === 'proved' || status === 'confirmed';
}

/** Whether it has answered, or nothing speaks against it yet. */
export function works(decision: Decision): boolean {
  return hasAnswer(decision) || decision.status === 'untried';
}

export function taking(value: Value, part: Part, status: Decision['status']): Decision {
  return { part, status, run: value.run, value };
}

/** The decisions that a day's adapter holds. With none, the day gets no package. */
export function writtenParts({ decisions }: DecidedDay): Decision[] {
  if (!decisions.some(works)) return [];
  return decisions.filter((one) => works(one) || one.status === 'failed');
}
