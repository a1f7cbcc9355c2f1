// Which file a part reads. That is decided here, once, and the request carries it from then on.
import { type Part, PARTS } from '@p/puzzle';
import { appendFileSync, createReadStream, existsSync, realpathSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, refusal } from '../failure.ts';
import { type Context, displayPath } from './context.ts';
import { filesUnder, namesIn, stateOf, statsOf, unlessGone } from './files.ts';
import type { PuzzlePackage } from './packages.ts';
import { readText } from './text.ts';

const MAX_MEBIBYTES = 384;
/** A larger file is not read to see whether it is blank. */
const MAX_BLANK_BYTES = 4096;
/** Such as /dev/fd/63, which a shell passes for `<(command)`. */
const DESCRIPTOR = /^\/(dev|proc\/self)\/fd\//;
const STANDARD_INPUT_NAMES = ['-', '/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'];
const ANSWERS_ENDING = '.answers.json';

/** In a day's folder: its private files, encrypted, and this computer's record of what it has sealed and opened. */
export const SEALED_NAME = 'private.age';
export const RECEIPT_NAME = '.sealed.json';

/** One part's input. Only the sandbox reads it, so that a large one is in memory once. */
export interface Input {
  /** As the output shows it. */
  name: string;
  /** What the part reads. */
  file: string;
  /** The input whose answers file has this part's answer: X.txt, also where the part reads X.part2.txt. */
  owner: string;
  /**
   * - `file`: an ordinary file.
   * - `copy`: a temporary file, such as a copy of what was piped in.
   * - `absent`: nothing has been pasted or downloaded yet.
   * - `unneeded`: it is absent, but the part takes no input.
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

/** `X.txt` for `X.part2.txt`. A file that is not named for a part is its own owner. */
export function ownerOf(file: string): string {
  return file.replace(/\.part\d(\.txt)?$/, '$1');
}

/** `X.part2.txt` for `X.txt`, if it exists and has no answers file, which would make it a separate input. */
function partFileOf(owner: string, part: Part): string | undefined {
  const file = owner.replace(/(\.txt)?$/, `.part${part}$1`);
  return existsSync(file) && !existsSync(answersFileOf(file)) ? file : undefined;
}

/**
 * What `--input` names. A pipe can be read only once, and an open descriptor means nothing to the
 * sandbox's process, so those are copied to a file.
 */
export async function givenInput(context: Context, path: string): Promise<InputOfPart> {
  const file = asOnDisk(resolve(context.cwd, path));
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

/** A disk that ignores letter case finds `A.TXT` for `a.txt`, whose answers would then not be found. */
function asOnDisk(file: string): string {
  const real = statsOf(file)?.isFile() ? unlessGone(() => realpathSync.native(file)) : undefined;
  // Any other difference comes from a link, whose own name is the one that counts.
  return real?.toLowerCase() === file.toLowerCase() ? real : file;
}

export function namesStandardInput(path = ''): boolean {
  return STANDARD_INPUT_NAMES.includes(path);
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
  // An example that is empty, and yet has answers, is meant to be so.
  const isMeantEmpty = (file: string): boolean =>
    file !== ownInputFile(puzzle) && existsSync(file) && existsSync(answersFileOf(file));
  const pasted = files.find(hasAnyPart);
  const found = pasted ?? files.find(isMeantEmpty);
  return (part) => {
    const input = inputAt(context, found ?? files[0]!, part);
    // An example's number that matches no file is a mistake, so that input is not absent: reading it will fail.
    const isAbsent = pasted ? !isPasted(input.file) : !found && number === 1;
    return isAbsent ? { ...input, kind: 'absent' } : input;
  };
}

/**
 * An answer is only for the input that the solver has read. So this returns a check for after the solver,
 * which throws if one of these inputs has been saved since now.
 */
export function guardInputs(inputs: Input[], action: 'sent' | 'recorded'): () => void {
  const statesOf = ({ file, owner }: Input): string => `${stateOf(file)} ${stateOf(owner)}`;
  const before = inputs.map(statesOf);
  return () => {
    const saved = inputs.find((input, at) => statesOf(input) !== before[at]);
    if (saved)
      throw refusal(
        `nothing was ${action}: ${saved.name} has changed since the solver began; try again`,
      );
  };
}

/** The folders in inputs/, whether or not each has a puzzle. */
export function inputFolders(home: string, isWanted = (_name: string): boolean => true): string[] {
  return namesIn(join(home, 'inputs'))
    .filter((name) => !name.startsWith('.') && isWanted(name))
    .map((name) => join(home, 'inputs', name))
    .filter((path) => statsOf(path)?.isDirectory());
}

export function isSealed(folder: string): boolean {
  return existsSync(join(folder, SEALED_NAME));
}

export function ownInputFile(puzzle: Pick<PuzzlePackage, 'inputs'>): string {
  return join(puzzle.inputs, 'input.txt');
}

export function answersFileOf(inputFile: string): string {
  return inputFile.replace(/\.txt$/, '') + ANSWERS_ENDING;
}

/** The inputs in a folder that have an answers file. One that has gone is listed too, so that its test fails. */
export function recordedInputs(folder: string): string[] {
  return filesUnder(folder)
    .filter((file) => file.endsWith(ANSWERS_ENDING))
    .map((file) => file.slice(0, -ANSWERS_ENDING.length))
    .map((stem) => {
      const hasOtherEnding = existsSync(stem) && !existsSync(`${stem}.txt`);
      return hasOtherEnding ? stem : `${stem}.txt`;
    });
}

/** Every input with recorded answers but the player's own. */
export function exampleFiles(puzzle: PuzzlePackage): string[] {
  return recordedInputs(puzzle.inputs).filter((file) => file !== ownInputFile(puzzle));
}

/** Whether a file exists and is not blank. An editor may save a few blank lines for an empty file. */
export function isPasted(file: string): boolean {
  const stats = statsOf(file);
  if (!stats) return false;
  if (!stats.isFile() || stats.size > MAX_BLANK_BYTES) return true;
  try {
    return /\S/.test(unlessGone(() => readText(file)) ?? '');
  } catch {
    // The part that needs it will say why it cannot be read.
    return true;
  }
}

export function hasOwnInput(puzzle: Pick<PuzzlePackage, 'inputs'>): boolean {
  return isPasted(ownInputFile(puzzle));
}

export function checkSize(name: string, bytes: number): void {
  if (bytes <= MAX_MEBIBYTES * 2 ** 20) return;
  const message = `the input is past the limit of ${MAX_MEBIBYTES} MiB`;
  throw new Failure({ kind: 'input', file: name, message });
}
