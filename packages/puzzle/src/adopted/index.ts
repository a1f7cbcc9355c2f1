// What the adapter of an adopted day is made of. `pnpm adopt` writes those adapters.
import { basename } from 'node:path';
import { AnswerError } from '../answers.ts';
import type { Answer } from '../contract.ts';
import { canBeAnswer, findPrinted } from './printed.ts';
import { outputOf, type Run, runEntry } from './run.ts';

// `pnpm adopt` tries a program out with the same steps.
export { canBeAnswer, findPrinted, type Printed } from './printed.ts';
export { STANDARD_INPUT } from './redirect.ts';
export { type AocrunnerCall, type Exports, outputOf, runEntry } from './run.ts';

export interface ProgramSettings {
  /** The name of the file that it reads its input from, or /dev/stdin. No other read is redirected. */
  reads?: string | string[];
  /** Its arguments. */
  args?: string[];
  /** What that file had after its last line, and between its lines. */
  ending?: string;
  lineEnd?: string;
}

export interface CallScope {
  /** What the entry file exports. Adopted code is not type-checked, so nothing is known of it. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  day: any;
  input: string;
  lines: string[];
  part: number;
}

/** Calls a program's exports for one part. */
export type Call = (scope: CallScope) => unknown;

/** Each gives one part's answer, and takes the input first. */
export interface Original {
  /** The answer to `part` among what the program prints, or `call` does. `parts` are all that it solves. */
  printed(input: string, part: number, parts: number[], call?: Call): Promise<Answer>;
  /** What `call` returns. */
  called(input: string, part: number, call: Call): Promise<Answer>;
  /** What its export of this name returns for the text. */
  exported(input: string, name: string): Promise<Answer>;
  /** What the solution that it has given to aocrunner returns. */
  aocrunner(input: string, part: 1 | 2): Promise<Answer>;
}

/** A solver's input, with the line ends that a program expects. */
export function withLineEnds(
  input: string,
  { ending = '', lineEnd = '\n' }: ProgramSettings,
): string {
  return (lineEnd === '\n' ? input : input.replaceAll('\n', lineEnd)) + ending;
}

/** Wraps an adopted program. `url` is that of its entry file. */
export function program(url: string, settings: ProgramSettings = {}): Original {
  const names = [settings.reads ?? []].flat().map((path) => basename(path));
  let text = '';
  let wasRead = false;
  let running: Promise<Run> | undefined;

  function inputFor(path: string): string | undefined {
    if (!names.includes(basename(path))) return undefined;
    wasRead = true;
    return text;
  }

  function start(input: string, isMain: boolean): Promise<Run> {
    text = withLineEnds(input, settings);
    running ??= runEntry({ url, args: settings.args ?? [], isMain, inputFor });
    return running;
  }

  async function scopeFor(input: string, part: number): Promise<CallScope> {
    const { exports } = await start(input, false);
    return { day: exports, input: text, lines: input.split('\n'), part };
  }

  function requireRead(): void {
    if (wasRead) return;
    const file = names[0] ?? 'an input';
    throw new AnswerError(
      `the program has not read ${file}, so its answer does not come from this input`,
    );
  }

  return {
    async printed(input, part, parts, call) {
      let output: string;
      if (call) {
        const scope = await scopeFor(input, part);
        output = await outputOf(() => call(scope));
      } else {
        output = (await start(input, true)).output;
      }
      if (!call || names.length > 0) requireRead();
      return printedAnswer(output, part, parts);
    },
    async called(input, part, call) {
      const answer = await call(await scopeFor(input, part));
      if (names.length > 0) requireRead();
      return answer as Answer;
    },
    async exported(input, name) {
      const { exports } = await start(input, false);
      const solve = exports[name] as (text: string) => Answer | Promise<Answer>;
      const answer = await solve.call(exports, text);
      if (solve.length === 0 && names.length > 0) requireRead();
      return answer;
    },
    async aocrunner(input, part) {
      const { aocrunner } = await start(input, true);
      return aocrunner?.[`part${part}`]?.solution(text) as Answer;
    },
  };
}

function printedAnswer(output: string, part: number, parts: number[]): Answer {
  const found = findPrinted(output, part, parts);
  if (found.kind === 'unsolved') return undefined;
  if (found.kind === 'value' && canBeAnswer(found.value)) return found.value;
  if (found.kind === 'value') throw new AnswerError(`part ${part} has printed ${found.value}`);
  throw new AnswerError(
    `no clear answer to part ${part} was printed; print "Part ${part}: <answer>". It ends:\n${output.slice(-500)}`,
  );
}
