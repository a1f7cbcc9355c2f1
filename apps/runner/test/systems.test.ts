// What differs between Linux, macOS and Windows, and must not show.
import { createRequire } from 'node:module';
import { delimiter } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createWorkspace } from '../src/setup/init.ts';
import { isSameTarball } from '../src/setup/tarballs.ts';
import { HEAPS } from './support/mock-site.ts';
import { createDay } from './support/nuts.ts';

const { addPuzzle, json, path, run, site, test: testDay, write } = await createDay();
beforeEach(() => write('inputs/nuts/input.txt', HEAPS.input));

describe('a file that cannot be replaced once the site has replied', () => {
  const { retry } = createRequire(import.meta.url)('stubborn-fs').default;

  function refuseAfterTheReply(name) {
    const real = retry.renameSync;
    const spy = vi.spyOn(retry, 'renameSync').mockImplementation((options) => (draft, file) => {
      if (site.stars === 0 || !file.endsWith(name)) return real(options)(draft, file);
      throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
    });
    onTestFinished(() => spy.mockRestore());
  }

  test("loses nothing, if it is the throttle's", async () => {
    refuseAfterTheReply('requests.json');
    expect((await run('submit nuts')).code).toBe(0);
    expect(json('input.guesses.json').guesses).toMatchObject([{ verdict: 'right' }]);
  });

  test('still shows the verdict, and sends no answer twice, if it is the log', async () => {
    refuseAfterTheReply('input.guesses.json');
    expect(await run('submit nuts')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('the right answer'),
      stderr: expect.stringContaining('EPERM'),
    });
    expect((await run('submit nuts')).stderr).toContain('pnpm sync nuts');
    expect(site.asked().filter((request) => request.startsWith('POST'))).toHaveLength(1);
  });
});

test("a puzzle has its folder's name, however that is typed", async () => {
  addPuzzle('Maze', 'export const part1 = () => 1;');
  expect(JSON.parse((await run('day mAZE --json')).stdout)).toMatchObject([
    { puzzle: 'Maze', input: 'inputs/Maze/example.txt' },
  ]);
});

test('what Finder leaves beside the answers is no input', async () => {
  write('inputs/nuts/input.answers.json', '{ "part1": "42" }');
  write('inputs/nuts/._input.answers.json', '\0\x05\x16\x07');
  expect((await testDay()).code).toBe(0);
});

test.each(['#', '?', '%20', delimiter])('init refuses a path with %s', async (text) => {
  await expect(createWorkspace({}, path(`../a${text}b/days`))).rejects.toThrow(`since "${text}"`);
});

test('a tarball is the same, whichever system has compressed it', () => {
  const elsewhere = gzipSync('archive', { level: 1 });
  elsewhere[9] = 10;
  write('one.tgz', elsewhere);
  const isSame = (content) => isSameTarball(path('one.tgz'), gzipSync(content));
  expect([isSame('archive'), isSame('another')]).toEqual([true, false]);
});
