// The rule of `adopt`: told, proved or confirmed. A day is a few lines that run in this process, with
// `read()`, `log()`, `argv` and `exports`. e2e/ has real programs.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { describe, expect, test } from 'vitest';
import { adapterOf } from '../src/adopt/adapter.ts';
import { readCollection } from '../src/adopt/collection.ts';
import { confirmAll } from '../src/adopt/confirmed.ts';
import { decideDay } from '../src/adopt/decide.ts';
import { Library } from '../src/adopt/library.ts';
import { reportOf, suggestedCalls } from '../src/adopt/report.ts';
import { DayRunner } from '../src/adopt/runner.ts';
import { writtenParts } from '../src/adopt/terms.ts';
import { describeExports, describeReturned } from '../src/sandbox/worker/probe/describing.ts';
import { createFolder } from './support/folder.ts';

const { path, write } = createFolder();
const HELPERS = `const numbers = (text = read()) => text.trim().split('\\n').map(Number);
  const sum = (all = numbers()) => all.reduce((a, b) => a + Number(b), 0);
  const most = (all = numbers()) => Math.max(...all);`;

async function probe({ url, text, args = [], calls, lines, log }) {
  const seen = { reads: [] };
  let output = [];
  function read() {
    seen.reads = [{ path: 'input.txt', gotInput: true }];
    return text;
  }
  function print(...values) {
    const by = /:(\d+:\d+)\)$/.exec(new Error().stack.split('\n')[2])[1];
    for (const text of format(...values).split('\n')) output.push({ text, by });
  }
  const day = {};
  try {
    const source = HELPERS + readFileSync(fileURLToPath(url), 'utf8');
    new Function('read', 'log', 'argv', 'exports', source)(read, print, args, day);
    seen.exports = describeExports(day);
    for (const { expression, part } of calls) {
      output = [];
      const call = new Function(`return async (day, input, lines, part) => ${expression}`)();
      seen.returned = describeReturned(await call(day, text, [...lines], part));
    }
    seen.output = output;
  } finally {
    writeFileSync(log, `${JSON.stringify(seen)}\n`);
  }
}

let count = 0;

/** `files` is index.js, or several by name. The input is 7, 8 and 9, whose sum is 24. */
async function decide(files, { accepted, call, adapter = '', input = '7\n8\n9\n' } = {}) {
  const folder = `try${count++}`;
  const named = typeof files === 'string' ? { 'index.js': files } : files;
  for (const [name, source] of Object.entries({ ...named, 'input.txt': input })) {
    write(`${folder}/old/2021/01/${name}`, source);
    write(`${folder}/packages/from-old/src/2021/01/${name}`, source);
  }
  if (accepted) {
    const [part1, part2] = accepted.split(' ');
    write(`${folder}/inputs/2021-01/input.txt`, input);
    write(`${folder}/inputs/2021-01/input.answers.json`, JSON.stringify({ part1, part2 }));
  }
  const context = { home: path(folder), scratch: path(folder) };
  const withSession = async (_, use) => use({ call: (_, trial) => probe(trial) });
  const collection = readCollection(path(`${folder}/old`));
  const library = new Library(context, {}, collection);
  const runner = new DayRunner({ context, withSession }, library, collection.days[0], 15);
  return decideDay(runner, call, adapter);
}

/** Each part's status, with its answer, or with its suggestion and a question mark. */
function inShort({ decisions }) {
  const valueOf = ({ value, suggestion }) => value?.text ?? (suggestion && `${suggestion.text}?`);
  return decisions.map((one) => [one.status, valueOf(one) ?? []].flat().join(' ')).join(', ');
}
const adapterFor = (decided) => adapterOf('old', writtenParts(decided), false);
const PARTS = 'exports.part1 = (text) => sum(numbers(text));';

test.each([
  ["log('Part 2:', most()); log(`Part 1: ${sum()} samples`)", 'told 24, told 9'],
  ["log('Part 1:', sum())", 'told 24, unsolved'],
  ["log('Part 1:', sum()); log('Part 2:', sum() * undefined)", 'told 24, failed NaN'],
  ["log('Part 1:', sum()); log('Part 2: TODO')", 'told 24, open'],
  ["log('Part 1:', 6); log('Part 1:', sum()); log('Part 2:', most())", 'open 24?, told 9'],
  [{ 'a.js': "log('Sum', sum())", 'b.js': 'log(most())' }, 'told 24, told 9'],
  [{ 'a.js': 'log(sum())', 'b.js': 'log(sum())' }, 'told 24, open'],
  [{ 'a.js': 'log({ at: 2, total: sum() })' }, 'open 24?, unsolved'],
  ['log(sum()); log(most())', 'open 24?, open 9?'],
  ["log(sum()); log(most()); log('done')", 'open 24?, open 9?'],
  ['log(sum())', 'open, open'],
  ['log(numbers().length); log(sum()); log(most())', 'open, open'],
  ['for (const one of numbers()) log(one); log(sum()); log(most())', 'open 24?, open 9?'],
  ["log('Part 1:', sum() + Math.ceil(Math.random() * 1e15))", 'open, unsolved'],
  ["log('Part 1:', sum()); log('Part 2:', most(), 'after', sum(), 'steps')", 'told 24, open'],
  ["log(argv[0] === '2' ? most() : sum())", 'open 24?, open 9?'],
  ['log(24); log(9)', 'open, open'],
  ['read().missing()', 'failed, failed'],
  [PARTS, 'told 24, unsolved'],
  ['exports.part1 = (rows) => rows.length', 'open, unsolved'],
  ['exports.part1 = (rows) => sum(rows)', 'open 24?, unsolved'],
  ['exports.part1 = () => log(sum())', 'told 24, unsolved'],
  ["exports.part1 = (text) => text.split('\\n').length", 'open, unsolved'],
  ["exports.part1 = (text) => Math.min(...text.split('\\n'))", 'open, unsolved'],
  ["exports.part1 = (text) => text.split('\\n').slice(0, -1).length", 'open, unsolved'],
  ['exports.solve = (rows, isTwo) => (isTwo ? most(rows) : sum(rows))', 'open 24?, open 9?'],
])('with no accepted answers, %j is %s', async (files, expected) => {
  expect(inShort(await decide(files))).toBe(expected);
});

test.each([
  [
    'day.solve(lines, part)',
    '(rows, part) => (part === 1 ? sum(rows) : most(rows))',
    'told 24, told 9',
  ],
  ['day.solve(lines)', '(rows) => sum(rows)', 'told 24, unsolved'],
  ['day.solve(lines)', '(rows) => ({ part2: most(rows), part1: sum(rows) })', 'told 24, told 9'],
  ['day.solve(lines)', '(rows) => [sum(rows), most(rows)]', 'open 24?, open 9?'],
  ['day.solve(lines, part)', '(rows, part) => sum(rows)', 'told 24, open'],
])('--call %j on %j is %s', async (call, solve, expected) => {
  expect(inShort(await decide(`exports.solve = ${solve}`, { call }))).toBe(expected);
});

test.each([
  ['log(numbers().length); log(most())', 'open, proved 9'],
  ['log(most()); log(`It came to ${sum()}.`)', 'proved 24, proved 9'],
  ["log('Part 1:', most()); log('Part 2:', sum())", 'proved 24, proved 9'],
  ["log('Part 1:', sum() + 1); log('Part 2:', most())", 'open, proved 9'],
  ['log(sum() * 10, -sum(), sum() + 0.5, most())', 'open, proved 9'],
  ['read(); log(24); log(most())', 'open, proved 9'],
  ['log(read().trim() ? 24 : 0); log(most())', 'open, proved 9'],
  ['if (sum() !== 24) throw Error(); log(24, most())', 'open, proved 9'],
  [
    'exports.default = (rows) => ({ best: { top: most(rows) }, all: sum(rows) })',
    'proved 24, proved 9',
  ],
  [
    'exports.all = (rows) => sum(rows); exports.top = (t) => `At ${most(numbers(t))}`',
    'proved 24, proved 9',
  ],
  ["const rows = read().trim().split('\\r\\n'); log(sum(rows), most(rows))", 'proved 24, proved 9'],
  [{ 'part2.js': 'log(sum()); log(most())' }, 'proved 24, proved 9'],
])('with the accepted answers 24 and 9, %j is %s', async (files, expected) => {
  expect(inShort(await decide(files, { accepted: '24 9' }))).toBe(expected);
});

test('of several values that match, the proof is the last that depends on the input', async () => {
  const source = "log('guess', sum()); log('sum', sum(), 'expected', 24)";
  const decided = await decide(source, { accepted: '24' });
  expect(adapterFor(decided)).toContain("prints(input, 1, { line: 'sum {number} expected {any}'");
  expect(reportOf(decided).remark).toContain('several values that match');
});

test('an adapter holds nothing of an input that is echoed', async () => {
  const source = "log('Floor', read().trim(), '->', read().split('(').length)";
  const adapter = adapterFor(await decide(source, { accepted: '6', input: '((()(()))\n' }));
  expect(adapter).toContain("line: 'Floor {any} -> {number}'");
});

test('two parts that happen to have one answer each keep their own line', async () => {
  const adapter = adapterFor(
    await decide('log(sum()); log(most())', { accepted: '5 5', input: '0\n5' }),
  );
  const [first, second] = adapter.match(/by: '.*'/g);
  expect(first).not.toBe(second);
});

test('a part that contradicts the accepted answer is reported, and is not in the adapter', async () => {
  const decided = await decide("log('Part 1:', sum()); log('Part 2:', most())", {
    accepted: '24 8',
  });
  expect(reportOf(decided)).toMatchObject({
    status: 'in part',
    remark: 'part 1 is proved; part 2 gives "9", but the accepted answer is "8"',
  });
  expect(adapterFor(decided)).not.toContain('part2');
});

test('part 2 may need what part 1 has left behind', async () => {
  const source = `let all; exports.part1 = (text) => sum((all = numbers(text)));
    exports.part2 = (text) => Math.max(...all);`;
  expect(adapterFor(await decide(source))).toContain(
    "part1(input).then(() => original.exported(input, 'part2'))",
  );
});

test('with no input, an export is taken only if it is known to want the text', async () => {
  const statusOf = async (source) => (await decide(source, { input: '' })).decisions[0].status;
  expect(await statusOf(PARTS)).toBe('untried');
  expect(await statusOf('exports.part1 = (rows) => rows.length')).toBe('open');
});

test('the call that gives a value for each part is suggested', async () => {
  const decided = await decide(
    'exports.solve = (rows, part) => (part === 1 ? sum(rows) : most(rows))',
  );
  expect(suggestedCalls([decided])).toEqual(['day.solve(lines, part)']);
});

test.each([
  'exports.solve = (t) => ({ count: numbers(t).length, all: sum(numbers(t)), top: most(numbers(t)) })',
  'log(`count ${numbers().length}\\nall ${sum()}\\ntop ${most()}`)',
])('with more values than parts, %j offers them and suggests none', async (source) => {
  const [{ offers, suggestion }] = (await decide(source)).decisions;
  expect([offers.map(({ text }) => text), suggestion]).toEqual([['3', '24', '9'], undefined]);
});

test('no call is suggested for a part that has been called so, and is a stub', async () => {
  const decided = await decide(`${PARTS} exports.part2 = (text) => 0`);
  expect(reportOf(decided).remark).toContain('part 2 gives the same answer for any input');
  expect(suggestedCalls([decided])).toEqual([]);
});

describe('confirming', () => {
  const BARE = 'log(sum()); log(most())';

  test('asks once for the days that print alike, and takes no more than the reply', async () => {
    const days = [await decide(BARE), await decide(BARE, { input: '1\n5' })];
    days.push(await decide("log('Sum', sum()); log(most())"));
    const asked = [];
    const confirmed = await confirmAll(days, async ({ part, days }) => {
      asked.push(days.length);
      return part === 1 && days.length === 2 ? 1 : undefined;
    });
    expect(asked).toEqual([2, 2, 1, 1]);
    expect(confirmed.map(({ decisions }) => decisions.map(({ value }) => value?.text))).toEqual([
      ['9', undefined],
      ['5', undefined],
      [undefined, undefined],
    ]);
  });

  test('can ask about each of those days by itself', async () => {
    const days = [await decide(BARE), await decide('log(most()); log(sum())')];
    const confirmed = await confirmAll(days, async ({ days }) =>
      days.length > 1 ? 'each' : days[0].offers.findIndex(({ text }) => text === '24'),
    );
    for (const day of confirmed) expect(reportOf(day).remark).toContain('confirmed as "24"');
  });

  test.each([
    [BARE, 'confirmed 9, open'],
    ['exports.solve = (rows) => [sum(rows), most(rows)]', 'told 9, open'],
  ])('holds when %j is tried again', async (source, expected) => {
    const [day] = await confirmAll([await decide(source)], async ({ part }) =>
      part === 1 ? 1 : undefined,
    );
    const adapter = adapterFor(day);
    expect(inShort(await decide(source, { adapter }))).toBe(expected);
  });
});

test('a day that is tried again keeps the call that it was adopted with', async () => {
  const call = 'day.solve(lines, part)';
  const source = (second) => `exports.solve = (rows, part) => (part === 1 ? sum(rows) : ${second})`;
  const adapter = adapterFor(await decide(source('missing()'), { call }));
  expect(inShort(await decide(source('most(rows)'), { adapter }))).toBe('told 24, told 9');
});
