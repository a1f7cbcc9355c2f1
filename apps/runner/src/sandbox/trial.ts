// What `pnpm adopt` asks of the task `probe`, and what that sees.
import type { Part } from '@p/puzzle';
import type { Line } from '@p/puzzle/adopted';

/** One run of someone's entry file. */
export interface Trial {
  url: string;
  args?: string[];
  lineEnd?: string;
  /** The files that a read may mean, the day's own first. A read goes by a file's name. */
  files: string[];
  /** The files that hold the input. */
  inputFiles: string[];
  /** What a read of the input gets. */
  text: string;
  /** Which files get the input although they are not there, as the sources of patterns for their names. */
  missingInputs: { named: string; except: string[] };
  /** They are made in turn, and the last one counts. With none, the entry is run as a script. */
  calls: TrialCall[];
  /** What a call gets as `lines`. */
  lines: string[];
  /** The folder that is being adopted, in which nothing may be written. */
  collection: string;
  /** A file, which gets a piece of the observation on each line. So a crash or a timeout loses nothing. */
  log: string;
}

export interface TrialCall {
  /** JavaScript. Without it, the call is of the solution that aocrunner was given. */
  expression?: string;
  part: Part;
}

export interface Observation {
  reads: Read[];
  /** Once the entry has loaded. */
  exports?: Export[];
  aocrunner?: { parts: Part[]; samples: AocrunnerTest[]; inputFile?: string };
  /** What the script or the last call has printed. */
  output?: Line[];
  returned?: Returned[];
  /** What the expression itself has thrown, as it names something that the day lacks. */
  misfit?: string;
  /** What the program has asked for, and only a newer Node has. */
  lacking?: Feature[];
}

export interface Feature {
  /** Goes before the name, to say whose it is. */
  prefix: string;
  name: string;
  version: number;
}

export interface Read {
  path: string;
  /** The file of the collection that stood in for it. */
  file?: string;
  gotInput: boolean;
}

export interface Method {
  name: string;
  parameterCount: number;
}

export interface Export extends Method {
  kind: 'function' | 'class' | 'object';
  methods: Method[];
}

export interface AocrunnerTest {
  part: Part;
  input: string;
  expected: string;
}

/** What a call has returned, or one member of that. */
export interface Returned {
  /** The keys that lead to the member. */
  keys: string[];
  text: string;
  /** It is no answer, as NaN or a number that is not exact. */
  isFaulty: boolean;
}
