// What a player reaches for when stuck: a debugger, the terminal, and a view that follows each save.
import { WebSocket } from 'undici';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { addPuzzle, run, start, startOnTerminal, write } = createWorkspace();
const ASKING = `import { createInterface } from 'node:readline/promises';
  export async function part1() {
    const lines = createInterface(process.stdin, process.stdout);
    const reply = await lines.question('Command? ');
    console.log({ isTTY: process.stdout.isTTY });
    console.clear();
    return 'went ' + reply;
  }`;

test("--inspect waits for a debugger, which sees the solver's variables", async () => {
  addPuzzle(
    'bug',
    'export function part1(input: string) { const size = input.length; debugger; return size; }',
  );
  const day = start('day bug --inspect');
  const [address] = /ws:\/\/127\.0\.0\.1:\S+/.exec(await day.until('stderr', /ws:\S+\s/));
  const socket = new WebSocket(address);
  const send = (method, params) => socket.send(JSON.stringify({ id: 1, method, params }));
  let seen;
  socket.onopen = () =>
    ['Debugger.enable', 'Runtime.runIfWaitingForDebugger'].forEach((method) => send(method));
  socket.onmessage = ({ data }) => {
    const { method, params, result } = JSON.parse(data);
    if (method === 'Debugger.paused') {
      const [{ callFrameId }] = params.callFrames;
      send('Debugger.evaluateOnCallFrame', { callFrameId, expression: 'size * 1111' });
    } else if (result?.result) {
      seen = result.result.value;
      send('Debugger.resume');
    }
  };
  expect(await day.done).toMatchObject({ code: 0, stdout: expect.stringMatching(/part 1 {2}5 /) });
  expect(seen).toBe(5555);
});

test('on a terminal, a solver can ask, colour and clear', async () => {
  addPuzzle('adventure', ASKING);
  const { child, until, done } = startOnTerminal('day adventure', {
    env: { NO_COLOR: undefined, CI: undefined },
  });
  await until('stdout', 'Command? ');
  child.stdin.write('north\r');
  const { code, stdout } = await done;
  expect(code).toBe(0);
  for (const text of ['\x1b[33mtrue\x1b[39m', '\x1b[1;1H\x1b[0J', 'went north']) {
    expect(stdout).toContain(text);
  }
});

test('--json and pipes give a solver no terminal', async () => {
  addPuzzle(
    'plain',
    'export const part1 = () => String(!process.stdout.isTTY && !process.stdin.isTTY);',
  );
  expect((await startOnTerminal('day plain --json').done).stdout).toContain('"answer": "true"');
  expect((await run('day plain --quiet')).stdout).toBe('true\n');
});

test("in watch mode, a solver that reads the keys is told that they are the runner's", async () => {
  addPuzzle('adventure', ASKING);
  const { child, until, done } = startOnTerminal('day adventure --watch');
  await until('stdout', /keys are the runner's[^]*Waiting/);
  child.stdin.write('q');
  expect((await done).code).toBe(0);
});

test('--view follows each save with --watch', async () => {
  const source = (text) => `export const part1 = () => 1, views = { map: () => '${text}' };`;
  addPuzzle('drawn', source('first'));
  const { child, output, until } = start('day drawn --watch --view map');
  await until('stdout', 'first\n');
  write('packages/drawn/src/index.ts', source('second'));
  await until('stdout', 'second\n');
  expect(output.stdout).toBe('first\nsecond\n');
  child.kill();
});
