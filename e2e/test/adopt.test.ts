import { expect, test } from 'vitest';
import { HEAPS, startMockSite } from '../../apps/runner/test/support/mock-site.ts';
import { createWorkspace } from '../support/workspace.ts';

const site = await startMockSite();
const workspace = createWorkspace({ install: true, name: 'my énigmes' });
const { commit, exists, git, json, path, read, remove, run, exec, write } = workspace;
const INPUT = '1301\n4\n12\n';
const NUMBERS = "text.trim().split('\\n').map(Number)";
const SUM = `${NUMBERS}.reduce((a, b) => a + b)`;
const MOST = `Math.max(...${NUMBERS})`;

const FILES = {
  '2015/.aocrunner.json': JSON.stringify({
    year: 2015,
    days: [{ part1: { solved: true, result: '1317' }, part2: { solved: false, result: '5' } }],
  }),
  '2015/src/utils/sum.ts': `export const sum = (text) => ${SUM};`,
  '2015/src/day01/mine.txt': INPUT,
  '2015/src/day01/index.ts': `import run from 'aocrunner';
    import { sum } from '../utils/sum.js';
    var unused: number = 'loose';
    run({
      part1: { tests: [{ input: \`
        1
        2\`, expected: 3 }], solution: sum },
      part2: { tests: [{ input: '1', expected: '' }], solution: (text) => ${MOST} },
      trimTestInputs: true,
    }, 'src/day01/mine.txt');`,
  '2016/day01.txt': INPUT,
  '2016/day01.cjs': `const text = require('fs').readFileSync(__dirname + '/day01.txt', 'utf8');
    require('fs').writeFileSync('README.md', text);
    require('fs').copyFileSync(__filename, 'README.md');
    console.log('Part 1:', ${SUM}.toLocaleString('en')); console.log('Part 2:', ${MOST});`,
  '2016/02/input.txt': INPUT,
  '2016/02/part1.ts': `import { file } from 'bun';
    const text = await file(import.meta.dir + '/input.txt').text(); console.log(${SUM});`,
  '2016/02/part2.ts': `const text = Deno.readTextFileSync('./input.txt');
    if (import.meta.main) console.log(${MOST});`,
  '2016/03/input.txt': INPUT,
  '2016/03/index.js': `import { createInterface } from 'node:readline';
    let text = '';
    for await (const line of createInterface({ input: process.stdin })) text += line + '\\n';
    console.log('Part 1'); console.log(${SUM}); console.log('Part 2'); console.log(${MOST});`,
  'lib/package.json': '{ "name": "@mine/lib", "type": "module", "main": "index.js" }',
  'lib/index.js': `export const most = (text) => ${MOST};`,
  '2016/04/input.txt': INPUT,
  '2016/04/index.ts': `import { most } from '@mine/lib';
    export const partOne = (text: string) => ${SUM};
    export const partTwo = (text: string) => most(text);`,
  '2016/04/index.test.ts': `import { partOne } from './index';
    it('adds', () => expect(partOne('1\\n2')).toBe(3));`,
  '2016/04/other.test.ts': "import 'ava';",
  '2016/05/input.txt': INPUT,
  '2016/05/weights.txt': '1',
  '.gitignore': 'weights.txt',
  '2016/05/index.cjs': `const read = (name) => require('fs').readFileSync(__dirname + name, 'utf8');
    const text = read('/input.txt'), weight = Number(read('/weights.txt'));
    if (require.main === module) console.log({ p1: ${SUM} * weight, p2: ${MOST} * weight });`,
  '2016/06/input.ts': `export default \`${INPUT}\`;`,
  '2016/06/input.txt': INPUT,
  '2016/06/06a.ts': `import text from './input'; console.log(${SUM});`,
  '2016/06/06b.ts': `import text from './input.txt'; console.log(${MOST});`,
  '2016/07/input.txt': INPUT,
  '2016/07/index.mjs': `import { open } from 'node:fs/promises';
    let text = '';
    for await (const line of (await open('input.txt')).readLines()) text += line + '\\n';
    console.log('Part 1:', ${SUM}); console.log('Part 2:', ${MOST});`,
  '2016/08/input.txt': INPUT.replaceAll('\n', '\r\n'),
  '2016/08/index.mjs': `import { EOL } from 'node:os';
    export const part1 = (text) => text.trim().split(EOL).reduce((sum, row) => sum + Number(row), 0);
    export const part2 = (text) => text.split(EOL)[0];`,
  '2017/day01.js': `const text = '1301 4 12'; console.log(text.length);
    require('fs').writeFileSync(${JSON.stringify(path('../old days/out.txt'))}, text);`,
  '2017/02/input.txt': INPUT,
  '2017/02/index.ts': `export const part1 = (rows: string[]) => rows.length;
    export const part2 = async (rows: string[]) => rows[0];`,
};
for (const [file, text] of Object.entries(FILES)) write(`../old days/${file}`, text);
commit();

const adopt = (...flags) => run(['adopt', '../old days', ...flags]);
const answers = async (words) => (await json(words)).map(({ answer }) => answer).join(' ');
let table = '';

test('a dry run lists the days, and changes nothing', async () => {
  expect((await adopt('--dry-run')).stdout).toMatch(/2016-02 +2016\/02\/part1.ts, 2016\/02\/part2/);
  expect(git('status', '--porcelain', '--ignored', 'packages/2016-02', 'inputs')).toBe('');
});

test('each style of day gives its answers, also for another input', async () => {
  const adopted = await adopt();
  expect(adopted).toMatchObject({ code: 0, stderr: '' });
  table = adopted.stdout;
  expect(await answers('day 2015 2016')).toBe('1317 1301 '.repeat(9).trim());
  write('other.txt', '2\n5\n');
  for (const day of ['2015-01', '2016-01', '2016-03', '2016-06']) {
    expect(await answers(`day ${day} --input other.txt`)).toBe('7 5');
  }
});

test("aocrunner's tests become samples, and its results ordinary answers", async () => {
  expect(read('inputs/2015-01/sample1.txt')).toBe('1\n2\n');
  expect(exists('inputs/2015-01/sample2.txt')).toBe(false);
  expect(await json('day 2015/1')).toMatchObject([{ status: 'correct' }, { status: 'unchecked' }]);
  expect(exists('inputs/2015-01/input.guesses.json')).toBe(false);
});

test('a day that would take a guess is reported, and has no answer', async () => {
  expect(table).toMatch(/2017-01 .*not adopted +it never reads an input/);
  expect(table).toMatch(/2017-02 .*not adopted +it takes something other than the text/);
  expect([exists('packages/2017-01'), exists('packages/2017-02')]).toEqual([false, false]);
});

test('the call that the report suggests adopts its day', async () => {
  const [, call] = /pnpm adopt "..\/old days" --call "(.*)"/.exec(table);
  expect((await adopt('--call', call)).stdout).toMatch(/2017-02 .* adopted +told/);
  expect(read('packages/2017-02/src/index.ts')).toContain("=> day['part' + part](lines);");
  expect(await json('day 2017/2')).toMatchObject([{ answer: '3' }, { answer: '1301' }]);
});

test('the code is copied as it is, and git sees no input', () => {
  expect(read('packages/from-old-days/src/2016/day01.cjs')).toBe(FILES['2016/day01.cjs']);
  expect(git('status', '--porcelain', 'README.md')).toBe('');
  expect(exists('../old days/out.txt')).toBe(false);
  expect(read('packages/from-old-days/.gitignore')).toBe('/src/2016/05/weights.txt\n');
  commit();
  expect(() =>
    git('grep', '1301', '--', 'packages/20*', 'packages/from-*', 'inputs/20*'),
  ).toThrow();
});

test('a script that solves both parts at once says so', async () => {
  expect(await json('day 2016/1 2016/2 --part 2')).toEqual([
    expect.objectContaining({ onePass: true }),
    expect.not.objectContaining({ onePass: true }),
  ]);
});

test('the checks pass on loose code, with the tests that came along', async () => {
  expect(table).toMatch(/Tests left out.*\n +2016\/04\/other.test.ts\n\n/);
  const checked = await exec('pnpm check --filter @p/2017-02 --filter @p/from-old-days');
  expect(checked).toMatchObject({ code: 0 });
  expect(exists('packages/from-old-days/src/2016/04/index.test.ts')).toBe(true);
});

test('adopting again replaces nothing', async () => {
  expect((await adopt()).stdout).toMatch(/2016-01 .*exists/);
  expect(git('status', '--porcelain')).toBe('');
});

/** A script that prints each number, and then two answers with no labels. */
function writeBareDay(folder, day) {
  write(`../${folder}/${day}.txt`, INPUT);
  write(
    `../${folder}/${day}.cjs`,
    `const text = require('fs').readFileSync('${day}.txt', 'utf8');
    for (const number of ${NUMBERS}) console.log('at', number);
    const sum = ${SUM}, most = ${MOST};
    console.log(sum); console.log(most);
    if (most === 5) console.log(0);
    if (most === 6) { console.error('invalid input'); process.exitCode = 1; }`,
  );
}

test('on a terminal, one reply holds for the days that print alike', async () => {
  for (const day of ['day01', 'day02']) writeBareDay('2018', day);
  const { child, after, done } = workspace.startOnTerminal('adopt ../2018');
  const type = (text, expected) => after(() => child.stdin.write(text), 'stdout', expected);
  await type('', /part 1 of 2018-01, 2018-02[^]*3\) 1317, 1317[^]*none \[3\]/);
  await type('\r', /part 2 of 2018-01[^]*none \[4\]/);
  await type('e\r', /part 2 of 2018-01\?[^]*none \[4\]/);
  // This reply is wrong, and --sync is going to mend it.
  await type('3\r', /part 2 of 2018-02\?[^]*none \[4\]/);
  await type('0\r', /2018-02 .*in part +part 1 is confirmed as "1317"/);
  expect(await done).toMatchObject({ code: 0 });
  expect(await answers('day 2018/2 --input other.txt')).toBe('7 ');
});

test('a script that reports a failure has no answer, and its message is shown', async () => {
  write('invalid.txt', '6\n');
  const { code, stderr } = await run('day 2018/2 --input invalid.txt');
  expect([code, stderr]).toEqual([1, expect.stringContaining('invalid input')]);
});

test("--sync finishes those days, with the account's input in place of the collection's", async () => {
  site.play({ ...HEAPS, input: '20\n3\n', answers: ['23', '20'] }, 2);
  writeBareDay('2018', 'day03');
  remove('../2018/day02.cjs');
  const { stdout, stderr } = await run('adopt ../2018 --sync', { env: site.env });
  expect(stderr).toContain("2018-01: your account's input has replaced");
  expect(stdout).not.toContain('pnpm sync');
  expect(read('packages/2018-01/src/index.ts')).toContain("{ line: '{number}', by: 'log(most)' }");
  expect(await answers('day 2018/1 --input other.txt')).toBe('7 5');
  expect(stdout).toMatch(/2018-01 .*adopted +proved.*\n2018-03 .*adopted +proved/);
  expect(site.asked()).toEqual(['GET 1/input', 'GET 1', 'GET 3/input', 'GET 3']);
  expect((await json('day 2018/1 2018/3')).map(({ status }) => status)).toEqual(
    Array(4).fill('correct'),
  );
  expect(read('packages/2018-03/package.json')).toContain(HEAPS.title);
});

test('an adapter of version 0.4 keeps its answers, or throws with a remedy that works', async () => {
  const adapter = (file, reads) => `import { program } from '@p/puzzle/adopted';

const original = program(import.meta.resolve('@p/${file}'), { reads: '${reads}', ending: '\\n' });

export const part1 = (input: string) => original.printed(input, 1, [1, 2]);
export const part2 = (input: string) => original.printed(input, 2, [1, 2]);
`;
  write('packages/2016-01/src/index.ts', adapter('from-old-days/src/2016/day01.cjs', 'day01.txt'));
  write('packages/2018-03/src/index.ts', adapter('from-2018/src/day03.cjs', 'day03.txt'));
  expect(await answers('day 2016/1')).toBe('1317 1301');
  const { stdout, stderr } = await run('day 2018/3');
  expect(stdout + stderr).toContain("Delete the day's src/index.ts, and run pnpm adopt");

  remove('packages/2018-03/src/index.ts');
  site.requests.length = 0;
  await run('adopt ../2018 --sync', { env: site.env });
  expect([await answers('day 2018/3'), site.asked()]).toEqual(['23 20', []]);
});
