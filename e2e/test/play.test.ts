import { readdirSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { HEAPS, page, puzzlePage, startMockSite, TOKEN } from '../support/mock-site.ts';
import { createWorkspace, PATIENTLY } from '../support/workspace.ts';

const workspace = createWorkspace({ install: true });
const { addPuzzle, exists, path, read, remove, write } = workspace;
const site = await startMockSite();
const DATE = { year: 2022, day: 1 };
const SUMS = `import { blocks, ints } from '@p/io';
  const total = (numbers) => numbers.reduce((a, b) => a + b);
  const heaps = (input) => blocks(input).map((block) => total(ints(block)));`;
const PART_1 = `${SUMS}\nexport const part1 = (input) => Math.max(...heaps(input));`;
const BOTH = `${PART_1}\nexport const part2 = (input) => total(heaps(input));`;

const json = (file) => JSON.parse(read(`inputs/nuts/${file}`));
const asked = () =>
  site.requests.map(({ method, url }) => `${method} ${url.replace(/.*day./, '')}`);
const solver = (source) => write('packages/nuts/src/index.ts', source);

/** Each command starts with a full allowance of requests, so that no test waits for the throttle. */
async function run(words, env = {}) {
  remove('.cache/requests.json');
  const result = await workspace.run(words, { env: { ...site.env, ...env } });
  expect(result.stdout + result.stderr).not.toContain(TOKEN);
  return result;
}

function setUp(aoc = DATE) {
  remove('inputs/nuts');
  remove('.cache');
  addPuzzle('nuts', BOTH, { aoc, example: '' });
  site.play(HEAPS);
}
beforeEach(() => setUp());

describe('start', () => {
  test('leads from the countdown to the second star, and resumes without asking again', async () => {
    remove('packages/nuts');
    write(
      'clock.cjs',
      `const now = Date.now, isOpen = () => require('node:fs').existsSync(${JSON.stringify(path('open'))});
       Date.now = () => ${Date.UTC(2021, 11, 3, 5)} + (isOpen() ? 2000 : -1800_000);`,
    );
    const env = { ...site.env, NODE_OPTIONS: '--require ./clock.cjs' };
    const { child, output, done } = workspace.startOnTerminal('start', { env });
    async function after(action, expected) {
      output.stdout = '';
      remove('.cache/requests.json');
      action();
      await expect.poll(() => output.stdout, PATIENTLY).toMatch(expected);
    }
    const save = (source) => () => write('packages/2021-03/src/index.ts', source);
    const press = (key) => () => child.stdin.write(key);

    await after(() => {}, /2021\/3 opens in 30m 0s/);
    expect(site.requests).toEqual([]);
    await after(
      () => write('open', ''),
      /Heaps of Nuts[^]*sample1.txt is block 1, answer 10[^]*\[s\] submit/,
    );
    await after(save('export const part1 = () => 9;'), /wrong[^]*input.txt waits[^]*\[q\]/);
    expect(output.stdout).not.toContain('unchecked');
    await after(press('r'), /input.txt\r\n {2}part 1 {2}9 [^]*\[q\]/);
    await after(press('s'), /nothing was sent[^]*\[q\]/);
    await after(save(PART_1), /input.txt\r\n {2}part 1 {2}42 [^]*\[q\]/);
    await after(press('s'), /right answer[^]*Part Two[^]*answer 23[^]*42 .*★[^]*\[q\]/);
    await after(save(BOTH), /part 2 {2}45 [^]*\[q\]/);
    await after(press('s'), /45 .*★[^]*\[q\]/);
    await after(press('t'), /heaviest heap[^]*\[q\]/);
    child.stdin.write('q');
    expect((await done).code).toBe(0);
    expect(asked()).toEqual(['GET 3/input', 'GET 3', 'POST 3/answer', 'GET 3', 'POST 3/answer']);

    const again = workspace.start('start 2021/3', { env: site.env });
    await expect.poll(() => again.output.stderr, PATIENTLY).toContain('Waiting');
    again.child.kill();
    expect([again.output.stdout.match(/★/g).length, site.requests.length]).toEqual([2, 5]);
  });

  test('without a token says how to get one, and watches private examples too', async () => {
    write('inputs/nuts/input.example.txt', '4');
    write('inputs/nuts/input.example.answers.json', '{ "part1": "4" }');
    const { child, output } = workspace.start('start nuts', {
      env: { ...site.env, AOC_SESSION: '' },
    });
    await expect.poll(() => output.stderr, PATIENTLY).toMatch(/"session" cookie[^]*Waiting/);
    child.kill();
    expect([output.stdout, site.requests]).toEqual([expect.stringContaining('✓ correct'), []]);
  });
});

describe('read', () => {
  const saved = (puzzle, stars, date = DATE) => {
    write('page.html', puzzlePage(puzzle, date, stars));
    return run('read nuts --from page.html', { AOC_SESSION: '' });
  };

  test('keeps the text, the title and the samples, from a saved page', async () => {
    expect((await saved(HEAPS, 1)).stdout).toContain('[block 2]\n    7   10   6');
    expect(read('inputs/nuts/puzzle.md')).toContain('```text\n3\n4\n\n10\n\n5\n1\n```');
    expect(JSON.parse(read('packages/nuts/package.json')).puzzle.title).toBe('Heaps of Nuts');
    expect(read('inputs/nuts/sample1.txt')).toBe('3\n4\n\n10\n\n5\n1\n');
    expect([json('sample1.answers.json'), site.requests]).toEqual([
      { part1: '10', part2: '23' },
      [],
    ]);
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
});

describe('submit', () => {
  beforeEach(() => write('inputs/nuts/input.txt', HEAPS.input));

  test('is held back by a wrong guess, which it drops once the solver is accepted', async () => {
    site.play({ ...HEAPS, parts: [HEAPS.parts[0].replace('<code><em>10', '<code><em>11')] });
    await run('read nuts');
    expect(await run('submit nuts')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is a guess'),
    });
    expect(await run('submit nuts --force')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Dropped "11"'),
    });
    await run('read nuts');
    expect(json('sample1.answers.json')).toEqual({});
  });

  test("does not send part 1's answer for part 2", async () => {
    solver(`${PART_1}\nexport const part2 = part1;`);
    expect([(await run('submit nuts')).code, (await run('submit nuts')).code]).toEqual([0, 1]);
    expect(asked()).toEqual(['POST 1/answer']);
    await run('submit nuts --force');
    expect(site.requests[1].body).toBe('level=2&answer=42');
  });

  test('takes back a recorded answer that is rejected, for good', async () => {
    solver('export const part1 = () => 41;');
    await run('day nuts --record');
    await run('submit nuts');
    expect([(await run('day nuts --record')).code, json('input.answers.json')]).toEqual([1, {}]);
  });

  const HI = ['█  █ ███', '█  █  █', '████  █', '█  █  █', '█  █  █', '█  █ ███'].join('\n');
  const returning = (answer) => solver(`export const part1 = () => ${JSON.stringify(answer)};`);

  test('sends the letters of a picture, and then takes either for right', async () => {
    site.play({ ...HEAPS, answers: ['HI'] });
    returning(HI);
    expect((await run('submit nuts')).code).toBe(0);
    expect(JSON.parse((await run('day nuts --json --part 1')).stdout)).toMatchObject([
      { answer: HI, letters: 'HI', status: 'correct', accepted: true },
    ]);
    returning('HI');
    expect((await run('day nuts --part 1')).stdout).toContain('✓ correct ★');
  });

  test.each([HI, '....\n    '])(
    'does not take %j for the picture of other letters',
    async (picture) => {
      site.play({ ...HEAPS, answers: ['HO'] });
      returning(picture);
      await run('submit nuts --answer HO');
      expect([json('input.answers.json'), (await run('day nuts')).code]).toEqual([
        { part1: 'HO' },
        1,
      ]);
    },
  );

  test("claims a year's last star without a solver", async () => {
    setUp({ year: 2022, day: 25 });
    write('inputs/nuts/input.txt', HEAPS.input);
    solver(PART_1);
    await run('submit nuts');
    site.respond = (response) =>
      response.end(page(`Snow falls.</p><p class="aside">You've finished every puzzle.`));
    expect((await run('submit nuts')).code).toBe(0);
    expect([site.requests[1].body, json('input.answers.json')]).toEqual([
      'level=2&answer=0',
      { part1: '42' },
    ]);
    expect((await run('calendar 2022')).stdout).toContain('★★');
  });

  test('learns the accepted answers from "wrong level"', async () => {
    site.play(HEAPS, 2);
    expect((await run('submit nuts')).code).toBe(0);
    expect(json('input.answers.json')).toEqual({ part1: '42', part2: '45' });
  });

  test.each([
    [
      (response) =>
        response.end(page("That's not the right answer. It's the right answer for someone else.")),
      /someone else/,
    ],
    [(response) => response.end('<a href="/2022/auth/login">[Log In]</a>'), /logged-out/],
    [(response) => response.writeHead(403).end(), /AOC_CONTACT/],
  ])('explains a reply: %#', async (respond, explanation) => {
    site.respond = respond;
    const { code, stdout, stderr } = await run('submit nuts');
    expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(explanation)]);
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
    expect([(await run('sync 2022')).code, asked()]).toEqual([0, ['GET 2']]);
    expect((await run('day 2022')).stdout.match(/✓ correct ★/g)).toHaveLength(4);
    const kept = readdirSync(path('inputs/more')).map((file) => read(`inputs/more/${file}`));
    expect(kept.join()).not.toContain(TOKEN);
    for (const folder of ['packages/more', 'inputs/more']) remove(folder);
  });
});

test('processes together send four requests in a burst, and then one every three seconds', async () => {
  const commands = [1, 2, 3, 4, 5, 6].map((id) =>
    workspace.run(`leaderboard ${id} --year 2022`, { env: site.env }),
  );
  await Promise.all(commands);
  const [first, , , , fifth, sixth] = site.requests.map(({ at }) => at);
  // Lower bounds, which a busy machine can only help.
  expect([fifth - first > 2950, sixth - first > 5950]).toEqual([true, true]);
});

test('a leaderboard is asked for once in 15 minutes, and shows stars by day', async () => {
  const star = { get_star_ts: 1 };
  const members = {
    1: { id: 1, name: null, local_score: 2, completion_day_level: { 2: { 1: star } } },
    2: {
      id: 2,
      name: 'x\x1b[2J',
      local_score: 7,
      completion_day_level: { 1: { 1: star, 2: star } },
    },
  };
  site.respond = (response) => response.end(JSON.stringify({ members }));
  const table = /1 +7 +2 +★·{11} +x\\x1b\[2J\n +2 +2 +1 +·☆·{10} +\(anonymous user #1\)[^]* ago/;
  for (let time = 0; time < 2; time++)
    expect((await run('leaderboard 77 --year 2025')).stdout).toMatch(table);
  expect(asked()).toEqual(['GET /2025/leaderboard/private/view/77.json']);
  write('later.cjs', 'const { now } = Date; Date.now = () => now() + 901_000;');
  await run('leaderboard 77 --year 2025', { NODE_OPTIONS: '--require ./later.cjs' });
  expect(site.requests).toHaveLength(2);
});
