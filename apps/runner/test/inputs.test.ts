// The file that is named, solved, checked, recorded and guarded is always the same one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { HEAPS, puzzlePage } from './support/mock-site.ts';
import { createDay, DATE } from './support/nuts.ts';

const { exists, json, read, run, site, solver, test: testDay, write } = await createDay();
const own = (file, text) => write(`inputs/nuts/${file}`, text);
beforeEach(() => own('input.txt', HEAPS.input));

test('an answer to an edited input for part 2 is named for it, and sent only by force', async () => {
  own('input.part2.txt', '40\n\n5');
  await run('submit nuts');
  expect((await run('submit nuts')).stderr).toMatch(
    /part 2 reads inputs\/nuts\/input.part2.txt.*--force/,
  );
  expect(site.stars).toBe(1);
  expect((await run('submit nuts --force')).stdout).toContain('input.part2.txt\n  part 2  45');
  expect((await run('day nuts')).stdout).toMatch(/input.part2.txt\n.*45 .*★/);
});

test.each(['', '\n', '\uFEFF \r\n'])(
  "a part's file that holds %j is not pasted yet",
  async (text) => {
    solver('export const part1 = (input) => input.length, part2 = part1, part3 = part1;');
    own('input.part3.txt', text);
    own('input.part2.txt', text);
    expect((await run('day nuts --record')).stdout.match(/skipped/g)).toHaveLength(2);
    expect(json('input.answers.json')).toEqual({ part1: '9' });
    expect((await run('submit nuts --part 2 --force')).stderr).toContain(
      'input.part2.txt is blank',
    );
  },
);

test('a file with answers of its own is an input of its own', async () => {
  own('example.txt', '1\n\n2');
  own('example.answers.json', '{ "part2": "3" }');
  own('example.part2.txt', '10\n\n20');
  own('example.part2.answers.json', '{ "part2": "30" }');
  expect(await testDay()).toMatchObject({ code: 0, stdout: 'answers: 2 passed, 0 failed\n' });
});

test("a blank part's file skips its test, and recording for it alone is refused", async () => {
  own('input.part2.txt', '5');
  await run('day nuts --record');
  const { code } = await run('day nuts --input inputs/nuts/input.part2.txt --record');
  expect([code, exists('inputs/nuts/input.part2.answers.json')]).toEqual([2, false]);
  own('input.part2.txt', '');
  expect((await testDay()).stdout).toBe('answers: 1 passed, 0 failed\n');
});

test('a mistyped input is named, also for a part that takes none', async () => {
  solver('export const part1 = () => 1;');
  expect((await run('day nuts --input typo.txt --record')).stderr).toContain('no such file');
});

test('--record keeps all that the reader accepts', async () => {
  own('input.answers.json', '{ "part3": "AB", "picture3": "#.\\n.#" }');
  await run('day nuts --record --part 1');
  expect(json('input.answers.json')).toEqual({ part1: '42', part3: 'AB', picture3: '#.\n.#' });
});

test('sync replaces stars that the site never gave', async () => {
  const guesses = [1, 2].map((part) => ({ part, answer: '7', verdict: 'right', at: '' }));
  own('input.guesses.json', JSON.stringify({ guesses }));
  own('input.answers.json', '{ "part1": "7", "part2": "7" }');
  site.respond = (response, { url }) =>
    url.endsWith('input') ? response.end(HEAPS.input) : response.writeHead(500).end();
  await run('sync nuts');
  site.play(HEAPS, 2);
  await run('sync nuts');
  await run('sync nuts');
  expect(site.asked()).toEqual(['GET 1']);
  const verdicts = json('input.guesses.json').guesses.map(
    ({ answer, verdict }) => `${answer} ${verdict}`,
  );
  expect(verdicts).toEqual(['7 wrong', '7 wrong', '42 right', '45 right']);
  expect(json('input.answers.json')).toEqual({ part1: '42', part2: '45' });
});

test.each(['http', 'https'])(
  'an answer that a proxy for %s refuses has not gone out',
  async (scheme) => {
    await run('sync nuts');
    const proxy = createServer((_, response) => response.writeHead(407).end());
    proxy.on('connect', (_, socket) => socket.end('HTTP/1.1 407 Who\r\n\r\n'));
    onTestFinished(() => void proxy.close());
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const env = {
      AOC_URL: site.env.AOC_URL.replace('http', scheme),
      [`${scheme}_proxy`]: `http://127.0.0.1:${proxy.address().port}`,
    };
    expect((await run('submit nuts', env)).stderr).toContain('could not be reached');
    expect([exists('inputs/nuts/input.guesses.json'), (await run('submit nuts')).code]).toEqual([
      false,
      0,
    ]);
  },
);

test('a sample may be some lines of a block', async () => {
  write('page.html', puzzlePage(HEAPS, DATE, 0));
  await run('read nuts --from page.html');
  await run('read nuts --lines 4-6');
  expect([read('inputs/nuts/sample1.txt'), json('sample1.answers.json')]).toEqual([
    '10\n\n5\n',
    { part1: '10' },
  ]);
  expect((await run('read nuts --block 2 --lines 1-2')).stderr).toContain('only 1 line');
  expect((await run('read nuts --lines 3-2')).code).toBe(2);
  expect((await run('read nuts --lines 3')).stderr).toContain('are blank');
});

test('a sample that was recorded by hand is listed', async () => {
  await run('read nuts');
  await run('day nuts --example --record --part 1 --expect 7');
  const { stdout } = await run('read nuts');
  expect(stdout).toContain('part 1: sample1.txt, as you have recorded it');
  expect(stdout).not.toContain('no sample');
});
