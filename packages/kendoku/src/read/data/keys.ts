// The keys that an object may have. Any other is refused, since it might change the puzzle.
import { quote } from '@p/io';
import { Refusal } from '../refusal.ts';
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

type Meaning = keyof typeof KEYS;

/** The keys that may have a meaning, each in lower case and without separators, with their values. */
export function fields(literal: Literal, meaning: Meaning): { key: string; value: Literal }[] {
  if (literal.kind !== 'object') return [];
  const all = Array.from(literal.fields, ([key, value]) => ({ key: plainKey(key), value }));
  return all.filter(({ key }) => KEYS[meaning].test(key));
}

export function field(literal: Literal, meaning: Meaning): Literal | undefined {
  return fields(literal, meaning)[0]?.value;
}

/** Throws unless each key of an object is harmless, is empty, or has a value that is among `used`. */
export function refuseOtherKeys(literal: Literal, used: unknown[], advice: string): void {
  for (const [key, value] of literal.kind === 'object' ? literal.fields : []) {
    if (used.includes(value) || HARMLESS.test(plainKey(key))) continue;
    if (EMPTY.test(value.text.replace(/\s+/g, '').slice(0, 20_000))) continue;
    throw new Refusal(value, `the key ${quote(key)} is not understood here; ${advice}`);
  }
}

export function valuesOf(literal: Literal | undefined): Literal[] {
  if (literal?.kind === 'object') return [...literal.fields.values()];
  return literal?.kind === 'list' ? literal.items : [];
}

function plainKey(key: string): string {
  return key.toLowerCase().replace(/[\W_]/g, '');
}
