// From a request to what the solver is called with.
import type { InputError } from '@p/io';
import {
  type AnswerText,
  answerText,
  type OptionValues,
  type Part,
  type Puzzle,
  resolveOptions,
} from '@p/puzzle';
import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readRecorded, recordedOptions } from '../../answers/recorded.ts';
import { type Recorded } from '../../answers/schema.ts';
import { didYouMean, Failure, toTracedFailure, usageFailure } from '../../failure.ts';
import type { Cost } from '../../total.ts';
import { checkSize, type Input } from '../../workspace/inputs.ts';
import { hasNode, parse, variableName, walk } from '../../workspace/syntax.ts';
import { readInputText } from '../../workspace/text.ts';
import { lineOf, placeInLine } from '../excerpt.ts';
import type { Request } from '../protocol.ts';
import { resetSharedWork, solversTime, takeSharedWork, timedAsShared } from './sharing.ts';

export interface Timed extends Cost {
  answer: AnswerText | undefined;
}

export interface Prepared {
  /** For any of the puzzle's functions that reads the input. */
  args: [input: string, options?: OptionValues];
  /** Empty if the input's answers were recorded under other options. */
  recorded: Recorded;
  /** Those of the input's recorded options that are in use, and are not the puzzle's defaults. */
  inputOptions: OptionValues | undefined;
  callSolver: () => Promise<Timed>;
}

/** How often each loaded puzzle has been called. */
const callCounts = new WeakMap<Puzzle, number>();

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read this file',
};

/** Runs `use`. If that throws an InputError, the failure shows the place in the input. */
export async function withPrepared<T>(
  puzzle: Puzzle,
  request: Request,
  use: (prepared: Prepared) => T | Promise<T>,
): Promise<T> {
  const { input } = request;
  const named = solverOf(puzzle, request);
  // A script that solves all parts at once does nothing but shared work.
  const solver = request.puzzle.onePass ? timedAsShared(named, 'one pass') : named;
  const text = input.kind === 'unneeded' ? '' : read(input);
  const defaults = recordedOptions(input.owner, puzzle.options);
  const options = resolveOptions(puzzle.options ?? {}, { ...defaults, ...request.options });
  const recorded = isDeepStrictEqual(options, defaults) ? readRecorded(input.owner) : {};
  const args: Prepared['args'] = puzzle.options ? [text, options] : [text];
  const unusual = Object.entries(defaults).filter(
    ([name, value]) => value !== puzzle.options![name]!.default && !(name in request.options),
  );
  const inputOptions = unusual.length > 0 ? Object.fromEntries(unusual) : undefined;
  const callSolver = (): Promise<Timed> => timeCall(puzzle, solver, args);
  try {
    return await use({ args, recorded, inputOptions, callSolver });
  } catch (error) {
    if (!(error instanceof Error && error.name === 'InputError')) throw error;
    const at = (error as InputError).placeIn?.(text);
    const place = at && placeInLine(lineOf(text, at.line), at.line, at.column);
    throw new Failure({ kind: 'input', file: input.name, message: error.message, place });
  }
}

type AnySolver = (...args: Prepared['args']) => unknown;

export function takesNoInput(puzzle: Puzzle, part: Part): boolean {
  const solver = puzzle[`part${part}`];
  if (typeof solver !== 'function' || solver.length > 0) return false;
  // The length is also 0 for a default or a rest parameter. A method parses only inside an object.
  const trees = [`(${String(solver)})`, `({${String(solver)}})`].map((text) =>
    parse('part.js', text),
  );
  const program = trees.find(({ errors }) => errors.length === 0)?.program;
  if (!program) return false;
  // The first function that the walk meets is the solver itself.
  let parameterCount: number | undefined;
  walk(program, (node) => {
    if ('params' in node) parameterCount ??= node.params.length;
  });
  const usesArguments = hasNode(
    program,
    (node, parent) => variableName(node, parent) === 'arguments',
  );
  return parameterCount === 0 && !usesArguments;
}

function solverOf(puzzle: Puzzle, { puzzle: { name, aoc }, part, variant }: Request): AnySolver {
  if (typeof puzzle.part1 !== 'function') {
    throw new Failure({ kind: 'build', message: 'src/index.ts must export a function part1' });
  }
  if (variant === undefined) {
    const solver = puzzle[`part${part}`];
    if (solver) return solver.bind(puzzle);
    // A day of Advent of Code has a part 2 even before it is written. That is then not solved yet.
    if (aoc && part === 2) return () => undefined;
    throw usageFailure(`${name} has no part ${part}`);
  }
  const variants = puzzle.variants ?? {};
  if (!Object.hasOwn(variants, variant))
    throw didYouMean('variant', variant, Object.keys(variants));
  const solver = variants[variant]![`part${part}`];
  if (!solver) throw usageFailure(`the variant ${variant} has no part ${part}`);
  return solver.bind(variants[variant]);
}

function read({ name, file, kind }: Input): string {
  try {
    if (kind === 'absent') throw new Error('this file is missing or empty');
    checkSize(name, statSync(file).size);
    return readInputText(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Failure({ kind: 'input', file: name, message: REASONS[code] ?? message });
  }
}

async function timeCall(puzzle: Puzzle, solver: AnySolver, args: Prepared['args']): Promise<Timed> {
  const number = (callCounts.get(puzzle) ?? 0) + 1;
  callCounts.set(puzzle, number);
  resetSharedWork();
  try {
    const start = solversTime();
    let value = solver(...args);
    if (typeof (value as PromiseLike<unknown> | undefined)?.then === 'function')
      value = await value;
    const end = solversTime();
    return { answer: answerText(value), ms: end - start, shared: takeSharedWork(end) };
  } catch (error) {
    if (number === 1) throw error;
    const cause = toTracedFailure(error).message;
    const message = `call ${number} failed, though the first gave an answer. Does the solver change something outside its part?\n${cause}`;
    throw new Failure({ kind: 'crash', message });
  }
}
