// Runs the ways of one day in the sandbox, just as an adapter would.
import type { Part } from '@p/puzzle';
import { type ProgramSettings, withLineEnds } from '@p/puzzle/adopted';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toFailure } from '../failure.ts';
import { memoised } from '../lazy.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Observation, Trial, TrialCall } from '../sandbox/trial.ts';
import { ownInputFile } from '../workspace/inputs.ts';
import { digestOfInput, readInputText } from '../workspace/text.ts';
import type { FoundDay } from './collection.ts';
import { isHandedInput, usesPart } from './expression.ts';
import type { DataFiles, Library } from './library.ts';
import { lineEndsOfCode, lineEndsOfFile } from './line-ends.ts';
import { EXAMPLE, SECRET } from './paths.ts';
import { namesOfInput, preferredInput } from './reads.ts';
import { AOCRUNNER, type Run, type Way } from './terms.ts';

type RunStart = Pick<Run, 'way' | 'settings' | 'input' | 'text'>;
type RunEnd = Observation & Pick<Run, 'failure' | 'seconds'>;

const MADE_UP_TEXT = '1\n2';
const INPUT_ARGUMENT = 'input.txt';

export class DayRunner {
  readonly day: FoundDay;
  readonly library: Library;
  /** The day's folder in the workspace's inputs/. */
  readonly inputs: string;
  readonly #sandbox: Sandbox;
  readonly #timeout: number;
  readonly #data: DataFiles;
  readonly #ownInput: string;
  /** No file changes while the day is tried. */
  readonly #digestOf = memoised(digestOfInput);
  readonly #codeOf = memoised((entry) =>
    this.library
      .codeOf(entry)
      .map((file) => readFileSync(file, 'utf8'))
      .join('\n'),
  );
  readonly #ends = new Map<string, RunEnd>();

  /** `timeout` is in seconds, for each run. */
  constructor(sandbox: Sandbox, library: Library, day: FoundDay, timeout: number) {
    this.day = day;
    this.library = library;
    this.inputs = join(sandbox.context.home, 'inputs', day.name);
    this.#sandbox = sandbox;
    this.#timeout = timeout;
    this.#data = library.dataFilesOf(day);
    this.#ownInput = ownInputFile(this);
  }

  /** The collection's likely input, or else the one in the workspace. */
  get input(): string | undefined {
    return [this.#data.likely, this.#ownInput].find((file) => this.#hasText(file));
  }

  /** Also finds out which file the program takes for its input, and whether it needs that as an argument. */
  async run(way: Way): Promise<Run> {
    let run = await this.#start(this.#setUp(way, this.input));
    const preferred = this.#inputOfAocrunner(run) ?? preferredInput(run.reads, this.#data.likely);
    if (preferred && !way.replaces) run = await this.#start(this.#setUp(way, preferred));
    if (!mayNeedArgument(run)) return run;

    const withPath = await this.#start(this.#setUp(way, run.input, [INPUT_ARGUMENT]));
    // The run that has found its input has come further, so a fault in that one is the true cause.
    return withPath.settings.reads ? withPath : run;
  }

  /** The same run on another text, on which it may well loop for ever. */
  runOn(run: Run, text: string): Promise<Run> {
    const timeout = Math.min(this.#timeout, 1 + Math.ceil(2 * run.seconds));
    const { way, settings, input } = run;
    return this.#start({ way, settings, input, text }, timeout);
  }

  /** The same run for a second time, to see what differs by itself, as a duration does. */
  runAgain({ way, settings, input, text }: Run): Promise<Run> {
    return this.#start({ way, settings, input, text }, this.#timeout, 2);
  }

  #hasText(file: string | undefined): boolean {
    return file !== undefined && this.#digestOf(file) !== undefined;
  }

  #inputOfAocrunner({ aocrunner }: Run): string | undefined {
    const name = aocrunner?.inputFile && basename(aocrunner.inputFile);
    return this.#data.own.find((file) => basename(file) === name && this.#hasText(file));
  }

  #setUp(way: Way, input: string | undefined, paths: string[] = []): RunStart {
    const isAuthors = input !== undefined && input !== this.#ownInput;
    const lineEnds = isAuthors
      ? lineEndsOfFile(input)
      : lineEndsOfCode(this.library.codeOf(way.file));
    const args = way.getsPart ? [...paths, String(way.parts[0])] : paths;
    const settings: ProgramSettings = {
      args: args.length > 0 ? args : undefined,
      ...lineEnds,
      ...way.lineEnds,
    };
    return { way, settings, input, text: this.#textFor(way, input) };
  }

  /** The day is going to run on the workspace's input, and the accepted answers are for that. */
  #textFor({ parts }: Way, input: string | undefined): string {
    if (input === undefined) return MADE_UP_TEXT;
    const own = this.#digestOf(this.#ownInput);
    // An author may have edited a copy of the input for part 2.
    const { likely } = this.#data;
    const keepsOwnCopy = !parts.includes(1) && likely && own === this.#digestOf(likely);
    return readInputText(own === undefined || keepsOwnCopy ? input : this.#ownInput);
  }

  async #start(start: RunStart, timeout = this.#timeout, round = 1): Promise<Run> {
    const trial = this.#trialFor(start);
    const key = JSON.stringify([trial, round]);
    const end = this.#ends.get(key) ?? (await this.#observe(trial, timeout));
    this.#ends.set(key, end);
    const names = namesOfInput(end.reads);
    const settings = { ...start.settings, reads: names.length > 1 ? names : names[0] };
    const hasInput = names.length > 0 || isHandedInput(start.way.call);
    return { ...start, ...end, settings, hasInput, code: this.#codeOf(start.way.file) };
  }

  #trialFor({ way, settings, input, text }: RunStart): Trial {
    const { own, shared } = this.#data;
    const isAuthors = input !== undefined && input !== this.#ownInput;
    // Each part may have a copy of its own, and a blank file waits for the input.
    const holdsInput = (file: string): boolean =>
      isAuthors
        ? this.#digestOf(file) === this.#digestOf(input)
        : !this.#hasText(file) && !EXAMPLE.test(basename(file));
    // With the author's input at hand, a script's other missing file is a fault, and no name for the input.
    const isNameFree = !isAuthors || way.call !== undefined;
    return {
      url: pathToFileURL(this.library.pathOf(way.file)).href,
      args: settings.args,
      lineEnd: settings.lineEnd,
      files: [...own, ...shared],
      inputFiles: [input ?? [], way.replaces ?? [], own.filter(holdsInput)].flat(),
      text: withLineEnds(text, settings),
      missingInputs: { named: isNameFree ? '.' : 'input', except: [EXAMPLE.source, SECRET.source] },
      calls: [...callsFor(way.after, 1), ...callsFor(way.call, way.parts[0]!)],
      lines: text.split('\n'),
      collection: this.library.originalOf(''),
      log: join(this.#sandbox.context.scratch, 'observation'),
    };
  }

  async #observe(trial: Trial, timeout: number): Promise<RunEnd> {
    writeFileSync(trial.log, '');
    const { name } = this.day;
    const { folder } = this.library;
    const subject = { name, title: name, home: this.#sandbox.context.home, folder, inputs: folder };
    const startMs = performance.now();
    const failure = await this.#sandbox
      .withSession(subject, (session) => session.call('probe', trial, timeout))
      .then(() => undefined, toFailure);
    const end: RunEnd = { reads: [], failure, seconds: (performance.now() - startMs) / 1000 };
    // The last line is empty, or was cut short.
    for (const line of readFileSync(trial.log, 'utf8').split('\n').slice(0, -1)) {
      Object.assign(end, JSON.parse(line));
    }
    return end;
  }
}

function callsFor(call: string | undefined, part: Part): TrialCall[] {
  if (call === undefined) return [];
  if (call === AOCRUNNER) return [{ part }];
  // So a call that takes no notice of the part is made only once.
  return [{ expression: call, part: usesPart(call) ? part : 1 }];
}

function mayNeedArgument(run: Run): boolean {
  const { failure, exports, hasInput, aocrunner, misfit, settings } = run;
  if (settings.reads || failure?.kind === 'timeout' || failure?.kind === 'build') return false;
  const hasLoaded = exports !== undefined;
  return !hasLoaded || (!hasInput && !aocrunner && !misfit);
}
