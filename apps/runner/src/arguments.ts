// A puzzle's own flags are known only once it is loaded, and which puzzle to load only once the
// arguments are read. So they are read twice: loosely for the names, then strictly.
import {
  checkOption,
  type OptionSpec,
  type OptionValue,
  type OptionValues,
  type Part,
} from '@p/puzzle';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Context } from './context.ts';
import { usageFailure } from './failure.ts';
import { LoadedPuzzle } from './loaded-puzzle.ts';
import { findPuzzle, listPuzzles, type PuzzlePackage, puzzleNamed } from './packages.ts';
import type { Description } from './sandbox/tasks.ts';

export interface Arguments<Flags> {
  flags: Flags;
  /** Those named, or else all. */
  puzzles: LoadedPuzzle[];
  named: boolean;
  /** The values of the puzzles' own flags. */
  options: OptionValues;
}

/** Safely below the 24 days that a timer can wait. */
const MAX_TIMEOUT_SECONDS = 400_000;

export function newCommand(name: string, description: string): Command {
  return new Command(`puzzles ${name}`)
    .description(description)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
}

export interface PuzzlesFlags {
  part?: Part;
  input?: string;
  example?: boolean;
}

/** A command that runs parts of any number of puzzles on an input. */
export function puzzlesCommand(name: string, description: string): Command {
  const example = new Option('--example', 'read example.txt, even if there is an input.txt');
  return newCommand(name, description)
    .argument('[name...]', 'a puzzle, such as springs or 2023/12')
    .addOption(partOption())
    .option('--input <file>', 'read this file, or standard input for -')
    .addOption(example.conflicts('input'));
}

export function partOption(help = 'only this part'): Option {
  return new Option('--part <1|2>', help).argParser((text) => {
    if (text === '1' || text === '2') return Number(text);
    throw new InvalidArgumentError('Expected 1 or 2.');
  });
}

export function timeoutOption(help = 'stop a part after this long'): Option {
  return new Option('--timeout <seconds>', help).argParser((text) => {
    const seconds = Number(text);
    if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
    throw new InvalidArgumentError(`Expected seconds above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
  });
}

export function parseWholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 up, below 2^53.');
}

export async function parseArguments<Flags extends object>(
  context: Context,
  argv: string[],
  define: () => Command,
  { generating = false } = {},
): Promise<Arguments<Flags>> {
  const loose = define();
  const { operands, unknown } = loose.parseOptions(argv);
  const loaded = new Map<string, LoadedPuzzle>();
  const select = (names: string[]): LoadedPuzzle[] => {
    const load = (puzzle: PuzzlePackage): LoadedPuzzle => {
      const { timeout } = loose.opts<{ timeout?: number }>();
      if (!loaded.has(puzzle.name)) {
        loaded.set(puzzle.name, new LoadedPuzzle(context, puzzle, timeout));
      }
      return loaded.get(puzzle.name)!;
    };
    const packages = names.map((name) => findPuzzle(context.home, name));
    return [...new Set((names.length > 0 ? packages : listPuzzles(context.home)).map(load))];
  };

  const command = define();
  const options: OptionValues = {};
  const names = [...operands, ...unknown.filter((word) => puzzleNamed(context.home, word))];
  const onlyWantsHelp = names.length === 0 && unknown.some((word) => /^(-h|--help)$/.test(word));
  if (unknown.length > 0 && !onlyWantsHelp) {
    const candidates = select(names);
    for (const puzzle of candidates) {
      const description = await puzzle.describe().catch((error: unknown) => {
        // Among several puzzles, a broken one is reported when its turn comes.
        if (candidates.length === 1) throw error;
      });
      if (description) {
        addPuzzleFlags(command, puzzle.package.name, description, options, generating);
      }
      if (candidates.length > 1) puzzle.stop();
    }
  }
  command.parse(argv, { from: 'user' });
  const named = command.args.length > 0;
  return { flags: loose.opts<Flags>(), puzzles: select(command.args), named, options };
}

/** The one puzzle that a flag such as `--watch` works on. */
export function onlyPuzzle({ puzzles, named }: Arguments<object>, what: string): LoadedPuzzle {
  if (named && puzzles.length === 1) return puzzles[0]!;
  throw usageFailure(`${what} needs the name of one puzzle`);
}

function addPuzzleFlags(
  command: Command,
  puzzle: string,
  { options, views, variants }: Description,
  values: OptionValues,
  generating: boolean,
): void {
  command.optionsGroup(`Options of ${puzzle}:`);
  for (const [name, spec] of Object.entries(options)) {
    const flag = name.replace(/[A-Z_]/g, (letter) => `-${letter.toLowerCase().replace('_', '')}`);
    const isTaken = command.options.some(({ long }) => long === `--${flag}`);
    if (isTaken || (spec.generateOnly && !generating)) continue;
    const help = `${spec.help} (${spec.choices ? `${spec.choices.join(', ')}; ` : ''}default: ${spec.default})`;
    if (typeof spec.default === 'boolean') {
      command.addOption(new Option(`--${flag}`, help).hideHelp(spec.default));
      command.addOption(new Option(`--no-${flag}`, help).hideHelp(!spec.default));
      command.on(`option:no-${flag}`, () => (values[name] = false));
    } else command.option(`--${flag} <${typeof spec.default === 'number' ? 'n' : 'text'}>`, help);
    command.on(`option:${flag}`, (text: string) => (values[name] = parseValue(flag, text, spec)));
  }
  if (generating) return;
  const list = (names: string[]): string => names.join(', ') || 'none';
  const lists = `Views of ${puzzle}: ${list(views)}\nVariants of ${puzzle}: ${list(Object.keys(variants))}`;
  command.addHelpText('after', `\n${lists}`);
}

function parseValue(flag: string, text: string, spec: OptionSpec): OptionValue {
  if (typeof spec.default === 'boolean') return true;
  const isNumber = typeof spec.default === 'number' && /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text);
  const value = isNumber ? Number(text) : text;
  checkOption(`--${flag}`, value, spec);
  return value;
}
