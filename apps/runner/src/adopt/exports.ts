// Parts that are exported under a name that says so, such as `partOne`.
import type { Part } from '@p/puzzle';
import type { Node } from 'oxc-parser';
import type { Export, Method } from '../sandbox/trial.ts';
import { parse, walk } from '../workspace/syntax.ts';
import { readInputText } from '../workspace/text.ts';
import type { Attempt, Choice, Way } from './attempt.ts';
import type { Trials } from './trials.ts';
import { tryWay } from './try-way.ts';

type Parameter = 'text' | 'list' | 'parsed';

const PREFIX = String.raw`(solve|solution|run|get|calculate)?_?(day_?\d+)?_?(part|p|pt|star|step|task|puzzle|solve|solution|answer)_?`;
const PART_NAMES = [
  new RegExp(`^${PREFIX}(0?1|one|a)$|^(solve)?(first|one)(part|star)?$`, 'i'),
  new RegExp(`^${PREFIX}(0?2|two|b)$|^(solve)?(second|two)(part|star)?$`, 'i'),
];
export const SOLVER_NAME = /^(default|solve|solver|solution|run|main)$/;
export const PARSER_NAME = /^(parse|prepare|preprocess|format|transform|process|read|load|setup)/i;
export const TAKES_NO_TEXT = 'takes something other than the text';
/** A spy is slow, and a function shows early what it takes. */
const SPY_SECONDS = 2;

export function isNamedForPart(name: string, part: Part): boolean {
  return PART_NAMES[part - 1]!.test(name);
}

export function methodForPart<T extends Method>(methods: T[], part: Part): T | undefined {
  return methods.find(({ name }) => isNamedForPart(name, part));
}

/** In a file that solves only this part, a name such as `solve` will do. */
export function solverAmong(
  exports: Export[],
  part: Part,
  isOnlyPart: boolean,
): Export | undefined {
  const functions = exports.filter(({ kind }) => kind === 'function');
  const lone = functions.find(({ name }) => isOnlyPart && SOLVER_NAME.test(name));
  return methodForPart(functions, part) ?? lone;
}

/** `script` is the attempt in which the file was run as a script. */
export async function tryExport(
  trials: Trials,
  script: Attempt,
  { name, parameterCount }: Export,
): Promise<Attempt | Choice> {
  const { part, file, input } = script;
  const attempt = (way: Way): Promise<Attempt> => tryWay(trials, { part, file, input, way });
  const callWith = (argument: string): Way => ({
    by: 'called',
    expression: `day.${name}(${argument})`,
  });
  const withText: Way = { by: 'exported', name };

  if (parameterCount === 0) {
    const reading = await attempt(callWith(''));
    // The count is also 0 for a default or a rest parameter.
    if (reading.settings.reads) return reading;
  }
  const cause = parameterCount > 1 ? 'takes more than the text' : TAKES_NO_TEXT;
  const otherwise: Attempt = {
    ...script,
    way: withText,
    result: { kind: 'unsure', cause, next: 'add --call, or parse the input in its index.ts' },
  };
  const declared = declaredParameter(file, trials.sourceOf(file), name);
  if (parameterCount > 1 || declared === 'parsed') return { otherwise };

  const argument = declared ?? (await spiedParameter(trials, script, name));
  const choice: Choice = { otherwise };
  // Whatever else it runs on, it was probably written for what that function returns.
  const hasParser = script.exports.some((one) => PARSER_NAME.test(one.name));
  if (hasParser && argument !== 'text') return choice;
  if (argument !== 'list') choice.text = await attempt(withText);
  if (argument !== 'text') choice.lines = await attempt(callWith('lines'));
  const isNumbers = input !== undefined && /^[-+\d\n]+$/.test(readInputText(input));
  if (argument !== 'text' && declared === undefined && isNumbers)
    choice.numbers = await attempt(callWith('lines.map(Number)'));
  return choice;
}

async function spiedParameter(
  trials: Trials,
  { part, file, input, settings }: Attempt,
  name: string,
): Promise<Parameter | undefined> {
  const call = { expression: `day.${name}(input)`, parts: [part], isSpied: true };
  const limit = SPY_SECONDS;
  return (await trials.run({ file, input, settings, parts: [], call, limit })).takenFor;
}

/** By the type of the first parameter of the function that the file declares under this name. */
export function declaredParameter(
  file: string,
  source: string,
  name: string,
): Parameter | undefined {
  let type: Node | undefined;
  walk(parse(file, source).program, (node) => {
    const solver = functionNamed(node, name);
    if (!solver || !('params' in solver)) return;
    const [first] = solver.params;
    const parameter = first?.type === 'AssignmentPattern' ? first.left : first;
    const annotation = parameter && 'typeAnnotation' in parameter && parameter.typeAnnotation;
    if (annotation && annotation.type === 'TSTypeAnnotation') type ??= annotation.typeAnnotation;
  });
  if (!type || type.type === 'TSAnyKeyword') return undefined;
  if (type.type === 'TSStringKeyword') return 'text';
  const written = source.slice(type.start, type.end);
  const lists = ['string[]', 'readonly string[]', 'Array<string>', 'ReadonlyArray<string>'];
  return lists.includes(written) ? 'list' : 'parsed';
}

function functionNamed(node: Node, name: string): Node | null | undefined {
  if (node.type === 'ExportDefaultDeclaration') return name === 'default' ? node.declaration : null;
  const isNamed = 'id' in node && node.id?.type === 'Identifier' && node.id.name === name;
  if (!isNamed) return undefined;
  return node.type === 'VariableDeclarator' ? node.init : node;
}
