import { once } from 'node:events';
import { openSync, closeSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { needs } from '../../apps/runner/test/support/system.ts';
import { createWorkspace, temporaryFolderAt } from '../support/workspace.ts';

const { addPuzzle, path, read, remove, run, start, startOnTerminal, write } = createWorkspace();
const ENDLESS = 'export const part1 = () => { for (;;); };';
afterEach(() => remove('packages/endless'));

describe('a command that cannot write', () => {
  const ONE_LINE = { code: 1, stderr: expect.stringMatching(/^error: .*E[A-Z]+.*\n$/) };

  // As on a disk that fills up: one write is cut short without an error, and the next one fails.
  write(
    'full.cjs',
    `const fs = require('node:fs'), { writeSync, writeFileSync } = fs;
     const fail = () => { throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' }); };
     let isFull = false;
     if (process.env.FULL === 'output') fs.writeSync = (descriptor, bytes, ...rest) => {
       if (descriptor !== 1) return writeSync(descriptor, bytes, ...rest);
       if (isFull) fail();
       isFull = true;
       return writeSync(descriptor, bytes, 0, 1);
     };
     else fs.writeFileSync = (file, content, ...rest) => {
       if (!String(file).includes('answers')) return writeFileSync(file, content, ...rest);
       writeFileSync(file, content.slice(0, 1));
       fail();
     };`,
  );
  const onFullDisk = (FULL) => ({ env: { FULL, NODE_OPTIONS: '--require ./full.cjs' } });

  test.each(['gen springs --size 2', '--help'])(
    'all of `%s` says so in one line, and fails',
    async (words) => {
      expect(await run(words, onFullDisk('output'))).toMatchObject(ONE_LINE);
    },
  );

  test('to its output at all says so in one line, and fails', async () => {
    const readOnly = openSync(path('full.cjs'), 'r');
    onTestFinished(() => closeSync(readOnly));
    expect(await run('day springs', { stdio: ['ignore', readOnly, 'pipe'] })).toMatchObject(
      ONE_LINE,
    );
  });

  test('to its temporary folder says so in one line, and fails', async () => {
    const env = temporaryFolderAt(path('full.cjs'));
    expect(await run('day springs', { env })).toMatchObject(ONE_LINE);
  });

  test('a whole answers file keeps the old one', async () => {
    addPuzzle('long', 'export const part1 = () => 1;');
    write('inputs/long/example.answers.json', '{}');
    const { code } = await run('day long --record', onFullDisk('answers'));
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

test('a file that another program holds for a moment is read and replaced all the same', async () => {
  write(
    'held.cjs',
    `const fs = require('node:fs');
     for (const name of ['readFileSync', 'renameSync']) {
       const real = fs[name];
       let tries = 0;
       fs[name] = (file, ...rest) => {
         const isHeld = String(file).includes('example.answers.json') && ++tries % 3 > 0;
         if (isHeld) throw Object.assign(new Error('EBUSY'), { code: 'EBUSY', syscall: name });
         return real(file, ...rest);
       };
     }`,
  );
  addPuzzle('held', 'export const part1 = () => 1, part2 = () => 2;');
  write('inputs/held/example.answers.json', '{ "part1": "1" }');
  await run('day held --record', { env: { NODE_OPTIONS: '--require ./held.cjs' } });
  expect(JSON.parse(read('inputs/held/example.answers.json'))).toEqual({ part1: '1', part2: '2' });
});

describe('a reader that has all that it wants', () => {
  test('may close a pipe', async () => {
    const { child, done, until } = start('gen springs --size 20000');
    await until('stdout', '\n');
    child.stdout.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: '' });
  });

  // What Node gives a child as a pipe is a socket too, and closing it with data unread resets it.
  test('may reset a socket', async () => {
    needs('sockets as standard output');
    const reader = createServer((socket) => socket.once('data', () => socket.resetAndDestroy()));
    onTestFinished(() => void reader.close());
    await once(reader.listen(0, '127.0.0.1'), 'listening');
    const socket = connect(reader.address().port, '127.0.0.1');
    await once(socket, 'connect');
    const { done } = start('gen springs --size 20000', { stdio: ['ignore', socket, 'pipe'] });
    socket.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: '' });
  });
});

test('Ctrl-C is quiet at any point of the start', async () => {
  needs('signals');
  addPuzzle('endless', ENDLESS);
  for (let delay = 40; delay < 300; delay += 40) {
    const { child, done } = start('day endless', { detached: true });
    await sleep(delay);
    // As a terminal does: to the whole group.
    process.kill(-child.pid, 'SIGINT');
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
