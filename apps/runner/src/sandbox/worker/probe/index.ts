// Runs someone's entry file as an adapter would, and notes what it does.
import { answerText, type Part } from '@p/puzzle';
import {
  type Call,
  type CallScope,
  findPrinted,
  outputOf,
  runEntry,
  STANDARD_INPUT,
} from '@p/puzzle/adopted';
import fs from 'node:fs';
import { basename } from 'node:path';
import { runInThisContext } from 'node:vm';
import type { Observation, Read, Returned, Trial, TrialCall } from '../../trial.ts';
import { makeClocksJump } from './clocks.ts';
import { describeAocrunner, describeExports } from './describing.ts';
import { watchForNewerFeatures } from './newer-node.ts';
import { spyOn } from './spy.ts';

type Note = (seen: Partial<Observation>) => void;

/** The name that a call's code has in a stack trace. */
const CALL_FILE = '--call';
/** From before the program's reads are redirected. */
const { appendFileSync, readFileSync } = fs;

export async function probe(trial: Trial): Promise<void> {
  const { url, args, call, collection } = trial;
  const note: Note = (seen) => appendFileSync(trial.log, `${JSON.stringify(seen)}\n`);
  watchForNewerFeatures((lacking) => note({ lacking }));
  if (trial.clocksJump) makeClocksJump();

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

  const isMain = call?.expression === undefined;
  const run = await runEntry({ url, args, isMain, inputFor, collection });
  note({ exports: describeExports(run.exports), aocrunner: describeAocrunner(run.aocrunner) });
  if (!call) return notePrinted(note, trial, run.output);

  const callAocrunner: Call = ({ input, part }) =>
    run.aocrunner![part === 1 ? 'part1' : 'part2']!.solution(input);
  const solve = call.expression === undefined ? callAocrunner : compileCall(call.expression);
  const scopeFor = (part: Part): CallScope => ({
    day: run.exports,
    input: call.isSpied ? spyOn(trial.text, (takenFor) => note({ takenFor })) : trial.text,
    lines: [...call.lines],
    part,
  });
  await makeCalls(note, trial, call, (part) => solve(scopeFor(part)));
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

async function makeCalls(
  note: Note,
  trial: Trial,
  { parts }: TrialCall,
  solve: (part: Part) => unknown,
): Promise<void> {
  try {
    for (const part of parts.slice(0, -1)) await solve(part);
    const output = await outputOf(async () => {
      note({ returned: describeReturned(await solve(parts.at(-1)!)) });
    });
    notePrinted(note, trial, output);
  } catch (error) {
    if (!isThrownByExpression(error)) throw error;
    note({ returned: { kind: 'misfit', message: error.message } });
  }
}

function isThrownByExpression(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const topFrame = error.stack?.split('\n').find((line) => /^\s+at /.test(line));
  return topFrame?.includes(`${CALL_FILE}:`) ?? false;
}

function describeReturned(value: unknown): Returned {
  if (value === undefined || value === null || value === '') return { kind: 'nothing' };
  try {
    return { kind: 'answer', answer: answerText(value)! };
  } catch {
    if (typeof value === 'number') return { kind: 'no answer', description: `${value}`, keys: [] };
    const type = Array.isArray(value) ? 'array' : typeof value;
    const description = `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
    return { kind: 'no answer', description, keys: Object.keys(value).slice(0, 10) };
  }
}

function notePrinted(note: Note, { parts }: Trial, output: string): void {
  note({ printed: parts.map((part) => findPrinted(output, part, parts)) });
}
