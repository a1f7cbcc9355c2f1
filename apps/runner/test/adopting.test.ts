// What `adopt` reads from paths and from code. deciding.test.ts has its rule, and e2e/ the real runs.
import { describe, expect, test } from 'vitest';
import { isDeclaredForText, possibleCalls } from '../src/adopt/calls.ts';
import { likelyInput, readCollection } from '../src/adopt/collection.ts';
import { withChecksum, workingPartsOf } from '../src/adopt/earlier.ts';
import { functionOf, parseExpression } from '../src/adopt/expression.ts';
import { CollectionImports } from '../src/adopt/imports.ts';
import { extractInput } from '../src/adopt/input-modules.ts';
import { isInputModule, readPath } from '../src/adopt/paths.ts';
import { mayBeSecret } from '../src/adopt/privacy.ts';
import { createFolder } from './support/folder.ts';

const { path, write } = createFolder();

test.each([
  ['2021/day03.js', { year: 2021, day: 3, part: undefined, isLikelyEntry: true }],
  ['2015/01/01b.ts', { day: 1, part: 2 }],
  ['src/day7/starOne.js', { year: undefined, day: 7, part: 1 }],
  ['01-sonar-sweep-plan-b/index.ts', { day: 1, part: undefined }],
  ['solutions/202107.ts', { year: 2021, day: 7, part: undefined }],
  ['2021-12-01/b.js', { year: 2021, day: 1, part: 2 }],
  ['day2/day2.js', { day: 2, part: undefined }],
  ['01/01.js', { part: undefined }],
  ['01/01-02.js', { day: 1, part: 2 }],
  ['2/2.js', { day: 2, part: 2 }],
  ['day1/1_1.js', { part: 1 }],
  ['Day05/Day5Part2solution.js', { day: 5, part: 2, isLikelyEntry: true }],
  ['day1/challenge1.js', { part: 1, isPartInDoubt: true }],
  ['day1/p1.js', { part: 1, isPartInDoubt: false }],
  ['day1/1_11.js', { part: undefined }],
  ['day1/helpers.js', { isLikelyEntry: false }],
])('the path %s says %j', (file, meaning) => {
  expect(readPath(file)).toMatchObject(meaning);
});

test.each([
  [['2019/1-9/1.js', '2019/1-9/3.js', '2019/1-9/4.js', '2019/10/1.js'], '01 03 04 10'],
  [['2019/12/05/a.js', '2019/12/12/a.js'], '05 12'],
  [['2019/day5/1.js', '2019/day5/2.js', '2019/day5/3.js', '2019/day5/4.js'], '05'],
  [['2019/12/12.js', '2019/12/3.js', '2019/05-12/1.js', '2019/06/1.js'], '05 06 12'],
])('%j holds the days %s', (files, days) => {
  for (const file of files) write(`${days}/${file}`, '');
  const names = readCollection(path(days)).days.map(({ name }) => name);
  expect(names).toEqual(days.split(' ').map((day) => `2019-${day}`));
});

test.each([
  [{ 'input1.txt': 80, 'input2.txt': 9000 }, 'input2.txt'],
  [{ 'input.txt': 80, 'input-real.txt': 900 }, 'input-real.txt'],
  [{ 'input.txt': 80, 'input2.txt': 90 }, 'input.txt'],
  [{ 'input.txt': 9000, 'input-huge.txt': 90_000 }, 'input.txt'],
])('of files with the sizes %j, the input is %s', (sizes, input) => {
  for (const [name, size] of Object.entries(sizes)) write(`sizes/${name}`, 'x'.repeat(size));
  expect(likelyInput(path('sizes'), { data: Object.keys(sizes) })).toBe(input);
});

test.each([
  ['./Tools', '2019/1/tools.ts'],
  ['../Lib/', '2019/lib/index.js'],
  ['./TOOLS.js', '2019/1/tools.ts'],
  ['#day/Tools.js', '2019/1/tools.ts'],
  ['#day/tools.js', undefined],
  ['./tools.js', undefined],
  ['../lib', undefined],
])('an import of %s differs in letter case from %s', (specifier, file) => {
  write('case/package.json', JSON.stringify({ imports: { '#day/*': './2019/1/*' } }));
  write('case/2019/1/index.js', `import '${specifier}';`);
  for (const other of ['1/tools.ts', 'lib/index.js']) write(`case/2019/${other}`, '');
  const imports = new CollectionImports(readCollection(path('case')));
  expect(imports.misspeltImportsOf(['2019/1/index.js'])).toEqual(
    file ? [`imports ${specifier}, whose letter case is not that of ${file}`] : [],
  );
});

describe('--call', () => {
  test.each([
    ['day.solve(lines, part); ', '({ day, lines, part }) => day.solve(lines, part)'],
    ['(await day.a(input)).part // both', 'async ({ day, input }) => (await day.a(input)).part'],
    ['day.load(input), day.solve()', '({ day, input }) => (day.load(input), day.solve())'],
    ['{ 1: day.a }[part]()', '({ day, part }) => ({ 1: day.a }[part]())'],
  ])('%s becomes a function', (typed, source) => {
    expect(functionOf(parseExpression(typed))).toBe(source);
  });

  test.each(['', 'day.solve(', 'day.a(); day.b()', 'day.a) + (1', 'return day', 'solve(lines)'])(
    '%j is refused',
    (typed) => expect(() => parseExpression(typed)).toThrow(/^--call /),
  );

  const method = (name, parameterCount = 1) => ({ name, parameterCount });
  const exported = (name, count) => ({ ...method(name, count), kind: 'function', methods: [] });
  const CLASS = {
    ...method('Day01'),
    kind: 'class',
    methods: [method('a1', 0), method('solve', 0)],
  };
  test.each([
    [[exported('solve', 2)], 'day.solve(lines, part)'],
    [[exported('go'), exported('a$b')], "day.go('input.txt')"],
    [[exported('parse'), exported('part1')], "day['part' + part](day.parse(input))"],
    [[exported('first'), exported('second')], "day[part === 1 ? 'first' : 'second'](lines)"],
    [[CLASS], 'new (Object.values(day)[0])(input).solve()'],
  ])('for %j, %s is among those that are tried', (exports, call) => {
    expect(possibleCalls(exports, true)).toContain(call);
  });
});

test.each([
  ['export const part1 = (text: string) => 0', true],
  ['export function part1(rows: readonly string[] = []) {}', false],
  ['// part1(text: string)\nconst part1 = (\n  rows: number[],\n) => 0', false],
  ['export const part1 = (text) => ((part: string) => 0)', undefined],
])('whether %j is declared for the text: %s', (source, expected) => {
  write('day.ts', source);
  expect(isDeclaredForText(path('day.ts'), 'part1')).toBe(expected);
});

describe('an input in a module', () => {
  test.each([
    ['const input = `\n7301\n2`;', '7301\n2', '\n5\n6'],
    ["const sample = '9'; const input = String.raw`7301\\n`.split('\\n');", '7301\\n', ['5', '6']],
    ["const input = ['7301', 'b'];", '7301\nb', ['5', '6']],
    ['const input = [7301, -2];', '7301\n-2', [5, 6]],
  ])('%j is taken out, and another can take its place', (source, text, value) => {
    const module = extractInput('input.js', source, 'input.txt');
    expect([module.text, module.source.includes('7301')]).toEqual([text, false]);
    const process = { getBuiltinModule: () => ({ readFileSync: () => '5\n6' }) };
    expect(new Function('process', `${module.source} return input;`)(process)).toEqual(value);
  });

  test.each([
    'export const crates = `a`, moves = `b`;',
    'export default [[1, 2]];',
    'exports.rules = rows(`1|2\n3|4\n5|6`); exports.pages = `1,2`;',
    "const name = 'a.txt'; module.exports = require('fs').readFileSync(name);",
  ])('%j is not one text', (source) => {
    expect(extractInput('input.js', source, 'input.txt')).toBeUndefined();
  });

  test('is known by its name', () => {
    const files = ['1/input.ts', 'inputs/day1.js', '1/data2.js', '1/parseInput.ts', '1/input.txt'];
    expect(files.filter(isInputModule)).toEqual(files.slice(0, 3));
  });
});

test.each([
  ['1/weights.txt', '3', false],
  ['1/stacks.txt', '[A] [B]\n'.repeat(20), true],
  ['1/sample.txt', '3', true],
  ['config.json', '{ "session": "abc" }', true],
  ['package.json', '{ "dependencies": { "cookie": "1" } }', false],
  ['secrets.js', "module.exports = 'abc';", true],
  ['fetch.js', `const get = () => '${'5a'.repeat(48)}';`, true],
  ['utils/input.ts', "import fs from 'fs'; export const text = fs.readFileSync(0);", false],
  ['1/input.js', 'module.exports = [[1, 2]];', true],
  ['1/index.js', 'const real = `the very input\nof this day`;', true],
  ['1/index.test.js', `test(() => solve('${'()'.repeat(1600)}'));`, true],
  ['1/index.js', 'const example = `1\n2`;', false],
])('%s (%#) is private or not', (file, content, expected) => {
  expect(mayBeSecret(file, content, ['the very input\nof this day', '1\n2'])).toBe(expected);
});

describe('an adapter is tried again only while it is unfinished and unedited', () => {
  const RELEASED = `import { program } from '@p/puzzle/adopted';

const original = program(import.meta.resolve('@p/old/src/1.js'), { ending: '\\n' });

// Not adopted, since its parts take something other than the text. Mend these, or write the parts here:
// export const part1 = (input: string) => original.exported(input, 'part1');
export function part1(input: string) {}
`;
  test.each([withChecksum(RELEASED, []), RELEASED])('%#', (source) => {
    expect(workingPartsOf(source)).toEqual([]);
    const edits = [
      `${source}// mine\n`,
      source.replace('{}', '{ return 1; }'),
      source.replace('// export', 'export'),
      source.replace(/\(input, /, '(input.trim(), '),
    ];
    expect(edits.filter(workingPartsOf)).toEqual([]);
  });
});
