// What code means is asked of a parser, and never of a pattern.
import type { Node, ParseResult, ParserOptions } from 'oxc-parser';
import { lazily } from '../lazy.ts';

export const SOURCE = /\.[cm]?[jt]sx?$/;
export const TYPESCRIPT = /\.([cm]?ts|tsx)$/;

const oxc = lazily<typeof import('oxc-parser')>('oxc-parser');

/** The file's ending says which language it is. */
export function parse(file: string, source: string, options?: ParserOptions): ParseResult {
  return oxc().parseSync(file, source, { preserveParens: false, ...options });
}

/** Calls `visit` for a node and all below it, parents first. Where that returns false, it goes no deeper. */
export function walk(root: Node, visit: (node: Node, parent?: Node) => boolean | void): void {
  const { visitorKeys } = oxc();
  // A long chain of operators nests too deep for recursion. The loop also visits what it adds to this list.
  const waiting: [node: Node, parent?: Node][] = [[root]];
  for (const [node, parent] of waiting) {
    if (visit(node, parent) === false) continue;
    for (const key of visitorKeys[node.type] ?? []) {
      const value = Reflect.get(node, key) as Node | (Node | null)[] | null;
      for (const child of Array.isArray(value) ? value : [value]) {
        if (child) waiting.push([child, node]);
      }
    }
  }
}

export function hasNode(root: Node, isWanted: (node: Node, parent?: Node) => boolean): boolean {
  let isFound = false;
  walk(root, (node, parent) => {
    isFound ||= isWanted(node, parent);
    return !isFound;
  });
  return isFound;
}

/** The name of the variable that a node is. A key or a property, as in `{ a: 1 }` and `x.a`, is none. */
export function variableName(node: Node, parent: Node | undefined): string | undefined {
  if (node.type !== 'Identifier') return undefined;
  const { key, property, computed, shorthand } = (parent ?? {}) as Record<string, unknown>;
  const isLabel = (key === node || property === node) && !computed && !shorthand;
  return isLabel ? undefined : node.name;
}

/** The text of a string, or of a template with nothing computed in it. */
export function textOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  const isPlain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlain ? (node.quasis[0]!.value.cooked ?? undefined) : undefined;
}

export function isFunction(
  node: Node,
): node is Extract<Node, { params: unknown; generator: unknown }> {
  return ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'].includes(
    node.type,
  );
}
