import { expect, test } from 'vitest';
import { mendSample } from '../src/play/reading.ts';
import { puzzleNamed } from '../src/workspace/packages.ts';
import { HEAPS, puzzlePage } from './support/mock-site.ts';
import { createDay, DATE } from './support/nuts.ts';

const { exists, json, read, root, run, site, write } = await createDay();

const saved = (puzzle, stars, date = DATE) => {
  write('page.html', puzzlePage(puzzle, date, stars));
  return run('read nuts --from page.html', { AOC_SESSION: '' });
};

test('keeps the text, the title and the samples, from a saved page', async () => {
  expect((await saved(HEAPS, 1)).stdout).toContain('[block 2]\n    7   10   6');
  expect(read('inputs/nuts/puzzle.md')).toContain('```text\n3\n4\n\n10\n\n5\n1\n```');
  expect(JSON.parse(read('packages/nuts/package.json')).puzzle.title).toBe('Heaps of Nuts');
  expect(read('inputs/nuts/sample1.txt')).toBe('3\n4\n\n10\n\n5\n1\n');
  expect([json('sample1.answers.json'), site.requests]).toEqual([{ part1: '10', part2: '23' }, []]);
  expect((await run('day nuts --example')).stdout.match(/✓ correct/g)).toHaveLength(2);
});

test("refuses another day's page", async () => {
  expect((await saved(HEAPS, 0, { year: 2022, day: 2 })).code).toBe(2);
});

test.each([
  ['sample1.txt', 'mine\n'],
  ['sample1.answers.json', '{ "part1": "11" }'],
])('leaves a changed %s alone', async (file, text) => {
  await saved(HEAPS, 0);
  write(`inputs/nuts/${file}`, text);
  await saved(HEAPS, 1);
  await run('read nuts --part 1 --drop');
  expect([read(`inputs/nuts/${file}`), json('sample2.answers.json')]).toEqual([
    text,
    { part2: '23' },
  ]);
});

test('takes another block or answer, and keeps to it', async () => {
  await saved(HEAPS, 0);
  await run('read nuts --block 2');
  await run('read nuts --answer 7');
  await saved(HEAPS, 0);
  expect([read('inputs/nuts/sample1.txt'), json('sample1.answers.json')]).toEqual([
    '7   10   6\n',
    { part1: '7' },
  ]);
  expect(exists('inputs/nuts/sample2.txt')).toBe(false);
});

test("lets none of the site's text act on a terminal or in the README", async () => {
  const title = '\x1b[2J&lt;img&gt;| [x](y) "';
  const { stdout } = await saved(
    { ...HEAPS, title, parts: [`<p>\x1b]0;x\x07 ${HEAPS.parts[0]}`] },
    0,
  );
  const calendar = await run('calendar 2022 --readme');
  expect(stdout + calendar.stdout + read('inputs/nuts/puzzle.md')).not.toContain('\x1b');
  expect(read('README.md')).toContain(
    '[\\\\x1b\\[2J\\<img\\>\\| \\[x\\](y) "](packages/nuts/src/index.ts)',
  );
});

test('says so when the page is a logged-out one', async () => {
  site.respond = (response) =>
    response.end(puzzlePage(HEAPS, DATE, 0, '<a href="/2022/auth/login">[Log In]</a>'));
  expect(await run('read nuts')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('heaviest'),
    stderr: expect.stringContaining('logged-out'),
  });
});

test('takes an answer that opens its sentence for a suggestion, like any other', async () => {
  const part = HEAPS.parts[0].replace(
    /In this example.*/,
    '<code><em>11</em></code> is the most.</p>',
  );
  await saved({ ...HEAPS, parts: [part] }, 0);
  write('inputs/nuts/input.txt', HEAPS.input);
  expect((await run('submit nuts')).stderr).toContain('is a suggestion');
  expect((await run('submit nuts --force')).stdout).toContain('Dropped "11"');
});

test.each(['{}', 'null', '{ "offered": [], "samples": {} }'])(
  'calls a samples.json of %s damaged',
  async (text) => {
    write('inputs/nuts/samples.json', text);
    expect(await saved(HEAPS, 0)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('samples.json is damaged'),
    });
  },
);

test('mends no sample of a part whose text is missing', async () => {
  await saved(HEAPS, 0);
  // The key `m` asks for this when a sample with a recorded part 2 fails.
  const mending = mendSample(puzzleNamed(root, 'nuts'), { part: 2, answer: '5' });
  await expect(mending).rejects.toThrow('part 2 has no sample yet');
});

test("part 2's suggestion can be dropped from a sample whose part 1 was mended twice", async () => {
  await saved(HEAPS, 0);
  await mendSample(puzzleNamed(root, 'nuts'), { options: { joins: 10 } });
  await saved(HEAPS, 1);
  await run('read nuts --part 1 --answer 41');
  await run('read nuts --part 2 --drop');
  expect(json('sample1.answers.json')).toEqual({ part1: '41', options: { joins: 10 } });
  expect(exists('inputs/nuts/sample2.txt')).toBe(false);
});
