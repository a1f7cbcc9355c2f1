// A year at a glance. These solvers move the clock that times them.
import { pathToFileURL } from 'node:url';
import { beforeEach, describe, expect, test } from 'vitest';
import { createWorkspace, ENDLESS } from './support/in-process.ts';
import { useSpentTime } from './support/spent-time.ts';

const { addPuzzle, calls, json, path, remove, run, standIns, write } = createWorkspace();
useSpentTime();
beforeEach(() => ['packages', 'inputs'].forEach(remove));

function addDay(name, source) {
  addPuzzle(name, source);
  write(`inputs/${name}/input.txt`, 'mine');
}
const parts = (first, second) =>
  `export const part1 = async (input) => (${first}, 1), part2 = async (input) => (${second}, 1);`;
const totalOf = async (words) => /^total .*?([\d.]+ \S*s)( |$)/m.exec((await run(words)).stdout)[1];

describe('shared work', () => {
  const MARKED = `const parse = shared(() => spend(10)), other = shared(() => spend(7));
    const sorted = shared(() => parse() + spend(20));
    const later = shared(async () => { await null; return spend(10); });
    const failing = shared(async () => { spend(10); throw 1; });
    const [one, two] = [3, 4].map((ms) => shared(() => spend(ms)));
    const down = shared((n) => n && spend(1) + down(n - 1));
    const adding = (a) => (b) => a + b;
    class Hidden { #n; constructor(n) { this.#n = n; } }`;

  test.each([
    ['once', 'parse(), spend(1)', 'parse(), spend(2)', [10, 10], '13.0 ms'],
    ['nested', 'parse()', 'sorted()', [10, 30], '30.0 ms'],
    ['async', 'await later(), spend(1)', 'await later()', [10, 10], '11.0 ms'],
    ['rejected', 'await failing().catch(() => spend(1))', 'spend(1)', [10, undefined], '12.0 ms'],
    ['recursive', 'down(8)', 'down(8)', [8, 8], '8.00 ms'],
    ['with other arguments', 'down(14)', 'down(36)', [14, 36], '50.0 ms'],
    ['with some equal arguments', 'parse(1), parse(2)', 'parse(2), parse(3)', [20, 20], '30.0 ms'],
    [
      'with equal objects',
      'parse({ a: [new Set([input])] })',
      'parse({ a: [new Set([input])] })',
      [10, 10],
      '10.0 ms',
    ],
    [
      'with other objects',
      'parse(new Map([[1, 1]]))',
      "parse(new Map([[1, '1']]))",
      [10, 10],
      '20.0 ms',
    ],
    ['with hidden fields', 'parse(new Hidden(1))', 'parse(new Hidden(2))', [10, 10], '20.0 ms'],
    [
      'with a field on a map',
      'parse(Object.assign(new Map(), { n: 1 }))',
      'parse(new Map())',
      [10, 10],
      '20.0 ms',
    ],
    ['with a function', 'parse(adding(1))', 'parse(adding(2))', [10, 10], '20.0 ms'],
    ['of two functions with one text', 'one()', 'two()', [3, 4], '7.00 ms'],
    ['of two functions', 'parse()', 'other()', [10, 7], '17.0 ms'],
  ])('counts once in every total: %s', async (_, first, second, sharedMs, total) => {
    addDay('2020-01', `${MARKED} parse(); ${parts(first, second)}`);
    addDay('2020-02', 'export function part1(input) {}');
    for (const command of ['day', 'bench']) {
      expect((await json(`${command} 2020/1`)).map((part) => part.sharedMs)).toEqual(sharedMs);
    }
    for (const command of ['day', 'bench', 'calendar'])
      expect(await totalOf(`${command} 2020`)).toBe(total);
  });

  test('is shown beside the time, which includes it', async () => {
    addDay('2020-01', MARKED + parts('parse(), spend(1)', 'spend(2)'));
    expect((await run('day 2020/1')).stdout).toMatch(
      /11.0 ms \(10.0 ms shared\).*\n.*2.00 ms {2}unchecked/,
    );
  });

  test('is the same function', () => {
    function add(a, b) {
      return this.base + a + b;
    }
    const marked = globalThis.shared(Object.assign(add, { extra: 1 }));
    expect([
      marked.call({ base: 1 }, 2, 3),
      marked.name,
      marked.length,
      marked.extra,
      String(marked),
    ]).toEqual([6, 'add', 2, 1, String(add)]);
  });

  test('is all that a script in one pass does', async () => {
    addDay('2020-01', parts('spend(5)', 'spend(6)'));
    write('packages/2020-01/package.json', '{ "puzzle": { "onePass": true } }');
    expect(await json('day 2020/1')).toMatchObject([
      { sharedMs: 5 },
      { sharedMs: 6, onePass: true },
    ]);
    expect(await totalOf('day')).toBe('6.00 ms');
  });
});

describe.each(['day', 'bench'])('%s on several puzzles', (command) => {
  beforeEach(() => {
    addDay('2020-01', parts('spend(10)', 'spend(15)'));
    addDay('2020-02', parts('spend(25)', 'spend(50)'));
  });

  test.each(['2020', '2020/1 2020/2'])('%s ends with shares and a total', async (words) => {
    expect((await run(`${command} ${words}`)).stdout).toMatch(
      /2020-01( +25.0 ms)+ +25.0% +█{7}▌\n2020-02( +75.0 ms)+ +75.0% +█{22}▌\ntotal( +100 ms)+\n$/,
    );
  });

  test('sorts by time with --slowest', async () => {
    const times = (await json(`${command} --slowest`)).map(({ ms, medianMs }) => ms ?? medianMs);
    expect(times).toEqual([50, 25, 15, 10]);
    expect((await run(`${command} --slowest`)).stdout).toMatch(/75.0%[^]*25.0%/);
  });

  test('gives a part 60 s, names it, and goes on', async () => {
    addDay('2020-01', `export const part1 = ${ENDLESS};`);
    expect(await run(`${command} 2020`)).toMatchObject({
      code: 1,
      stderr: '2020-01 part 1:\nerror: timed out after 60 s\n',
      stdout: expect.stringMatching(/total( +75.0 ms)+ +without 1 part that failed/),
    });
    await run(`${command} 2020/2`);
    expect(calls.map(({ timeout }) => timeout).filter(Boolean)).toEqual([]);
  });

  test('prints a row before it starts the next puzzle', async () => {
    const printed = { stdout: '', stderr: '' };
    globalThis.peek = () => (globalThis.seen ??= printed.stdout);
    globalThis.seen = undefined;
    addDay('2020-02', `peek(); ${parts('spend(1)', 'spend(1)')}`);
    await run(command, { printed });
    expect(globalThis.seen.match(/^2020-01 /gm)).toHaveLength(2);
  });
});

test.each([
  ['', '90.0%', 'slow-start'],
  [' --warm', '75.0%', 'steady'],
])('bench%s ranks by that time, and gives both totals', async (flag, share, slowest) => {
  addDay('slow-start', 'let calls = 0; export const part1 = () => spend(calls++ ? 1 : 27);');
  addDay('steady', 'export const part1 = () => spend(3);');
  const { stdout } = await run(`bench --slowest${flag}`);
  expect(stdout).toMatch(new RegExp(`share\\n${slowest} .* ${share} [^]*total +30.0 ms +4.00 ms`));
});

test('a test of a recorded answer has a limit, which can be set', async () => {
  addDay('2020-01', `export const part1 = ${ENDLESS};`);
  write('inputs/2020-01/input.answers.json', '{ "part1": "1" }');
  const options = { cwd: 'packages/2020-01', env: { PUZZLES_TEST_TIMEOUT: undefined } };
  expect((await run('test', options)).stderr).toContain('timed out after 300 s');
  expect(await run('test --timeout 7', options)).toMatchObject({
    stdout: expect.stringMatching(/input.txt\n {2}part 1 {2}✗ timeout/),
    stderr: expect.stringContaining('after 7 s'),
  });
});

test('under CI, an error while a day loads shows nothing of an input', async () => {
  const reading = `readFileSync(${JSON.stringify(path('inputs/2020-01/input.txt'))}, 'utf8')`;
  addDay('2020-01', `import { readFileSync } from 'node:fs'; throw new Error(${reading});`);
  write('inputs/2020-01/input.txt', 'PRIVATE');
  write('pnpm-lock.yaml', '');
  const test = (CI) => run('test', { cwd: 'packages/2020-01', env: { CI } });
  expect((await test('')).stderr).toContain('PRIVATE');
  expect(await test('true')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^(?![^]*PRIVATE).*does not load/),
  });
});

test('a profile charges a library to the line that called it', async () => {
  addPuzzle('hot', 'export function part1() {\n  own();\n  search();\n  sort();\n}');
  const own = pathToFileURL(path('packages/hot/src/index.ts')).href;
  const node = (id, functionName, url, hitCount, children, positionTicks) => {
    const callFrame = { functionName, url, lineNumber: 0, columnNumber: 0 };
    return { id, callFrame, hitCount, children, positionTicks };
  };
  const nodes = [
    node(1, '(root)', '', 0, [2]),
    node(2, 'part1', own, 2, [3], [{ line: 2, ticks: 2 }]),
    node(3, 'bfs', 'file:///kit', 1, [4]),
    node(4, 'inner', 'file:///kit', 7, []),
  ];
  standIns.profile = () => ({
    calls: 1,
    cpuProfile: { nodes },
    ownUrls: [own],
    libraries: { 'file:///kit': '@p/kit' },
    callSites: [3, 3, 3, 4].map((line) => ({ url: own, functionLine: 1, line, library: '@p/kit' })),
  });
  const [{ hottest, lines }] = await json('day hot --profile');
  expect(hottest).toEqual([
    { name: 'bfs', source: '@p/kit', percent: 80, totalPercent: 80 },
    { name: 'part1', source: 'packages/hot/src/index.ts:1', percent: 20, totalPercent: 100 },
  ]);
  expect(lines.map(({ percent, text, libraries }) => `${percent} ${text} ${libraries}`)).toEqual([
    '60 search(); @p/kit',
    '20 own(); ',
    '20 sort(); @p/kit',
  ]);
  expect((await run('day hot --profile --quiet')).stdout).toBe('hot-part1.cpuprofile\n');
});
