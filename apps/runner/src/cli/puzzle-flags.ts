// A puzzle's own flags are known only once it is loaded. So a first, loose reading of the words
// finds the names, those puzzles alone are asked for their flags, and commander then reads strictly.
import type { OptionSpec, OptionValues } from '@p/puzzle';
import { type Command, Option } from 'commander';
import { parseOption } from '../option-values.ts';
import { describe } from '../run/solve.ts';
import type { Description } from '../sandbox/worker/tasks.ts';
import {
  listPuzzles,
  namedPuzzles,
  type PuzzlePackage,
  puzzlesMatching,
} from '../workspace/packages.ts';
import { timeoutFor } from './flags.ts';
import type { Invocation } from './dispatch.ts';

/** The values that the flags gave to a puzzle's options. */
export type OptionsOf = (puzzle: PuzzlePackage) => OptionValues;

interface LooseReading {
  names: string[];
  /** The words that follow an unknown flag. Each is a puzzle's name if that flag takes no value. */
  afterFlags: { flag: string; word: string }[];
  unknownFlags: string[];
  timeout?: number;
}

function readLoosely(known: readonly Option[], words: string[]): LooseReading {
  const reading: LooseReading = { names: [], afterFlags: [], unknownFlags: [] };
  const isFlag = (word: string): boolean => /^--?[a-z]/i.test(word);
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (!isFlag(word)) {
      reading.names.push(word);
      continue;
    }
    // A flag's value is joined to it, as in `--part=1` and `-p1`, or is the next word.
    const [flag, joined] = splitFlag(word);
    const next = words[at + 1];
    if (flag === '--timeout') reading.timeout = Number(joined ?? next) || undefined;
    const option = known.find(({ long, short }) => long === flag || short === flag);
    if (!option) reading.unknownFlags.push(flag);

    const mayTakeNext = joined === undefined && next !== undefined && !isFlag(next);
    if (!mayTakeNext || option?.isBoolean()) continue;
    if (!option) reading.afterFlags.push({ flag, word: next });
    at++;
  }
  return reading;
}

function splitFlag(word: string): [flag: string, joined?: string] {
  if (!word.startsWith('--')) return [word.slice(0, 2), word.slice(2) || undefined];
  const [flag = word, joined] = word.split('=');
  return [flag, joined];
}

/** Adds to the command the flags of the puzzles that it is about to run. */
export async function addPuzzleFlags(
  command: Command,
  { context, sandbox, words }: Invocation,
  { generating = false } = {},
): Promise<OptionsOf> {
  const { names, afterFlags, unknownFlags, timeout } = readLoosely(command.options, words);
  const ownFlags = new Set(command.options.map(({ long }) => long));
  const given = new Map<string, OptionValues>();
  const add = async (puzzles: PuzzlePackage[]): Promise<void> => {
    for (const puzzle of puzzles.filter(({ name }) => !given.has(name))) {
      const values: OptionValues = {};
      given.set(puzzle.name, values);
      const limit = timeoutFor(timeout, puzzles.length);
      const description = await describe(sandbox, { puzzle, timeout: limit }).catch(
        (error: unknown) => {
          // Among several puzzles, a broken one is reported when its turn comes.
          if (puzzles.length === 1) throw error;
        },
      );
      if (!description) continue;
      command.optionsGroup(`Options of ${puzzle.name}:`);
      for (const [name, spec] of Object.entries(description.options)) {
        const isOffered = !ownFlags.has(`--${flagOf(name)}`) && (generating || !spec.generateOnly);
        if (isOffered) addFlag(command, name, spec, values);
      }
      if (!generating) command.addHelpText('after', viewsAndVariantsOf(puzzle, description));
    }
  };

  // Without an unknown flag, no puzzle has to be loaded. `--help` counts as one.
  if (unknownFlags.length > 0) {
    await add(namedPuzzles(context, names));
    for (const { flag, word } of afterFlags) {
      const isValue = command.options.some(({ long, required }) => long === flag && required);
      if (!isValue) await add(puzzlesMatching(context.home, word));
    }
    const wantsHelp = unknownFlags.some((flag) => flag === '--help' || flag === '-h');
    if (given.size === 0 && !wantsHelp) await add(listPuzzles(context.home));
  }
  return ({ name }) => given.get(name) ?? {};
}

function addFlag(command: Command, name: string, spec: OptionSpec, values: OptionValues): void {
  const flag = flagOf(name);
  // Puzzles may share a flag. Each listens for it, and holds its value to its own limits.
  for (const option of commanderOptionsFor(flag, spec)) {
    if (!command.options.some(({ long }) => long === option.long)) command.addOption(option);
    command.on(`option:${option.name()}`, (text: string) => {
      values[name] = option.required ? parseOption(`--${flag}`, text, spec) : !option.negate;
    });
  }
}

/** A boolean gets `--flag` and `--no-flag`. The help shows only the one that changes its default. */
function commanderOptionsFor(flag: string, spec: OptionSpec): Option[] {
  const choices = spec.choices ? `${spec.choices.join(', ')}; ` : '';
  const shownDefault = spec.default === '' ? 'none' : spec.default;
  const help = `${spec.help} (${choices}default: ${shownDefault})`;
  if (typeof spec.default === 'boolean') {
    return [
      new Option(`--${flag}`, help).hideHelp(spec.default),
      new Option(`--no-${flag}`, help).hideHelp(!spec.default),
    ];
  }
  const placeholder = typeof spec.default === 'number' ? 'n' : 'text';
  return [new Option(`--${flag} <${placeholder}>`, help)];
}

/** `maxSteps` and `max_steps` are `max-steps`. */
function flagOf(name: string): string {
  return name.replace(/[A-Z_]/g, (letter) => (letter === '_' ? '-' : `-${letter.toLowerCase()}`));
}

function viewsAndVariantsOf({ name }: PuzzlePackage, { views, variants }: Description): string {
  const list = (names: string[]): string => names.join(', ') || 'none';
  return `\nViews of ${name}: ${list(views)}\nVariants of ${name}: ${list(Object.keys(variants))}`;
}
