// The flags that several commands share.
import { AOC_PARTS, type Part, PARTS } from '@p/puzzle';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { dateProblem } from '../workspace/dates.ts';

export interface RequestFlags {
  part?: Part;
  input?: string;
  /** `--example` alone is 1. */
  example?: number;
  timeout?: number;
  variant?: string;
  expect?: string;
  slowest?: boolean;
}

export const NAMES_HELP = 'a puzzle, a date such as 2023/12, a range such as 2023/2-8, or a year';

/** Among several puzzles, one endless loop must not hold up the rest. */
export const SEVERAL_PUZZLES_TIMEOUT_SECONDS = 60;

/** A part's timeout in seconds: the one given, or else none unless there are several puzzles. */
export function timeoutFor(given: number | undefined, puzzleCount: number): number | undefined {
  if (given !== undefined) return given;
  return puzzleCount > 1 ? SEVERAL_PUZZLES_TIMEOUT_SECONDS : undefined;
}

/** Safely below the 24 days that a timer can wait. */
const MAX_TIMEOUT_SECONDS = 400_000;

/** For a command that runs parts of any number of puzzles on an input. */
export function addRequestFlags(command: Command): Command {
  const example = new Option('--example [n]', 'read example.txt, or with 2 example2.txt')
    .preset('1')
    .argParser((text) => {
      if (/^[1-9]\d*$/.test(text)) return Number(text);
      throw new InvalidArgumentError('Expected a number from 1 up.');
    })
    .conflicts('input');
  return command
    .argument('[name...]', NAMES_HELP)
    .addOption(partOption('only this part', PARTS))
    .option('--input <file>', 'read this file, or standard input for -')
    .addOption(example)
    .option('--variant <name>', 'run another implementation')
    .option('--slowest', 'sort by time, the slowest first');
}

/** The site's commands have the two parts of Advent of Code. */
export function partOption(help: string, parts = AOC_PARTS): Option {
  return new Option(`-p, --part <${parts.join('|')}>`, help).argParser((text) => {
    if (parts.map(String).includes(text)) return Number(text);
    throw new InvalidArgumentError(`Expected ${parts.slice(0, -1).join(', ')} or ${parts.at(-1)}.`);
  });
}

export function timeoutOption(help = 'stop a part after this long'): Option {
  return new Option('--timeout <seconds>', help).argParser((text) => {
    const seconds = Number(text);
    if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
    throw new InvalidArgumentError(`Expected seconds above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
  });
}

/** Tests run in other processes, so the command passes this on in `PUZZLES_TEST_TIMEOUT`. */
export function testTimeoutOption(): Option {
  return timeoutOption('stop a test after this long (default: 300)').env('PUZZLES_TEST_TIMEOUT');
}

export function parseWholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 up, below 2^53.');
}

export function parseYear(text: string): number {
  if (!/^\d{4}$/.test(text)) throw new InvalidArgumentError('Expected a year.');
  const problem = dateProblem({ year: Number(text), day: 1 });
  if (problem) throw new InvalidArgumentError(`${problem}.`);
  return Number(text);
}

/** Rewrites the arguments that commander would misread. */
export function normalised(argv: string[]): string[] {
  return argv.flatMap((word, index) => {
    // npm needs a `--` before a script's flags, and pnpm passes one on.
    if (word === '--') return [];
    // In `--example 2023/8` and `--example 2023`, the next word is a name.
    const isNumberNext = /^\d{1,3}$/.test(argv[index + 1] ?? '');
    return word === '--example' && !isNumberNext ? '--example=1' : word;
  });
}
