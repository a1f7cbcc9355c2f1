import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { page, startMockSite, TOKEN } from '../support/mock-site.ts';
import { createWorkspace, PATIENTLY } from '../support/workspace.ts';

const workspace = createWorkspace();
const { addPuzzle, exists, read, remove, write } = workspace;
const site = await startMockSite();
const INPUT = 'inputs/day/input.txt';

async function run(words, env = {}) {
  // A full allowance of requests, so that no test waits for the throttle.
  remove('.cache/requests.json');
  const result = await workspace.run(words, { env: { ...site.env, ...env } });
  expect(result.stdout + result.stderr).not.toContain(TOKEN);
  return result;
}

function setUp(aoc = { year: 2023, day: 1 }) {
  remove('inputs/day');
  addPuzzle('day', 'export const part1 = (input) => input, part2 = () => null;', { aoc });
  site.requests.length = 0;
}
beforeEach(() => setUp());

describe('download', () => {
  test('saves the input byte for byte, once, with the token from .env', async () => {
    write('.env', `AOC_SESSION=${TOKEN}\r\n  \r\n  # who\r\nAOC_CONTACT=example.org/me\r\n`);
    site.respond = (response) => response.end('  é \r\n\n');
    for (let time = 0; time < 2; time++) {
      expect((await run('download day', { AOC_SESSION: '' })).code).toBe(0);
    }
    remove('.env');
    expect(read(INPUT)).toBe('  é \r\n\n');
    const headers = {
      cookie: `session=${TOKEN}`,
      'user-agent': expect.stringMatching(/^puzzles\/[\d.]+ \(example.org\/me\)$/),
    };
    expect(site.requests).toMatchObject([{ method: 'GET', url: '/2023/day/1/input', headers }]);
  });

  test.each([
    ['an error', (response) => response.writeHead(400).end(`bad ${TOKEN}`)],
    ['a redirect', (response) => response.writeHead(302, { location: '/' }).end()],
    ['a web page', (response) => response.end(page('[Log In]'))],
    ['an empty reply', (response) => response.end()],
    [
      'a cut-off reply',
      (response) =>
        response.writeHead(200, { 'content-length': 99 }).write('1\n', () => response.destroy()),
    ],
  ])('does not save %s', async (_, respond) => {
    site.respond = respond;
    expect([(await run('download day')).code, exists(INPUT), site.requests.length]).toEqual([
      1,
      false,
      1,
    ]);
  });

  test.each([
    [{ year: 2999, day: 1 }, {}, /opens in \d+d/],
    [{ year: 2025, day: 13 }, {}, /2025 has days 1 to 12/],
    [undefined, { AOC_SESSION: '' }, /AOC_SESSION is not set[^]*AOC_CONTACT/],
    [undefined, { AOC_SESSION: `${TOKEN}\nx` }, /not a token/],
  ])('sends nothing for %j %j', async (aoc, env, message) => {
    setUp(aoc);
    expect([(await run('download day', env)).stderr, site.requests]).toEqual([
      expect.stringMatching(message),
      [],
    ]);
  });

  test('goes through a proxy, unless no_proxy says otherwise', async () => {
    const asked = [];
    const proxy = createServer().on('connect', ({ url }, socket) => {
      asked.push(url);
      socket.end('HTTP/1.1 502 No\r\n\r\n');
    });
    onTestFinished(() => void proxy.close());
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const AOC_URL = site.env.AOC_URL.replace('http', 'https');
    const https_proxy = `http://127.0.0.1:${proxy.address().port}`;
    for (const no_proxy of ['example.org', '127.0.0.1'])
      await run('download day', { AOC_URL, https_proxy, no_proxy });
    expect(asked).toEqual([new URL(AOC_URL).host]);
  });

  test('waits until 05:00 UTC, in any time zone', async () => {
    const opening = Date.UTC(2023, 11, 1, 5);
    write(
      'clock.cjs',
      `Date.now = () => ${opening} + (require('node:fs').existsSync('open') ? 2000 : -1000);`,
    );
    site.respond = (response) => response.end('1\n');
    const env = { ...site.env, TZ: 'Asia/Tokyo', NODE_OPTIONS: '--require ./clock.cjs' };
    expect((await run('download day', env)).code).toBe(1);
    const { output, done } = workspace.start('download day --wait', { env });
    await expect.poll(() => output.stderr, PATIENTLY).toContain('opens in 1s');
    expect(site.requests).toEqual([]);
    write('open', '');
    await done;
    expect(read(INPUT)).toBe('1\n');
  });
});

describe('submit', () => {
  function submit(answer, reply, flags = []) {
    write(INPUT, 'mine');
    write(
      'packages/day/src/index.ts',
      `export const part1 = () => ${JSON.stringify(answer)}, part2 = () => null;`,
    );
    site.respond = (response, { method }) =>
      response.end(method === 'GET' ? 'mine\n' : page(reply));
    return run(['submit', 'day', '--part', '1', ...flags]);
  }

  test('escapes the answer, records a right one, and does not send it again', async () => {
    expect((await submit('a&b c', "That's the right answer!")).code).toBe(0);
    expect((await submit('a&b c', '')).code).toBe(0);
    expect(site.requests).toMatchObject([
      { method: 'GET', url: '/2023/day/1/input' },
      { method: 'POST', url: '/2023/day/1/answer', body: 'level=1&answer=a%26b+c' },
    ]);
    expect(JSON.parse(read('inputs/day/input.answers.json'))).toMatchObject({ part1: 'a&b c' });
  });

  test('refuses what is known to be wrong', async () => {
    expect(
      (await submit('100', "That's not the right answer; your answer is too high.")).stdout,
    ).toContain('too high');
    await submit('10', "That's not the right answer; your answer is too low.");
    await submit('50', "That's not the right answer.  Please wait one minute before trying again.");
    for (const [answer, reason] of [
      ['50', 'already tried'],
      ['101', 'too high'],
      ['9', 'too low'],
      ['60', 'wait'],
    ]) {
      expect(await submit(answer, '')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(reason),
      });
    }
    expect(site.requests).toHaveLength(4);
  });

  test('logs both of two guesses that are sent at once', async () => {
    site.respond = (response) => response.end(page("That's not the right answer."));
    await Promise.all(['7', '8'].map((answer) => run(`submit day --part 1 --answer ${answer}`)));
    const { guesses } = JSON.parse(read('inputs/day/input.guesses.json'));
    expect(guesses.map(({ answer }) => answer).sort()).toEqual(['7', '8']);
  });

  test('never sends an example, or an empty, null or multi-line answer', async () => {
    const codes = [
      await run('submit day --part 1'),
      await submit(' ', ''),
      await submit('#.\n.#', ''),
      await run('submit day --part 2'),
    ];
    expect([codes.map(({ code }) => code), site.requests]).toEqual([[2, 1, 1, 1], []]);
  });

  test('guards the picture that a typed answer was read off', async () => {
    await submit('#.\n.#', "That's the right answer!", ['--answer', 'AB']);
    expect(JSON.parse(read('inputs/day/input.answers.json'))).toMatchObject({
      part1: 'AB',
      picture1: '#.\n.#',
    });
    expect((await run('day day --part 1')).stdout).toContain('✓ correct');
  });

  test('takes an answer that was accepted without its spaces for right', async () => {
    await submit('613 ', "That's the right answer!");
    expect((await run('day day --part 1')).stdout).toContain('✓ correct ★');
  });

  test('learns nothing from an answer that is right for someone else', async () => {
    const reply =
      "That's not the right answer; your answer is too low. Curiously, it's the right answer for someone else.";
    expect((await submit('50', reply)).stdout).toContain('someone else');
    expect((await submit('50', "That's the right answer!")).code).toBe(0);
  });

  test('does not send again unasked what went out before a Ctrl-C', async () => {
    await submit('1', "That's not the right answer.");
    site.respond = () => child.kill('SIGINT');
    const { child, done } = workspace.start('submit day --part 1 --answer 7', { env: site.env });
    await done;
    expect((await submit('7', "That's the right answer!")).stderr).toContain('went out before');
    expect((await submit('7', "That's the right answer!", ['--force'])).code).toBe(0);
  });

  test('shows an unknown reply and takes it for no verdict', async () => {
    const { code, stdout } = await submit('5', `Closed for repairs, ${TOKEN}.`);
    expect([code, stdout]).toEqual([1, expect.stringContaining('Closed for repairs')]);
    expect(['guesses', 'answers'].map((kind) => exists(`inputs/day/input.${kind}.json`))).toEqual([
      false,
      false,
    ]);
  });
});
