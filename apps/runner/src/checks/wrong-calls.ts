// The type errors that are worth a look in the middle of a puzzle: the wrong number or type of arguments,
// and a name or property that does not exist. What may be right, and is only not proved so, is left to
// `typecheck`.
import { resolve } from 'node:path';
import type { Expression, Node } from 'typescript-native/ast';
import type { Diagnostic, Program } from 'typescript-native/async';
import { readManifest } from '../workspace/packages.ts';
import { type Compilation, type Compiler, packageOf, syntax } from './compiler.ts';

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
  const suspects = await compiler.withCompilation(folder, LOOSE, async (compilation) => {
    const errors = await errorsIn(compilation);
    const verdicts = await Promise.all(errors.map((one) => isWrongCall(compilation.program, one)));
    return errors.filter((_, at) => verdicts[at]);
  });
  if (suspects.length === 0) return [];
  // Loose settings also narrow fewer types, and so find fault with some code that strict ones accept.
  const usual = await compiler.withCompilation(folder, WITH_JAVASCRIPT, errorsIn);
  const lines = new Set(usual.map(lineOf));
  return suspects.filter((suspect) => lines.has(lineOf(suspect))).map(asWrongCall);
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
  const { code, messageChain } = error;
  if (NO_SUCH_NAME.includes(code) || ARGUMENT_COUNT.includes(code)) return true;
  if (reasonsOf(error).some(isLackOfProof)) return false;
  // A reason beneath the message names the one member of a union that lacks the property.
  if (NO_SUCH_PROPERTY.includes(code)) return !messageChain;
  if (NOT_CALLABLE.includes(code)) return true;
  if (!TYPE_MISMATCH.includes(code)) return false;
  const node = await nodeOf(program, error);
  return isInArgument(node) && !(await isMerelyWider(program, node));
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
