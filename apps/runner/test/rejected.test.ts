// What the loop and `day` make of the site's earlier replies.
import { beforeEach, describe, expect, test } from 'vitest';
import { waitOutLockOut } from '../src/play/lock-out.ts';
import { HEAPS, PART_1 } from './support/mock-site.ts';
import { createDay } from './support/nuts.ts';

const { clock, path, run, setUp, solver, write } = await createDay();

function log(guesses, waitUntil) {
  const entries = guesses.map(([answer, verdict, part = 1]) => ({ part, answer, verdict }));
  write('inputs/nuts/input.guesses.json', JSON.stringify({ guesses: entries, waitUntil }));
}

beforeEach(() => write('inputs/nuts/input.txt', HEAPS.input));

test.each([
  [10, '', '✗ too low\n', 1],
  [9, '', '✗ too low, since 10 was\n', 1],
  [51, '', '✗ too high, since 50 was\n', 1],
  [30, '', '✗ wrong\n', 1],
  [31, '', 'unchecked\n', 0],
  [10, ' --example', 'unchecked\n', 0],
  [9, ' --steps 2', 'unchecked\n', 0],
  [10, ' --steps 2', '✗ too low\n', 1],
])('day shows the answer %i%s as %j', async (answer, flags, status, code) => {
  log([
    ['10', 'too low'],
    ['50', 'too high'],
    ['30', 'wrong'],
    ['31', 'wrong', 2],
  ]);
  write('inputs/nuts/example.txt', '1');
  solver(`export const options = { steps: { default: 1, help: '' } }, part1 = () => ${answer};`);
  expect(await run(`day nuts --part 1${flags}`)).toMatchObject({
    code,
    stdout: expect.stringMatching(`part 1  ${answer}  .*s  ${status}`),
  });
});

test('every style of output has the verdict', async () => {
  log([['50', 'too low']]);
  expect((await run('day')).stdout).toContain('✗ too low');
  expect(await run('day nuts --quiet --part 1')).toMatchObject({
    stdout: '42\n',
    stderr: 'nuts part 1 is too low, since 50 was\n',
  });
  expect(JSON.parse((await run('day nuts --json')).stdout)).toMatchObject([
    { status: 'wrong', rejected: { verdict: 'too low', guess: '50' } },
    { status: 'unchecked' },
  ]);
});

test("the last day's part 2 is done once it has its star", async () => {
  setUp({ year: 2022, day: 25 });
  write('inputs/nuts/input.txt', HEAPS.input);
  solver(PART_1);
  log([['42', 'right']]);
  expect((await run('day nuts')).stdout).toContain('part 2  not solved yet');
  log([
    ['42', 'right'],
    ['0', 'right', 2],
  ]);
  expect((await run('day nuts')).stdout).toContain('part 2  ✓ last star ★');
  expect(await run('day')).toMatchObject({ code: 0, stdout: expect.stringContaining('last star') });
});

describe('a lock-out', () => {
  /** Resolves to the seconds that have passed. */
  async function wait(answer, signal = new AbortController().signal) {
    const start = clock.now();
    log([['10', 'too low']], new Date(start + 60_000).toISOString());
    await waitOutLockOut(clock, { inputs: path('inputs/nuts') }, { part: 1, answer }, () => signal);
    return (clock.now() - start) / 1000;
  }

  test('is waited out', async () => {
    expect(await wait('11')).toBe(61);
  });

  test('is not waited out for an answer that would not be sent', async () => {
    expect(await wait('9')).toBe(0);
  });

  test('ends with the reason, if the wait is disturbed', async () => {
    await expect(wait('11', AbortSignal.abort('a key was pressed'))).rejects.toThrow(
      'nothing was sent, since a key was pressed',
    );
  });
});
