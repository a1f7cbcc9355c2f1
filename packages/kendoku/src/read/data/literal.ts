// JSON, and the literals of Java, JavaScript and Python. `JSON.parse` will not do: it rounds large
// targets and forgets places.
import { expectedAt, inputErrorAt } from '@p/io';
import { MAX_SIZE } from '../../model/puzzle.ts';

/** `start` and `end` are its place in the text; for a string, inside the quotes. */
export type Literal = { start: number; end: number } & (
  | { kind: 'list'; items: Literal[] }
  | { kind: 'object'; fields: Map<string, Literal> }
  | { kind: 'number'; digits: string; isNegative: boolean }
  | { kind: 'string'; value: string }
  /** It can be read, but is of no use: a fraction, `true`, `null`. */
  | { kind: 'other' }
);

const BLANK = /\s+|\/\/.*|\/\*[^]*?\*\/|#.*|```(\w*$)?/my;
const NUMBER = /(-?)(\d+)(?:\.0+)?[lLn]?(?![\w.])/y;
const OTHER_VALUE = /-?\d+\.\d+([eE][-+]?\d+)?|null|true|false|None|True|False/y;
// Strings are bounded, since each repeat of a group takes a place on the matcher's stack.
const STRING = /"((?:\\.|[^"\\\n]){0,9999})"|'((?:\\.|[^'\\\n]){0,9999})'|[“‘]([^\n”’]{0,99})[”’]/y;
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
    const start = at;
    if (++values > MAX_VALUES)
      throw inputErrorAt(text, at, `the text is past the limit of ${MAX_VALUES} values`);
    if (CLOSING[text[at]!] && depth < MAX_DEPTH) return container(depth);
    const [, sign, digits] = take(NUMBER) ?? [];
    if (digits) {
      if (/^0\d/.test(digits) && Number(digits) > 7) {
        throw inputErrorAt(text, start, 'Java reads a leading 0 as octal; remove it');
      }
      return {
        kind: 'number',
        digits,
        isNegative: sign === '-',
        start: start + sign!.length,
        end: at,
      };
    }
    const string = take(STRING);
    if (string) {
      return {
        kind: 'string',
        value: unescaped(string[1] ?? string[2] ?? string[3]!),
        start: start + 1,
        end: at - 1,
      };
    }
    if (take(OTHER_VALUE)) return { kind: 'other', start, end: at };
    throw expectedAt(text, at, 'a number, an operator in quotes, or a list');
  }

  function container(depth: number): Literal {
    const [start, closing] = [at, CLOSING[text[at]!]!];
    const [items, fields]: [Literal[], Map<string, Literal>] = [[], new Map<string, Literal>()];
    for (at = skipBlanks(text, at + 1); text[at] !== closing;) {
      const keyAt = at;
      const key = closing === '}' && items.length === 0 ? take(KEY)?.[1] : undefined;
      if (key === undefined && fields.size > 0) throw expectedAt(text, at, 'a key and ":"');
      if (key !== undefined && fields.has(key))
        throw inputErrorAt(text, keyAt, 'this key is given twice');
      at = skipBlanks(text, at);
      if (key === undefined) items.push(value(depth + 1));
      else fields.set(key, value(depth + 1));
      at = skipBlanks(text, at);
      if (text[at] === ',') at = skipBlanks(text, at + 1);
      else if (text[at] !== closing) throw expectedAt(text, at, `"," or "${closing}"`);
    }
    const place = { start, end: ++at };
    return fields.size > 0
      ? { kind: 'object', fields, ...place }
      : { kind: 'list', items, ...place };
  }

  return value(0);
}

export function skipBlanks(text: string, start: number): number {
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
