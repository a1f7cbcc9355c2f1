// Tries a program out for `pnpm adopt`. Each finding is noted at once, since the run may crash or be
// stopped: a collection need not have its inputs, and a solution may be slow.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { answerIn } from './printed.ts';
import { type AocrunnerCall, runEntry } from './run.ts';
import { STANDARD_INPUT } from './redirect.ts';

export interface Trial {
  url: string;
  args: string[];
  parts: number[];
  /** The collection's files that belong to this day, and then the others, that a read may mean. */
  files: string[];
  /** Its likely input. */
  input?: string;
  log: string;
}

export type Finding =
  /** `from` is the file of the collection that stood in for it. */
  | { read: string; from?: string }
  | { printed: (string | null)[] }
  | { aocrunner: { part: number; tests: [input: string, expected: string][] }[] }
  | { part: number; name: string; arity: number }
  | { takesText: boolean };

const NAMES = [
  /^(solve|solution|run|get|day\d+)?_?(part|p|pt|star|task|puzzle|solve|solution|answer)_?(1|one|a)$|^(first|one)(part|star)?$/i,
  /^(solve|solution|run|get|day\d+)?_?(part|p|pt|star|task|puzzle|solve|solution|answer)_?(2|two|b)$|^(second|two)(part|star)?$/i,
];
const LONE_NAME = /^(default|solve|solution|run|main)$/;
const NO_INPUT = '1\n2\n';

export async function probe({ url, args, parts, files, input, log }: Trial): Promise<string> {
  const [exists, read] = [existsSync, readFileSync];
  const note = (finding: Finding): void => appendFileSync(log, `${JSON.stringify(finding)}\n`);
  const text = input ? read(input, 'utf8') : NO_INPUT;
  process.argv.splice(2, Infinity, ...args);
  const run = await runEntry(url, (path) => {
    const shared = (file: string): number =>
      file
        .split(/[\\/]/)
        .reverse()
        .findIndex((name, at) => name !== path.split(/[\\/]/).at(-1 - at));
    const named = files.filter((file) => basename(file) === basename(path) && exists(file));
    const from =
      path === STANDARD_INPUT || args.includes(basename(path))
        ? input
        : named.toSorted((a, b) => shared(b) - shared(a))[0];
    note({ read: path, from });
    return from ? read(from, 'utf8') : NO_INPUT;
  });
  note({ printed: parts.map((part) => answerIn(run.output, part, parts) ?? null) });
  if (run.aocrunner) note({ aocrunner: testsOf(run.aocrunner) });

  const names = Object.keys(run.exported).filter(
    (name) => typeof run.exported[name] === 'function',
  );
  const solvers = parts.flatMap((part) => {
    const name =
      names.find((name) => NAMES[part - 1]!.test(name)) ??
      names.find((name) => parts.length === 1 && LONE_NAME.test(name));
    return name ? { part, name, solve: run.exported[name] as (text: unknown) => unknown } : [];
  });
  for (const { part, name, solve } of solvers) note({ part, name, arity: solve.length });
  for (const { solve } of solvers) {
    if (solve.length === 0) await solve(undefined);
    else note({ takesText: await takesText(solve, text) });
  }
  return 'done';
}

/**
 * Text and a list of lines both have a length, and can be indexed and looped over. So a function takes
 * text only if it uses something that a list lacks, or if the text is one line of characters.
 */
async function takesText(solve: (text: unknown) => unknown, text: string): Promise<boolean> {
  const decided = new Error('decided');
  let verdict = !text.trim().includes('\n');
  const spy = new Proxy(Object(text) as object, {
    get(_, key) {
      const isTextOnly =
        key === Symbol.toPrimitive || (key in String.prototype && !(key in Array.prototype));
      if (
        isTextOnly ||
        key === 'toString' ||
        (key in Array.prototype && !(key in String.prototype))
      ) {
        verdict = isTextOnly || key === 'toString';
        throw decided;
      }
      const value = (text as unknown as Record<string | symbol, unknown>)[key];
      return typeof value === 'function' ? (value.bind(text) as unknown) : value;
    },
  });
  try {
    await solve(spy);
  } catch (error) {
    if (error !== decided) return false;
  }
  return verdict;
}

function testsOf(call: AocrunnerCall): { part: number; tests: [string, string][] }[] {
  const unindented = (text: string): string => {
    const indent = Math.min(
      ...(text.match(/^[^\S\n]*(?=\S)/gm) ?? ['']).map(({ length }) => length),
    );
    return text.replace(new RegExp(`^.{${indent}}`, 'gm'), '').trim();
  };
  const clean = call.trimTestInputs === false ? String : unindented;
  return ([1, 2] as const)
    .filter((part) => call[`part${part}`]?.solution)
    .map((part) => ({
      part,
      tests: (call[`part${part}`]!.tests ?? []).map(({ input, expected }) => [
        clean(input),
        String(expected),
      ]),
    }));
}
