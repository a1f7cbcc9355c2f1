import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { PATIENTLY } from '../support/command.ts';
import { createWorkspace, LAUNCHER } from '../support/workspace.ts';

const { addPuzzle, read, remove, shell, start, startOnTerminal, startShell, write } =
  createWorkspace();
const ENDLESS = 'export const part1 = () => { for (;;); };';
afterEach(() => remove('packages/endless'));
const env = { LAUNCHER };

describe('a command that cannot write', () => {
  test.each([
    ['to a full disk', 'node "$LAUNCHER" day springs > /dev/full'],
    ['its help', 'node "$LAUNCHER" --help > /dev/full'],
    [
      'past a size limit',
      'head -c 1023000 /dev/zero > out; ulimit -f 2000; node "$LAUNCHER" gen springs --size 100 >> out',
    ],
    ['to its temporary folder', 'TMPDIR=/dev/null node "$LAUNCHER" day springs'],
  ])('%s says so in one line, and fails', async (_, line) => {
    expect(await shell(line, { env })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: .*E[A-Z]+.*\n$/),
    });
  });

  test('a whole answers file keeps the old one', async () => {
    addPuzzle('long', "export const part1 = () => '1'.repeat(600_000), part2 = part1;");
    write('inputs/long/example.answers.json', '{}');
    const { code } = await shell('ulimit -f 2000; node "$LAUNCHER" day long --record', { env });
    expect([code, read('inputs/long/example.answers.json')]).toEqual([1, '{}']);
  });

  test('to a reader that has left still fails for a wrong answer', async () => {
    addPuzzle('off', 'export const part1 = () => 1, part2 = () => 2;');
    write('inputs/off/example.answers.json', '{ "part2": "3" }');
    const { child, done } = start('day off');
    child.stdout.destroy();
    expect((await done).code).toBe(1);
  });
});

describe('a reader that has all that it wants', () => {
  test('may close a pipe', async () => {
    const line = '(node "$LAUNCHER" gen springs --size 20000; echo $? >&2) | head -1';
    expect((await shell(line, { env })).stderr).toBe('0\n');
  });

  // What Node gives a child as a pipe is a socket too, and closing it with data unread resets it.
  test('may reset a socket', async () => {
    const reader = createServer((socket) => socket.once('data', () => socket.resetAndDestroy()));
    onTestFinished(() => void reader.close());
    await once(reader.listen(0, '127.0.0.1'), 'listening');
    const line = `{ echo; node "$LAUNCHER" day springs; } > /dev/tcp/127.0.0.1/${reader.address().port}`;
    expect(await shell(`bash -c '${line}'`, { env })).toMatchObject({ code: 0, stderr: '' });
  });
});

test('Ctrl-C is quiet at any point of the start', async () => {
  addPuzzle('endless', ENDLESS);
  for (let delay = 40; delay < 300; delay += 40) {
    const { child, done } = startShell('exec setsid node "$LAUNCHER" day endless', { env });
    await sleep(delay);
    // As a terminal does: to the whole group.
    await expect.poll(() => process.kill(-child.pid, 'SIGINT'), PATIENTLY).toBe(true);
    expect((await done).stderr).toBe('');
  }
});

describe('on a terminal', () => {
  test('there is colour, unless NO_COLOR is set', async () => {
    const { stdout } = await startOnTerminal('day bricks --part 2', { env: { NO_COLOR: '' } }).done;
    expect(stdout).toContain('\x1b[32m✓ correct\x1b[39m');
    expect((await startOnTerminal('day bricks --part 2').done).stdout).toContain('  ✓ correct\r\n');
  });

  test('a coloured table stays aligned', async () => {
    const { stdout } = await startOnTerminal('day --part 2', { env: { NO_COLOR: '' } }).done;
    expect(stdout).toContain('\x1b[32m');
    const lines = stripVTControlCharacters(stdout).split('\n');
    const columns = lines.map((line) => line.search(/✓|status/)).filter((column) => column > 0);
    expect([columns.length > 3, new Set(columns).size]).toEqual([true, 1]);
  });

  test('a slow part shows its time, and Ctrl-C ends it', async () => {
    addPuzzle('endless', ENDLESS);
    const { child, until, done } = startOnTerminal('day endless');
    await until('status', /endless part 1 … \d+\.\d s/);
    child.stdin.write('\x03');
    expect(await done).toMatchObject({ code: 130, stdout: expect.not.stringContaining('…') });
  });

  test('watch clears the screen for each run', async () => {
    addPuzzle('shown', 'export const part1 = () => 4711;');
    const { child, output, until } = startOnTerminal('day shown --watch');
    await until('stdout', 'Waiting');
    write('packages/shown/src/index.ts', 'export const part1 = () => 4712;');
    await until('stdout', '4712');
    expect(output.stdout.split('\x1b[2J').at(-1)).not.toContain('4711');
    child.stdin.write('\x03');
  });
});
