// The end of `pnpm check`, from logs as turbo prints them. e2e/test/checks.test.ts has the real turbo.
import { expect, test, vi } from 'vitest';
import * as tools from '../src/tools/run.ts';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, run, write } = createWorkspace();

async function check(lines, flags = '') {
  const status = Number(lines.some((line) => /Failed| x /.test(line)));
  const turbo = vi.spyOn(tools, 'runTool').mockImplementation(async (_, __, { onLine }) => {
    for (const line of ['//:digest: cache bypass, force executing 1', ...lines]) onLine?.(line);
    return { status, output: '' };
  });
  const result = await run(`tasks test lint${flags}`);
  const [[, args, options]] = turbo.mock.calls;
  turbo.mockRestore();
  return { ...result, args, options };
}

const task = (id, cache, ...output) =>
  [`cache ${cache}, and a hash`, '$ puzzles', ...output].map((text) => `@p/${id}: ${text}`);
const tested = (name, cache = 'hit') => task(`${name}:test`, cache, 'answers: 2 passed, 0 failed');

test('a passing run says what ran, what was cached and how many answers were checked', async () => {
  const cached = [...'abcdef'].flatMap((name) => [...tested(name), ...task(`${name}:lint`, 'hit')]);
  const { code, stdout, stderr } = await check([...cached, ...tested('g', 'miss')]);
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
    ...task('a:test', 'miss', '$ ls', '', 'cache hit', 'answers: 1 passed, 1 failed'),
    ...task('b:test', 'miss', 'all is well'),
    '//:format:check: cache miss, executing 1',
    '\x1b[35m//:format:check: \x1b[0mugly',
    '@p/a#test:  ERROR  command (/a) pnpm run test exited (3)',
    'Failed:    //#format:check, @p/a#test',
  ]);
  expect([code, args]).toEqual([1, expect.arrayContaining(['--continue=dependencies-successful'])]);
  expect(stdout).toMatch(
    /^── root format:check\nugly\n\n── a test: exited \(3\)\n\$ ls\n\ncache hit\n/,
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
  expect((await check(['Failed:    //#digest'])).stdout).toMatch(/root digest\n.* has not run/);
});

test("turbo's own complaints and warnings are shown", async () => {
  expect(await check(['  x No package found'])).toMatchObject({
    code: 1,
    stderr: 'x No package found\n',
  });
  expect((await check([' WARNING  no remote cache'])).stderr).toBe('WARNING  no remote cache\n');
});

test.each(['--output-logs=full', '--dry-run', '-vv'])(
  '%s leaves the output to turbo',
  async (flag) => {
    const { stdout, args, options } = await check(tested('a'), ` ${flag}`);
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
    ...names.flatMap((name) => tested(name)),
    'Failed: @p/2020-05#test',
  ]);
  expect(stderr).toMatch(
    /^No input for 2020-01, 2020-05\. .*\nNo answers for your input to 2020-02, 2020-03\. .*\n$/,
  );
});
