// Puzzles as data, in JSON or as the literals of Java, JavaScript and Python:
//
//   file   = (title* (name "=")? value)+, or a Java source with declarations of int[][][]
//   value  = puzzle | list of values | object of values
//   puzzle = list of cages | { size?, cages, grid? }
//   cage   = [[target, operator], cell+] | list of a cage's tokens | { target, operator?, cells? }
//
// keys.ts has the other names for each key.
import { expectedAt, type Line } from '@p/io';
import { operatorSpelled } from '../../model/clues.ts';
import { ARRAY_TERMS } from '../../model/faults.ts';
import type { CellOrder } from '../../options.ts';
import { readLayouts } from '../cage-list/cells.ts';
import { type Reading, targetOf, validate } from '../draft.ts';
import { contentLines } from '../lines.ts';
import { expected, type Located } from '../refusal.ts';
import { mayStandAbove } from '../titles.ts';
import { refuseOtherKeys } from './keys.ts';
import { type Literal, readLiteral, skipBlanks } from './literal.ts';
import { isCage, isNestedCage, layoutsOfCages, layoutsOfObject, puzzlesIn } from './objects.ts';

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(\*\/|$)|"(\\.|[^"\\\n]){0,9999}"|'(\\.|[^'\\\n])'/g;
const ARRAY_TYPE = String.raw`(?:\[\s*\]\s*){3}`;
const DECLARATION = new RegExp(
  String.raw`\b(?:int|long)\s*(?:${ARRAY_TYPE}[\w$\xc0-\uffff]+\s*|\s[\w$\xc0-\uffff]+\s*${ARRAY_TYPE})` +
    String.raw`=\s*(?:new\s+\w+\s*${ARRAY_TYPE})?(?=\{)`,
  'g',
);
const NEXT_DECLARATOR = /\s*,\s*[\w$\xc0-\uffff]+[\s[\]]*=\s*(?:new[\w\s[\]]+)?(?=\{)/y;
const ASSIGNMENT =
  /^(export default\s+|(export )?(const|let|var) [\w$]+\s*=\s*|\w+\s*=\s*(?=\[\s*[[({]|\{\s*["']))/;
const OPENS_DATA = /^[[{(]\s*([^a-z\s]|\w+\s*:|$)/i;
/** As in `[3x3] Sunday` and `(12 May)`. Data has quotes or further brackets inside its first pair. */
const BRACKETED_WORDS = /^[[(][^[\]{}()"']+[\])]/;
/** Where a Java source begins: a comment, an annotation, a keyword or a statement. */
const CODE =
  /^(\/\*|@|(package|import|public|private|static|final|class|int|long)\b)|[{}]|[^;];$|\[\s*\]/;

/** The values of a file, and the lines that were passed over around them. */
interface Values {
  literals: Literal[];
  titles: Line[];
}

const endOf = ({ offset, text }: Literal): number => offset + text.length;

export function readData(text: string, order: CellOrder): Reading[] | undefined {
  if (![...'[{('].some((bracket) => text.includes(bracket))) return undefined;
  const declared = declaredIn(text);
  const values =
    declared.length > 0 ? { literals: declared, titles: titlesOfCode(text) } : valuesOf(text);
  if (!values) return undefined;
  const readings = readLiterals(values.literals, order);
  if (readings[0]) readings[0].titles = values.titles;
  return readings;
}

function readLiterals(literals: Literal[], order: CellOrder): Reading[] {
  // A cage a line needs no list around them.
  if (literals.every(isCage) || (literals.length > 1 && literals.every(isNestedCage)))
    return [readLayouts(layoutsOfCages(literals), order)];
  return literals.flatMap((literal) => readingsOf(literal, order));
}

/** The arrays of a Java source. One declaration may have several, as in `int[][][] a = {…}, b = {…}`. */
function declaredIn(text: string): Literal[] {
  if (!/\b(int|long)\b/.test(text)) return [];
  const code = text.replace(COMMENT_OR_STRING, (match) => ' '.repeat(match.length));
  const literals: Literal[] = [];
  for (const first of code.matchAll(DECLARATION)) {
    for (let match: RegExpExecArray | null = first; match; match = NEXT_DECLARATOR.exec(code)) {
      literals.push(readLiteral(text, match.index + match[0].length));
      NEXT_DECLARATOR.lastIndex = endOf(literals.at(-1)!);
    }
  }
  return literals;
}

/** The lines above a Java source. */
function titlesOfCode(text: string): Line[] {
  const titles: Line[] = [];
  for (const line of contentLines(text)) {
    if (CODE.test(line.text)) break;
    if (!mayStandAbove(line.text)) throw expected('Java code', line);
    titles.push(line);
  }
  return titles;
}

/** The values that make up the text, each perhaps under a title. */
function valuesOf(text: string): Values | undefined {
  const literals: Literal[] = [];
  const titles: Line[] = [];
  let end = 0;
  for (const { text: whole, number, offset } of contentLines(text)) {
    if (offset + whole.length <= end) continue;
    const line = whole.replace(ASSIGNMENT, '');
    const lineStart = offset + whole.length - line.length;
    const start = skipBlanks(text, Math.max(end, lineStart));
    if (start >= offset + whole.length) continue;
    const isBracketedTitle = BRACKETED_WORDS.test(line) && mayStandAbove(line);
    const isOpening = start === lineStart && OPENS_DATA.test(line) && !isBracketedTitle;
    if (isOpening && literals.length === 0 && isCageLine(line)) return undefined;
    if (isOpening) {
      literals.push(readLiteral(text, start));
      end = endOf(literals.at(-1)!);
      if (/[;,]/.test(text.charAt(end))) end++;
      const after = skipBlanks(text, end);
      if (after < text.length && !text.slice(end, after).includes('\n'))
        throw expectedAt(text, after, 'the end of the line');
    } else if (mayStandAbove(line)) {
      titles.push({ text: whole, number, offset });
    } else {
      if (literals.length === 0) return undefined;
      throw expectedAt(text, start, 'another puzzle, or the end of the input');
    }
  }
  return literals.length > 0 ? { literals, titles } : undefined;
}

/** `[(0,0),(0,1)] add 3` and `(1,1) (1,2) 3+` have more once their bracket is closed, and `(3+, 1, 2)` a bare sign. */
function isCageLine(text: string): boolean {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}()]/g)) {
    depth += '[{('.includes(bracket) ? 1 : -1;
    if (depth > 0) continue;
    const [inside, after] = [text.slice(0, index), text.slice(index + 1)];
    return !/^[\s,;]*$/.test(after) || (!/["'“‘]/.test(inside) && /[+*/]/.test(inside));
  }
  return false;
}

function readingsOf(literal: Literal, order: CellOrder): Reading[] {
  const inner = puzzlesIn(literal);
  if (inner) {
    refuseOtherKeys(literal, inner, 'beside puzzles, only a title and the like may stand');
    return inner.flatMap((one) => readingsOf(one, order));
  }
  if (literal.kind === 'object') return [readLayouts(layoutsOfObject(literal), order)];
  if (literal.kind === 'list' && literal.items.some(isCage))
    return [readLayouts(layoutsOfCages(literal.items), order)];
  return [readNestedArray(literal, order)];
}

function readNestedArray(literal: Literal, order: CellOrder): Reading {
  const places = new Map<unknown, Located>();
  function plain(node: Literal, depth: number, index: number): unknown {
    if (node.kind === 'string') return operatorSpelled(node.value);
    if (node.kind === 'number') return node.isNegative ? -targetOf(node) || 0 : targetOf(node);
    if (node.kind !== 'list') return null;
    const items = node.items.map((item, at) => plain(item, depth + 1, at));
    const isCell = depth === 2 && index > 0;
    places.set(items, node);
    return isCell && order === 'column-first' ? items.reverse() : items;
  }
  return { puzzle: validate(plain(literal, 0, 0), places, ARRAY_TERMS) };
}
