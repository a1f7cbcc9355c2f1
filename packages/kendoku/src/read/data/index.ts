// Puzzles as data, in JSON or as the literals of Java, JavaScript and Python:
//
//   file   = (heading* (name "=")? value)+, or a Java source with declarations of int[][][]
//   value  = puzzle | list of values | object of values
//   puzzle = list of cages | { size?, cages, grid? }
//   cage   = [[target, operator], cell+] | list of a cage's tokens | { target, operator?, cells? }
//
// keys.ts has the other names for each key.
import { expectedAt, type Line } from '@p/io';
import { operatorSpelled } from '../../model/clues.ts';
import { ARRAY_TERMS } from '../../model/faults.ts';
import { type Draft, validate, type Reading, type Source } from '../draft.ts';
import { contentLines, isHeading } from '../lines.ts';
import { refuseOtherKeys } from './keys.ts';
import { type Literal, readLiteral, skipBlanks } from './literal.ts';
import { readTarget } from '../numbers.ts';
import { draftOfCages, draftOfObject, isCage, isNestedCage, puzzlesIn } from './objects.ts';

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

export function readData(source: Source): Reading[] | undefined {
  const { text } = source;
  if (!/[[{(]/.test(text)) return undefined;
  const declared = declaredIn(text);
  const literals = declared.length > 0 ? declared : literalsOf(text);
  if (!literals) return undefined;
  // A cage a line needs no list around them.
  const areCages = literals.every(isCage) || (literals.length > 1 && literals.every(isNestedCage));
  const drafts = areCages
    ? [draftOfCages(source, literals)]
    : literals.flatMap((one) => draftsOf(source, one));
  return drafts.map((draft) => validate(text, draft));
}

/** The arrays of a Java source. One declaration may have several, as in `int[][][] a = {…}, b = {…}`. */
function declaredIn(text: string): Literal[] {
  if (!/\b(int|long)\b/.test(text)) return [];
  const code = text.replace(COMMENT_OR_STRING, (match) => ' '.repeat(match.length));
  const literals: Literal[] = [];
  for (const first of code.matchAll(DECLARATION)) {
    for (let match: RegExpExecArray | null = first; match; match = NEXT_DECLARATOR.exec(code)) {
      literals.push(readLiteral(text, match.index + match[0].length));
      NEXT_DECLARATOR.lastIndex = literals.at(-1)!.end;
    }
  }
  return literals;
}

/** The values that make up the text, each perhaps under a title. */
function literalsOf(text: string): Literal[] | undefined {
  const literals: Literal[] = [];
  let [end, titles] = [0, 0];
  for (const whole of contentLines(text)) {
    const line = withoutAssignment(whole);
    const start = skipBlanks(text, Math.max(end, line.offset));
    if (start >= line.offset + line.text.length) continue;
    const isOpening = start === line.offset && OPENS_DATA.test(line.text);
    if (isOpening && literals.length === 0 && isCageLine(line)) return undefined;
    if (isOpening) {
      literals.push(readLiteral(text, start));
      [end, titles] = [literals.at(-1)!.end, 0];
      if (/[;,]/.test(text.charAt(end))) end++;
      const after = skipBlanks(text, end);
      if (after < text.length && !text.slice(end, after).includes('\n'))
        throw expectedAt(text, after, 'the end of the line');
    } else if (!isHeading(line) || ++titles > 3) {
      if (literals.length === 0) return undefined;
      throw expectedAt(text, start, 'another puzzle, or the end of the input');
    }
  }
  return literals.length > 0 ? literals : undefined;
}

function withoutAssignment(line: Line): Line {
  const length = ASSIGNMENT.exec(line.text)?.[0].length ?? 0;
  return { ...line, text: line.text.slice(length), offset: line.offset + length };
}

/** `[(0,0),(0,1)] add 3` and `(1,1) (1,2) 3+` have more once their bracket is closed, and `(3+, 1, 2)` a bare sign. */
function isCageLine({ text }: Line): boolean {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}()]/g)) {
    depth += '[{('.includes(bracket) ? 1 : -1;
    if (depth > 0) continue;
    const [inside, after] = [text.slice(0, index), text.slice(index + 1)];
    return !/^[\s,;]*$/.test(after) || (!/["'“‘]/.test(inside) && /[+*/]/.test(inside));
  }
  return false;
}

function draftsOf(source: Source, literal: Literal): Draft[] {
  const inner = puzzlesIn(literal);
  if (inner) {
    refuseOtherKeys(
      source.text,
      literal,
      inner,
      'beside puzzles, only a title and the like may stand',
    );
    return inner.flatMap((one) => draftsOf(source, one));
  }
  if (literal.kind === 'object') return [draftOfObject(source, literal)];
  if (literal.kind === 'list' && literal.items.some(isCage))
    return [draftOfCages(source, literal.items)];
  return [nestedArrayOf(source, literal)];
}

function nestedArrayOf({ text, order }: Source, literal: Literal): Draft {
  const offsets = new Map<unknown, number>();
  function plain(node: Literal, depth: number, index: number): unknown {
    if (node.kind === 'string') return operatorSpelled(node.value);
    if (node.kind === 'number') {
      const size = readTarget(text, node.start, node.start + node.digits.length);
      return node.isNegative && size ? -size : size;
    }
    if (node.kind !== 'list') return null;
    const items = node.items.map((item, at) => plain(item, depth + 1, at));
    const isCell = depth === 2 && index > 0;
    offsets.set(items, node.start);
    return isCell && order === 'column-first' ? items.reverse() : items;
  }
  return { data: plain(literal, 0, 0), offsets, terms: ARRAY_TERMS };
}
