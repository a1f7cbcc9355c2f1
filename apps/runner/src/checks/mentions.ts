// What one source file says about the world outside it, from its syntax tree alone.
import type { CallExpression, Node } from 'oxc-parser';
import { parse, textOf, variableName, walk } from '../workspace/syntax.ts';

export interface Mentions {
  /** All that it imports, requires, resolves or mocks, also for types alone. */
  specifiers: string[];
  /** Its strings, any of which may be a path. Of `'data/day' + n`, only the folders: `data/`. */
  strings: string[];
  /** It can load code that no specifier names. */
  loadsAnything: boolean;
}

/** Methods whose first argument is a specifier, as in `require.resolve` and `vi.mock`. */
const TAKES_A_SPECIFIER = [
  'resolve',
  'mock',
  'doMock',
  'importActual',
  'importMock',
  'requireActual',
];
/** Methods that load what no specifier names, as in `process.binding` and `import.meta.glob`. */
const LOADS_ANYTHING = ['getBuiltinModule', 'binding', 'glob', 'toMatchFileSnapshot', 'require'];
const EVALUATES = ['eval', 'Function'];
const LONGEST_PATH = 300;
/** TypeScript also reads these in comments: `<reference path="…"`, `<reference types="…"`, `import('…'` and `@import … '…'`. */
const COMMENT_IMPORT =
  /(?:<reference\s+(?:path|types)\s*=|\bimport\(|@import\b[^'"]*)\s*['"]([^'"]+)/g;

export function mentionsIn(file: string, source: string): Mentions {
  const { program, comments, errors } = parse(file, source, { sourceType: 'unambiguous' });
  const specifiers = new Set<string>();
  const strings = new Set<string>();
  // What the parser could not read might have been an import.
  let loadsAnything = errors.length > 0;

  function addSpecifier(node: Node | undefined): void {
    const text = textOf(node);
    if (text === undefined) loadsAnything = true;
    else specifiers.add(text.split('?')[0]!);
  }

  walk(program, (node, parent) => {
    if ('source' in node && node.source) addSpecifier(node.source);
    else if (node.type === 'TSExternalModuleReference') addSpecifier(node.expression);
    else if (node.type === 'CallExpression' && takesSpecifier(node))
      addSpecifier(node.arguments[0]);
    else if (isWayRoundImports(node, parent)) loadsAnything = true;

    const text = pathLikeText(node, parent);
    if (text && text.length <= LONGEST_PATH && !/[\n\0]/.test(text)) strings.add(text);
  });
  for (const { value } of comments) {
    for (const [whole, specifier = ''] of value.matchAll(COMMENT_IMPORT)) {
      // A reference's path is relative even without `./`.
      const isBarePath = /^<reference\s+path/.test(whole) && !specifier.startsWith('.');
      specifiers.add(isBarePath ? `./${specifier}` : specifier);
    }
  }
  return { specifiers: [...specifiers], strings: [...strings], loadsAnything };
}

function takesSpecifier({ callee }: CallExpression): boolean {
  if (callee.type === 'Identifier') return callee.name === 'require';
  if (callee.type !== 'MemberExpression' || callee.property.type !== 'Identifier') return false;
  const { object, property } = callee;
  const isLoader =
    object.type === 'MetaProperty' ||
    (object.type === 'Identifier' && ['require', 'vi', 'jest'].includes(object.name));
  return isLoader && TAKES_A_SPECIFIER.includes(property.name);
}

function isWayRoundImports(node: Node, parent: Node | undefined): boolean {
  if (node.type !== 'Identifier') return false;
  const name = variableName(node, parent);
  if (name === undefined) return LOADS_ANYTHING.includes(node.name);
  const isCalled = parent !== undefined && 'callee' in parent && parent.callee === node;
  if (EVALUATES.includes(name)) return isCalled;
  // Under another name, `require` could be called with anything.
  return name === 'require' && !isCalled && parent?.type !== 'MemberExpression';
}

/** A string's text. Where a computed part follows it, the text up to its last slash. */
function pathLikeText(node: Node, parent: Node | undefined): string | undefined {
  const foldersOf = (start: string): string => start.slice(0, start.lastIndexOf('/') + 1);
  if (node.type === 'TemplateElement')
    return node.tail ? node.value.raw : foldersOf(node.value.raw);
  const text = node.type === 'Literal' ? textOf(node) : undefined;
  const goesOn =
    parent?.type === 'BinaryExpression' && parent.operator === '+' && parent.left === node;
  return text && goesOn ? foldersOf(text) : text;
}
