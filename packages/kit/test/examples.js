// The @example of each export and method. A line that ends in a comment has to give what the comment says.
const sources = import.meta.glob(['../src/**/*.ts', '../../io/src/*.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const EXAMPLE = /(.*)\n +\* @example\n((?: +\* .*\n)+) +\*\/\n(export \w+ | +)(\w+)/g;

export const examples = Object.values(sources).flatMap((source) =>
  Array.from(source.matchAll(EXAMPLE), ([, lineBefore, lines, start, name]) => ({
    name,
    isExport: start.startsWith('export'),
    hasSummary: !lineBefore.endsWith('/**'),
    code: lines.replace(/^ +\* /gm, ''),
  })),
);
