import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BOTH, HEAPS, TOKEN } from './support/mock-site.ts';
import { createDay } from './support/nuts.ts';

const {
  addPuzzle,
  json,
  path,
  read,
  remove,
  run,
  site,
  solver,
  test: testDay,
  write,
} = await createDay();

describe('what the site has said belongs to one input', () => {
  const THEIRS = { ...HEAPS, input: '5\n\n6\n', answers: ['6', '11'] };
  const [OTHER, RENEWED] = [{ AOC_SESSION: 'other' }, { AOC_SESSION: 'renewed' }];
  const stars = async () => (await run('day nuts')).stdout.split('★').length - 1;
  const stored = () => readdirSync(path('inputs/nuts')).map((file) => read(`inputs/nuts/${file}`));

  test("another account's cookie sends and writes nothing, and a renewed one costs one request", async () => {
    site.play(HEAPS, 1, { other: THEIRS });
    await run('sync nuts');
    remove('inputs/nuts/puzzle.html');
    const before = stored();
    for (const command of ['sync nuts', 'submit nuts', 'read nuts']) {
      expect((await run(command, OTHER)).stderr).toContain('different input');
    }
    expect(stored()).toEqual(before);
    site.play(HEAPS, 1);
    await run('sync nuts', RENEWED);
    await run('submit nuts', RENEWED);
    expect(site.asked()).toEqual(['GET 1/input', 'GET 1', 'POST 1/answer']);
    expect(stored().join()).not.toContain('renewed');
  });

  test('files of earlier versions open whole, and their stars go and come with the input', async () => {
    const at = '2022-12-01T05:10:00.000Z';
    const guesses = [
      { part: 1, answer: '6', verdict: 'too low', at },
      { part: 1, answer: '42', verdict: 'right', at },
    ];
    write('inputs/nuts/input.txt', HEAPS.input);
    write('inputs/nuts/input.guesses.json', JSON.stringify({ guesses }));
    write('inputs/nuts/input.answers.json', '{ "part1": "42", "part2": "45" }');
    expect(await stars()).toBe(1);

    write('inputs/nuts/input.txt', THEIRS.input);
    expect(await run('day nuts')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/unchecked[^]*has changed/),
    });
    expect(await testDay()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has changed'),
    });
    site.play(THEIRS);
    expect([(await run('submit nuts', OTHER)).code, await stars()]).toEqual([0, 1]);

    write('inputs/nuts/input.txt', HEAPS.input.replaceAll('\n', '\r\n'));
    expect((await run('day nuts')).stdout).toMatch(/42 .*✓ correct ★\n.*45 .*✓ correct\n$/);
  });

  test('only the site replaces an accepted answer', async () => {
    site.play(HEAPS, 1);
    await run('sync nuts');
    solver('export const part1 = () => 1;');
    expect((await run('day nuts --record --force')).stderr).toContain('has accepted "42"');
    expect(json('input.answers.json')).toEqual({ part1: '42' });
  });

  test('a suggested sample gives way to --record, and a mended one to nothing but --force', async () => {
    await run('read nuts');
    expect((await run('day nuts --example --record --part 1 --expect 7')).code).toBe(0);
    await run('read nuts --part 1 --block 2 --answer 8');
    site.play(HEAPS, 1);
    await run('sync nuts');
    expect((await run('day nuts --example 2 --record --part 1')).code).toBe(1);
    expect(json('sample2.answers.json')).toEqual({ part1: '8' });
  });
});

describe('sync', () => {
  test('fetches inputs and accepted answers, and goes on where it stopped', async () => {
    addPuzzle('more', BOTH, { aoc: { year: 2022, day: 2 } });
    site.play(HEAPS, 2);
    const { respond } = site;
    site.respond = (response, request) =>
      request.url.endsWith('/2') ? response.writeHead(500).end() : respond(response, request);
    expect((await run('sync 2022')).code).toBe(1);
    site.play(HEAPS, 2);
    expect([(await run('sync 2022')).code, site.asked()]).toEqual([0, ['GET 2']]);
    expect((await run('day 2022')).stdout.match(/✓ correct ★/g)).toHaveLength(4);
    const kept = readdirSync(path('inputs/more')).map((file) => read(`inputs/more/${file}`));
    expect(kept.join()).not.toContain(TOKEN);
    for (const folder of ['packages/more', 'inputs/more']) remove(folder);
  });
});
