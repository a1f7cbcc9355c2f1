import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { likelyMistakeIn } from '../src/play/guards.ts';
import { singleKeyFilter } from '../src/play/keys.ts';
import { Loop } from '../src/play/loop.ts';
import { ask } from '../src/print/keys.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('the loop', () => {
  const [SAMPLE, ANSWER] = [{ input: 'sample' }, { input: 'real', answer: '42' }];
  let loop, rounds, sent;
  beforeEach(() => {
    [rounds, sent] = [[], []];
    loop = new Loop({
      run: (round) => new Promise((finish) => rounds.push({ ...round, finish })),
      interrupt() {},
      isWanted: ({ input }) => input === 'real',
      send: (screen, force) => new Promise((finish) => sent.push({ ...screen, force, finish })),
      note() {},
    });
    loop.run();
  });

  test('sends what is shown at once, though the other part is still running', () => {
    rounds[0].show(ANSWER);
    loop.send();
    expect([sent.map(({ results }) => results), rounds.length]).toEqual([[[ANSWER]], 1]);
    expect(rounds[0].signal.aborted).toBe(true);
  });

  test('waits for an answer that is on its way', () => {
    loop.send({ force: true });
    rounds[0].show(SAMPLE);
    expect(sent).toEqual([]);
    rounds[0].show(ANSWER);
    expect(sent).toMatchObject([{ results: [SAMPLE, ANSWER], force: true }]);
  });

  test('lets a save cancel a waiting send', async () => {
    loop.send();
    loop.saved('solution');
    await vi.runAllTimersAsync();
    rounds[1].show(ANSWER);
    rounds[1].finish();
    await vi.runAllTimersAsync();
    expect(sent).toEqual([]);
  });

  test("never takes the old code's answer for the new one's", () => {
    rounds[0].show(ANSWER);
    loop.saved('solution');
    loop.send();
    vi.runAllTimers();
    expect(sent).toEqual([]);
    rounds[1].show({ ...ANSWER, answer: '43' });
    expect(sent[0].results).toEqual([{ ...ANSWER, answer: '43' }]);
  });

  test.each([
    ['a key', () => loop.typed()],
    ['a file', () => loop.saved('examples')],
    ['a file', () => loop.saved('solution')],
  ])('lets %s cancel a countdown', (cause, disturb) => {
    rounds[0].show(ANSWER);
    loop.typed();
    loop.send();
    const signal = sent[0].untilDisturbed();
    expect(signal.aborted).toBe(false);
    disturb();
    expect(signal.reason).toContain(cause);
  });

  test('tells a send that is under way of a new solution, and runs again after it', async () => {
    rounds[0].show(ANSWER);
    loop.send();
    loop.send();
    loop.saved('examples');
    expect(sent.map(({ signal }) => signal.aborted)).toEqual([false]);
    loop.saved('solution');
    expect([sent[0].signal.aborted, rounds.length]).toEqual([true, 1]);
    sent[0].finish();
    await vi.runAllTimersAsync();
    expect(rounds[1].keepScreen).toBe(true);
  });
});

test.each([
  [['s'], 's'],
  [['S', '\r'], 's'],
  [['r', 600, 's'], 'rs'],
  [['l', 's', '\r', 's'], 's'],
  [['l', 's', '\r'], ''],
  [['l', 900, 's'], ''],
  [['s', 300, 'y', 300, 'n', 'c', '\r'], ''],
  [['sync\n'], ''],
  [['ls\n', 's', '\n'], ''],
  [['\x1b[A', 's'], ''],
])('typing %j presses %j', (events, expected) => {
  let pressed = '';
  const type = singleKeyFilter((key) => (/[rs]/.test(key) ? () => (pressed += key) : undefined));
  for (const event of events) {
    if (typeof event === 'number') vi.advanceTimersByTime(event);
    else type(event);
  }
  vi.runAllTimers();
  expect(pressed).toBe(expected);
});

test('doubts the texts of failed values, and no others', () => {
  const isDoubted = (answer) => likelyMistakeIn(answer, { part: 1 }) !== undefined;
  const failed = [
    'NaN',
    'undefined,undefined',
    'abundefined',
    '3,-Infinity',
    '[object Object]',
    'null',
  ];
  expect([...failed, 'NAN', 'annulled', '0'].filter(isDoubted)).toEqual(failed);
});

test('gives up a question when the keyboard is closed, as by Ctrl-D', async () => {
  vi.useRealTimers();
  const keyboard = Object.assign(new PassThrough(), { setRawMode: () => keyboard });
  const stdin = vi.spyOn(process, 'stdin', 'get').mockReturnValue(keyboard);
  onTestFinished(() => stdin.mockRestore());
  keyboard.end();
  await expect(ask('')).rejects.toThrow('not answered');
}, 2000);
