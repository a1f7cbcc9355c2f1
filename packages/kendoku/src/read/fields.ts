// The names that files give to the parts of a puzzle.
import type { Literal } from './literal.ts';

const KEYS = {
  cages: /^(cages?|groups|regions|blocks|constraints|cagelist|areas|boxes|clues)$/,
  size: /^((grid|board|puzzle)?size|n|width|dim|dimensions?|order)$/,
  target: /^(target|targetvalue|value|val|result|total|goal|sum|number|answer|clue|label|t)$/,
  sum: /^sum$/,
  operator: /^(op|oper|operator|operation|operand|type|sign|symbol|o)$/,
  cells:
    /^(cells?|coords|coordinates|positions|locations|squares|indices|indexes|points|tiles|members)$/,
  row: /^(row|r|y|i)$/,
  column: /^(column|col|c|x|j)$/,
  grid: /^((cage)?(grid|map|layout)|cageids|labels|board)$/,
  name: /^(id|cageid|name|letter|label)$/,
  givens: /^(givens?|givencells|prefilled|prefilledcells|fixed|fixedcells)$/,
  digits: /^(digits|values|numbers|min|minvalue|start|startsat)$/,
};

export function field(literal: Literal, name: keyof typeof KEYS): Literal | undefined {
  if (literal.kind !== 'object') return undefined;
  // The pattern's first names are the surest.
  const rank = (key: string): number => KEYS[name].source.indexOf(key.slice(0, 4));
  return [...literal.fields]
    .map(([key, value]) => [key.toLowerCase().replace(/[\W_]/g, ''), value] as const)
    .filter(([key]) => KEYS[name].test(key))
    .sort(([a], [b]) => rank(a) - rank(b))[0]?.[1];
}

export function valuesOf(literal: Literal | undefined): Literal[] {
  if (literal?.kind === 'object') return [...literal.fields.values()];
  return literal?.kind === 'list' ? literal.items : [];
}
