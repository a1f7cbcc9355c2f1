// Takes the input out of a module such as input.ts.
import type { Node } from 'oxc-parser';
import { hasNode, parse, textOf, walk } from '../workspace/syntax.ts';
import { EXAMPLE } from './paths.ts';

export interface InputModule {
  /** As a file would hold it. */
  text: string;
  /** The module without it. */
  source: string;
}

const LONGEST_SEPARATOR = 6;
const ABOUT_THE_PUZZLE = /title|name$|url|link|description/i;

/** Code that reads a file in CommonJS and in an ES module alike. */
export function readOf(name: string): string {
  return `process.getBuiltinModule('node:fs').readFileSync(${JSON.stringify(name)}, 'utf8')`;
}

/**
 * Undefined unless the module holds exactly one text, or one list of texts or of numbers, besides its examples.
 * `name` is the file that it will read.
 */
export function extractInput(file: string, source: string, name: string): InputModule | undefined {
  const { program, errors } = parse(file, source, { sourceType: 'unambiguous' });
  const [value, ...others] = valuesIn(program, source);
  if (!value || others.length > 0 || errors.length > 0 || hasNode(program, isImport))
    return undefined;
  const held = heldBy(value, readOf(name));
  if (!held) return undefined;
  return {
    text: held.text,
    source: source.slice(0, value.start) + held.code + source.slice(value.end),
  };
}

function isImport(node: Node): boolean {
  if (node.type === 'ImportDeclaration') return node.importKind !== 'type';
  return node.type === 'Identifier' && ['require', 'Deno', 'Bun'].includes(node.name);
}

/** The texts and lists that it gives to other files. */
function valuesIn(program: Node, source: string): Node[] {
  const values: Node[] = [];
  walk(program, (node, parent) => {
    // A long argument is no separator, as in `rows(`…`)`.
    const isLongText = (textOf(node)?.length ?? 0) > LONGEST_SEPARATOR;
    const isArgument = parent?.type === 'CallExpression' && parent.callee !== node && !isLongText;
    const isKey = parent !== undefined && 'key' in parent && parent.key === node;
    const isDirective = node.type === 'ExpressionStatement' && !!node.directive;
    const isType = node.type === 'TSTypeAnnotation' || node.type === 'TSTypeAliasDeclaration';
    if (isArgument || isKey || isDirective || isType) return false;
    const name = nameGivenBy(node);
    const written = name ? source.slice(name.start, name.end) : '';
    if (EXAMPLE.test(written) || ABOUT_THE_PUZZLE.test(written)) return false;

    const isText = textOf(node) !== undefined || node.type === 'TaggedTemplateExpression';
    if (!isText && node.type !== 'ArrayExpression') return true;
    values.push(node);
    return false;
  });
  return values;
}

function nameGivenBy(node: Node): Node | undefined {
  if (node.type === 'VariableDeclarator') return node.id;
  if (node.type === 'Property') return node.key;
  return node.type === 'AssignmentExpression' ? node.left : undefined;
}

/** The input that a value holds, and the code that gives the same value from `read`. */
function heldBy(value: Node, read: string): { text: string; code: string } | undefined {
  if (value.type === 'ArrayExpression') return heldByList(value.elements, read);
  const text = value.type === 'TaggedTemplateExpression' ? rawTextOf(value) : textOf(value);
  if (text === undefined) return undefined;
  // A template often begins on the line after its backtick.
  const [start] = /^\n*/.exec(text)!;
  if (start === '') return { text, code: read };
  return { text: text.slice(start.length), code: `(${JSON.stringify(start)} + ${read})` };
}

function rawTextOf({
  tag,
  quasi,
}: Node & { type: 'TaggedTemplateExpression' }): string | undefined {
  const isRaw =
    tag.type === 'MemberExpression' && 'name' in tag.property && tag.property.name === 'raw';
  return isRaw && quasi.expressions.length === 0 ? quasi.quasis[0]!.value.raw : undefined;
}

function heldByList(
  items: (Node | null)[],
  read: string,
): { text: string; code: string } | undefined {
  const texts = items.map(textOf);
  if (items.length > 0 && texts.every((text) => text !== undefined && !text.includes('\n'))) {
    // The site may have had the items on one line, with commas between them.
    const separator = texts.some((text) => text!.includes(',')) ? "'\\n'" : '/\\n|, ?/';
    return { text: texts.join('\n'), code: `${read}.split(${separator})` };
  }
  const numbers = items.map(integerOf);
  if (items.length === 0 || numbers.includes(undefined)) return undefined;
  return { text: numbers.join('\n'), code: `${read}.trim().split(/[\\s,]+/).map(Number)` };
}

function integerOf(node: Node | null): number | undefined {
  if (node?.type === 'UnaryExpression' && ['-', '+'].includes(node.operator)) {
    const size = integerOf(node.argument);
    return node.operator === '-' && size ? -size : size;
  }
  const isInteger = node?.type === 'Literal' && Number.isSafeInteger(node.value);
  return isInteger ? (node.value as number) : undefined;
}
