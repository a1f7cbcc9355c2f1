// The steps of `adopt` that decide something, on trials that are made up. e2e/ has the real ones.
import { findPrinted } from '@p/puzzle/adopted';
import { describe, expect, test } from 'vitest';
import { adapterOf } from '../src/adopt/adapter.ts';
import { likelyInput, readCollection } from '../src/adopt/collection.ts';
import { confirm } from '../src/adopt/confirm.ts';
import { precedentIn, workingPartsOf } from '../src/adopt/earlier.ts';
import { declaredParameter } from '../src/adopt/exports.ts';
import { functionOf, parseExpression } from '../src/adopt/expression.ts';
import { extractInput } from '../src/adopt/input-modules.ts';
import { isInputModule, readPath } from '../src/adopt/paths.ts';
import { possibleCalls } from '../src/adopt/possible-calls.ts';
import { isPrivate } from '../src/adopt/privacy.ts';
import { reportOf } from '../src/adopt/report.ts';
import { resultOf } from '../src/adopt/results.ts';
import { partsCalledBy, printsOnTheWay } from '../src/adopt/script-source.ts';
import { tryScript } from '../src/adopt/scripts.ts';
import { settle } from '../src/adopt/settle.ts';
import { tryWay } from '../src/adopt/try-way.ts';
import { createFolder } from './support/folder.ts';

const { path, write } = createFolder();
write('input.txt', '3\n4\n5\n');
const INPUT = path('input.txt');

const answered = (answer) => ({ kind: 'answered', answer });
const FAILED = { kind: 'failed', cause: 'throws' };
const CONSTANT = { kind: 'unusable', cause: 'is constant', next: 'mend it' };
const UNSURE = { kind: 'unsure', cause: 'is in doubt', next: 'mend it' };

function attempt(result, more) {
  const way = { by: 'called', expression: 'day.solve(input, part)' };
  const rest = { settings: {}, data: [], exports: [], samples: [], seconds: 0 };
  return { part: 1, file: 'day.js', input: INPUT, way, result, ...rest, ...more };
}

/** `solve` stands for the program. It gets the text and the request, and gives what the trial sees. */
function trialsOf(solve, source = '') {
  async function run(request) {
    const text = (request.text ?? '3\n4\n5') + (request.settings.ending ?? '');
    return { reads: [], exports: [], seconds: 0, ...solve(text, request) };
  }
  const recordedAnswers = (part) => [`${part}00`];
  return {
    input: INPUT,
    recordedAnswers,
    sourceOf: () => source,
    lineEndsOf: () => ({ ending: '\n' }),
    run,
  };
}
const returning = (value) => ({ returned: { kind: 'answer', answer: String(value) } });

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

describe('the result of a trial', () => {
  const crash = (message) => ({ failure: { kind: 'crash', message } });
  const reduce = { prefix: "an iterator's ", name: 'reduce', version: 22 };
  const value = (text) => ({ printed: { kind: 'value', value: text } });

  test.each([
    [returning(6), {}, answered('6')],
    [{}, value('6'), answered('6')],
    [{}, value('NaN'), /^failed prints NaN/],
    [{ returned: { kind: 'nothing' } }, {}, /^failed returns nothing/],
    [returning('Part 1: 6'), {}, /^unsure returns a sentence/],
    [crash('a.js:1\nTypeError: no\n at x'), value('6'), /^failed throws TypeError: no$/],
    [{ ...crash('it.reduce is not a function'), lacking: [reduce] }, {}, /needs Node 22/],
    [{ ...crash('RangeError: other'), lacking: [reduce] }, {}, /throws RangeError/],
    [{ failure: { kind: 'timeout', message: '' } }, {}, /^untried was still running/],
    [{}, { ...value('6'), hasInput: false }, /^unusable never reads an input/],
    [crash('TypeError: no'), { isMadeUp: true }, /^untried has no input/],
  ])('%j, with %j', (seen, circumstances, expected) => {
    const result = resultOf({ reads: [], ...seen }, { hasInput: true, ...circumstances });
    if (expected instanceof RegExp) expect(`${result.kind} ${result.cause}`).toMatch(expected);
    else expect(result).toEqual(expected);
  });
});

describe('an attempt', () => {
  const CALL = { part: 1, file: 'day.js', way: { by: 'exported', name: 'part1' } };
  const product = (rows) => returning(rows.reduce((total, row) => total * Number(row), 1));

  test.each([
    ['is dropped if it would be taken for a line', (text) => product(text.split('\n')), ''],
    ['stays if the code drops it', (text) => product(text.split('\n').slice(0, -1)), '\n'],
    ['stays if it does no harm', (text) => product(text.trim().split('\n')), '\n'],
  ])('the last line end %s', async (_, solve, ending) => {
    const { result, settings } = await tryWay(trialsOf(solve), CALL);
    expect([result, settings.ending]).toEqual([answered('60'), ending]);
  });

  test('has the cause of the run that has found its input', async () => {
    const script = (_, { settings }) => ({
      exports: undefined,
      reads: settings.args ? [{ path: 'input.txt', gotInput: true }] : [],
      failure: { kind: 'crash', message: settings.args ? 'RangeError: true' : 'TypeError: false' },
    });
    const way = { by: 'printed', parts: [1] };
    const { result } = await tryWay(trialsOf(script), { ...CALL, way });
    expect(result.cause).toBe('throws RangeError: true');
  });
});

test.each([
  ['takes the part as an argument', (part = '1') => `${part * 10}`, '10 20'],
  ['has no part 2', () => 'Part 1: 10', '10 unsolved'],
  ['prints one value', () => '10', 'unsure unsure'],
  ['prints the one that is recorded for part 2', () => '200', '200'],
  ['prints a value and a leftover', () => '12\nfalse', 'unsure unsure'],
  ['prints a value and a failed sum', () => '12\nNaN', '12 failed'],
  ['calls only one of two values an answer', () => 'Index: 5\nAnswer: 10', 'unsure unsure'],
])('a script that %s', async (_, print, expected) => {
  const script = (_, { settings, parts }) => ({
    reads: [{ path: 'input.txt', gotInput: true }],
    printed: parts.map((part) => findPrinted(print(settings.args?.[0]), part, parts)),
  });
  const attempts = await tryScript(trialsOf(script), 'day.js', [1, 2]);
  expect(attempts.map(({ result }) => result.answer ?? result.kind).join(' ')).toBe(expected);
});

test.each([
  ['function part1() {} function part2() {} part2();', [2]],
  ['const partOne = () => 1, partTwo = () => 2; read(partOne); // read(partTwo)', [1]],
  ['function part1() {} function part2() { part1(); } part2();', [1, 2]],
  ['function part1() {} function part2() {} console.log(part2()); part1();', [2, 1]],
  ['function part1(size) {} part1(14);', []],
  ['let part1 = 0, part2 = 0; console.log(part2);', []],
  ['function part1() {} function part2() {} main();', []],
])('%j calls the parts %j', (source, parts) => {
  expect(partsCalledBy('day.js', source)).toEqual(parts);
});

test.each([
  ['for (const step of all) if (isFirst(step)) console.log(step); console.log(total);', true],
  ['read((all) => { while (more) console.log(step); console.log(total); });', true],
  ['for (;;) console.log(a); for (;;) console.log(b);', false],
  ['function one() { for (;;) console.log(a); } function two() { console.log(b); }', false],
  ['for (;;) console.log(step); console.log(a); console.log(b);', false],
])('%j prints on the way: %s', (source, expected) => {
  expect(printsOnTheWay('day.js', source)).toBe(expected);
});

test.each([
  ['part2();', '7', 'unusable 7'],
  ['part1(); part2();', '7', 'unsure unsure'],
  ['part1(); part2();', '7\nundefined', '7 failed'],
  ['part2(); part1();', '7\n8', 'unsure unsure'],
])('a script that ends in %s and prints %j', async (calls, output, expected) => {
  const script = (_, { parts }) => ({
    reads: [{ path: 'input.txt', gotInput: true }],
    printed: parts.map((part) => findPrinted(output, part, parts)),
  });
  const trials = trialsOf(script, `function part1() {} function part2() {} ${calls}`);
  const attempts = await tryScript(trials, 'day.js', [1, 2]);
  expect(attempts.map(({ result }) => result.answer ?? result.kind).join(' ')).toBe(expected);
});

describe('what a collection settles', () => {
  /** Each of these is an answer, null for a failure, or left out where the part cannot take it. */
  function dayWith(answers) {
    const choice = { otherwise: attempt(UNSURE) };
    for (const [argument, answer] of Object.entries(answers)) {
      choice[argument] = attempt(answer === null ? FAILED : answered(answer));
    }
    return { parts: [choice] };
  }
  const EITHER = { text: '1', lines: '5' };

  test.each([
    [[EITHER], 'unsure'],
    [[EITHER, EITHER], 'unsure unsure'],
    [[{ text: '2', lines: '2' }], '2'],
    [[EITHER, { text: '7' }], '1 7'],
    [[EITHER, { lines: '7' }], '5 7'],
    [[EITHER, { text: null, lines: '7' }], '5 7'],
    [[EITHER, { text: '7' }, { lines: '8' }], 'unsure 7 unsure'],
    [[EITHER, { lines: '7' }, { lines: null }], 'unsure unsure unsure'],
    [[{ lines: '7' }], 'unsure'],
    [[{ lines: '7' }, { lines: '123', numbers: '6' }], '7 unsure'],
  ])('%j gives %s', (days, expected) => {
    const results = settle(days.map(dayWith)).map(({ parts }) => parts[0].result);
    expect(results.map(({ answer, kind }) => answer ?? kind).join(' ')).toBe(expected);
  });

  test('the days that were adopted earlier count too', () => {
    const way = { by: 'exported', name: 'part1' };
    const earlier = precedentIn(adapterOf('old', [attempt(answered('1'), { way })], true), 'old');
    const days = [EITHER, { lines: '7' }].map(dayWith);
    expect(settle(days.slice(0, 1), [earlier])[0].parts[0].result).toEqual(answered('1'));
    expect(settle(days, [earlier])[1].parts[0].result).toEqual(UNSURE);
  });

  test('a value that a call only prints counts where no call returns one', () => {
    const way = { by: 'printed', parts: [1], expression: 'day.solve(input)' };
    const printing = { parts: [attempt(answered('3'), { way, isMerelyPrinted: true })] };
    const kindAmong = (...others) => settle([printing, ...others])[0].parts[0].result.kind;
    expect(kindAmong(printing)).toBe('answered');
    expect(kindAmong({ parts: [attempt(answered('4'))] })).toBe('failed');
  });
});

test('a part whose file is not copied is mended in the original', () => {
  const parts = [attempt(answered('1')), attempt(CONSTANT, { part: 2, file: 'b.js' })];
  expect(reportOf({ day: {}, parts }).remark).toMatch(
    /mend it, delete the day's package, and adopt again$/,
  );
});

describe('the last checks', () => {
  const confirmed = (solve, first, second) =>
    confirm(trialsOf(solve), [attempt(first), attempt(second, { part: 2 })]);
  const kinds = (parts) => parts.map(({ result }) => result.kind).join(' ');

  test('an answer has to depend on the input', async () => {
    const solve = (_, { call }) => returning(call.parts.at(-1));
    expect(kinds(await confirmed(solve, answered('1'), answered('2')))).toBe('unusable unusable');
  });

  test('a strict parser does not hide an answer that is always the same', async () => {
    const strict = (solve) => (text) =>
      /^[345\n]+$/.test(text)
        ? returning(solve(text))
        : { failure: { kind: 'crash', message: 'no' } };
    const kindOf = async (solve) =>
      kinds(await confirm(trialsOf(strict(solve)), [attempt(answered('5'))]));
    expect(await kindOf(() => 5)).toBe('unusable');
    expect(await kindOf((text) => text.at(-1))).toBe('answered');
    // As where any few of the points meet at the same time.
    expect(await kindOf((text) => (text.includes('\n') ? 5 : 0))).toBe('answered');
  });

  test('a part 2 that is always the same is for the player to accept', async () => {
    const solve = (text, { call }) => returning(call.parts.at(-1) === 1 ? text.length : 9);
    expect(kinds(await confirmed(solve, answered('5'), answered('9')))).toBe('answered unsure');
  });

  test('a timing is no answer, and leaves the value before it with no part', async () => {
    const script = (text, { parts, clocksJump }) => ({
      reads: [{ path: 'input.txt', gotInput: true }],
      printed: parts.map((part) =>
        findPrinted(`${text.length}\n${clocksJump ? 1021 : text.length + 9}`, part, parts),
      ),
    });
    const kindsFor = async (source) => {
      const trials = trialsOf(script, source);
      return kinds(await confirm(trials, await tryScript(trials, 'day.js', [1, 2])));
    };
    expect([await kindsFor('Date.now()'), await kindsFor('')]).toEqual([
      'unsure unsure',
      'answered answered',
    ]);
  });

  test('a call has to take notice of the part', async () => {
    const solve = (text) => returning(text.length);
    expect(kinds(await confirmed(solve, answered('5'), answered('5')))).toBe('unsure unsure');
  });

  test('a copy of part 1 is no part 2', async () => {
    const parts = [attempt(answered('5')), attempt(answered('5'), { part: 2, file: 'copy.js' })];
    const trials = trialsOf((text) => returning(text.length));
    expect(kinds(await confirm(trials, parts))).toBe('answered unsure');
  });

  test("of two values that part 2 prints, the first has to be part 1's answer", async () => {
    const reads = [{ path: 'input.txt', gotInput: true }];
    const trials = trialsOf((text) => ({ ...returning(text.length), reads }));
    const after = (printedFirst) =>
      confirm(trials, [
        attempt(answered('5')),
        attempt(answered('6'), {
          part: 2,
          file: 'b.js',
          printedFirst,
          way: { by: 'printed', parts: [2] },
        }),
      ]);
    expect([kinds(await after('5')), kinds(await after('4'))]).toEqual([
      'answered answered',
      'answered unsure',
    ]);
  });

  test('part 2 may need part 1 to have run', async () => {
    const solve = (text, { call }) => returning(text.length * call.parts.length);
    const [, second] = await confirmed(solve, answered('5'), FAILED);
    expect(second).toMatchObject({ result: answered('10'), needsPart1: true });
    expect(kinds(await confirmed(solve, answered('5'), answered('6')))).toBe('answered unsure');
  });
});

test.each([
  [[answered('1'), answered('2')], 'adopted: by a call; with its input'],
  [[answered('1'), { kind: 'unsolved' }], 'adopted: by a call, part 1 only; with its input'],
  [[answered('1'), FAILED], 'in part: by a call; part 2 throws; with its input'],
  [[{ kind: 'untried', cause: 'is slow' }], 'untried: by a call; part 1 is slow; with its input'],
  [[CONSTANT], 'not adopted: part 1 is constant; mend it, and adopt again'],
  [
    [answered('1'), CONSTANT],
    'in part: by a call; part 2 is constant; mend it in its copy, and mend its index.ts; with its input',
  ],
  [[UNSURE, UNSURE], 'not adopted: it is in doubt; mend it'],
])('the row for %j is "%s"', (results, expected) => {
  const parts = results.map((result, at) => attempt(result, { part: at + 1 }));
  const { status, remark } = reportOf({ day: {}, parts }, 'with its input');
  expect(`${status}: ${remark}`).toBe(expected);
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
  ['export const part1 = (text: string) => 0', 'text'],
  ['export function part1(rows: readonly string[] = []) {}', 'list'],
  ['// part1(text: string)\nconst part1 = (\n  rows: number[],\n) => 0', 'parsed'],
  ['export const part1 = (text) => ((part: string) => 0)', undefined],
])('%j declares that it takes %s', (source, argument) => {
  expect(declaredParameter('day.ts', source, 'part1')).toBe(argument);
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
  expect(isPrivate(file, content, ['the very input\nof this day', '1\n2'])).toBe(expected);
});

describe('an adapter is tried again only while it is unfinished and unedited', () => {
  const CURRENT = adapterOf('old', [attempt(UNSURE)], false);
  const RELEASED = `import { program } from '@p/puzzle/adopted';

const original = program(import.meta.resolve('@p/old/src/1.js'), { ending: '\\n' });

// Not adopted, since its parts take something other than the text. Mend these, or write the parts here:
// export const part1 = (input: string) => original.exported(input, 'part1');
export function part1(input: string) {}
`;
  test.each([CURRENT, RELEASED])('%#', (source) => {
    expect(workingPartsOf(source)).toEqual([]);
    const edits = [
      `${source}// mine\n`,
      source.replace('{}', '{ return 1; }'),
      source.replace('// export', 'export'),
      source.replace(/\(input, /, '(input.trim(), '),
    ];
    expect(edits.filter(workingPartsOf)).toEqual([]);
  });

  test('and says which parts work until it is finished', () => {
    const parts = [attempt(answered('1')), attempt(FAILED, { part: 2 })];
    expect(workingPartsOf(adapterOf('old', parts, false))).toEqual([1]);
    expect(workingPartsOf(adapterOf('old', parts, true))).toBeUndefined();
  });
});
