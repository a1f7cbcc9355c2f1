// The type errors that are worth a look in the middle of a puzzle: the wrong number or type of arguments,
// a name or property that does not exist, and a comparison that is never true. What may be right, and
// is only not proved so, is left to `typecheck`.
import { resolve } from 'node:path';
import type { Expression, Node } from 'typescript-native/ast';
import type { Diagnostic, Program, Type } from 'typescript-native/async';
import { readManifest } from '../workspace/packages.ts';
import { type Compilation, type Compiler, packageOf, syntax, typescript } from './compiler.ts';

export interface WrongCall {
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
  message: string;
}

// TypeScript's codes. Most errors have several, such as one more for "Did you mean …?".
const NO_SUCH_NAME = [2304, 2305, 2459, 2552, 2614, 2662, 2663, 2724, 18004];
const NO_SUCH_PROPERTY = [2339, 2551, 2576];
const NOT_CALLABLE = [2348, 2349, 2351];
/** Only strict settings report `map['a']`, and then as an implicit `any`. */
const NO_SUCH_INDEX = [7052, 7053];
/** `cell === [0, 0]` is never true. */
const COMPARED_WITH_NEW_OBJECT = 2839;
const COMPARED_WITH_OTHER_TYPE = 2367;
/** A callback needs more arguments than it is given. */
const TOO_MANY_PARAMETERS = 2849;
const ARGUMENT_COUNT = [2554, 2555, 2575];
/** Assignments get these too. */
const TYPE_MISMATCH = [2322, 2345, 2353, 2559, 2560, 2561, 2739, 2740, 2741, 2769, 2820];
/** A list "may have fewer" or "may have more" items than a tuple, or is readonly. */
const LIST_MAY_FIT = [2620, 2621, 2623, 4104];
/** Some members of a union can be called. */
const MAY_BE_CALLABLE = [2756, 2758];
const FROM_UNKNOWN = /^(Argument of type|Type) 'unknown' |on type 'unknown'\.$/;
/** These only lead up to the reason: "No overload matches this call". */
const ABOUT_OVERLOADS = [2769, 2770, 2772];

const WITH_JAVASCRIPT = { checkJs: true };
/** Each is named, since a tsconfig.json may switch it on by itself. */
const LOOSE = {
  ...WITH_JAVASCRIPT,
  strict: false,
  noImplicitAny: false,
  strictNullChecks: false,
  strictFunctionTypes: false,
  exactOptionalPropertyTypes: false,
};

/** In a package, and in the player's code that it imports. */
export async function findWrongCalls(compiler: Compiler, folder: string): Promise<WrongCall[]> {
  const errorsIn = (compilation: Compilation): Promise<Diagnostic[]> =>
    typeErrorsIn(compilation, compiler.home, folder);
  const { lines, lookUps } = await compiler.withCompilation(
    folder,
    WITH_JAVASCRIPT,
    async (compilation) => {
      const errors = await errorsIn(compilation);
      const lookUps = await thoseThat(isIndexInPlaceOfGet, compilation.program, errors);
      return { lines: new Set(errors.map(lineOf)), lookUps };
    },
  );
  if (lines.size === 0) return [];
  const calls = await compiler.withCompilation(folder, LOOSE, async (compilation) => {
    // Loose settings also narrow fewer types, and so find fault with some code that strict ones accept.
    const errors = (await errorsIn(compilation)).filter((error) => lines.has(lineOf(error)));
    return thoseThat(isWrongCall, compilation.program, errors);
  });
  return [...calls, ...lookUps]
    .map(asWrongCall)
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

async function thoseThat(
  test: (program: Program, error: Diagnostic) => Promise<boolean>,
  program: Program,
  errors: Diagnostic[],
): Promise<Diagnostic[]> {
  const verdicts = await Promise.all(errors.map((error) => test(program, error)));
  return errors.filter((_, at) => verdicts[at]);
}

async function typeErrorsIn(
  { program, sources }: Compilation,
  home: string,
  folder: string,
): Promise<Diagnostic[]> {
  const files = sources.filter((file) => {
    const owner = packageOf(home, file) ?? folder;
    return owner === folder || isTypeChecked(owner);
  });
  // The run reports a syntax error, and the types around one mean nothing.
  if ((await program.getSyntacticDiagnostics(files)).length > 0) return [];
  return [...(await program.getSemanticDiagnostics(files))];
}

/** An adopted library is not. */
function isTypeChecked(folder: string): boolean {
  const scripts = readManifest(folder).scripts as { typecheck?: string } | undefined;
  return scripts?.typecheck !== undefined;
}

async function isWrongCall(program: Program, error: Diagnostic): Promise<boolean> {
  const { code } = error;
  if (NO_SUCH_NAME.includes(code) || ARGUMENT_COUNT.includes(code)) return true;
  if (code === COMPARED_WITH_NEW_OBJECT) return true;
  if (code === COMPARED_WITH_OTHER_TYPE) return isNeverEqual(program, error);
  if (reasonsOf(error).some(isLackOfProof)) return false;
  if (NO_SUCH_PROPERTY.includes(code)) return isInNoMember(program, error);
  if (NOT_CALLABLE.includes(code)) return true;
  if (!TYPE_MISMATCH.includes(code)) return false;
  const node = await nodeOf(program, error);
  if (!isInArgument(node)) return false;
  if (reasonsOf(error).some((reason) => reason.code === TOO_MANY_PARAMETERS)) return true;
  return !(await isMerelyWider(program, node));
}

/** TypeScript also reports a property that some members of a union have. */
async function isInNoMember(program: Program, error: Diagnostic): Promise<boolean> {
  const name = await nodeOf(program, error);
  const { parent } = name;
  if (!syntax().isIdentifier(name)) return !error.messageChain;
  // Otherwise the name is in a pattern, as in `const { size } = value`.
  const owner = syntax().isPropertyAccessExpression(parent) ? parent.expression : parent.parent;
  const { checker } = program.getProject();
  for (const member of await membersOf(await checker.getTypeAtLocation(owner))) {
    const type = await checker.getApparentType(member);
    if (await checker.getPropertyOfType(type, name.text)) return false;
    const indexes = await checker.getIndexInfosOfType(type);
    if (indexes.some(({ keyType }) => keyType.flags & typescript().TypeFlags.String)) return false;
  }
  return true;
}

/** Brackets on a map or a grid, which give undefined. On a plain object they are only loose. */
async function isIndexInPlaceOfGet(program: Program, error: Diagnostic): Promise<boolean> {
  if (!NO_SUCH_INDEX.includes(error.code)) return false;
  const node = await nodeOf(program, error);
  if (!syntax().isElementAccessExpression(node)) return false;
  const { checker } = program.getProject();
  const type = await checker.getNonNullableType(await checker.getTypeAtLocation(node.expression));
  return (await checker.getPropertyOfType(type, 'get')) !== undefined;
}

/**
 * As text and a number are. `found === true` gets the same error where TypeScript has not seen that a
 * callback sets `found`, so literal types count as their whole kind.
 */
async function isNeverEqual(program: Program, error: Diagnostic): Promise<boolean> {
  const node = await nodeOf(program, error);
  if (!syntax().isBinaryExpression(node)) return false;
  const { EqualsEqualsToken, ExclamationEqualsToken } = syntax().SyntaxKind;
  // `'1' == 1` is true.
  const { kind } = node.operatorToken;
  if (kind === EqualsEqualsToken || kind === ExclamationEqualsToken) return false;
  const { checker } = program.getProject();
  const kindsOf = async (side: Node): Promise<readonly Type[]> =>
    membersOf(await checker.getBaseTypeOfLiteralType(await checker.getTypeAtLocation(side)));
  const others = await kindsOf(node.right);
  return (await kindsOf(node.left)).every((one) => others.every(({ id }) => id !== one.id));
}

async function membersOf(type: Type): Promise<readonly Type[]> {
  return type.isUnionType() ? type.getTypes() : [type];
}

/** An error, and all the explanations beneath it. */
function reasonsOf(error: Diagnostic): Diagnostic[] {
  return [error, ...(error.messageChain ?? []).flatMap(reasonsOf)];
}

function isLackOfProof({ code, text }: Diagnostic): boolean {
  return LIST_MAY_FIT.includes(code) || MAY_BE_CALLABLE.includes(code) || FROM_UNKNOWN.test(text);
}

/** The expression that an error is about. For a key of an object literal, that is its value. */
async function nodeOf(program: Program, { fileName, pos, end }: Diagnostic): Promise<Node> {
  let node = syntax().getTokenAtPosition((await program.getSourceFile(fileName!))!, pos);
  while (node.end < end) node = node.parent;
  return syntax().isPropertyAssignment(node.parent) ? node.parent.initializer : node;
}

/** Whether a node is an argument, an item or a field of one, or what an arrow function there gives. */
function isInArgument(node: Node): boolean {
  const { SyntaxKind } = syntax();
  const { parent } = node;
  switch (parent.kind) {
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return true;
    case SyntaxKind.ArrayLiteralExpression:
    case SyntaxKind.ObjectLiteralExpression:
    case SyntaxKind.PropertyAssignment:
    case SyntaxKind.ShorthandPropertyAssignment:
    case SyntaxKind.MethodDeclaration:
    case SyntaxKind.SpreadElement:
    case SyntaxKind.ParenthesizedExpression:
    case SyntaxKind.ConditionalExpression:
    case SyntaxKind.ArrowFunction:
      return isInArgument(parent);
    default:
      return false;
  }
}

/** As a `string` is for `'U' | 'D'`, or a `string | number` for a `number`: the value may well fit. */
async function isMerelyWider(program: Program, node: Node): Promise<boolean> {
  // An object that lacks a field has a wider type too, but one that is written out surely lacks it.
  if (syntax().isObjectLiteralExpression(node)) return false;
  const { checker } = program.getProject();
  const wanted = await checker.getContextualType(node as Expression);
  const given = await checker.getTypeAtLocation(node);
  return wanted !== undefined && checker.isTypeAssignableTo(wanted, given);
}

function lineOf({ fileName, startPosition }: Diagnostic): string {
  return `${fileName}:${startPosition?.line}`;
}

function asWrongCall(error: Diagnostic): WrongCall {
  const { line, character } = error.startPosition!;
  const { text } = reasonsOf(error).find(({ code }) => !ABOUT_OVERLOADS.includes(code)) ?? error;
  return { file: resolve(error.fileName!), line: line + 1, column: character + 1, message: text };
}
