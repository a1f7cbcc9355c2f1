// Which file a part reads. That is decided here, once, and the request carries it from then on.
import { type Part, PARTS } from '@p/puzzle';
import { appendFileSync, createReadStream, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../failure.ts';
import { type Context, displayPath } from './context.ts';
import { filesUnder, statsOf, unlessGone } from './files.ts';
import type { PuzzlePackage } from './packages.ts';
import { readText } from './text.ts';

const MAX_MEBIBYTES = 384;
const BLANK_BYTES = 4096;
const DESCRIPTOR = /^\/(dev|proc\/self)\/fd\//;
const ANSWERS_ENDING = '.answers.json';

/** One part's input. Only the sandbox reads it, so that a large one is in memory once. */
export interface Input {
  /** As the output shows it. */
  name: string;
  /** What the part reads. */
  file: string;
  /** The input whose answers file has this part's answer: X.txt, also where the part reads X.part2.txt. */
  owner: string;
  /**
   * `copy`: a temporary copy, as of what was piped in. `absent`: nothing has been pasted or downloaded yet.
   * `unneeded`: nor has it, and the part takes no input.
   */
  kind: 'file' | 'copy' | 'absent' | 'unneeded';
}

export type InputOfPart = (part: Part) => Input;

/** The file itself, unless the part has one of its own beside it. */
export function inputAt(context: Context, owner: string, part: Part): Input {
  const file = partFileOf(owner, part) ?? owner;
  const kind = file === owner || isPasted(file) ? 'file' : 'absent';
  return { name: displayPath(context, file), file, owner, kind };
}

export function copiedInput(name: string, file: string): Input {
  return { name, file, owner: file, kind: 'copy' };
}

/** `X.part2.txt` for `X.txt`, if it is there. With answers of its own, it is an input of its own. */
function partFileOf(owner: string, part: Part): string | undefined {
  const file = owner.replace(/(\.txt)?$/, `.part${part}$1`);
  return existsSync(file) && !existsSync(answersFileOf(file)) ? file : undefined;
}

/**
 * What `--input` names. A pipe can be read only once, and an open descriptor means nothing to the
 * sandbox's process, so those are copied to a file.
 */
export async function givenInput(context: Context, path: string): Promise<InputOfPart> {
  const file = resolve(context.cwd, path);
  const isStandardInput = namesStandardInput(path);
  const stats = statsOf(file);
  const isStream = stats && (DESCRIPTOR.test(file) || !(stats.isFile() || stats.isDirectory()));
  if (!isStandardInput && !isStream) return (part) => inputAt(context, file, part);

  const name = isStandardInput ? '<stdin>' : displayPath(context, file);
  const copy = join(context.scratch, 'piped.txt');
  const pipe: AsyncIterable<Buffer> = isStandardInput ? process.stdin : createReadStream(file);
  let size = 0;
  writeFileSync(copy, '');
  for await (const chunk of pipe) {
    size += chunk.length;
    checkSize(name, size);
    appendFileSync(copy, chunk);
  }
  return () => copiedInput(name, copy);
}

export function namesStandardInput(path = ''): boolean {
  return /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/0)$/.test(path);
}

/** The player's own input, or else the first example. `example` picks one: 2 is example2.txt. */
export function storedInput(
  context: Context,
  puzzle: PuzzlePackage,
  example?: number,
): InputOfPart {
  const number = example ?? 1;
  const stems = [`example${number}`, `sample${number}`];
  if (number === 1) stems.unshift('example');
  if (example === undefined) stems.unshift('input');
  const files = stems.map((stem) => join(puzzle.inputs, `${stem}.txt`));

  const hasAnyPart = (file: string): boolean =>
    PARTS.some((part) => isPasted(partFileOf(file, part) ?? file));
  const isMeantEmpty = (file: string): boolean =>
    file !== ownInputFile(puzzle) && existsSync(file) && existsSync(answersFileOf(file));
  const pasted = files.find(hasAnyPart);
  const found = pasted ?? files.find(isMeantEmpty);
  return (part) => {
    const input = inputAt(context, found ?? files[0]!, part);
    // A number that matches no file is a mistake, which reading the file will name.
    const isAbsent = pasted ? !isPasted(input.file) : !found && number === 1;
    return isAbsent ? { ...input, kind: 'absent' } : input;
  };
}

export function ownInputFile(puzzle: PuzzlePackage): string {
  return join(puzzle.inputs, 'input.txt');
}

export function answersFileOf(inputFile: string): string {
  return inputFile.replace(/\.txt$/, '') + ANSWERS_ENDING;
}

/** The inputs in a folder that have an answers file. A missing one is listed too, to be noticed. */
export function recordedInputs(folder: string): string[] {
  return filesUnder(folder)
    .filter((file) => file.endsWith(ANSWERS_ENDING))
    .map((file) => file.slice(0, -ANSWERS_ENDING.length))
    .map((stem) => (existsSync(`${stem}.txt`) || !existsSync(stem) ? `${stem}.txt` : stem));
}

/** Every input with recorded answers but the player's own. */
export function exampleFiles(puzzle: PuzzlePackage): string[] {
  return recordedInputs(puzzle.inputs).filter((file) => file !== ownInputFile(puzzle));
}

/** A few blank lines are what an editor saves for an empty file. */
export function isPasted(file: string): boolean {
  const stats = statsOf(file);
  if (!stats?.isFile() || stats.size > BLANK_BYTES) return stats !== undefined;
  try {
    return /\S/.test(unlessGone(() => readText(file)) ?? '');
  } catch {
    // The part that needs it will say why it cannot be read.
    return true;
  }
}

export function hasOwnInput(puzzle: PuzzlePackage): boolean {
  return isPasted(ownInputFile(puzzle));
}

export function checkSize(name: string, bytes: number): void {
  if (bytes <= MAX_MEBIBYTES * 2 ** 20) return;
  const message = `the input is past the limit of ${MAX_MEBIBYTES} MiB`;
  throw new Failure({ kind: 'input', file: name, message });
}
