// The line ends that a program expects. A solver's input has LF, and none at its very end.
import type { ProgramSettings } from '@p/puzzle/adopted';
import type { Node } from 'oxc-parser';
import { readFileSync } from 'node:fs';
import { hasNode, parse, textOf } from '../workspace/syntax.ts';

type LineEnds = Pick<ProgramSettings, 'ending' | 'lineEnd'>;

/** Those of the author's own input file. */
export function lineEndsOfFile(file: string): LineEnds {
  const text = readFileSync(file, 'utf8');
  const ending = /[\r\n]*$/.exec(text.slice(-8))![0];
  return { ending, lineEnd: text.includes('\r\n') ? '\r\n' : undefined };
}

/** Without that file: what the code splits on, and whether it drops what follows the last line end. */
export function lineEndsOfCode(files: string[]): LineEnds {
  const trees = files.map((file) => parse(file, readFileSync(file, 'utf8')).program);
  const has = (isWanted: (node: Node) => boolean): boolean =>
    trees.some((tree) => hasNode(tree, isWanted));
  const lineEnd = has((node) => separatorOf(node)?.includes('\r\n') ?? false) ? '\r\n' : undefined;
  return { ending: has(dropsLastLine) ? (lineEnd ?? '\n') : '', lineEnd };
}

function methodCall(node: Node, name: string): { object: Node; args: Node[] } | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  const { object, property } = node.callee;
  const isNamed = property.type === 'Identifier' && property.name === name;
  return isNamed ? { object, args: node.arguments } : undefined;
}

function separatorOf(node: Node): string | undefined {
  return textOf(methodCall(node, 'split')?.args[0]);
}

/** `text.split(…).slice(0, -1)` */
function dropsLastLine(node: Node): boolean {
  const slice = methodCall(node, 'slice');
  if (!slice || slice.args[1]?.type !== 'UnaryExpression') return false;
  const [separator] = methodCall(slice.object, 'split')?.args ?? [];
  const pattern = separator && 'regex' in separator ? separator.regex.pattern : '';
  return (textOf(separator)?.includes('\n') ?? false) || pattern.includes('\\n');
}
