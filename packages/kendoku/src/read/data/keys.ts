// The keys that an object may have. Any other is refused, since it might change the puzzle.
import { inputErrorAt, quote } from '@p/io';
import type { Literal } from './literal.ts';

const KEYS = {
  cages: /^(cages?|groups|regions|blocks|constraints|cagelist|areas|boxes|clues)$/,
  size: /^((grid|board|puzzle)?size|n|width|height|rows|cols|columns|dim|dimensions?|order)$/,
  target: /^(target|targetvalue|value|val|result|total|goal|sum|number|answer|clue|label|t)$/,
  operator: /^((op|operator|operation)(type|name|symbol)?|oper|operand|type|sign|symbol|o)$/,
  cells:
    /^(cells?|coords|coordinates|positions|locations|squares|indices|indexes|points|tiles|members)$/,
  row: /^(row|r|y|i)$/,
  column: /^(column|col|c|x|j)$/,
  grid: /^((cage)?(grid|map|layout)|cageids|labels|board)$/,
  name: /^(id|cageid|cage|name|letter|label)$/,
  digits: /^(digits|values|numbers|min|minvalue|start|startsat)$/,
};
const HARMLESS =
  /^(title|comments?|description|notes?|name|id|date|author|source|url|version|seed|difficulty|level|colou?r|solutions?)$/;
/** A value with nothing in it, such as `[]` or an empty grid of zeros. */
const EMPTY = /^(null|None|(?:[[{(](?:[\s,0"'[\]()]|null|None)*[\]})])?)$/;

export type Field = keyof typeof KEYS;

/** The keys that may mean `name`, each in lower case and without separators, with their values. */
export function fields(literal: Literal, name: Field): [key: string, value: Literal][] {
  return entriesOf(literal)
    .map(([key, value]): [string, Literal] => [plainKey(key), value])
    .filter(([key]) => KEYS[name].test(key));
}

export function field(literal: Literal, name: Field): Literal | undefined {
  return fields(literal, name)[0]?.[1];
}

/** Throws unless each key of an object is harmless, is empty, or has a value that is among `used`. */
export function refuseOtherKeys(
  text: string,
  literal: Literal,
  used: (Literal | undefined)[],
  advice: string,
): void {
  for (const [key, value] of entriesOf(literal)) {
    if (used.includes(value) || HARMLESS.test(plainKey(key))) continue;
    if (EMPTY.test(text.slice(value.start, value.end).replace(/\s+/g, '').slice(0, 20_000)))
      continue;
    throw inputErrorAt(
      text,
      value.start,
      `the key ${quote(key)} is not understood here; ${advice}`,
    );
  }
}

export function valuesOf(literal: Literal | undefined): Literal[] {
  if (literal?.kind === 'object') return [...literal.fields.values()];
  return literal?.kind === 'list' ? literal.items : [];
}

function entriesOf(literal: Literal): [string, Literal][] {
  return literal.kind === 'object' ? [...literal.fields] : [];
}

function plainKey(key: string): string {
  return key.toLowerCase().replace(/[\W_]/g, '');
}
