// The few lines that make an adopted program a day.
import { createHash } from 'node:crypto';
import { hasNode, parse, textOf } from '../workspace/syntax.ts';
import { type Attempt, works } from './attempt.ts';
import { functionOf } from './expression.ts';
import type { Precedent } from './settle.ts';

const EMPTY_PART = 'export function part1(input: string) {}';
const ONE_PASS =
  '// One run solves both parts. If you replace that, delete "onePass" from package.json.';
const UNCHECKED =
  '// @ts-ignore: this is JavaScript, and is as unchecked as the code that it calls.';
const SEAL = '// pnpm adopt --call tries this day again, unless you edit this file. Its checksum: ';

/** The lines that version 0.3 wrote for a day that it could not adopt. It left no checksum. */
const UNSEALED_LINES = [
  /^(import \{ program \} from '@p\/puzzle\/adopted';)?$/,
  /^const (original|script[12]) = program\(import\.meta\.resolve\(.*\)(, \{ .* \})?\);$/,
  /^\/\/ Not adopted, since .*\. Mend these, or write the parts here:$/,
  /^\/\/ export const part[12] = \(input: string\) => \w+\.(printed|exported|aocrunner)\(input, [\w', [\]]+\);$/,
  /^export function part1\(input: string\) \{\}$/,
];

/** `isFinished` says that the day has nothing left for a later `adopt`. */
export function adapterOf(library: string, parts: Attempt[], isFinished: boolean): string {
  const originals = nameEach(parts, (part) => originalOf(library, part), 'original', 'script');
  const calls = nameEach(parts, callOf, 'call', 'call');
  const lines = [
    `import { ${calls.size > 0 ? 'type Call, ' : ''}program } from '@p/puzzle/adopted';`,
    '',
    ...[...originals].map(([code, name]) => `const ${name} = ${code};`),
    ...[...calls].flatMap(([code, name]) => [UNCHECKED, `const ${name}: Call = ${code};`]),
    '',
    ...(isOnePass(parts) ? [ONE_PASS] : []),
  ];
  for (const attempt of parts) {
    const program = originals.get(originalOf(library, attempt))!;
    const line = partOf(attempt, program, calls.get(callOf(attempt) ?? ''));
    if (attempt.result.kind !== 'unsure') lines.push(line);
    else lines.push(`// Not adopted, since it ${attempt.result.cause}. Mend this:`, `// ${line}`);
  }
  const hasPart1 = parts.some(({ part, result }) => part === 1 && result.kind !== 'unsure');
  if (!hasPart1) lines.push('// Delete this when there is another part 1:', EMPTY_PART);
  const source = `${lines.join('\n')}\n`;
  return isFinished ? source : `${source}\n${SEAL}${checksumOf(source)}\n`;
}

export function isOnePass(parts: Attempt[]): boolean {
  return (
    parts.filter((one) => works(one) && one.way.by === 'printed' && one.way.parts.length > 1)
      .length > 1
  );
}

/** Whether `adopt` has written this for a day that it could not finish, and nobody has edited it since. */
export function isUnfinished(source: string): boolean {
  const sealed = source.lastIndexOf(`\n${SEAL}`);
  if (sealed >= 0)
    return source.slice(sealed) === `\n${SEAL}${checksumOf(source.slice(0, sealed))}\n`;
  const isOfItsLines = (line: string): boolean => UNSEALED_LINES.some((shape) => shape.test(line));
  return hasNoPart(source) && source.split('\n').every(isOfItsLines);
}

/** For an adapter as `adopt` has written it. */
export function hasNoPart(source: string): boolean {
  return source.includes(`\n${EMPTY_PART}\n`) && !source.includes('\nexport const part');
}

/** Undefined unless it is an adapter for this library. */
export function precedentIn(source: string, library: string): Precedent | undefined {
  const { program } = parse('index.ts', source);
  const mentions = (name: string): boolean =>
    hasNode(program, (node) => node.type === 'Identifier' && node.name === name);
  if (!hasNode(program, (node) => textOf(node)?.startsWith(`@p/${library}/`) ?? false))
    return undefined;
  if (mentions('exported')) return { argument: 'text', returnsAnswer: true };
  return { argument: mentions('lines') ? 'lines' : undefined, returnsAnswer: mentions('called') };
}

function checksumOf(source: string): string {
  return createHash('sha256').update(source).digest('hex').slice(0, 8);
}

/** From each distinct piece of code to the name of its constant. */
function nameEach(
  parts: Attempt[],
  codeOf: (attempt: Attempt) => string | undefined,
  onlyName: string,
  stem: string,
): Map<string, string> {
  const isShared = new Set(parts.map(codeOf)).size === 1;
  const names = new Map<string, string>();
  for (const attempt of parts) {
    const code = codeOf(attempt);
    if (code) names.set(code, isShared ? onlyName : `${stem}${attempt.part}`);
  }
  return names;
}

function originalOf(library: string, { file, settings }: Attempt): string {
  const entry = `import.meta.resolve(${literal(`@p/${library}/src/${file}`)})`;
  const { reads, args, ending, lineEnd } = settings;
  const fields = Object.entries({ reads, args, ending, lineEnd })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}: ${literal(value)}`);
  return fields.length > 0 ? `program(${entry}, { ${fields.join(', ')} })` : `program(${entry})`;
}

function callOf({ way }: Attempt): string | undefined {
  return 'expression' in way && way.expression ? functionOf(way.expression) : undefined;
}

function partOf({ part, way, needsPart1 }: Attempt, program: string, call?: string): string {
  const rest = way.by === 'exported' ? [literal(way.name)] : [literal(part)];
  if (way.by === 'printed') rest.push(literal(way.parts));
  if (call) rest.push(call);
  const answer = `${program}.${way.by}(input, ${rest.join(', ')})`;
  const body = needsPart1 ? `part1(input).then(() => ${answer})` : answer;
  return `export const part${part} = (input: string) => ${body};`;
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  // JSON leaves these two as they are, and they would end a comment.
  const json = JSON.stringify(value)
    .replaceAll('\u2028', '\\u2028')
    .replaceAll('\u2029', '\\u2029');
  return typeof value === 'string' && !/['"]/.test(value) ? `'${json.slice(1, -1)}'` : json;
}
