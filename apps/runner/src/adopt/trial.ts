// Runs one entry file in the sandbox, and decides from what it did how to get its answers.
import type { Finding, Trial } from '@p/puzzle/adopted';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type FailureDetails, toFailure } from '../failure.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { cacheFolder, writeCache } from '../workspace/cache.ts';
import { hasNoPuzzle } from '../workspace/dates.ts';
import {
  CODE,
  type Collection,
  type Entry,
  EXAMPLE,
  type FoundDay,
  likelyInput,
} from './collection.ts';

/** How one entry file gives its answers. */
export interface Plan extends Entry {
  way: 'aocrunner' | 'exported' | 'printed';
  /** For each part that it solves, and the name of its export where that is the way. */
  parts: { part: number; name?: string }[];
  reads?: string;
  args: string[];
  /** Files of the collection, in full. */
  input?: string;
  data: string[];
  tests: { part: number; tests: [input: string, expected: string][] }[];
  /** Whether it has run to its end on a real input. */
  isTried: boolean;
}

export interface Obstacle {
  cause: string;
  next: string;
  /** Its adapter can be mended, so the day gets a package. */
  plan?: Plan;
}

const TIMEOUT_SECONDS = 15;
const INPUT_ARGUMENT = 'input.txt';

export async function tryEntry(
  sandbox: Sandbox,
  collection: Collection,
  copy: string,
  day: FoundDay,
  entry: Entry,
): Promise<Plan | Obstacle> {
  const attempt = async (args: string[]): Promise<Plan | Obstacle> => {
    const inFull = (file: string): string => join(collection.root, file);
    const parts = entry.part ? [entry.part] : hasNoPuzzle(day.aoc, 2) ? [1] : [1, 2];
    const likely = likelyInput(day);
    // Another day's input.txt is never this one's.
    const claimed = new Set(collection.days.flatMap(({ data }) => data));
    const files = [
      ...day.data,
      ...collection.files.filter((file) => !CODE.test(file) && !claimed.has(file)),
    ].map(inFull);
    const trial = {
      url: pathToFileURL(join(copy, entry.file)).href,
      args,
      parts,
      files,
      input: likely && inFull(likely),
    };
    return decide(
      entry,
      trial,
      readFileSync(inFull(entry.file), 'utf8'),
      ...(await observe(sandbox, trial)),
    );
  };
  const plain = await attempt([]);
  if ('way' in plain || plain.plan) return plain;
  const withArgument = await attempt([INPUT_ARGUMENT]);
  return 'way' in withArgument ? withArgument : plain;
}

async function observe(
  sandbox: Sandbox,
  trial: Omit<Trial, 'log'>,
): Promise<[Finding[], FailureDetails | undefined]> {
  const { context } = sandbox;
  const [folder, log] = [join(cacheFolder(context), 'adopting'), join(context.scratch, 'findings')];
  const source = `import { probe } from '@p/puzzle/adopted';
    export const part1 = () => {}, generate = () => probe(${JSON.stringify({ ...trial, log })});`;
  writeCache(join(folder, 'src/index.mjs'), source);
  writeFileSync(log, '');
  const puzzle = {
    name: basename(trial.url),
    title: '',
    home: context.home,
    folder,
    inputs: folder,
  };
  const failure = await sandbox
    .withSession(puzzle, (session) =>
      session.call('generate', { size: 0, seed: 0, options: {} }, TIMEOUT_SECONDS),
    )
    .then(() => undefined, toFailure);
  const findings = readFileSync(log, 'utf8').split('\n').slice(0, -1);
  return [findings.map((line) => JSON.parse(line) as Finding), failure];
}

function decide(
  entry: Entry,
  trial: Omit<Trial, 'log'>,
  source: string,
  findings: Finding[],
  failure: FailureDetails | undefined,
): Plan | Obstacle {
  const reads = [
    ...new Map(
      findings.flatMap((one) => ('read' in one ? [[one.read, one] as const] : [])),
    ).values(),
  ];
  const real = reads.filter(
    ({ read }) =>
      !EXAMPLE.test(
        read
          .split(/[\\/]/)
          .slice(-2)
          .join('/')
          .replace(/^src\//, ''),
      ),
  );
  const inputs =
    real.length > 1
      ? real.filter(({ read, from }) => (from ? from === trial.input : /input|stdin/.test(read)))
      : real;
  // A word list or the like is not the input, if the day has another file that is named like an input.
  const read = inputs.find(
    ({ from }) => !from || !trial.input || from === trial.input || /input/i.test(from),
  );
  const data = reads.flatMap((one) => (one !== read && one.from ? one.from : []));
  const input = read ? read.from : trial.input;
  const base = {
    ...entry,
    args: trial.args,
    input,
    data,
    tests: [],
    reads: read && (read.read === '/dev/stdin' ? read.read : basename(read.read)),
    isTried: false,
  };
  const ranCleanly = input !== undefined && !failure;

  const [tests] = findings.flatMap((one) => ('aocrunner' in one ? [one.aocrunner] : []));
  if (tests) return { ...base, way: 'aocrunner', parts: tests, tests };

  const printed = findings.find((one) => 'printed' in one)?.printed;
  const script: Plan = {
    ...base,
    way: 'printed',
    parts: trial.parts.map((part) => ({ part })),
    isTried: ranCleanly,
  };
  if (read && ranCleanly && printed!.every((answer) => answer !== null)) return script;

  const solvers = findings.filter((one) => 'name' in one);
  const verdicts = findings.filter((one) => 'takesText' in one);
  const module: Plan = { ...base, way: 'exported', parts: solvers };
  const types = solvers.map(({ name }) =>
    new RegExp(`\\b${name}\\b[^(\\n]*\\(\\s*\\w+\\s*:\\s*([^,)=]+)`).exec(source)?.[1]?.trim(),
  );
  const isText =
    types.every((type) => type === 'string') ||
    (types.every((type) => !type || type === 'any') &&
      verdicts.length > 0 &&
      verdicts.every(({ takesText }) => takesText));
  const takeNoArgument = solvers.every(({ arity }) => arity === 0);
  if (
    solvers.length > 0 &&
    (takeNoArgument ? read : isText && solvers.every(({ arity }) => arity <= 1))
  )
    return module;
  // On a made-up input, or with too little time, what a script prints says nothing.
  if (read && (!input || failure?.kind === 'timeout') && failure?.kind !== 'build') return script;
  if (read && ranCleanly && printed![0] !== null && trial.parts.length === 2)
    return { ...script, parts: [{ part: 1 }] };
  if (solvers.length > 0 && !takeNoArgument) {
    return {
      cause: 'its parts take something other than the text',
      next: 'parse the input in its index.ts',
      plan: module,
    };
  }
  if (failure) {
    // Node puts a path and a line of code above some of its errors.
    const cause = /^\w*Error\b.*/m.exec(failure.message) ?? /.*/.exec(failure.message)!;
    return { cause: cause[0], next: 'mend that, and adopt again' };
  }
  if (read)
    return {
      cause: 'it prints no clear answer',
      next: 'have it print "Part 1: <answer>", and mend its index.ts',
      plan: script,
    };
  const what =
    reads.length > 0
      ? `it reads only ${reads.map(({ read }) => basename(read)).join(', ')}`
      : 'it never reads an input';
  return { cause: what, next: 'have it read input.txt, and adopt again' };
}
