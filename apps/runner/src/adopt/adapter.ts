// The few lines that make an adopted program a day.
import { type Attempt, works } from './attempt.ts';
import { withChecksum } from './earlier.ts';
import { functionOf } from './expression.ts';

interface Constant {
  name: string;
  code: string;
}

const EMPTY_PART = 'export function part1(input: string) {}';
const ONE_PASS =
  '// One run solves both parts. If you replace that, delete "onePass" from package.json.';
const UNCHECKED =
  '// @ts-ignore: this is JavaScript, and is as unchecked as the code that it calls.';

/** `isFinished` says that the day has nothing left for a later `adopt`. */
export function adapterOf(library: string, parts: Attempt[], isFinished: boolean): string {
  const originals = constantsFor(
    parts.map((part) => originalOf(library, part)),
    'original',
  );
  const calls = constantsFor(parts.map(callOf), 'call');
  const lines = [
    `import { ${calls.some(Boolean) ? 'type Call, ' : ''}program } from '@p/puzzle/adopted';`,
    '',
  ];
  for (const { name, code } of distinct(originals)) lines.push(`const ${name} = ${code};`);
  for (const { name, code } of distinct(calls))
    lines.push(UNCHECKED, `const ${name}: Call = ${code};`);
  lines.push('');
  if (isOnePass(parts)) lines.push(ONE_PASS);

  for (const [at, attempt] of parts.entries()) {
    const line = partOf(attempt, originals[at]!.name, calls[at]?.name);
    if (attempt.result.kind !== 'unsure') lines.push(line);
    else lines.push(`// Not adopted, since it ${attempt.result.cause}. Mend this:`, `// ${line}`);
  }
  const hasPart1 = parts.some(({ part, result }) => part === 1 && result.kind !== 'unsure');
  if (!hasPart1) lines.push('// Delete this when there is another part 1:', EMPTY_PART);
  const source = `${lines.join('\n')}\n`;
  const workingParts = parts.filter(works).map(({ part }) => part);
  return isFinished ? source : withChecksum(source, workingParts);
}

export function isOnePass(parts: Attempt[]): boolean {
  const solvesBoth = ({ way }: Attempt): boolean => way.by === 'printed' && way.parts.length === 2;
  return parts.length === 2 && parts.every(works) && parts.every(solvesBoth);
}

/** A constant for each part's code. Parts with the same code share one. */
function constantsFor(codes: (string | undefined)[], name: string): (Constant | undefined)[] {
  const isShared = new Set(codes).size === 1;
  return codes.map((code, at) =>
    code ? { name: isShared ? name : `${name}${at + 1}`, code } : undefined,
  );
}

function distinct(constants: (Constant | undefined)[]): Constant[] {
  const present = constants.filter((constant) => constant !== undefined);
  return [...new Map(present.map((constant) => [constant.name, constant])).values()];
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

function partOf({ part, way, needsPart1 }: Attempt, original: string, call?: string): string {
  const rest = way.by === 'exported' ? [literal(way.name)] : [literal(part)];
  if (way.by === 'printed') rest.push(literal(way.parts));
  if (call) rest.push(call);
  const answer = `${original}.${way.by}(input, ${rest.join(', ')})`;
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
