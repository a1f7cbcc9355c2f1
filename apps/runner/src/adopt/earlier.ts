// What an adapter tells a later `adopt`.
import type { Part } from '@p/puzzle';
import { sha256 } from '../hash.ts';
import { parse, walk } from '../workspace/syntax.ts';
import { type GivenCall, usesPart } from './expression.ts';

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

/** An adapter with a part that is not proved ends with a checksum, which shows whether it has been edited. */
export function withChecksum(source: string, workingParts: number[]): string {
  const text = `${source}\n// pnpm adopt tries this day again, unless you edit this file. Parts that work: [${workingParts.join(', ')}].`;
  return `${text} ${sha256(text).slice(0, 8)}\n`;
}

/** Undefined unless `adopt` wrote this for a day that it could not prove, and nobody has edited it since. */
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

/** How it calls a part, or how it calls both. A call that returns the part's answer is for that part alone. */
export function earlierCall(source: string, part: Part): GivenCall | undefined {
  const calls = new Map<string, string>();
  walk(parse('index.ts', source, { preserveParens: true }).program, (node) => {
    if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier') return;
    if (node.init?.type !== 'ArrowFunctionExpression') return;
    calls.set(node.id.name, source.slice(node.init.body.start, node.init.body.end));
  });
  const body = calls.get(`part${part}`) ?? '';
  const own = calls.get(/\b(call[12]?)[,)]/.exec(body)?.[1] ?? '');
  if (own) return { expression: own, isForOnePart: body.includes('.called(') };
  const shared = calls.get('call');
  return shared && usesPart(shared) ? { expression: shared } : undefined;
}
