// Runs the @example of each export. A line that ends in a comment has to give what the comment says.
import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';

const sources = Object.values(
  import.meta.glob(['../src/**/*.ts', '../../io/src/*.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);
const examples = sources.flatMap((source) =>
  Array.from(
    source.matchAll(/@example\n((?: \* .*\n)+) \*\/\nexport \w+ (\w+)/g),
    ([, lines, name]) => [name, lines],
  ),
);

test('every export has an example', () => {
  expect([...new Set(examples.map(([name]) => name))].sort()).toEqual(Object.keys(kit).sort());
});

test.each(examples)('the example of %s is right', (_, lines) => {
  const code = lines
    .replace(/^ \* /gm, '')
    .replace(/^(.*) \/\/ (.*)$/gm, 'expect($1).toEqual($2);');
  new Function('expect', ...Object.keys(kit), code)(expect, ...Object.values(kit));
});
