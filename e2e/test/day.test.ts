import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { path, run, write } = createWorkspace();

test('names the puzzle, the input, the answer, the time and the verdict', async () => {
  const { code, stdout } = await run('day springs --part 2');
  expect(stdout).toMatch(
    /^springs · Hot Springs · inputs\/springs\/example.txt\n {2}part 2 {2}7828842178144 {2}[\d.]+ [µm]?s( \+ .* loading)? {2}✓ correct\n$/,
  );
  expect(code).toBe(0);
});

test('an input is relative to where the command was typed', async () => {
  write('some folder/é.txt', '?? 1');
  const env = { INIT_CWD: path('some folder') };
  expect((await run('day springs --input é.txt --quiet', { env })).stdout).toBe('2\n252\n');
});

test('an input may be piped in, for both parts', async () => {
  const words = 'day springs --input - --quiet';
  expect((await run(words, { stdin: '?? 1' })).stdout).toBe('2\n252\n');
  expect(await run(words, { stdin: '' })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^<stdin>:1:1: expected/),
  });
});
