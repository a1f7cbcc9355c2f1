import { type Part, PARTS } from '@p/puzzle';
import { answersFileOf, readText } from '@p/puzzle/files';
import { appendFileSync, createReadStream, existsSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../failure.ts';
import { type Context, displayPath } from './context.ts';
import { filesUnder, statsOf, unlessGone } from './files.ts';
import type { PuzzlePackage } from './packages.ts';

const MAX_MEBIBYTES = 384;
/** The name of the input of a part that takes none. */
export const NO_INPUT = 'no input';

const BLANK_BYTES = 4096;
const DESCRIPTOR = /^\/(dev|proc\/self)\/fd\//;

/** Only the sandbox reads an input, so that a large one is in memory once. */
export interface Input {
  /** As the output shows it. */
  name: string;
  /** Its answers are beside it. A part may have a file of its own: see `textFileOf`. */
  file: string;
  /** `copy`: a temporary copy of what was piped in. `absent`: nothing has been pasted or downloaded yet. */
  kind: 'file' | 'copy' | 'absent';
}

export function inputAt(context: Context, file: string): Input {
  return { name: displayPath(context, file), file, kind: 'file' };
}

/** `input.part2.txt` where that exists, and otherwise `input.txt`. */
export function textFileOf(file: string, part: Part): string {
  const own = file.replace(/(\.txt)?$/, `.part${part}$1`);
  return hasContent(own) ? own : file;
}

/** Named for the file that the part reads. */
export function inputForPart(context: Context, input: Input, part: Part): Input {
  const file = textFileOf(input.file, part);
  return file === input.file ? input : { ...input, name: displayPath(context, file), kind: 'file' };
}

/**
 * What `--input` names. A pipe can be read only once, and an open descriptor means nothing to the
 * sandbox's process, so those are copied to a file.
 */
export async function givenInput(context: Context, path: string): Promise<Input> {
  const input = inputAt(context, resolve(context.cwd, path));
  const isStandardInput = namesStandardInput(path);
  const stats = existsSync(input.file) ? statSync(input.file) : undefined;
  const isStream =
    stats && (DESCRIPTOR.test(input.file) || !(stats.isFile() || stats.isDirectory()));
  if (!isStandardInput && !isStream) return input;

  const name = isStandardInput ? '<stdin>' : input.name;
  const file = join(context.scratch, 'piped.txt');
  const pipe: AsyncIterable<Buffer> = isStandardInput
    ? process.stdin
    : createReadStream(input.file);
  let size = 0;
  writeFileSync(file, '');
  for await (const chunk of pipe) {
    checkSize(name, (size += chunk.length));
    appendFileSync(file, chunk);
  }
  return { name, file, kind: 'copy' };
}

export function namesStandardInput(path = ''): boolean {
  return /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/0)$/.test(path);
}

/** The player's own input, or else the first example. `example` picks one: 2 is example2.txt. */
export function storedInput(context: Context, puzzle: PuzzlePackage, example?: number): Input {
  const numbered = [`example${example ?? 1}`, `sample${example ?? 1}`];
  const stems = [example ? [] : 'input', (example ?? 1) === 1 ? 'example' : [], numbered].flat(2);
  const files = stems.map((stem) => join(puzzle.inputs, `${stem}.txt`));
  const isMeantEmpty = (file: string): boolean =>
    file !== ownInputFile(puzzle) && existsSync(file) && existsSync(answersFileOf(file));
  const hasAnyPart = (file: string): boolean =>
    PARTS.some((part) => hasContent(textFileOf(file, part)));
  const found = files.find(hasAnyPart) ?? files.find(isMeantEmpty);
  // A number that matches no file is a mistake, which reading the file will name.
  const kind = (found ? existsSync(found) : (example ?? 1) > 1) ? 'file' : 'absent';
  return { ...inputAt(context, found ?? files[0]!), kind };
}

export function ownInputFile(puzzle: PuzzlePackage): string {
  return join(puzzle.inputs, 'input.txt');
}

/** The inputs in a folder that have an answers file. A missing one is listed too, to be noticed. */
export function recordedInputs(folder: string): string[] {
  return filesUnder(folder)
    .filter((file) => file.endsWith('.answers.json'))
    .map((file) => file.slice(0, -'.answers.json'.length))
    .map((stem) => (existsSync(`${stem}.txt`) || !existsSync(stem) ? `${stem}.txt` : stem));
}

/** Every input with recorded answers but the player's own. */
export function exampleFiles(puzzle: PuzzlePackage): string[] {
  return recordedInputs(puzzle.inputs).filter((file) => file !== ownInputFile(puzzle));
}

export function hasContent(file: string): boolean {
  return (statsOf(file)?.size ?? 0) > 0;
}

/** A few blank lines are what an editor saves for an empty file. */
export function hasOwnInput(puzzle: PuzzlePackage): boolean {
  const file = ownInputFile(puzzle);
  if ((statsOf(file)?.size ?? 0) > BLANK_BYTES) return true;
  return /\S/.test(unlessGone(() => readText(file)) ?? '');
}

export function checkSize(name: string, bytes: number): void {
  if (bytes <= MAX_MEBIBYTES * 2 ** 20) return;
  const message = `the input is past the limit of ${MAX_MEBIBYTES} MiB`;
  throw new Failure({ kind: 'input', file: name, message });
}
