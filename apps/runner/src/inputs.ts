import { decodeText } from '@p/puzzle/files';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Context, displayPath } from './context.ts';
import { Failure } from './failure.ts';
import type { PuzzlePackage } from './packages.ts';

const MAX_MEBIBYTES = 384;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read this file',
};

export interface InputSource {
  /** As the output shows it. */
  name: string;
  /** Absent for standard input. */
  file?: string;
}

export interface Input extends InputSource {
  text: string;
}

/** The given file, or else the user's own input, or else the example. */
export function chooseInput(
  context: Context,
  puzzle: PuzzlePackage,
  flags: { input?: string; example?: boolean },
): InputSource {
  if (flags.input === '-') return { name: '<stdin>' };
  if (flags.input !== undefined) return inputAt(context, resolve(context.cwd, flags.input));
  const own = ownInputFile(puzzle);
  return inputAt(
    context,
    existsSync(own) && !flags.example ? own : join(puzzle.inputs, 'example.txt'),
  );
}

export function ownInputFile(puzzle: PuzzlePackage): string {
  return join(puzzle.inputs, 'input.txt');
}

export function inputAt(context: Context, file: string): Required<InputSource> {
  return { name: displayPath(context, file), file };
}

export function hasContent(file: string): boolean {
  return existsSync(file) && statSync(file).size > 0;
}

let standardInput: Promise<Buffer> | undefined;

export async function readInput(source: InputSource): Promise<Input> {
  const { name, file } = source;
  try {
    if (file !== undefined) checkSize(statSync(file).size);
    const bytes =
      file === undefined
        ? (standardInput ??= collect(process.stdin))
        : collect(createReadStream(file, { highWaterMark: 2 ** 20 }));
    return { ...source, text: decodeText(await bytes) };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Failure({ kind: 'input', file: name, message: REASONS[code] ?? message });
  }
}

/** Counts as it reads, since a pipe has no size to ask for. */
async function collect(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_MEBIBYTES * 2 ** 20) {
    throw new Error(`the input is past the limit of ${MAX_MEBIBYTES} MiB`);
  }
}
