// What a file's syntax tree says about how it has to be compiled and loaded.
import type { Node, ParseResult } from 'oxc-parser';
import { hasNode, isFunction, variableName, walk } from '../../../workspace/syntax.ts';
import type { CompilerOptions } from '../../load-plan.ts';

export interface ModuleFeatures {
  /** It uses `require`, `__dirname` or the like, and does not declare that name itself. */
  usesCommonJs: boolean;
  /** It uses more of those than `module` and `exports`, which a file for both formats only tests for. */
  needsCommonJs: boolean;
  /** It awaits at the top level, or uses `import.meta.resolve`. */
  needsModule: boolean;
  hasModuleSyntax: boolean;
  imports: string[];
}

const COMMONJS_NAMES = ['require', 'module', 'exports', '__dirname', '__filename'];
const OLD_TARGET = /^es(3|5|6|201\d|202[01])$/i;

/** Whether removing the types leaves the whole of what the code means, in a form that Node can run. */
export function isErasable(
  { program, errors }: ParseResult,
  source: string,
  options: CompilerOptions,
): boolean {
  if (errors.length > 0 || options.preserveValueImports || options.importsNotUsedAsValues)
    return false;
  // Below ES2022, TypeScript assigns a class's fields, and does not define them.
  const definesFields = options.useDefineForClassFields ?? !OLD_TARGET.test(options.target ?? '');
  return !hasNode(
    program,
    (node) => emitsCode(node, source) || (node.type === 'PropertyDefinition' && !definesFields),
  );
}

function emitsCode(node: Node, source: string): boolean {
  switch (node.type) {
    case 'TSEnumDeclaration':
    case 'TSModuleDeclaration':
      return !node.declare;
    case 'VariableDeclaration':
      return node.kind === 'using' || node.kind === 'await using';
    case 'ImportDeclaration':
      // TypeScript drops `import {} from 'a'`, and keeps `import 'a'`. The tree is the same for both.
      return (
        node.specifiers.length === 0 && source.slice(node.start, node.source.start).includes('{')
      );
    case 'ExportNamedDeclaration':
      // It drops `export {} from 'a'` too.
      return node.specifiers.length === 0 && node.source !== null;
    case 'TSParameterProperty':
    case 'TSImportEqualsDeclaration':
    case 'TSExportAssignment':
    case 'Decorator':
    case 'AccessorProperty':
    case 'JSXElement':
    case 'JSXFragment':
      return true;
    default:
      return false;
  }
}

export function moduleFeaturesOf({ program, module }: ParseResult): ModuleFeatures {
  const used = new Set<string>();
  const declared = new Set<string>();
  walk(program, (node, parent) => {
    // `declare const require` only says that it is there.
    if ('declare' in node && node.declare) return false;
    const name = variableName(node, parent);
    if (name) used.add(name);
    if (node.type === 'TSExternalModuleReference') used.add('require');
    if (node.type === 'TSExportAssignment') used.add('module');
    for (const name of bindingsOf(node).flatMap(namesBoundBy)) declared.add(name);
    return !isType(node);
  });
  const exportedFrom = module.staticExports.flatMap(({ entries }) =>
    entries.flatMap((entry) => entry.moduleRequest ?? []),
  );
  const requests = [
    ...module.staticImports.map(({ moduleRequest }) => moduleRequest),
    ...exportedFrom,
  ];
  const free = COMMONJS_NAMES.filter((name) => used.has(name) && !declared.has(name));
  return {
    usesCommonJs: free.length > 0,
    needsCommonJs: free.some((name) => name !== 'module' && name !== 'exports'),
    needsModule: awaitsAtTopLevel(program) || hasNode(program, isImportMetaResolve),
    hasModuleSyntax: module.hasModuleSyntax,
    imports: requests.map(({ value }) => value),
  };
}

/** The names, or the patterns of names, that a node brings into being. */
function bindingsOf(node: Node): Node[] {
  if (node.type === 'VariableDeclarator' || node.type === 'ClassDeclaration')
    return node.id ? [node.id] : [];
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local);
  if (!isFunction(node)) return [];
  return node.id ? [node.id, ...node.params] : node.params;
}

/** `{ a, b: [c = d] }` binds a and c. A default value, such as d, is only used. */
function namesBoundBy(pattern: Node | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesBoundBy);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesBoundBy);
    case 'Property':
      return namesBoundBy(pattern.value);
    case 'AssignmentPattern':
      return namesBoundBy(pattern.left);
    case 'RestElement':
      return namesBoundBy(pattern.argument);
    case 'TSParameterProperty':
      return namesBoundBy(pattern.parameter);
    default:
      return [];
  }
}

function isType({ type }: Node): boolean {
  return ['TSTypeAnnotation', 'TSTypeAliasDeclaration', 'TSInterfaceDeclaration'].includes(type);
}

function awaitsAtTopLevel(program: Node): boolean {
  let awaits = false;
  walk(program, (node) => {
    awaits ||= node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await);
    awaits ||= node.type === 'VariableDeclaration' && node.kind === 'await using';
    return !isFunction(node);
  });
  return awaits;
}

function isImportMetaResolve(node: Node, parent: Node | undefined): boolean {
  const isOfMeta = parent?.type === 'MemberExpression' && parent.object.type === 'MetaProperty';
  return isOfMeta && node.type === 'Identifier' && node.name === 'resolve';
}
