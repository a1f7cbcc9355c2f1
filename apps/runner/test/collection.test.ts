import { describe, expect, test } from 'vitest';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, json, read, remove, run, standIns, write } = createWorkspace();
standIns.timeCalls = () => [{ ms: 1 }];
const LENGTH = 'export const part1 = (input) => input.length;';

addPuzzle('2019-02', LENGTH);
addPuzzle('2019-10', LENGTH, { example: '' });
addPuzzle('other', 'export const part1 = () => 0;', { aoc: { year: 2019, day: 2 } });
addPuzzle('2018-01', LENGTH);
write('inputs/2019-02/input.txt', 'mine');
write('inputs/2019-02/input.answers.json', '{ "part1": "4" }');

test('a date names its own package before any other', async () => {
  expect(await json('day 2019/2 --part 1')).toMatchObject([{ puzzle: '2019-02', answer: '4' }]);
  remove('packages/other');
});

test.each(['day', 'bench'])(
  '%s takes a year, and skips a day without an input',
  async (command) => {
    expect(await json(`${command} 2019 --part 1`)).toMatchObject([
      { status: 'correct' },
      { status: 'skipped' },
    ]);
    expect(await run(`${command} 2019`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('skipped'),
    });
  },
);

test('--example takes a number, and not a name', async () => {
  write('inputs/2019-02/example2.txt', 'ab');
  await run('day 2019-02 --example 2 --record');
  expect(read('inputs/2019-02/example2.answers.json')).toContain('"2"');
  expect((await run('day --example 2019/2 --quiet')).stdout).toBe('5\n');
  expect((await run('day 2019/2 --example 3')).stderr).toContain(
    'example3.txt: there is no such file',
  );
});

test('inside a package, its name may be left out', async () => {
  expect((await run('day --quiet', { cwd: 'packages/2019-02/src' })).stdout).toBe('4\n');
});

test('an entry may be JavaScript', async () => {
  remove('packages/2018-01/src/index.ts');
  write('packages/2018-01/src/index.js', LENGTH);
  expect((await run('day 2018/1 --quiet')).stdout).toBe('5\n');
});

describe('calendar', () => {
  test('counts only accepted answers as stars', async () => {
    expect((await run('calendar 2019')).stdout).not.toContain('★');
    const guesses = [{ part: 1, answer: '4', verdict: 'right', at: '2019-12-02T05:10:00.000Z' }];
    write('inputs/2019-02/input.guesses.json', JSON.stringify({ guesses }));
    expect((await run('calendar 2019')).stdout).toMatch(
      /2019\/2 +2019-02 +★( +[\d.]+ .?s){2}\n2019\/10 .*no input/,
    );
  });

  test('writes between its markers, and keeps what it cannot know', async () => {
    write('README.md', 'Before\r\n<!-- calendar -->\r\nold\r\n<!-- /calendar -->\r\nAfter');
    await run('calendar --readme');
    const readme = read('README.md');
    expect(readme).toMatch(
      /^Before\r\n[^]*\[2019-02\]\(packages\/2019-02\/src\/index.ts\) *\| ★ [^]*\r\nAfter$/,
    );
    expect(readme).toContain('old');
    remove('inputs');
    for (const words of ['calendar --readme', 'calendar 2018 --readme']) {
      await run(words);
      expect(read('README.md')).toBe(readme);
    }
  });

  test('leaves a README with one marker as it is', async () => {
    write('README.md', '<!-- calendar -->\nprecious');
    expect([(await run('calendar --readme')).code, read('README.md')]).toEqual([
      2,
      '<!-- calendar -->\nprecious',
    ]);
  });
});
