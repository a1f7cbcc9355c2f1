import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { page, TOKEN } from './support/mock-site.ts';
import { createDay } from './support/nuts.ts';

const { clock, exists, read, remove, run, setUp, site, write } = await createDay();

const INPUT = 'inputs/nuts/input.txt';

test('saves the input byte for byte, once, with the token from .env', async () => {
  write('.env', `AOC_SESSION=${TOKEN}\r\n  \r\n  # who\r\nAOC_CONTACT=example.org/me\r\n`);
  site.respond = (response) => response.end('  é \r\n\n');
  for (let time = 0; time < 2; time++) {
    expect((await run('download nuts', { AOC_SESSION: '' })).code).toBe(0);
  }
  remove('.env');
  expect(read(INPUT)).toBe('  é \r\n\n');
  const headers = {
    cookie: `session=${TOKEN}`,
    'user-agent': expect.stringMatching(/^puzzles\/[\d.]+ \(example.org\/me\)$/),
  };
  expect(site.requests).toMatchObject([{ method: 'GET', url: '/2022/day/1/input', headers }]);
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
  expect([(await run('download nuts')).code, exists(INPUT), site.requests.length]).toEqual([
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
  expect([(await run('download nuts', env)).stderr, site.requests]).toEqual([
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
    await run('download nuts', { AOC_URL, https_proxy, no_proxy });
  expect(asked).toEqual([new URL(AOC_URL).host]);
});

test('waits until a second after 05:00 UTC', async () => {
  const opening = Date.UTC(2022, 11, 1, 5);
  clock.time = opening - 1000;
  let askedAt;
  site.respond = (response) => {
    askedAt = clock.time;
    response.end('1\n');
  };
  expect([(await run('download nuts')).code, site.requests]).toEqual([1, []]);
  expect((await run('download nuts --wait')).stderr).toContain('opens in 1s');
  expect([askedAt - opening, read(INPUT)]).toEqual([1000, '1\n']);
});
