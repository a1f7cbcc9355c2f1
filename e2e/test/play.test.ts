import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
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

const json = (file) => ({ ...JSON.parse(read(`inputs/nuts/${file}`)), input: undefined });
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
    const press = (key) => () => child.stdin.write(`${key}\r`);

    await after(() => {}, /2021\/3 opens in 30m 0s/);
    expect(site.requests).toEqual([]);
    child.stdin.write('s');
    await after(
      () => write('open', ''),
      /Heaps of Nuts[^]*sample1.txt is block 1, answer 10[^]*\[s\] submit/,
    );
    await sleep(700);
    expect(output.stdout).not.toContain('nothing was sent');
    await after(save('export const part1 = () => 9;'), /wrong[^]*input.txt waits[^]*\[q\]/);
    expect(output.stdout).not.toContain('unchecked');
    await after(press('r'), /input.txt\r\n {2}part 1 {2}9 [^]*\[q\]/);
    await after(press('s'), /nothing was sent[^]*\[q\]/);
    await after(save(PART_1), /input.txt\r\n {2}part 1 {2}42 [^]*\[q\]/);
    await after(press('s'), /right answer[^]*Part Two[^]*answer 23[^]*42 .*★[^]*\[q\]/);
    await after(save(BOTH), /part 2 {2}45 [^]*\[q\]/);
    await after(press('s'), /45 .*★[^]*42 .*★[^]*\[q\]/);
    await after(press('t'), /heaviest heap[^]*\[q\]/);
    child.stdin.write('q');
    expect((await done).code).toBe(0);
    expect(asked()).toEqual(['GET 3/input', 'GET 3', 'POST 3/answer', 'GET 3', 'POST 3/answer']);

    const again = workspace.start('start 2021/3', { env: site.env });
    await expect.poll(() => again.output.stderr, PATIENTLY).toContain('Waiting');
    again.child.kill();
    expect([again.output.stdout.match(/★/g).length, site.requests.length]).toEqual([2, 5]);
  });

  test('mends a wrong sample and forces an answer, from its own terminal', async () => {
    site.play({
      ...HEAPS,
      parts: HEAPS.parts.map((part) => part.replace(/(<code><em>|<em><code>)\d+/, '$199')),
    });
    const { child, output } = workspace.startOnTerminal('start nuts', { env: site.env });
    async function after(typed, expected) {
      output.stdout = '';
      remove('.cache/requests.json');
      child.stdin.write(typed);
      await expect.poll(() => output.stdout, PATIENTLY).toMatch(expected);
    }
    await after('', /expected: 99[^]*\[q\]/);
    await after('s', /nothing was sent[^]*\[m\] mends[^]*\[q\]/);
    await after('m\r', /answer \(Enter keeps it\)/);
    await after('10\r', /block \(Enter keeps it\)/);
    await after('\r', /part 1 {2}42 [^]*\[q\]/);
    await after('s\r', /right answer[^]*expected: 99[^]*\[q\]/);
    await after('f\r', /right answer[^]*Dropped "99"[^]*\[q\]/);
    child.stdin.write('q');
    expect([site.stars, json('sample1.answers.json')]).toEqual([2, { part1: '10' }]);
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

  test('is held back by a wrong suggestion, which it drops once the solver is accepted', async () => {
    site.play({ ...HEAPS, parts: [HEAPS.parts[0].replace('<code><em>10', '<code><em>11')] });
    await run('read nuts');
    expect(await run('submit nuts')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is a suggestion'),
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
    expect(asked()).toEqual(['GET 1/input', 'POST 1/answer']);
    await run('submit nuts --force');
    expect(site.requests[2].body).toBe('level=2&answer=42');
  });

  test.each([
    ['blank', () => write('inputs/nuts/input.txt', ' \n')],
    [
      'the same as example.txt',
      () => write('inputs/nuts/example.txt', HEAPS.input.replaceAll('\n', '\r\n')),
    ],
    ['"undefined"', () => solver('export const part1 = () => `${[][0]},${[][1]}`;')],
    [
      'steps = 6',
      () => {
        solver("export const options = { steps: { default: 64, help: '' } }, part1 = () => 42;");
        write('inputs/nuts/input.answers.json', '{ "options": { "steps": 6 } }');
      },
    ],
  ])('sends nothing hopeless, and says %s', async (cause, arrange) => {
    arrange();
    expect([(await run('submit nuts')).stderr, asked()]).toEqual([
      expect.stringContaining(cause),
      [],
    ]);
  });

  test('sends nothing for a copied package', async () => {
    addPuzzle('2022-05', BOTH, { aoc: { year: 2022, day: 4 } });
    expect((await run('submit 2022/5 --answer 1')).stderr).toContain('day 4 of 2022');
    remove('packages/2022-05');
  });

  test("fetches part 2's page, if that has not arrived, before it sends part 2", async () => {
    await run('read nuts');
    const { respond } = site;
    site.respond = (response, request) =>
      request.url.endsWith('/1') ? response.writeHead(500).end() : respond(response, request);
    solver(`${PART_1}\nexport const part2 = () => 1;`);
    await run('submit nuts');
    site.play(HEAPS, 1);
    expect([(await run('submit nuts')).stderr, asked()]).toEqual([
      expect.stringContaining('sample1.txt fails'),
      ['GET 1'],
    ]);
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
    expect([site.requests[2].body, json('input.answers.json')]).toEqual([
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
    [(response) => response.end('<a href="/2022/auth/login">[Log In]</a>'), /logged-out/],
    [(response) => response.writeHead(403).end(), /AOC_CONTACT/],
  ])('explains a reply: %#', async (respond, explanation) => {
    site.respond = (response, { method }) =>
      method === 'GET' ? response.end(HEAPS.input) : respond(response);
    const { code, stdout, stderr } = await run('submit nuts');
    expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(explanation)]);
  });
});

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
    expect(asked()).toEqual(['GET 1/input', 'GET 1', 'POST 1/answer']);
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
    expect(await workspace.run('test', { cwd: 'packages/nuts' })).toMatchObject({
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
  const star = { get_star_ts: Date.UTC(2025, 11, 2, 6, 2, 3) / 1000 };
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
  expect((await run('leaderboard 77 --year 2025 --day 1')).stdout).toMatch(
    /1 +25:02:03 +25:02:03 +x/,
  );
  expect(JSON.parse((await run('leaderboard 77 --year 2025 --day 2 --json')).stdout)).toEqual([
    { name: '(anonymous user #1)', part1: 3723, part2: null },
  ]);
  expect(asked()).toEqual(['GET /2025/leaderboard/private/view/77.json']);
  write('later.cjs', 'const { now } = Date; Date.now = () => now() + 901_000;');
  await run('leaderboard 77 --year 2025', { NODE_OPTIONS: '--require ./later.cjs' });
  expect(site.requests).toHaveLength(2);
});
