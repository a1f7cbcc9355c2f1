// The first step of `adopt --sync`. The site fails on the last day, so nothing is run here.
import { expect, test } from 'vitest';
import { createWorkspace } from './support/in-process.ts';
import { HEAPS, startMockSite } from './support/mock-site.ts';

const site = await startMockSite();
const { exists, read, run, write } = createWorkspace();
for (const day of [1, 2]) write(`../2019/day${day}.js`, '');

function sync() {
  site.play(HEAPS, 2);
  const { respond } = site;
  site.respond = (response, request) =>
    request.url.includes('day/2') ? response.writeHead(503).end() : respond(response, request);
  return run('adopt ../2019 --sync', { env: site.env });
}

test("an input that is not the collection's is never replaced", async () => {
  write('inputs/2019-01/input.txt', 'pasted\n');
  expect((await sync()).stderr).toContain('the site has a different input');
  expect(read('inputs/2019-01/input.txt')).toBe('pasted\n');
});

test('it keeps what it has fetched when it is stopped, and goes on from there', async () => {
  write('../2019/day1.txt', 'pasted\n');
  expect((await sync()).stderr).toMatch(/2019-02. Run adopt --sync again/);
  expect(read('inputs/2019-01/input.txt')).toBe(HEAPS.input);
  expect(JSON.parse(read('inputs/2019-01/input.answers.json'))).toMatchObject({ part2: '45' });
  expect(exists('packages')).toBe(false);

  await sync();
  expect(site.asked()).toEqual(['GET 2/input']);
});

test('a day that the player has written keeps its input, even if the collection has the same', async () => {
  write('../2020/day1.js', '');
  write('../2020/day1.txt', 'copied\n');
  write('inputs/2020-01/input.txt', 'copied\n');
  write('packages/2020-01/package.json', '{ "puzzle": { "aoc": { "year": 2020, "day": 1 } } }');
  write('packages/2020-01/src/index.ts', 'export const part1 = () => 1;');
  site.play(HEAPS, 2);
  expect((await run('adopt ../2020 --sync', { env: site.env })).stdout).toContain('left as it is');
  expect(read('inputs/2020-01/input.txt')).toBe('copied\n');
});
