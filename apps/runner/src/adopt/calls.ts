// The expressions by which an author's runner might call a day, going by what the day exports.
import { AOC_PARTS, type Part } from '@p/puzzle';
import { readFileSync } from 'node:fs';
import type { Node } from 'oxc-parser';
import type { Export, Method } from '../sandbox/trial.ts';
import { parse, walk } from '../workspace/syntax.ts';

const PREFIX = String.raw`(solve|solution|run|get|calculate)?_?(day_?\d+)?_?(part|p|pt|star|step|task|puzzle|solve|solution|answer)_?`;
const PART_NAMES = [
  new RegExp(`^${PREFIX}(0?1|one|a)$|^(solve)?(first|one)(part|star)?$`, 'i'),
  new RegExp(`^${PREFIX}(0?2|two|b)$|^(solve)?(second|two)(part|star)?$`, 'i'),
];
/** What a function may want its input as. */
const ARGUMENTS = ['lines', 'input', "'input.txt'", 'lines.map(Number)'];
const ONLY_EXPORT = '(Object.values(day)[0])';

/** For a name such as `partOne` or `solve2`. */
export function partNamedBy(name: string): Part | undefined {
  return AOC_PARTS.find((part) => PART_NAMES[part - 1]!.test(name));
}

export function methodFor<T extends Method>(methods: T[], part: Part): T | undefined {
  return methods.find(({ name }) => partNamedBy(name) === part);
}

/** The likeliest first. Only plain names are used, since a player may paste one into a shell. */
export function possibleCalls(all: Export[], solvesBoth: boolean): string[] {
  const exports = all.filter(isPlain);
  const functions = exports.filter(({ kind }) => kind === 'function');
  // A name with the day's number in it is another on each day, and --call is for all days.
  const isNumbered = exports.length === 1 && /\d/.test(exports[0]!.name) && !hasParts(exports);
  if (isNumbered && functions[0]) return callsOf(ONLY_EXPORT, functions[0], ARGUMENTS, solvesBoth);

  // Beside members that are named for the parts, all else is a helper.
  if (hasParts(functions)) return callsOn('day', functions, ARGUMENTS, solvesBoth);
  const owners = exports.filter(({ methods }) => hasParts(methods));
  const calls = owners.length > 0 ? [] : callsOn('day', functions, ARGUMENTS, solvesBoth);
  for (const { name, kind, methods, parameterCount } of owners.length > 0 ? owners : exports) {
    const owner = isNumbered ? ONLY_EXPORT : `day.${name}`;
    if (kind === 'object') calls.push(...callsOn(owner, methods, ARGUMENTS, solvesBoth));
    if (kind !== 'class') continue;
    // The input goes to the constructor, or else to the method.
    const made = ARGUMENTS.flatMap((one) =>
      callsOn(`new ${owner}(${one})`, methods, [''], solvesBoth),
    );
    const handed = callsOn(`new ${owner}()`, methods, ARGUMENTS, solvesBoth);
    calls.push(...(parameterCount > 0 ? [...made, ...handed] : [...handed, ...made]));
  }
  return [...new Set(calls)];
}

/** Of the members that are named for the parts, or else of each one. `given` is what its first argument might be. */
function callsOn(owner: string, all: Method[], given: string[], solvesBoth: boolean): string[] {
  const methods = all.filter(isPlain);
  const [first, second] = AOC_PARTS.map((part) => methodFor(methods, part));
  const named = first ?? second;
  if (!named) {
    // A file most often ends with its solver, after the helpers.
    const likeliestFirst = methods.toReversed().sort((a, b) => rankOf(a) - rankOf(b));
    return likeliestFirst.flatMap((one) => callsOf(`${owner}.${one.name}`, one, given, solvesBoth));
  }
  // Any other member may be the parser whose result the parts take.
  const parsers = methods.filter(({ name }) => !partNamedBy(name) && name !== 'default');
  const parsed = parsers.flatMap(({ name }) =>
    ['input', 'lines']
      .filter((one) => given.includes(one))
      .map((one) => `${owner}.${name}(${one})`),
  );
  const callee = memberByPart(owner, first?.name, second?.name);
  return callsOf(callee, named, [...parsed, ...given], false);
}

function hasParts(methods: Method[]): boolean {
  return methods.some(({ name }) => partNamedBy(name));
}

function rankOf({ name }: Method): number {
  return name === 'default' ? 0 : 1;
}

function callsOf(callee: string, method: Method, given: string[], mayTakePart: boolean): string[] {
  // The count leaves out a parameter that has a default.
  const firsts = method.parameterCount === 0 ? ['', ...given.slice(0, 2)] : given;
  const ofPart = mayTakePart && method.parameterCount > 0 ? ['part', 'part === 2'] : [];
  const seconds = method.parameterCount > 1 ? [...ofPart, ''] : ['', ...ofPart];
  const lists = seconds.flatMap((second) => firsts.map((first) => [first, second].filter(Boolean)));
  return lists.map((list) => `${callee}(${list.join(', ')})`);
}

/** As in `day['part' + part]`. */
function memberByPart(owner: string, first?: string, second?: string): string {
  const name = (first ?? second)!;
  const stem = name.slice(0, -1);
  const isByNumber = (first ?? `${stem}1`) === `${stem}1` && (second ?? `${stem}2`) === `${stem}2`;
  if (isByNumber) return `${owner}['${stem}' + part]`;
  return `${owner}[part === 1 ? '${first ?? 'part1'}' : '${second ?? 'part2'}']`;
}

function isPlain({ name }: Method): boolean {
  return /^[a-z_]\w*$/i.test(name);
}

/** Whether the first parameter of the function of this name is declared as a string. Undefined if it has no type. */
export function isDeclaredForText(file: string, name: string): boolean | undefined {
  let type: Node | undefined;
  walk(parse(file, readFileSync(file, 'utf8')).program, (node) => {
    const isNamed = 'id' in node && node.id?.type === 'Identifier' && node.id.name === name;
    const solver = node.type === 'VariableDeclarator' ? node.init : node;
    if (!isNamed || !solver || !('params' in solver)) return;
    const [first] = solver.params;
    const parameter = first?.type === 'AssignmentPattern' ? first.left : first;
    const annotation = parameter && 'typeAnnotation' in parameter && parameter.typeAnnotation;
    if (annotation && annotation.type === 'TSTypeAnnotation') type ??= annotation.typeAnnotation;
  });
  // A name may stand for any type.
  if (!type || type.type === 'TSAnyKeyword' || type.type === 'TSTypeReference') return undefined;
  return type.type === 'TSStringKeyword';
}
