// The three puzzles through the commands, in this process.
import * as bricks from '@p/bricks';
import * as kendoku from '@p/kendoku';
import * as springs from '@p/springs';
import { createHash } from 'node:crypto';
import { cpSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../../apps/runner/test/support/in-process.ts';
import { ROOT } from '../support/workspace.ts';

const PUZZLES = { bricks, kendoku, springs };
const { addPuzzle, calls, json, run, write, read, path, remove } = createWorkspace(PUZZLES);
for (const name of Object.keys(PUZZLES)) {
  const examples = ['example.txt', 'example.answers.json'].map((file) => `inputs/${name}/${file}`);
  for (const file of [`packages/${name}/package.json`, ...examples])
    cpSync(join(ROOT, file), path(file));
}

function runOn(text, words) {
  write('typed.txt', text);
  return run(`${words} --input typed.txt`);
}

describe('output', () => {
  test('is a table with a total when no puzzle is named', async () => {
    const { stdout } = await run('day');
    expect(stdout.match(/^\w+/gm).join()).toBe(
      'puzzle,bricks,bricks,kendoku,kendoku,springs,springs,puzzle,bricks,kendoku,springs,total',
    );
    expect(stdout.match(/✓ correct/g)).toHaveLength(6);
  });

  test('is JSON on request, and a day of Advent of Code is a name', async () => {
    expect(await json('day 2023/12 --part 1')).toEqual([
      {
        puzzle: 'springs',
        part: 1,
        input: 'inputs/springs/example.txt',
        status: 'correct',
        answer: '7505',
        ms: expect.any(Number),
      },
    ]);
  });

  test('explains a missing solution, but not when quiet', async () => {
    expect((await runOn('0', 'day bricks')).stdout).toContain('no brick fits 0./..');
    expect(await runOn('0', 'day bricks --quiet')).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    });
  });

  test.each(['--quiet', '--view layers'])(
    'says what was passed over, also with %s',
    async (flag) => {
      expect(await runOn('My arch\n00..\n0000', `day bricks ${flag}`)).toMatchObject({
        stdout: expect.not.stringContaining('arch'),
        stderr: expect.stringMatching(/^typed.txt: Passed over .*"My arch".\n$/),
      });
    },
  );

  test('says how the cells were read, once, where files go both ways', async () => {
    const text = '1 1,1\n4x 1,2 2,1 2,2';
    expect((await runOn(text, 'day kendoku')).stdout.match(/row first/g)).toHaveLength(1);
    expect((await runOn(text, 'day kendoku --cells column-first')).stdout).toContain(
      'column first',
    );
  });

  test('is only the view with --view', async () => {
    const { stdout } = await runOn('1:_,a1', 'day kendoku --view report');
    expect(stdout).toBe(
      'Integrity check : PASSED\nValidity check : PASSED\nSolution check : PASSED\n    1\n',
    );
  });

  test('of --help lists options, views and variants', async () => {
    expect((await run('day bricks --help')).stdout).toMatch(/--nearest[^]*picture, svg[^]*offsets/);
  });
});

describe('options', () => {
  test('of the puzzle may come before its name, and make the run unchecked', async () => {
    const [result] = JSON.parse((await run('day --unfold 1 springs --part 2 --json')).stdout);
    expect(result).toMatchObject({ answer: '7505', status: 'unchecked' });
  });

  test('are asked of the named puzzles alone, and each keeps its own limits', async () => {
    const limited = (
      max,
    ) => `export const options = { steps: { default: 1, max: ${max}, help: '' } };
      export const part1 = (_, { steps }) => steps;`;
    addPuzzle('far', limited(9999), { aoc: { year: 2021, day: 21 } });
    addPuzzle('near', limited(9), {
      aoc: { year: 2020, day: 1 },
    });
    expect((await run('day --steps 500 2021/21 --quiet')).stdout).toBe('500\n');
    expect((await run('day --steps 2020 far --quiet')).stdout).toBe('2020\n');
    expect(new Set(calls.map(({ puzzle }) => puzzle))).toEqual(new Set(['far']));
    expect((await run('day far near --steps 5 --quiet')).stdout).toBe('5\n5\n');
    expect((await run('day far near --steps 500')).stderr).toContain('up to 9, not');
    expect((await run('day --nearest bricks --part 2 --quiet')).stdout).toBe('10\n');
  });

  test('keep the results of one puzzle when another lacks the variant', async () => {
    const { code, stdout } = await run('day springs bricks --variant memo --part 1 --json');
    expect([code, JSON.parse(stdout)]).toMatchObject([
      2,
      [{ status: 'correct' }, { status: 'error' }],
    ]);
  });

  test('that are recorded become the defaults of their input', async () => {
    write('small.txt', '?? 1');
    write('small.answers.json', '{ "part2": "6", "options": { "unfold": 2 } }');
    expect((await run('day springs --input small.txt --part 2')).stdout).toContain('✓ correct');
  });
});

describe('input', () => {
  test("is the user's own where it exists, unless --example is given", async () => {
    write('inputs/kendoku/input.txt', '1:_,a2');
    expect((await run('day kendoku --part 2 --quiet')).stdout).toBe('0\n');
    expect((await run('day kendoku --part 2 --quiet --example')).stdout).toBe('1\n');
    remove('inputs/kendoku/input.txt');
  });

  test.each(['springs', 'bricks', 'kendoku'])(
    'of %s may be as PowerShell saves it',
    async (name) => {
      const text = `\uFEFF\r\n${read(`inputs/${name}/example.txt`).replaceAll('\n', ' \r\n')}`;
      write('saved.txt', Buffer.from(text, 'utf16le'));
      write('saved.answers.json', read(`inputs/${name}/example.answers.json`));
      expect((await run(`day ${name} --input saved.txt`)).stdout.match(/✓ correct/g)).toHaveLength(
        2,
      );
    },
  );

  test('that is bad is shown once, with its place and no stack trace', async () => {
    write('bad.txt', '?? 1\n?\x1b? 1\n');
    const { code, stderr } = await run('day springs --input bad.txt');
    expect(stderr.split('\n')).toEqual([
      expect.stringMatching(/^bad.txt:2:2: expected .*, found "\\x1b"$/),
      '  2 | ?\\x1b? 1',
      '    |  ^',
      '',
    ]);
    expect(code).toBe(2);
  });

  test.each(['springs', 'bricks', 'kendoku'])('of %s cannot be empty or binary', async (name) => {
    for (const text of ['', Buffer.from([0x89, 0x50, 0, 0xff, 10, 1])]) {
      expect(await runOn(text, `day ${name}`)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(
          text === '' ? /^typed.txt:1:1: expected/ : /a picture or another binary/,
        ),
      });
    }
  });
});

write('huge.txt', '');
truncateSync(path('huge.txt'), 385 * 2 ** 20);

test.each([
  ['day sprngs', 'Did you mean "springs"?'],
  ['dya', 'Did you mean day?'],
  ['day springs --input nowhere.txt', 'nowhere.txt: there is no such file'],
  ['day springs --input huge.txt', 'limit of 384 MiB'],
  ['day springs --part 3', 'springs has no part 3'],
  ['day springs --part 4', 'Expected 1, 2 or 3'],
  ['day springs --unfold 1.5', '--unfold must be a whole number'],
  ['day springs --unfold 1000000000', 'limit of 50000 cells'],
  ['day springs --limit 3', "unknown option '--limit'"],
  ['day springs --view nope', 'Known: rows, arrangements'],
  ['day springs --variant regex --part 2', 'has no part 2'],
  ['day --watch', 'needs the name of one puzzle'],
  ['gen kendoku --size 2', 'from 3 up to 12'],
])('`%s` exits 2', async (words, message) => {
  expect(await run(words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('gen prints what day can read', async () => {
  const { stdout: text } = await run('gen kendoku --size 5 --seed 3 --count 2 --difficulty hard');
  expect((await runOn(text, 'day kendoku --part 2 --quiet')).stdout).toBe('1\n1\n');
});

test.each([
  ['springs --size 50 --seed 7', 'f04fb3ca7c4c6f79'],
  ['bricks --size 20 --seed 7', '6afe8d9828a6f3e0'],
  ['kendoku --size 6 --seed 7 --difficulty easy', '36c30b36e90a713b'],
  ['kendoku --size 7 --seed 7 --count 3', '88846bb67b7a2c7e'],
  ['kendoku --size 9 --seed 7 --difficulty hard', '4bed042975c98fa2'],
])('gen %s gives the same input in every release', async (words, digest) => {
  const { stdout } = await run(`gen ${words}`);
  expect(createHash('sha256').update(stdout).digest('hex').slice(0, 16)).toBe(digest);
});

test('--cross-check takes two valid kendoku grids for agreement', async () => {
  const text = `4\n40+ ${Array.from({ length: 16 }, (_, cell) => cell + 1)}`;
  const first = await runOn(text, 'day kendoku --quiet');
  const second = await runOn(text, 'day kendoku --quiet --variant backtrack');
  expect(first.stdout).not.toBe(second.stdout);
  expect((await runOn(text, 'day kendoku --cross-check')).code).toBe(0);
});
