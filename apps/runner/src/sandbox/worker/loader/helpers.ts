// Two of the helpers that esbuild puts into its output make a hot loop tens of times slower. This takes
// them out, and leaves what the code does as it is.
//
// - `__name` sets the name of each function as it is made, because esbuild renames a variable that shadows
//   another. Here the syntax gives each function its name, which costs nothing.
// - `__copyProps` makes the exports and imports of CommonJS. See linking.ts.
//
// No edit adds a line, and few move a column, so the source map stays true.
import type { CallExpression, Node } from 'oxc-parser';
import { hasNode, isFunction, parse, variableName, walk } from '../../../workspace/syntax.ts';
import { COPY_EXPORTS } from './linking.ts';

interface Edit {
  start: number;
  end: number;
  /** Without it, the code is replaced by spaces. */
  text?: string;
}

type Parents = Map<Node, Node | undefined>;

export function withoutSlowHelpers(code: string): string {
  const { program } = parse('compiled.js', code);
  const parents: Parents = new Map();
  walk(program, (node, parent) => void parents.set(node, parent));
  const edits = [...parents.keys()].flatMap((node) => {
    if (node.type === 'CallExpression' && isNamed(node.callee, '__name'))
      return editsForName(node, parents, code);
    if (node.type === 'VariableDeclarator' && isNamed(node.id, '__copyProps'))
      return [before(node.init!, COPY_EXPORTS), blank(node.init!.start, node.init!.end)];
    return [];
  });
  return applied(code, edits);
}

/** For `__name(target, "name")`. */
function editsForName(call: CallExpression, parents: Parents, code: string): Edit[] {
  const [target, literal] = call.arguments;
  if (!target || literal?.type !== 'Literal' || typeof literal.value !== 'string') return [];
  const name = literal.value;
  const place = parents.get(call)!;

  if (isFunction(target)) {
    const comma = code.lastIndexOf(',', literal.start);
    // The parentheses stay, since a statement cannot begin with a function.
    const unwrapping = [blank(call.start, call.callee.end), blank(comma, literal.end)];
    if (target.id?.name === name) return unwrapping;
    if (target.id)
      return isFreeIn(target, name)
        ? [...unwrapping, ...renaming(target, target.id.name, name)]
        : [];
    const isNamedByPlace = place.type === 'VariableDeclarator' && isNamed(place.id, name);
    return isNamedByPlace ? unwrapping : [...unwrapping, ...naming(target, name)];
  }

  // Otherwise the call is a statement, after a declaration or at the start of a class.
  const removal = blank(call.start, call.end);
  const block = parents.get(place)!;
  if (target.type === 'ThisExpression') {
    const owner = parents.get(parents.get(block)!)!;
    return 'id' in owner && isNamed(owner.id, name) ? [removal] : [];
  }
  if (target.type !== 'Identifier') return [];
  if (target.name === name) return [removal];
  // The top level runs once, and its names may clash with those of the helpers.
  if (block.type === 'Program') return [];
  const value = valueOf(target.name, block);
  // esbuild turns a function that is declared in an inner block into a variable.
  if (value) return [removal, ...naming(value, name)];
  return isFreeIn(block, name) ? [removal, ...renaming(block, target.name, name)] : [];
}

/** A function with no name of its own takes that of its key. V8 optimises the object away. */
function naming(value: Node, name: string): Edit[] {
  const key = JSON.stringify(name);
  return [before(value, `({ ${key}: `), after(value, ` })[${key}]`)];
}

/** esbuild's own code in the scope may need the name for something else. */
function isFreeIn(scope: Node, name: string): boolean {
  return !hasNode(scope, (node, parent) => variableName(node, parent) === name);
}

/** Undoes esbuild's renaming. Nothing else in the scope has the new name, since that is its purpose. */
function renaming(scope: Node, renamed: string, original: string): Edit[] {
  const edits: Edit[] = [];
  walk(scope, (node, parent) => {
    if (variableName(node, parent) !== renamed) return;
    edits.push({ start: node.start, end: node.end, text: original.padEnd(renamed.length) });
  });
  return edits;
}

/** What a variable that is declared directly in the block begins as. */
function valueOf(name: string, block: Node): Node | undefined {
  let value: Node | undefined;
  walk(block, (node) => {
    if (node.type === 'VariableDeclarator' && isNamed(node.id, name))
      value = node.init ?? undefined;
    return node === block || node.type === 'VariableDeclaration';
  });
  return value;
}

function isNamed(node: Node | null | undefined, name: string): boolean {
  return node?.type === 'Identifier' && node.name === name;
}

function before({ start }: Node, text: string): Edit {
  return { start, end: start, text };
}

function after({ end }: Node, text: string): Edit {
  return { start: end, end, text };
}

function blank(start: number, end: number): Edit {
  return { start, end };
}

/** An edit inside another is left out. */
function applied(code: string, edits: Edit[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < done) continue;
    result += code.slice(done, start) + (text ?? code.slice(start, end).replace(/./g, ' '));
    done = end;
  }
  return result + code.slice(done);
}
