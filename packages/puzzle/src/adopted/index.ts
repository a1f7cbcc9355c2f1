// What the adapter of an adopted day is made of. `pnpm adopt` writes those adapters.
import { basename } from 'node:path';
import type { Answer } from '../contract.ts';
import { answerIn } from './printed.ts';
import { type Run, runEntry } from './run.ts';

export { type Finding, probe, type Trial } from './probe.ts';

export interface ProgramSettings {
  /** The name of the file that it reads its input from, or /dev/stdin. No other read is redirected. */
  reads?: string;
  /** Its arguments. */
  args?: string[];
  /** What that file had after its last line, and between its lines. */
  ending?: string;
  lineEnd?: string;
}

/** Each gives one part's answer, and takes the input first. */
export interface Program {
  /** The answer to `part` among what it prints. `parts` are all that it solves. */
  printed(input: string, part: number, parts: number[]): Promise<Answer>;
  /** What its export of this name returns for the text. */
  exported(input: string, name: string): Promise<Answer>;
  /** What the solution that it has given to aocrunner returns. */
  aocrunner(input: string, part: 1 | 2): Promise<Answer>;
}

/** Wraps an adopted program. `url` is that of its entry file. */
export function program(
  url: string,
  { reads, args = [], ending = '', lineEnd = '\n' }: ProgramSettings = {},
): Program {
  const textOf = (input: string): string =>
    (lineEnd === '\n' ? input : input.replaceAll('\n', lineEnd)) + ending;
  let wasRead = false;
  let running: Promise<Run> | undefined;
  const run = (input: string): Promise<Run> => {
    process.argv.splice(2, Infinity, ...args);
    return (running ??= runEntry(url, (path) => {
      if (basename(path) !== basename(reads ?? '')) return undefined;
      wasRead = true;
      return textOf(input);
    }));
  };
  const requireRead = (): void => {
    if (!wasRead)
      throw new Error(
        `the program has not read ${reads ?? 'an input'}, so its answer is not for this one`,
      );
  };

  return {
    async printed(input, part, parts) {
      const { output } = await run(input);
      requireRead();
      const answer = answerIn(output, part, parts);
      if (answer !== undefined) return answer;
      throw new Error(
        `no clear answer to part ${part} was printed; print "Part ${part}: <answer>". It ends:\n${output.slice(-500)}`,
      );
    },
    async exported(input, name) {
      const solve = (await run(input)).exported[name] as (text?: string) => Answer;
      const answer = await Promise.resolve(solve(textOf(input)));
      if (solve.length === 0 && reads) requireRead();
      return answer;
    },
    async aocrunner(input, part) {
      return (await run(input)).aocrunner?.[`part${part}`]?.solution(textOf(input)) as Answer;
    },
  };
}
