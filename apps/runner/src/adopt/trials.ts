// Runs one day's entry files in the sandbox, just as an adapter would.
import type { AnswerText, Part } from '@p/puzzle';
import { type ProgramSettings, withLineEnds } from '@p/puzzle/adopted';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readRecorded, rightAnswers } from '../answers/recorded.ts';
import { toFailure } from '../failure.ts';
import { memoised } from '../lazy.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Trial } from '../sandbox/trial.ts';
import { ownInputFile } from '../workspace/inputs.ts';
import { digestOfInput, readInputText } from '../workspace/text.ts';
import type { Seen } from './attempt.ts';
import type { FoundDay } from './collection.ts';
import { EXAMPLE, SECRET } from './paths.ts';
import type { Library } from './library.ts';
import { type LineEnds, lineEndsOfCode, lineEndsOfFile } from './line-ends.ts';
import { TRIAL_SECONDS } from './results.ts';

export interface TrialRequest {
  file: string;
  /** The file that is taken for the input. Without one, the trial runs on a made-up text. */
  input: string | undefined;
  settings: ProgramSettings;
  /** The parts whose answers to look for in what is printed. */
  parts: Part[];
  call?: Omit<NonNullable<Trial['call']>, 'lines'>;
  /** In place of the input's. */
  text?: string;
  /** In seconds, for each trial. */
  limit?: number;
  clocksJump?: boolean;
}

/** What the steps of adopting need to know of a day, and their one way to run it. */
export interface Trials {
  day: FoundDay;
  /** The day's likely input: the collection's, or else the one in the workspace. */
  input: string | undefined;
  /** The collection's file of this name that belongs to the day, if it has one. */
  fileNamed(name: string): string | undefined;
  /** What the workspace knows to be right for the input that it has. */
  recordedAnswers(part: Part): AnswerText[];
  lineEndsOf(file: string, input: string | undefined): LineEnds;
  sourceOf(file: string): string;
  /** A module that the file imports, and whose input could not be taken out. */
  parsedInputOf(file: string): string | undefined;
  run(request: TrialRequest): Promise<Seen>;
}

const MADE_UP_TEXT = '1\n2';

export function trialsOf(sandbox: Sandbox, library: Library, day: FoundDay): Trials {
  const { home, scratch } = sandbox.context;
  const { own, shared, likely } = library.dataFilesOf(day);
  const downloaded = ownInputFile({ inputs: join(home, 'inputs', day.name) });
  // No file changes while the trials run.
  const digestOf = memoised(digestOfInput);
  const hasText = (file: string | undefined): boolean => !!file && !!digestOf(file);
  const known = new Map<string, Seen>();

  function trialFor({ file, input, settings, parts, call, text, clocksJump }: TrialRequest): Trial {
    const given = text ?? (input ? readInputText(input) : MADE_UP_TEXT);
    // Each part may have a copy of its own, and a blank file waits for the input.
    const digest = input && digestOf(input);
    const isAuthors = input !== undefined && input !== downloaded;
    const holdsInput = (one: string): boolean =>
      isAuthors ? digestOf(one) === digest : !hasText(one) && !EXAMPLE.test(basename(one));
    // With the author's input at hand, a script's other missing file is a fault, and no name for the input.
    const isNameFree = !isAuthors || call?.expression !== undefined;
    return {
      url: pathToFileURL(library.pathOf(file)).href,
      args: settings.args ?? [],
      files: [...own, ...shared],
      inputFiles: [...(input ? [input] : []), ...own.filter(holdsInput)],
      text: withLineEnds(given, settings),
      missingInputs: { named: isNameFree ? '.' : 'input', except: [EXAMPLE.source, SECRET.source] },
      parts,
      call: call && { ...call, lines: given.split('\n') },
      collection: library.originalOf(''),
      clocksJump,
      log: join(scratch, 'observation'),
    };
  }

  async function run(request: TrialRequest): Promise<Seen> {
    const key = JSON.stringify(request);
    const seen = known.get(key) ?? (await observe(trialFor(request), request.limit));
    known.set(key, seen);
    return seen;
  }

  async function observe(trial: Trial, limit = TRIAL_SECONDS): Promise<Seen> {
    writeFileSync(trial.log, '');
    const { folder } = library;
    const subject = { name: day.name, title: day.name, home, folder, inputs: folder };
    const start = performance.now();
    const failure = await sandbox
      .withSession(subject, (session) => session.call('probe', trial, limit))
      .then(() => undefined, toFailure);
    const seen: Seen = { reads: [], failure, seconds: (performance.now() - start) / 1000 };
    // The last line is empty, or was cut short.
    for (const line of readFileSync(trial.log, 'utf8').split('\n').slice(0, -1)) {
      Object.assign(seen, JSON.parse(line));
    }
    return seen;
  }

  return {
    day,
    input: [likely, downloaded].find(hasText),
    fileNamed: (name) => own.find((file) => basename(file) === name && hasText(file)),
    recordedAnswers: (part) => rightAnswers(readRecorded(downloaded), part),
    lineEndsOf: (file, input) =>
      input && input !== downloaded
        ? lineEndsOfFile(input)
        : lineEndsOfCode(library.filesNeededBy([file]).map((one) => library.originalOf(one))),
    sourceOf: (file) => readFileSync(library.pathOf(file), 'utf8'),
    parsedInputOf: (file) =>
      library
        .filesNeededBy([file])
        .find((one) => day.inputModules.includes(one) && !library.isReplaced(one)),
    run,
  };
}
