// What a script's code says about the values that it prints, where its output does not.
import { AOC_PARTS, type Part } from '@p/puzzle';
import type { Node } from 'oxc-parser';
import { hasNode, isFunction, parse, variableName, walk } from '../workspace/syntax.ts';
import { isNamedForPart } from './exports.ts';

const CLOCKS = ['Date', 'performance', 'hrtime'];
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** Many scripts have a function for each part. These are the parts whose function is used, in that order. */
export function partsCalledBy(file: string, source: string): Part[] {
  const functions = new Set<string>();
  const uses: { name: string; start: number }[] = [];
  walk(parse(file, source).program, (node, parent) => {
    const name = variableName(node, parent);
    if (name === undefined) return;
    const isDeclared = parent !== undefined && 'id' in parent && parent.id === node;
    const value = parent?.type === 'VariableDeclarator' ? parent.init : parent;
    if (!isDeclared) uses.push({ name, start: node.start });
    else if (value && isFunction(value)) functions.add(name);
  });
  const partOf = (name: string): Part | undefined =>
    AOC_PARTS.find((part) => functions.has(name) && isNamedForPart(name, part));
  // With only one such function, the author may have changed it into the other part.
  const declared = [...functions].map(partOf);
  if (!AOC_PARTS.every((part) => declared.includes(part))) return [];
  uses.sort((a, b) => a.start - b.start);
  return [...new Set(uses.flatMap(({ name }) => partOf(name) ?? []))];
}

export function readsClock(file: string, source: string): boolean {
  const { program } = parse(file, source);
  return hasNode(program, (node) => node.type === 'Identifier' && CLOCKS.includes(node.name));
}

/**
 * Whether it prints one value in a loop, and the other after that loop. The first then comes when it is
 * found, and may well be part 2's: "the first step at which…" is printed before the total of all steps.
 */
export function printsOnTheWay(file: string, source: string): boolean {
  const prints: Node[] = [];
  const loops: Node[] = [];
  const functions: Node[] = [];
  walk(parse(file, source).program, (node) => {
    if (LOOP.test(node.type)) loops.push(node);
    if (isFunction(node)) functions.push(node);
    if (node.type === 'CallExpression' && isConsoleLog(node.callee)) prints.push(node);
  });
  const [first, second, ...more] = prints.sort((a, b) => a.start - b.start);
  if (!first || !second || more.length > 0) return false;
  const holds = (outer: Node, inner: Node): boolean =>
    outer.start <= inner.start && inner.end <= outer.end;
  const isInLoop = (print: Node): boolean => loops.some((loop) => holds(loop, print));
  const areInOneFunction = functions.every((one) => holds(one, first) === holds(one, second));
  return areInOneFunction && isInLoop(first) && !isInLoop(second);
}

function isConsoleLog(node: Node): boolean {
  if (node.type !== 'MemberExpression') return false;
  return (
    variableName(node.object, node) === 'console' &&
    'name' in node.property &&
    node.property.name === 'log'
  );
}
