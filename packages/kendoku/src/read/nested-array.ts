// JSON and Java literals. `JSON.parse` will not do: it rounds large targets and forgets places.
import { expectedAt, inputErrorAt, type Line } from '@p/io';
import { operatorSpelled } from '../clues.ts';
import { ARRAY_TERMS } from '../faults.ts';
import { MAX_SIZE } from '../puzzle.ts';
import type { Draft } from './draft.ts';
import { isTitle } from './lines.ts';
import { readTarget } from './numbers.ts';

// Strings are bounded, since each repeat of a group takes a place on the matcher's stack.
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(\*\/|$)|"(\\.|[^"\\\n]){0,9999}"|'(\\.|[^'\\\n])'/g;
const ARRAY_TYPE = String.raw`(?:\[\s*\]\s*){3}`;
const DECLARATION = new RegExp(
  String.raw`\b(?:int|long)\s*(?:${ARRAY_TYPE}[\p{L}\p{N}_$]+\s*|\s[\p{L}\p{N}_$]+\s*${ARRAY_TYPE})` +
    String.raw`=\s*(?:new\s+\w+\s*${ARRAY_TYPE})?(?=\{)`,
  'u',
);
const BLANK = /\s+|\/\/.*|\/\*[^]*?\*\/|(#|```).*/y;
const NUMBER = /(-?)(\d+)(?:\.0+)?[lL]?(?![\w.])/y;
const OTHER_VALUE = /-?\d+\.\d+|null|true|false/y;
const STRING = /"((?:\\.|[^"\\\n]){0,99})"|'((?:\\.|[^'\\\n]){0,99})'|[“‘]([^\n])[”’]/y;

const MAX_DEPTH = 8;
/** The largest grid, with every cell a cage of its own, has 7 values a cell. */
const MAX_VALUES = 100 * MAX_SIZE * MAX_SIZE;

/** The text's array, or null if it is in another format. */
export function readNestedArray(text: string, first: Line): Draft | null {
  if (!text.includes('[') && !text.includes('{')) return null;
  const code = text.replace(COMMENT_OR_STRING, (match) => ' '.repeat(match.length));
  const declaration = DECLARATION.exec(code);
  if (declaration) return readArray(text, declaration.index + declaration[0].length).draft;
  const opensArray = (at: number): boolean => /^[[{]\s*([^\p{L}\s]|$)/u.test(code.slice(at));
  const starts = [first.offset, ...(isTitle(first) ? [first.offset + first.text.length] : [])];
  const start = starts.map((at) => skipBlanks(text, at)).find(opensArray);
  if (start === undefined) return null;
  const { draft, end } = readArray(text, start);
  const rest = skipBlanks(text, text[end] === ';' ? end + 1 : end);
  if (rest < text.length) throw expectedAt(text, rest, 'the end of the input');
  return draft;
}

function readArray(text: string, start: number): { draft: Draft; end: number } {
  const offsets = new Map<unknown, number>();
  let at = start;
  let values = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function value(depth: number): unknown {
    const first = at;
    if (++values > MAX_VALUES) {
      throw inputErrorAt(text, at, `the puzzle is past the limit of ${MAX_SIZE} x ${MAX_SIZE}`);
    }
    if ((text[at] === '[' || text[at] === '{') && depth < MAX_DEPTH) return list(depth);
    const number = take(NUMBER);
    if (number) {
      const [sign, digits] = [number[1]!, number[2]!];
      if (/^0\d/.test(digits) && Number(digits) > 7) {
        throw inputErrorAt(text, first, 'Java reads a leading 0 as octal; remove it');
      }
      const size = readTarget(text, first + sign.length, first + sign.length + digits.length);
      return sign && size ? -size : size;
    }
    const string = take(STRING);
    if (string) return operatorSpelled(unescaped(string[1] ?? string[2] ?? string[3]!));
    // These can be read, and then fail the integrity check.
    if (take(OTHER_VALUE)) return null;
    throw expectedAt(text, at, 'a number, an operator in quotes, or a list');
  }

  function list(depth: number): unknown[] {
    const items: unknown[] = [];
    offsets.set(items, at);
    const closing = text[at] === '[' ? ']' : '}';
    for (at = skipBlanks(text, at + 1); text[at] !== closing;) {
      items.push(value(depth + 1));
      at = skipBlanks(text, at);
      if (text[at] === ',') at = skipBlanks(text, at + 1);
      else if (text[at] !== closing) throw expectedAt(text, at, `"," or "${closing}"`);
    }
    at++;
    return items;
  }

  const data = value(0);
  return { draft: { data, offsets, terms: ARRAY_TERMS }, end: at };
}

function skipBlanks(text: string, start: number): number {
  let at = start;
  for (BLANK.lastIndex = at; BLANK.test(text);) at = BLANK.lastIndex;
  return at;
}

function unescaped(content: string): string {
  return content.replace(
    /\\(?:u([\da-f]{4})|(\/))/gi,
    (_, code?: string, slash?: string) => slash ?? String.fromCharCode(parseInt(code!, 16)),
  );
}
