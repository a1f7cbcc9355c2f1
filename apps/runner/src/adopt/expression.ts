// The expression of --call. It is written into source, so it has to be exactly one expression.
import { usageFailure } from '../failure.ts';
import { memoised } from '../lazy.ts';
import { hasNode, parse, variableName } from '../workspace/syntax.ts';
import { AOCRUNNER } from './terms.ts';

/** From --call, or from the adapter that an earlier `adopt` wrote. */
export interface GivenCall {
  expression: string;
  /** It gives one part, although it does not use `part`. */
  isForOnePart?: boolean;
}

const SCOPE = ['day', 'input', 'lines', 'part'];
const EXAMPLE_CALL = '--call "day.solve(lines, part)"';

/** Every run asks about the same few expressions. */
const treeOf = memoised(
  (expression) => parse('call.js', `(${expression})`, { sourceType: 'module' }).program,
);

/** What was typed, without the comments and the semicolon around it. */
export function parseExpression(typed: string): string {
  // In brackets of its own, as `{ … }` and `function …` would otherwise begin a statement.
  const source = `(${typed.replace(/[\s;]+$/, '')}\n)`;
  const { program, errors } = parse('call.js', source, {
    sourceType: 'module',
    preserveParens: true,
  });
  const [statement, ...others] = program.body;
  const whole = statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
  if (errors.length > 0 || others.length > 0 || whole?.type !== 'ParenthesizedExpression') {
    const fault = errors[0] ? ` (${errors[0].message})` : '';
    throw usageFailure(`--call takes one JavaScript expression${fault}, as in ${EXAMPLE_CALL}`);
  }
  const { type, start, end } = whole.expression;
  const expression = source.slice(start, end);
  if (!namesUsedBy(expression).includes('day'))
    throw usageFailure(
      `--call has to use day, which holds a file's exports, as in ${EXAMPLE_CALL}`,
    );
  // After `=>`, these would mean something else.
  const needsBrackets = type === 'SequenceExpression' || expression.startsWith('{');
  return needsBrackets ? `(${expression})` : expression;
}

/** Which of `day`, `input`, `lines` and `part` it mentions. */
export function namesUsedBy(expression: string): string[] {
  return SCOPE.filter((name) =>
    hasNode(treeOf(expression), (node, parent) => variableName(node, parent) === name),
  );
}

export function usesPart(expression: string): boolean {
  return namesUsedBy(expression).includes('part');
}

export function isHandedInput(call: string | undefined): boolean {
  if (call === undefined || call === AOCRUNNER) return call === AOCRUNNER;
  return namesUsedBy(call).some((name) => name === 'input' || name === 'lines');
}

/** The source of a function of the names that it uses. */
export function functionOf(expression: string): string {
  const awaits = hasNode(treeOf(expression), ({ type }) => type === 'AwaitExpression');
  return `${awaits ? 'async ' : ''}({ ${namesUsedBy(expression).join(', ')} }) => ${expression}`;
}
