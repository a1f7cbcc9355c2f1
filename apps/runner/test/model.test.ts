// Random sequences of commands on two accounts' inputs, against a model of what the site has accepted.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bringInputs } from '../src/adopt/inputs.ts';
import { allOrNothing } from '../src/setup/changes.ts';
import { createDay } from './support/nuts.ts';

const { path, read, root, run, setUp, site, solver, write } = await createDay();
const PUZZLE = { title: 'No samples', parts: ['<p>One.</p>', '<p>Two.</p>'] };
const ACCOUNTS = [
  { ...PUZZLE, input: 'a\n', answers: ['11', '12'], token: 'first' },
  { ...PUZZLE, input: 'b\n', answers: ['21', '22'], token: 'second' },
];
const INPUT = 'inputs/nuts/input.txt';

const account = fc.constantFrom(0, 1);
const step = fc.oneof(
  fc.record({ does: fc.constant('swap'), account }),
  fc.record({ does: fc.constant('sync'), account }),
  fc.record({ does: fc.constant('solve elsewhere'), account }),
  fc.record({ does: fc.constant('adopt'), account, isRight: fc.boolean() }),
  fc.record({ does: fc.constant('record'), isRight: fc.boolean() }),
  fc.record({ does: fc.constant('submit'), account, isRight: fc.boolean() }),
  fc.record({ does: fc.constant('submit'), account, isRight: fc.constant(true) }),
);

function solve(isRight) {
  const part = (number) =>
    `(input) => (input === 'a' ? 10 : 20) + ${isRight ? number : 5 + number}`;
  solver(`export const part1 = ${part(1)}, part2 = ${part(2)};`);
}

/** `onSite` and `known` count each account's stars: on the site, and those that the workspace has to show. */
async function take({ does, account, isRight = true }, model) {
  solve(isRight);
  if (does === 'record') return run('day nuts --record --force');
  if (does === 'solve elsewhere') model.onSite[account] = Math.min(2, model.onSite[account] + 1);
  if (does === 'swap') {
    write(INPUT, ACCOUNTS[account].input);
    model.input = account;
  }
  if (does === 'adopt') {
    write('old/input.txt', ACCOUNTS[account].input);
    const day = { name: 'nuts', results: isRight ? ACCOUNTS[account].answers : ['98', '99'] };
    const tried = { input: path('old/input.txt'), way: {} };
    const decisions = [1, 2].map((part) => ({ part, status: 'told', run: tried }));
    await allOrNothing(async (changes) => bringInputs(changes, root, { day, decisions }));
  }
  if (does !== 'sync' && does !== 'submit') return;

  const before = model.onSite[account];
  site.play(ACCOUNTS[account], before);
  await run(`${does} nuts`, { AOC_SESSION: ACCOUNTS[account].token });
  model.onSite[account] = site.stars;
  if (account !== model.input) return expect(site.stars, "another's answer was sent").toBe(before);
  const isBehind = model.known[account] < before;
  if (does === 'submit' && isRight && !isBehind) expect(site.stars).toBe(Math.min(2, before + 1));
  const hasHeard = does === 'sync' || site.requests.some(({ method }) => method === 'POST');
  if (hasHeard) model.known[account] = site.stars;
}

async function expectStars(model) {
  solve(true);
  const parts = JSON.parse((await run('day nuts --json')).stdout);
  const { answers, input } = ACCOUNTS[model.input];
  const starred = parts.filter(({ accepted }) => accepted).map(({ answer }) => answer);
  expect([read(INPUT), starred]).toEqual([input, answers.slice(0, model.known[model.input])]);
}

test("no accepted answer is lost, and none is taken for another input's", async () => {
  let stars = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
      setUp();
      write(INPUT, ACCOUNTS[0].input);
      const model = { input: 0, onSite: [0, 0], known: [0, 0] };
      for (const one of [...steps, { does: 'swap', account: 1 }, { does: 'swap', account: 0 }]) {
        await take(one, model);
        await expectStars(model);
      }
      stars += model.known[0] + model.known[1];
    }),
    { seed: 30, numRuns: 12 },
  );
  expect(stars).toBeGreaterThan(5);
});
