import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';

export const TOKEN = '53616c7465645f5fdeadbeef0123456789';

export const page = (verdict) =>
  `<!DOCTYPE html><html><body><main><article><p>${verdict}</p></article></main></body></html>`;

/** A puzzle of our own, in the site's markup. */
export const HEAPS = {
  title: 'Heaps of Nuts',
  input: '1\n2\n\n40\n2\n',
  answers: ['42', '45'],
  parts: [
    `<p>The squirrels have listed their heaps (your puzzle input). For example:</p>
     <pre><code>3\n4\n\n10\n\n5\n1\n</code></pre>
     <p>Side by side, the heaps weigh:</p>
     <pre><code>7   <em>10</em>   6\n</code></pre>
     <p>In this example, the heaviest heap weighs <code><em>10</em></code>.</p>
     <p><em>What does the heaviest heap weigh?</em></p>`,
    `<p>They want all of it. The heaps in the example above weigh <em><code>23</code></em> together.</p>
     <p><em>What do all heaps weigh?</em></p>`,
  ],
};

const SUMS = `const total = (numbers) => numbers.reduce((a, b) => a + b);
  const heaps = (input) => input.split('\\n\\n').map((heap) => total(heap.split(/\\s+/).map(Number)));`;
/** Its solvers. */
export const PART_1 = `${SUMS}\nexport const part1 = (input) => Math.max(...heaps(input));`;
export const BOTH = `${PART_1}\nexport const part2 = (input) => total(heaps(input));`;

export function puzzlePage({ title, parts, answers }, { year, day }, stars, header = '') {
  const articles = parts.slice(0, stars + 1).map((part, index) => {
    const heading = index === 0 ? `Day ${day}: ${title}` : 'Part Two';
    const isShown = index < stars && index < answers.length;
    const answer = isShown ? `<p>Your puzzle answer was <code>${answers[index]}</code>.</p>` : '';
    return `<article class="day-desc"><h2>--- ${heading} ---</h2>${part}</article>${answer}`;
  });
  const done = stars === 2 ? '<p>Both parts of this puzzle are complete!</p>' : '';
  return `<!DOCTYPE html><html><head><title>Day ${day} - Advent of Code ${year}</title></head>
    <body><header>${header}</header><main>${articles.join('')}${done}</main></body></html>`;
}

/** A stand-in for the site on 127.0.0.1. Set `respond` or call `play`, and look at `requests`. */
export async function startMockSite() {
  const site = {
    requests: [],
    respond: (response) => response.end(),
    env: {},
    stars: 0,
    /** The requests so far, in short. */
    asked: () => site.requests.map(({ method, url }) => `${method} ${url.replace(/.*day./, '')}`),
    /** Serves a puzzle on every date, and judges answers as the site does. `accounts` has others' puzzles, by token. */
    play(usual, stars = 0, accounts = {}) {
      site.stars = stars;
      site.requests.length = 0;
      site.respond = (response, { url, body, headers }) => {
        const puzzle = accounts[headers.cookie.replace('session=', '')] ?? usual;
        const [, year, , day, what] = url.split('/');
        if (!what) return response.end(puzzlePage(puzzle, { year, day }, site.stars));
        response.end(
          what === 'input' ? puzzle.input : page(judge(puzzle, new URLSearchParams(body))),
        );
      };
    },
  };
  function judge({ answers }, form) {
    if (Number(form.get('level')) !== site.stars + 1)
      return "You don't seem to be solving the right level.";
    if (form.get('answer') !== answers[site.stars]) return "That's not the right answer.";
    site.stars++;
    return "That's the right answer!";
  }
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const seen = { method, url, headers, body: await text(request) };
    site.requests.push(seen);
    site.respond(response, seen);
  });
  afterAll(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.env = { AOC_URL: `http://127.0.0.1:${server.address().port}`, AOC_SESSION: TOKEN };
  return site;
}
