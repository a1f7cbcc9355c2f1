// What an adapter tells a later `adopt`.
import { createHash } from 'node:crypto';
import { hasNode, parse, textOf } from '../workspace/syntax.ts';
import type { Precedent } from './settle.ts';

const CHECKSUM_LINE =
  /^\/\/ pnpm adopt tries this day again, unless you edit this file\. Parts that work: \[([\d, ]*)\]\. \w+\n$/m;

/** The lines that version 0.3 wrote for a day that it could not adopt. It left no checksum. */
const OLD_LINES = [
  /^(import \{ program \} from '@p\/puzzle\/adopted';)?$/,
  /^const (original|script[12]) = program\(import\.meta\.resolve\(.*\)(, \{ .* \})?\);$/,
  /^\/\/ Not adopted, since .*\. Mend these, or write the parts here:$/,
  /^\/\/ export const part[12] = \(input: string\) => \w+\.(printed|exported|aocrunner)\(input, [\w', [\]]+\);$/,
  /^export function part1\(input: string\) \{\}$/,
];

/** An unfinished adapter ends with a checksum, which shows whether it has been edited. */
export function withChecksum(source: string, workingParts: number[]): string {
  const text = `${source}\n// pnpm adopt tries this day again, unless you edit this file. Parts that work: [${workingParts.join(', ')}].`;
  return `${text} ${createHash('sha256').update(text).digest('hex').slice(0, 8)}\n`;
}

/** Undefined unless `adopt` wrote this for a day that it could not finish, and nobody has edited it since. */
export function workingPartsOf(source: string): number[] | undefined {
  const match = CHECKSUM_LINE.exec(source);
  if (match) {
    const parts = JSON.parse(`[${match[1]}]`) as number[];
    return withChecksum(source.slice(0, match.index - 1), parts) === source ? parts : undefined;
  }
  const lines = source.split('\n');
  const hasOnlyOldLines = lines.every((line) => OLD_LINES.some((shape) => shape.test(line)));
  const hasAllOldLines = OLD_LINES.every((shape) => lines.some((line) => shape.test(line)));
  return hasOnlyOldLines && hasAllOldLines ? [] : undefined;
}

/** How it calls its day. Undefined unless it is an adapter for this library. */
export function precedentIn(source: string, library: string): Precedent | undefined {
  const { program } = parse('index.ts', source);
  const mentions = (name: string): boolean =>
    hasNode(program, (node) => node.type === 'Identifier' && node.name === name);
  if (!hasNode(program, (node) => textOf(node)?.startsWith(`@p/${library}/`) ?? false))
    return undefined;
  if (mentions('exported')) return { argument: 'text', returnsAnswer: true };
  return { argument: mentions('lines') ? 'lines' : undefined, returnsAnswer: mentions('called') };
}
