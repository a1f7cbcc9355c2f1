// The few lines that make an adopted program a day.
import { withChecksum } from './earlier.ts';
import { functionOf } from './expression.ts';
import { AOCRUNNER, type Decision, hasAnswer, type Run, works } from './terms.ts';

interface Constant {
  name: string;
  code: string;
}

const EMPTY_PART = 'export function part1(input: string) {}';
const ONE_PASS =
  '// One run solves both parts. If you replace that, delete "onePass" from package.json.';
const UNCHECKED =
  '// @ts-ignore: this is JavaScript, and is as unchecked as the code that it calls.';
/** The call that the method `exported` makes. Its group is the name. */
const EXPORT_ON_TEXT = /^day\.(\w+)\(input\)$/;

/** `isFinished` says that the day has nothing left for a later `adopt` to find or to prove. */
export function adapterOf(library: string, parts: Decision[], isFinished: boolean): string {
  const originals = constantsFor(
    parts.map(({ run }) => originalOf(library, run)),
    'original',
  );
  const calls = constantsFor(parts.map(callOf), 'call');
  const names = calls.some(Boolean) ? 'type Call, program' : 'program';
  const lines = parts.length > 0 ? [`import { ${names} } from '@p/puzzle/adopted';`, ''] : [];
  for (const { name, code } of distinct(originals)) lines.push(`const ${name} = ${code};`);
  for (const { name, code } of distinct(calls))
    lines.push(UNCHECKED, `const ${name}: Call = ${code};`);
  lines.push('');
  if (isOnePass(parts)) lines.push(ONE_PASS);

  lines.push(...parts.map((one, at) => partOf(one, originals[at]!.name, calls[at]?.name)));
  if (parts[0]?.part !== 1) lines.push('// Delete this when there is another part 1:', EMPTY_PART);
  const source = `${lines.join('\n').trimStart()}\n`;
  const workingParts = parts.filter(hasAnswer).map(({ part }) => part);
  return isFinished ? source : withChecksum(source, workingParts);
}

export function isOnePass(parts: Decision[]): boolean {
  const solvesBoth = ({ run }: Decision): boolean => run.way.parts.length === 2;
  const files = new Set(parts.map(({ run }) => run.way.file));
  return parts.length === 2 && files.size === 1 && parts.every(works) && parts.every(solvesBoth);
}

/** Whether an adapter takes the part's answer from where this decision does. */
export function isInAdapter(adapter: string, decision: Decision): boolean {
  const call = callOf(decision);
  const withPlainNames = adapter.replace(/\b(original|call)[12]\b/g, '$1');
  const hasCall = call === undefined || adapter.includes(call);
  return hasCall && withPlainNames.includes(partOf(decision, 'original', call && 'call'));
}

/** The expression that gives a part's value, or prints it. */
function expressionOf({ run, value }: Decision): string | undefined {
  const { call } = run.way;
  const members = value?.keys?.map((key) =>
    /^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${/^(0|[1-9]\d*)$/.test(key) ? key : literal(key)}]`,
  );
  return members?.length ? `(await ${call})${members.join('')}` : call;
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

function originalOf(library: string, { way, settings }: Run): string {
  const entry = `import.meta.resolve(${literal(`@p/${library}/src/${way.file}`)})`;
  const { reads, args, ending, lineEnd } = settings;
  const fields = literal({ reads, args, ending, lineEnd });
  return fields === '{}' ? `program(${entry})` : `program(${entry}, ${fields})`;
}

/** The method of `original` that gives the part. With no value yet, it goes by what the run has done so far. */
function methodOf(decision: Decision): string {
  const { run, value } = decision;
  const { call } = run.way;
  if (call === AOCRUNNER) return 'aocrunner';
  if (value && !value.keys) return 'prints';
  const onlyPrints = !run.returned?.length && (run.way.parts.length > 1 || !!run.output?.length);
  if (!value && (call === undefined || onlyPrints)) return 'labelled';
  return !value?.place && EXPORT_ON_TEXT.test(expressionOf(decision)!) ? 'exported' : 'called';
}

function callOf(decision: Decision): string | undefined {
  const expression = expressionOf(decision);
  const needsNone = ['aocrunner', 'exported'].includes(methodOf(decision));
  return expression === undefined || needsNone ? undefined : functionOf(expression);
}

function partOf(decision: Decision, original: string, call: string | undefined): string {
  const { part, run, value } = decision;
  const method = methodOf(decision);
  const place = value?.place && literal(value.place);
  const argumentsByMethod: Record<string, unknown[]> = {
    aocrunner: [part],
    exported: [literal(EXPORT_ON_TEXT.exec(run.way.call ?? '')?.[1] ?? '')],
    called: [part, call, place],
    prints: [part, place, call],
    labelled: [part, literal(run.way.parts), call],
  };
  const answer = `${original}.${method}(input, ${argumentsByMethod[method]!.filter(Boolean).join(', ')})`;
  const body = run.way.after ? `part1(input).then(() => ${answer})` : answer;
  return `export const part${part} = (input: string) => ${body};`;
}

/** An object's empty fields are left out. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'object') {
    const fields = Object.entries(value!).filter(([, field]) => field);
    const written = fields.map(([name, field]) => `${name}: ${literal(field)}`);
    return written.length > 0 ? `{ ${written.join(', ')} }` : '{}';
  }
  const json = JSON.stringify(value);
  return typeof value === 'string' && !/['"]/.test(value) ? `'${json.slice(1, -1)}'` : json;
}
