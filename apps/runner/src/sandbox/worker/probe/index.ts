// Runs someone's entry file as an adapter would, and notes what it does.
import { type Call, outputOf, runEntry, STANDARD_INPUT } from '@p/puzzle/adopted';
import fs from 'node:fs';
import { basename } from 'node:path';
import { runInThisContext } from 'node:vm';
import type { Observation, Read, Trial, TrialCall } from '../../trial.ts';
import { describeAocrunner, describeExports, describeReturned } from './describing.ts';
import { watchForNewerFeatures } from './newer-node.ts';

/** The name that a call's code has in a stack trace. */
const CALL_FILE = '--call';
/** From before the program's reads are redirected. */
const { appendFileSync, readFileSync } = fs;

export async function probe(trial: Trial): Promise<void> {
  const { url, args, lineEnd, calls, collection } = trial;
  const note = (seen: Partial<Observation>): void =>
    appendFileSync(trial.log, `${JSON.stringify(seen)}\n`);
  watchForNewerFeatures((lacking) => note({ lacking }));

  const reads: Read[] = [];
  function inputFor(path: string): string | undefined {
    const read = resolveRead(trial, path);
    if (!reads.some((earlier) => earlier.path === path)) {
      reads.push(read);
      note({ reads });
    }
    if (read.gotInput) return trial.text;
    return read.file && readFileSync(read.file, 'utf8');
  }

  const isMain = calls[0]?.expression === undefined;
  const run = await runEntry({ url, args, lineEnd, isMain, inputFor, collection });
  note({ exports: describeExports(run.exports), aocrunner: describeAocrunner(run.aocrunner) });
  if (calls.length === 0) return note({ output: run.output });

  function make({ expression, part }: TrialCall): unknown {
    const input = trial.text;
    if (expression === undefined) return run.aocrunner![`part${part as 1 | 2}`]!.solution(input);
    return compileCall(expression)({ day: run.exports, input, lines: [...trial.lines], part });
  }
  try {
    for (const call of calls.slice(0, -1)) await make(call);
    const makeLast = async (): Promise<void> =>
      note({ returned: describeReturned(await make(calls.at(-1)!)) });
    note({ output: await outputOf(url, makeLast) });
  } catch (error) {
    if (!isThrownByExpression(error)) throw error;
    note({ misfit: error.message });
  }
}

function resolveRead({ files, inputFiles, missingInputs, text }: Trial, path: string): Read {
  if (path === STANDARD_INPUT) return { path, gotInput: true };
  const named = files.filter((file) => basename(file) === basename(path));
  const [file] = named.toSorted((a, b) => sharedDepth(b, path) - sharedDepth(a, path));
  if (file) return { path, file, gotInput: inputFiles.includes(file) };
  // A function that takes a file's name may have been given the text, or its lines.
  const isText =
    /[\n,]/.test(basename(path)) || basename(path).replace(/\.txt$/, '') === text.trim();
  const matches = (pattern: string): boolean => new RegExp(pattern, 'i').test(basename(path));
  const { named: wanted, except } = missingInputs;
  return { path, gotInput: !isText && matches(wanted) && !except.some(matches) };
}

/** How many names two paths have in common, from their ends. */
function sharedDepth(first: string, second: string): number {
  const [firstNames, secondNames] = [first, second].map((path) => path.split(/[\\/]/).reverse());
  return firstNames!.findIndex((name, at) => name !== secondNames![at]);
}

function compileCall(expression: string): Call {
  const code = `async ({ day, input, lines, part }) => (${expression})`;
  return runInThisContext(code, { filename: CALL_FILE }) as Call;
}

function isThrownByExpression(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const topFrame = error.stack?.split('\n').find((line) => /^\s+at /.test(line));
  return topFrame?.includes(`${CALL_FILE}:`) ?? false;
}
