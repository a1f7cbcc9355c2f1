// Which of the copied files git must not get. A clone that lacks a file says so, but a leak is silent.
import { basename } from 'node:path';
import { hasNode, parse, SOURCE, textOf } from '../workspace/syntax.ts';
import type { Node } from 'oxc-parser';
import { EXAMPLE, isInputModule, isSettings, SECRET } from './paths.ts';

/** The site's session token. */
const TOKEN = /\b[0-9a-f]{96,128}\b/;
/** Below these sizes, it is a constant or an example in a day's code. */
const LONGEST_DATA_FILE = 100;
const LONGEST_TEXT = 3000;
const LONGEST_LIST = 150;
const SHORTEST_INPUT = 20;

/** Whether a file may hold an input, a piece of the puzzle's text or a token. `inputs` are those that are known. */
export function mayBeSecret(file: string, content: string, inputs: string[]): boolean {
  if (TOKEN.test(content)) return true;
  if (isSettings(file)) return false;
  if (!SOURCE.test(file)) {
    const isNamedSo = EXAMPLE.test(file) || /input/i.test(file) || SECRET.test(file);
    return isNamedSo || SECRET.test(content) || content.length > LONGEST_DATA_FILE;
  }
  if (inputs.some((input) => input.length >= SHORTEST_INPUT && content.includes(input)))
    return true;
  const { program } = parse(file, content);
  // A helper may have such a name too, as utils/input.ts or tokens.ts.
  const isOnlyData = !hasNode(program, (node) => 'params' in node || 'source' in node);
  const isNamedSo = isInputModule(file) || SECRET.test(basename(file));
  return (isNamedSo && isOnlyData) || hasNode(program, isLargeValue);
}

function isLargeValue(node: Node): boolean {
  if (node.type === 'ArrayExpression') return node.elements.length > LONGEST_LIST;
  return (textOf(node)?.length ?? 0) > LONGEST_TEXT;
}
