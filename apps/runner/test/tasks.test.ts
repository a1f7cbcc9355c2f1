// `pnpm check`, with a log and a summary as turbo writes them. e2e/test/checks.test.ts has the real turbo.
import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { turboProgram } from '../src/checks/turbo.ts';
import { FLAGS_WITH_VALUE } from '../src/cli/task-words.ts';
import * as tools from '../src/tools/run.ts';
import { createWorkspace } from './support/in-process.ts';
import { needs } from './support/system.ts';

const { addPuzzle, exists, remove, run, write } = createWorkspace();
const SUMMARY = '.turbo/runs/this-run.json';

/** `said` are turbo's own lines. With no tasks, those are a complaint, and turbo fails. */
async function check(tasks, words = '', said = []) {
  const turbo = vi.spyOn(tools, 'runTool').mockImplementation(async (_, __, { onLine }) => {
    for (const line of said) onLine?.(line);
    if (said.length > 0 && tasks.length === 0) return { status: 1, output: '' };
    const all = [task('//#digest'), ...tasks];
    for (const { taskId, output } of all) {
      for (const text of ['any words', '$ puzzles', ...output])
        onLine?.(`${taskId.replace('#', ':')}: ${text}`);
    }
    write(SUMMARY, JSON.stringify({ tasks: all }));
    onLine?.(`any words ${SUMMARY}`);
    return { status: Number(tasks.some(({ execution }) => execution.exitCode)), output: '' };
  });
  const result = await run(`tasks test lint${words}`);
  const [[, args, options] = []] = turbo.mock.calls;
  turbo.mockRestore();
  return { ...result, args, options };
}

function task(id, { cache = 'MISS', exitCode = 0, output = [], ...rest } = {}) {
  const isRoots = id.startsWith('//');
  return {
    taskId: isRoots ? id : `@p/${id}`,
    directory: isRoots ? '' : `packages/${id.split('#')[0]}`,
    command: 'puzzles test',
    dependents: [],
    cache: { status: cache },
    execution: { exitCode },
    output,
    ...rest,
  };
}

const tested = (name, cache = 'HIT') =>
  task(`${name}#test`, { cache, output: ['answers: 2 passed, 0 failed'] });

test('a passing run says what ran, what was cached and how many answers were checked', async () => {
  const cached = [...'abcdef'].flatMap((name) => [
    tested(name),
    task(`${name}#lint`, { cache: 'HIT' }),
  ]);
  const { code, stdout, stderr } = await check([...cached, tested('g', 'MISS')]);
  expect(exists(SUMMARY)).toBe(false);
  expect([code, stderr, ...stdout.split('\n')]).toEqual([
    0,
    '',
    'ran     test in g',
    'cached  lint in 6 packages; test in 6 packages',
    'answers 14 checked',
    expect.stringMatching(/^✓ 13 tasks passed in /),
    '',
  ]);
});

test('a failing run goes on, shows the output of each failure alone, and lists them', async () => {
  const { code, stdout, args } = await check([
    task('a#test', {
      exitCode: 3,
      output: ['$ ls', '', 'cache hit', 'answers: 1 passed, 1 failed'],
    }),
    task('b#test', { output: ['all is well', '[ELIFECYCLE] only looks like a failure'] }),
    task('//#format:check', { exitCode: 1, output: ['\x1b[35mugly'] }),
  ]);
  expect([code, args]).toEqual([1, expect.arrayContaining(['--continue=dependencies-successful'])]);
  expect(stdout).toMatch(
    /^── root format:check: exited \(1\)\nugly\n\n── a test: exited \(3\)\n\$ ls\n\ncache hit\n/,
  );
  expect(stdout).toMatch(
    /2 checked, 1 failed\n✗ 2 of 3 tasks failed:\n {2}root format:check\n {2}a test\n$/,
  );
  expect(stdout).not.toContain('all is well');
});

test('no flag skips the digests', async () => {
  expect((await check([], ' --only')).args).not.toContain('--only');
});

test('a failed digest counts, and the run says that others have waited for it', async () => {
  expect((await check([task('//#digest', { exitCode: 1 })])).stdout).toMatch(
    /root digest\n.* has not run/,
  );
});

test("turbo's own complaints and warnings are shown", async () => {
  expect(await check([], '', ['  x No package found'])).toMatchObject({
    code: 1,
    stderr: 'x No package found\n',
  });
  const { stderr } = await check([tested('a')], '', [' WARNING  no remote cache']);
  expect(stderr).toBe('WARNING  no remote cache\n');
});

test('a pass that is not stored counts, unless it has kept anything else from running', async () => {
  const unstored = (more) => check([task('a#test', { exitCode: 75, ...more })]);
  expect(await unstored()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('not stored: test in a.'),
  });
  expect((await unstored({ command: 'puzzles test && node more.js' })).code).toBe(1);
  expect((await unstored({ command: 'puzzles day' })).code).toBe(1);
  expect((await unstored({ dependents: ['@p/a#deploy'] })).code).toBe(1);
});

test.each(['--output-logs=full', '--dry-run', '-vv'])(
  '%s leaves the output to turbo',
  async (flag) => {
    const { stdout, args, options } = await check([tested('a')], ` ${flag}`);
    expect([stdout, options.stdio, args.length]).toEqual(['', 'inherit', 5]);
  },
);

test("the note counts a player's open days, and tells a missing input from missing answers", async () => {
  const names = ['2020-01', '2020-02', '2020-03', '2020-04', '2999-01', 'quest', 'own'];
  for (const name of [...names, '2020-05']) addPuzzle(name, '');
  const own = { partOfTool: true, puzzle: { aoc: { year: 2023, day: 12 } } };
  write('packages/own/package.json', JSON.stringify(own));
  for (const name of ['2020-02', '2020-03', '2020-04']) write(`inputs/${name}/input.txt`, '1');
  write('inputs/2020-03/input.answers.json', '{}');
  write('inputs/2020-04/input.answers.json', '{ "part1": "1" }');
  const { stderr } = await check([
    ...names.map((name) => tested(name)),
    task('2020-05#test', { exitCode: 1 }),
  ]);
  expect(stderr).toMatch(
    /^No input for 2020-01, 2020-05\. .*\nNo answers for your input to 2020-02, 2020-03\. .*\n$/,
  );
});

test.each([
  ['2021', ['--filter=@p/2021-01', '--filter=@p/2021-02', '--filter=@p/2021-09']],
  ['2021/9 lib', ['--filter=@p/2021-09', '--filter=@p/before-its-move']],
  ['--force 2021/2-8', ['--force', '--filter=@p/2021-02']],
  ['--filter 2021-01', ['--filter', '@p/2021-01']],
  ['-F 2021/1-2', ['-F', '@p/2021-01', '--filter=@p/2021-02']],
  ['--cache-dir lib --concurrency 2021', ['--cache-dir', 'lib', '--concurrency', '2021']],
  ['--concurrency 2 test:docs deploy', ['--concurrency', '2', 'test:docs', 'deploy']],
])('a check takes %s', async (words, expected) => {
  for (const name of ['2021-01', '2021-02', '2021-09', 'lint']) addPuzzle(name, '');
  write('packages/lib/package.json', '{ "name": "@p/before-its-move" }');
  write('turbo.json', '{ "tasks": { /* mine */ "deploy": {} } }');
  const { args } = await check([], ` ${words}`);
  expect(args.slice(0, expected.length + 3)).toEqual(['run', 'test', 'lint', ...expected]);
});

test.each([
  ['qest', 'Did you mean "quest"'],
  ['2021/3-8', 'no puzzle "2021/3-8"'],
  ['2021/8-3', 'write 2021/3-8'],
  ['2025/1-25', '2025 has days 1 to 12'],
])('a check of %s says what is wrong with the name', async (word, cause) => {
  const { code, stderr, args } = await check([], ` ${word}`);
  expect([code, stderr, args]).toEqual([2, expect.stringContaining(cause), undefined]);
});

test('a day that has left its inputs behind fails, and answers that no day owns are listed', async () => {
  addPuzzle('2022-06-tuning', 'export const part1 = () => 1;');
  write('inputs/2022-06/input.txt', '1');
  write('inputs/2022-06/input.answers.json', '{ "part1": "2" }');
  const testDay = () => run('test', { cwd: 'packages/2022-06-tuning' });
  expect(await testDay()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/inputs\/2022-06 belongs to no day.*inputs\/2022-06-tuning/),
  });
  expect((await check([tested('a')])).stderr).toMatch(
    /^No day owns the answers in inputs\/2022-06,/,
  );
  // A second solution for a date is no move.
  addPuzzle('2022-06', '');
  expect((await testDay()).code).toBe(0);
});

test('a moved day fails until it has each answer to its input that was left behind', async () => {
  addPuzzle('2022-04-b', 'export const part1 = () => 1, part2 = () => 2;');
  const status = async () => (await run('test', { cwd: 'packages/2022-04-b' })).code;
  write('inputs/2022-04/input.txt', '1');
  write('inputs/2022-04/input.answers.json', '{ "part1": "1", "part2": "2" }');
  write('inputs/2022-04-b/input.txt', 'another');
  expect(await status()).toBe(0);
  write('inputs/2022-04-b/input.txt', '1\r\n');
  expect(await status()).toBe(1);
  write('inputs/2022-04-b/input.answers.json', '{ "part1": "1" }');
  expect(await status()).toBe(1);
  expect((await run('unseal')).stderr).toMatch(/No day owns .*2022-04.*\n.*move these files/);
  write('inputs/2022-04-b/input.answers.json', '{ "part1": "1", "part2": "2" }');
  expect(await status()).toBe(0);
  remove('inputs/2022-04');
});

test("the flags that have a value are those in turbo's help", () => {
  needs('turbo');
  const help = execFileSync(turboProgram(), ['run', '--help'], { encoding: 'utf8' });
  const flags = help.match(/--[a-z-]+(?= <)|(?<= )-\w(?=, --[a-z-]+ <)/g);
  const usual = flags.filter((flag) => !flag.startsWith('--experimental'));
  expect(usual.sort()).toEqual([...FLAGS_WITH_VALUE].sort());
});

test.each(['--summarize=false', '--summarize false'])('%s keeps no summary', async (flag) => {
  const { code, args } = await check([tested('a')], ` ${flag}`);
  const flags = args.filter((word) => /summarize|false/.test(word));
  expect([code, flags, exists(SUMMARY)]).toEqual([0, ['--summarize'], false]);
});

test('a flag that turbo does not have is a mistake in usage', async () => {
  const { code, stderr } = await check([], ' -t foo', [" ERROR  unexpected argument '-t' found"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('no flag "-t"')]);
});

test("in a day's folder, test takes that day's name, and says where another's goes", async () => {
  const testIn = (name) => run(`test ${name}`, { cwd: 'packages/2022-04-b' });
  expect((await testIn('2022-04-b')).code).toBe(0);
  expect(await testIn('2021/9')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("pnpm test 2021/9 in the workspace's root"),
  });
});

test('after a pass, one line names the days that wait for seal or unseal', async () => {
  write('inputs/2021-01/private.age', '');
  write('inputs/2021-02/input.txt', '1');
  write('inputs/2021-02/input.answers.json', '{ "part1": "1" }');
  expect((await check([tested('2021-01'), tested('2021-02')])).stderr).toBe(
    'Sealed and not opened: 2021-01; run pnpm unseal. Changed since the last seal: 2021-02; run pnpm seal.\n',
  );
  remove('inputs/2021-01');
  expect((await check([tested('2021-02')])).stderr).toBe('');
});

test.each([
  '{ "part1": PRIVATE }',
  '{ "PRIVATE": "1" }',
  '{ "part1": "1", "options": { "PRIVATE": 1 } }',
])('under CI, the answers file %s is not quoted', async (text) => {
  addPuzzle('damaged', 'export const part1 = () => 1;');
  write('inputs/damaged/input.txt', '1');
  write('inputs/damaged/input.answers.json', text);
  const printed = async (CI) =>
    Object.values(await run('test', { cwd: 'packages/damaged', env: { CI } })).join();
  expect(await printed('')).toContain('PRIVATE');
  expect(await printed('true')).toMatch(/^[12](?![^]*PRIVATE)/);
});
