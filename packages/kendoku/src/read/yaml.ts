// YAML is no format of kendoku. The other readers would blame its first odd line, and not the format.
import { Refusal } from './refusal.ts';

/** Nesting that no typed puzzle has, though one may have captions, bullets and colons. */
const NESTING = [
  // An item whose second key is on the next line.
  /^( *)- +\w+:.*\r?\n\1 +[a-z]\w+:/im,
  // An item that is a list or an object.
  /^ *- +(- +[-[]|\[\[|\{ *\w+:)/m,
  // A key that holds the cells, or something in brackets.
  /^ +cells:|^ *- cells: *$|^\w+: +[[{]/m,
  // A key that holds rows of labels.
  /^\w+: *\r?\n *- +(["']?[a-z]+["']?|\[[\w, ]+\])$/im,
];
/** JSON and a program's literals have such lines too, inside a bracket. */
const OPENS_LITERAL = /(^|=) *[[{]/m;

/** For a text that could not be read. */
export function yamlRefusal(text: string): Refusal | undefined {
  const offset = NESTING.map((pattern) => text.search(pattern)).find((found) => found >= 0);
  if (offset === undefined || OPENS_LITERAL.test(text.slice(0, offset))) return undefined;
  const advice = 'convert it to JSON, or type one cage a line, like "4x b1 a2 b2"';
  return new Refusal({ offset }, `this looks like YAML, which is not read; ${advice}`);
}
