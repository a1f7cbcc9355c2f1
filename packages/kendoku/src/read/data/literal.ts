// JSON, and the literals of Java, JavaScript and Python. `JSON.parse` will not do: it rounds large
// targets and forgets places.
import { expectedAt } from '@p/io';
import { MAX_SIZE } from '../../model/puzzle.ts';
import { type Piece, Refusal } from '../refusal.ts';

/** Its text is as it is written: for a string what is inside the quotes, and for a whole number its digits. */
export type Literal = Piece &
  (
    | { kind: 'list'; items: Literal[] }
    | { kind: 'object'; fields: Map<string, Literal> }
    | { kind: 'number'; isNegative: boolean }
    | { kind: 'string'; value: string }
    /** It can be read, but is of no use: a fraction, `true`, `null`. */
    | { kind: 'other' }
  );

const BLANK = /\s+|\/\/.*|\/\*[^]*?\*\/|#.*|```(\w*$)?/my;
const NUMBER = /(-?)(\d+)(?:\.0+)?[lLn]?(?![\w.])/y;
const OTHER_VALUE = /-?\d+\.\d+([eE][-+]?\d+)?|null|true|false|None|True|False/y;
// Strings are bounded, since each repeat of a group takes a place on the matcher's stack.
const STRING = /"(?:\\.|[^"\\\n]){0,9999}"|'(?:\\.|[^'\\\n]){0,9999}'|[“‘][^\n”’]{0,99}[”’]/y;
const KEY = /["'“]?([\w$ -]{1,99}?)["'”]?\s*:/y;
const CLOSING: Record<string, string | undefined> = { '[': ']', '{': '}', '(': ')' };

const MAX_DEPTH = 10;
/** The largest grid, with every cell a cage of its own, has 7 values a cell. This leaves room for many. */
const MAX_VALUES = 2000 * MAX_SIZE * MAX_SIZE;

export function readLiteral(text: string, from: number): Literal {
  let at = from;
  let values = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function value(depth: number): Literal {
    const offset = at;
    if (++values > MAX_VALUES)
      throw new Refusal({ offset }, `the text is past the limit of ${MAX_VALUES} values`);
    if (CLOSING[text[at]!] && depth < MAX_DEPTH) return container(depth);
    const number = take(NUMBER);
    if (number) {
      const digits = number[2]!;
      if (digits[0] === '0' && Number(digits) > 7)
        throw new Refusal({ offset }, 'Java reads a leading 0 as octal; remove it');
      return { kind: 'number', text: digits, offset, isNegative: number[1] === '-' };
    }
    const content = take(STRING)?.[0].slice(1, -1);
    if (content !== undefined)
      return { kind: 'string', text: content, offset: offset + 1, value: unescaped(content) };
    if (take(OTHER_VALUE)) return { kind: 'other', text: text.slice(offset, at), offset };
    throw expectedAt(text, at, 'a number, an operator in quotes, or a list');
  }

  function container(depth: number): Literal {
    const [offset, closing] = [at, CLOSING[text[at]!]!];
    const items: Literal[] = [];
    let fields: Map<string, Literal> | undefined;
    for (at = skipBlanks(text, at + 1); text[at] !== closing;) {
      const place = { offset: at };
      const key = closing === '}' && items.length === 0 ? take(KEY)?.[1] : undefined;
      if (key === undefined && fields) throw expectedAt(text, at, 'a key and ":"');
      if (fields?.has(key!)) throw new Refusal(place, 'this key is given twice');
      at = skipBlanks(text, at);
      if (key === undefined) items.push(value(depth + 1));
      else (fields ??= new Map()).set(key, value(depth + 1));
      at = skipBlanks(text, at);
      if (text[at] === ',') at = skipBlanks(text, at + 1);
      else if (text[at] !== closing) throw expectedAt(text, at, `"," or "${closing}"`);
    }
    const written = text.slice(offset, ++at);
    if (fields) return { kind: 'object', text: written, offset, fields };
    return { kind: 'list', text: written, offset, items };
  }

  return value(0);
}

export function skipBlanks(text: string, start: number): number {
  let at = start;
  for (BLANK.lastIndex = at; BLANK.test(text);) at = BLANK.lastIndex;
  return at;
}

function unescaped(content: string): string {
  const characterOf = (_: string, code = '2f'): string => String.fromCharCode(parseInt(code, 16));
  return content.replace(/\\u([\da-f]{4})|\\\//gi, characterOf);
}
