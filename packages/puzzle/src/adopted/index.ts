// What the adapter of an adopted day is made of. `pnpm adopt` writes those adapters.
import { basename } from 'node:path';
import { AnswerError } from '../answers.ts';
import type { Answer } from '../contract.ts';
import { valueForOldAdapter } from './old-adapters.ts';
import { canBeAnswer, hasOnlyPart1, type Line, linesOf, toldValue } from './output.ts';
import { type Place, requireKnownKeys, requireValueAt } from './places.ts';
import { outputOf, type Run, runEntry } from './run.ts';

// `pnpm adopt` tries a program out with the same steps.
export * from './output.ts';
export { type Place, placeOf, valueAt } from './places.ts';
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
  /** The value at a place in what the program prints, or `call` does. */
  prints(input: string, part: number, place: Place, call?: Call): Promise<Answer>;
  /** The value that it prints with the part's label, or its only one if `parts`, all that it solves, is this part. */
  labelled(input: string, part: number, parts: number[], call?: Call): Promise<Answer>;
  /** What versions 0.3 and 0.4 wrote. It is like `labelled`, and also takes one value for each part in their order. */
  printed(input: string, part: number, parts: number[], call?: Call): Promise<Answer>;
  /** What `call` returns, or the value at a place in the text that it returns. */
  called(input: string, part: number, call: Call, place?: Place): Promise<Answer>;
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
  requireKnownKeys(settings, ['reads', 'args', 'ending', 'lineEnd']);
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
    running ??= runEntry({ ...settings, url, isMain, inputFor });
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

  async function printedBy(input: string, part: number, call?: Call): Promise<Line[]> {
    let output: Line[];
    if (call) {
      const scope = await scopeFor(input, part);
      output = await outputOf(url, () => call(scope));
    } else {
      output = (await start(input, true)).output;
    }
    if (!call || names.length > 0) requireRead();
    return output;
  }

  return {
    async prints(input, part, place, call) {
      return checked(requireValueAt(linesOf(await printedBy(input, part, call)), place), part);
    },
    async labelled(input, part, parts, call) {
      const lines = linesOf(await printedBy(input, part, call));
      if (part === 2 && parts.length === 2 && hasOnlyPart1(lines)) return undefined;
      return checked(toldValue(lines, part, parts)?.text ?? refuse(part), part);
    },
    async printed(input, part, parts, call) {
      const rows = (await printedBy(input, part, call)).map(({ text }) => text);
      const value = valueForOldAdapter(rows, part, parts);
      return value === null ? undefined : (value ?? refuse(part));
    },
    async called(input, part, call, place) {
      const answer = await call(await scopeFor(input, part));
      if (names.length > 0) requireRead();
      if (!place) return answer as Answer;
      return checked(requireValueAt(linesOf(String(answer)), place), part);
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

function refuse(part: number): never {
  throw new AnswerError(
    `nothing says which printed value is part ${part}'s answer. ` +
      "Delete the day's src/index.ts, and run pnpm adopt <folder> --sync",
  );
}

function checked(value: string, part: number): string {
  if (canBeAnswer(value)) return value;
  throw new AnswerError(`part ${part} has printed ${value}`);
}
