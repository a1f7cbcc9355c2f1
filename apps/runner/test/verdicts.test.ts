// What `submit` sends, and what it learns from the reply.
import { expect, test } from 'vitest';
import { page, TOKEN } from './support/mock-site.ts';
import { createDay } from './support/nuts.ts';

const { clock, exists, read, run, site, write } = await createDay();

const INPUT = 'inputs/nuts/input.txt';

function submit(answer, reply, flags = []) {
  write(INPUT, 'mine');
  write(
    'packages/nuts/src/index.ts',
    `export const part1 = () => ${JSON.stringify(answer)}, part2 = () => null;`,
  );
  site.respond = (response, { method }) => response.end(method === 'GET' ? 'mine\n' : page(reply));
  return run(['submit', 'nuts', '--part', '1', ...flags]);
}

test('escapes the answer, records a right one, and does not send it again', async () => {
  expect((await submit('a&b c', "That's the right answer!")).code).toBe(0);
  expect((await submit('a&b c', '')).code).toBe(0);
  expect(site.requests).toMatchObject([
    { method: 'GET', url: '/2022/day/1/input' },
    { method: 'POST', url: '/2022/day/1/answer', body: 'level=1&answer=a%26b+c' },
  ]);
  expect(JSON.parse(read('inputs/nuts/input.answers.json'))).toMatchObject({ part1: 'a&b c' });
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
  clock.time += 60_000;
  expect((await submit('60', "That's the right answer!")).code).toBe(0);
});

test('logs both of two guesses that are sent at once', async () => {
  site.respond = (response) => response.end(page("That's not the right answer."));
  await Promise.all(['7', '8'].map((answer) => run(`submit nuts --part 1 --answer ${answer}`)));
  const { guesses } = JSON.parse(read('inputs/nuts/input.guesses.json'));
  expect(guesses.map(({ answer }) => answer).sort()).toEqual(['7', '8']);
});

test('never sends an example, or an empty, null or multi-line answer', async () => {
  write('inputs/nuts/example.txt', '1');
  const codes = [
    await run('submit nuts --part 1'),
    await submit(' ', ''),
    await submit('#.\n.#', ''),
    await run('submit nuts --part 2'),
  ];
  expect([codes.map(({ code }) => code), site.requests]).toEqual([[2, 1, 1, 1], []]);
});

test('guards the picture that a typed answer was read off', async () => {
  await submit('#.\n.#', "That's the right answer!", ['--answer', 'AB']);
  expect(JSON.parse(read('inputs/nuts/input.answers.json'))).toMatchObject({
    part1: 'AB',
    picture1: '#.\n.#',
  });
  expect((await run('day nuts --part 1')).stdout).toContain('✓ correct');
});

test('takes an answer that was accepted without its spaces for right', async () => {
  await submit('613 ', "That's the right answer!");
  expect((await run('day nuts --part 1')).stdout).toContain('✓ correct ★');
});

test('learns nothing from an answer that is right for someone else', async () => {
  const reply =
    "That's not the right answer; your answer is too low. Curiously, it's the right answer for someone else.";
  expect((await submit('50', reply)).stdout).toContain('someone else');
  expect((await submit('50', "That's the right answer!")).code).toBe(0);
});

test('does not send again unasked what went out with no reply', async () => {
  await submit('1', "That's not the right answer.");
  site.respond = (response) => response.destroy();
  await run('submit nuts --part 1 --answer 7');
  expect((await submit('7', "That's the right answer!")).stderr).toContain('went out before');
  expect((await submit('7', "That's the right answer!", ['--force'])).code).toBe(0);
});

test('shows an unknown reply and takes it for no verdict', async () => {
  const { code, stdout } = await submit('5', `Closed for repairs, ${TOKEN}.`);
  expect([code, stdout]).toEqual([1, expect.stringContaining('Closed for repairs')]);
  expect(['guesses', 'answers'].map((kind) => exists(`inputs/nuts/input.${kind}.json`))).toEqual([
    false,
    false,
  ]);
});
