import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { commit, exists, git, path, read, run, exec, write } = createWorkspace({ install: true });
commit();

test('a failure half-way leaves nothing behind', async () => {
  expect((await run('new doomed', { env: { PATH: '' } })).stderr).toContain('nothing was created');
  expect([git('status', '--porcelain'), exists('inputs/doomed')]).toEqual(['', false]);
});

test('a new puzzle runs, and keeps an example that was there', async () => {
  write('inputs/2024-01/example.txt', 'kept\r\n');
  expect((await exec('pnpm new 2024-01 --aoc 2024/1')).code).toBe(0);
  expect(git('diff', '--name-only')).toBe('pnpm-lock.yaml\n');
  expect([readdirSync(path('inputs/2024-01')), read('inputs/2024-01/example.txt')]).toEqual([
    ['example.txt'],
    'kept\r\n',
  ]);
  expect(await exec('pnpm day 2024/1')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('not solved yet'),
  });
});

test('several can be made at once', async () => {
  const names = ['one', 'two three', 'four'];
  const results = await Promise.all(names.map((name) => exec(`pnpm new ${name}`)));
  expect(results).toMatchObject(names.map(() => ({ code: 0 })));
  expect(await exec('pnpm install --offline --frozen-lockfile --trust-lockfile')).toMatchObject({
    code: 0,
  });
});
