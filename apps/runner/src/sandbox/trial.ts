// What `pnpm adopt` asks of the task `probe`, and what that sees.
import type { Part } from '@p/puzzle';
import type { Printed } from '@p/puzzle/adopted';

/** One run of someone's entry file. */
export interface Trial {
  url: string;
  args: string[];
  /** The files that a read may mean, the day's own first. A read goes by a file's name. */
  files: string[];
  /** The files that hold the input. */
  inputFiles: string[];
  /** What a read of the input gets. */
  text: string;
  /** Which files get the input although they are not there, as the sources of patterns for their names. */
  missingInputs: { named: string; except: string[] };
  /** The parts whose answers to look for in what is printed. */
  parts: Part[];
  /** Without it, the entry is run as a script. */
  call?: TrialCall;
  /** The folder that is being adopted, in which nothing may be written. */
  collection: string;
  clocksJump?: boolean;
  /** A file, which gets a piece of the observation on each line. So a crash or a timeout loses nothing. */
  log: string;
}

export interface TrialCall {
  /** JavaScript. Without it, the call is of the solution that aocrunner was given. */
  expression?: string;
  /** It is made for each in turn, and the last one counts. */
  parts: Part[];
  lines: string[];
  /** `input` only finds out what it is taken for, and then ends the call. */
  isSpied?: boolean;
}

export interface Observation {
  reads: Read[];
  /** Once the entry has loaded. */
  exports?: Export[];
  aocrunner?: { parts: Part[]; samples: AocrunnerTest[]; inputFile?: string };
  /** For each of the trial's parts, what the script or the last call has printed. */
  printed?: Printed[];
  returned?: Returned;
  /** What a spy was taken for. */
  takenFor?: 'text' | 'list';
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

export type Returned =
  | { kind: 'answer'; answer: string }
  | { kind: 'nothing' }
  /** `keys` are those of an array or an object, which may hold both answers. */
  | { kind: 'no answer'; description: string; keys: string[] }
  /** The expression itself has thrown, as it names something that the day lacks. */
  | { kind: 'misfit'; message: string };
