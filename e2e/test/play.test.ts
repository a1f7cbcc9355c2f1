// A day's loop on a terminal. What each step does is tested in apps/runner.
import { beforeEach, expect, test } from 'vitest';
import {
  BOTH,
  HEAPS,
  page,
  PART_1,
  startMockSite,
} from '../../apps/runner/test/support/mock-site.ts';
import { createWorkspace } from '../support/workspace.ts';

const workspace = createWorkspace({ install: true });
const { addPuzzle, path, read, remove, write } = workspace;
const site = await startMockSite();
const json = (file) => JSON.parse(read(`inputs/nuts/${file}`));

/** So that no step waits for the throttle. */
const withFullAllowance = (action) => () => {
  remove('.cache/requests.json');
  action();
};

beforeEach(() => {
  remove('inputs/nuts');
  remove('.cache/requests.json');
  addPuzzle('nuts', BOTH, { aoc: { year: 2022, day: 1 }, example: '' });
  site.play(HEAPS);
});

test('leads from the countdown to the second star, and resumes without asking again', async () => {
  remove('packages/nuts');
  write(
    'clock.cjs',
    `const now = Date.now, isOpen = () => require('node:fs').existsSync(${JSON.stringify(path('open'))});
       Date.now = () => ${Date.UTC(2021, 11, 3, 5)} + (isOpen() ? 2000 : -1800_000);`,
  );
  const env = { ...site.env, NODE_OPTIONS: '--require ./clock.cjs' };
  const command = workspace.startOnTerminal('start', { env });
  const { child, output, done } = command;
  const after = (action, expected) => command.after(withFullAllowance(action), 'stdout', expected);
  const save = (source) => () => write('packages/2021-03/src/index.ts', source);
  const press = (key) => () => child.stdin.write(`${key}\r`);

  await command.until('status', /2021\/3 opens in 30m 0s/);
  expect(site.requests).toEqual([]);
  child.stdin.write('s');
  await after(
    () => write('open', ''),
    /Heaps of Nuts[^]*sample1.txt is block 1, answer 10[^]*\[s\] submit/,
  );
  // Had the key from the countdown been heard, this would make a word of it, and no text would come.
  await after(press('t'), /heaviest heap[^]*\[q\]/);
  expect(output.stdout).not.toContain('nothing was sent');
  await after(save('export const part1 = () => 9;'), /wrong[^]*input.txt waits[^]*\[q\]/);
  expect(output.stdout).not.toContain('unchecked');
  await after(press('r'), /input.txt\r\n {2}part 1 {2}9 [^]*\[q\]/);
  await after(press('s'), /nothing was sent[^]*\[q\]/);
  await after(save(PART_1), /input.txt\r\n {2}part 1 {2}42 [^]*\[q\]/);
  await after(press('s'), /right answer[^]*Part Two[^]*answer 23[^]*42 .*★[^]*\[q\]/);
  await after(save(BOTH), /part 2 {2}45 [^]*part 1 [^]*sends {2}part 2 {2}45\s+Waiting[^]*\[q\]/);
  await after(press('s'), /45 .*★[^]*42 .*★[^]*\[q\]/);
  child.stdin.write('q');
  expect((await done).code).toBe(0);
  expect(site.asked()).toEqual(['GET 3/input', 'GET 3', 'POST 3/answer', 'GET 3', 'POST 3/answer']);

  const again = workspace.start('start 2021/3', { env: site.env });
  await again.until('stderr', 'Waiting');
  again.child.kill();
  expect([again.output.stdout.match(/★/g).length, site.requests.length]).toEqual([2, 5]);
});

test('mends a wrong sample and forces an answer, from its own terminal', async () => {
  site.play({
    ...HEAPS,
    parts: HEAPS.parts.map((part) => part.replace(/(<code><em>|<em><code>)\d+/, '$199')),
  });
  const command = workspace.startOnTerminal('start nuts', { env: site.env });
  const { child } = command;
  const after = (typed, expected) =>
    command.after(
      withFullAllowance(() => child.stdin.write(typed)),
      'stdout',
      expected,
    );
  await after('', /expected: 99[^]*\[q\]/);
  await after('s\r', /nothing was sent[^]*\[m\] mends[^]*\[q\]/);
  await after('m\r', /answer \(Enter keeps it\)/);
  await after('10\r', /block \(Enter keeps it\)/);
  await after('\r', /part 1 {2}42 [^]*\[q\]/);
  await after('s\r', /right answer[^]*expected: 99[^]*\[q\]/);
  await after('f\r', /right answer[^]*Dropped "99"[^]*\[q\]/);
  child.stdin.write('q');
  expect([site.stars, json('sample1.answers.json')]).toEqual([2, { part1: '10' }]);
});

test("m sets a sample's lines and options", async () => {
  const options = "export const options = { plus: { default: 0, help: '' } };";
  write(
    'packages/nuts/src/index.ts',
    `${options} export const part1 = (input, { plus }) => input.length + plus;`,
  );
  const { child, after } = workspace.startOnTerminal('start nuts', { env: site.env });
  const type = (text, expected) => after(() => child.stdin.write(text), 'stdout', expected);
  async function mend(source, plus, expected) {
    await type('m\r', 'answer (Enter');
    await type('\r', 'block (Enter');
    await type(`${source}\r`, 'option plus');
    await type(`${plus}\r`, expected);
  }
  await type('', /wrong[^]*\[q\]/);
  await mend('1:1-2', '6', /actual: +9[^]*\[q\]/);
  await mend('', '7', /✓ correct[^]*\[q\]/);
  child.stdin.write('q');
  expect([read('inputs/nuts/sample1.txt'), json('sample1.answers.json')]).toEqual([
    '3\n4\n',
    { part1: '10', options: { plus: 7 } },
  ]);
});

test("a variant's star drops no sample that the default solver fails", async () => {
  const variants = `export const variants = { slow: { part1: right } };`;
  write(
    'packages/nuts/src/index.ts',
    `${PART_1.replace('export const part1', 'const right')}\nexport const part1 = () => 1; ${variants}`,
  );
  write('inputs/nuts/input.txt', HEAPS.input);
  await workspace.run('read nuts', { env: site.env });
  const { child, after } = workspace.startOnTerminal('day nuts --watch --variant slow', {
    env: site.env,
  });
  await after(() => {}, 'stdout', /part 1 {2}42 [^]*\[q\]/);
  await after(
    withFullAllowance(() => child.stdin.write('s\r')),
    'stdout',
    /right answer[^]*\[q\]/,
  );
  child.stdin.write('q');
  expect(json('sample1.answers.json')).toMatchObject({ part1: '10' });
});

test('without a token says how to get one, and watches private examples too', async () => {
  write('inputs/nuts/input.example.txt', '4');
  write('inputs/nuts/input.example.answers.json', '{ "part1": "4" }');
  const { child, output, until } = workspace.start('start nuts', {
    env: { ...site.env, AOC_SESSION: '' },
  });
  await until('stderr', /"session" cookie[^]*Waiting/);
  child.kill();
  expect([output.stdout, site.requests]).toEqual([expect.stringContaining('✓ correct'), []]);
});

test('an answer that went out before a Ctrl-C is not sent again unasked', async () => {
  const submit = () => workspace.start('submit nuts --answer 7', { env: site.env });
  const { child, done } = submit();
  site.respond = () => child.kill('SIGINT');
  await done;
  expect((await submit().done).stderr).toContain('went out before');
});

test('shows a wrong call and a verdict, and sends when the lock-out is over', async () => {
  write('inputs/nuts/input.txt', HEAPS.input);
  write('number.txt', '41');
  write(
    'packages/nuts/src/index.ts',
    `import { readFileSync } from 'node:fs';
     export const part1 = (input) => readFileSync('number.txt', 'utf8').trim(1);`,
  );
  const { respond } = site;
  const replies = [
    'You gave an answer too recently. You have 1s left to wait.',
    "That's not the right answer; your answer is too low. Please wait one minute.",
  ];
  site.respond = (response, request) =>
    request.method === 'POST' ? response.end(page(replies.shift())) : respond(response, request);
  const command = workspace.startOnTerminal('day nuts --watch', { env: site.env });
  const after = (action, expected) => command.after(withFullAllowance(action), 'stdout', expected);
  const type = (text) => () => command.child.stdin.write(text);

  await after(() => {}, /41 [^]*\[q\] quit\s+packages.nuts.src.index.ts:2:\d+: Expected 0 arg/);
  await after(type('s\r'), /lock-out is over[^]*Wrong: too low[^]*41 .*✗ too low[^]*\[q\]/);
  expect(command.output.stdout).not.toContain('[s] sends');
  await after(() => write('number.txt', '42'), /\[s\] sends {2}part 1 {2}42[^]*\[q\]/);
  await after(type('s\r'), 'lock-out is over');
  await after(type('x\r'), /nothing was sent, since a key[^]*\[q\]/);
  command.child.stdin.write('q');
  expect(site.asked()).toEqual(['GET 1/input', 'POST 1/answer', 'POST 1/answer']);
});

test('sends the answer of a solver that starts a program only if a new run gives it too', async () => {
  write('inputs/nuts/input.txt', HEAPS.input);
  write('number.txt', '41');
  write('scratch.txt', '');
  const program = `fs.appendFileSync('scratch.txt', '.'); fs.readFileSync('number.txt', 'utf8')`;
  write(
    'packages/nuts/src/index.ts',
    `import { execFileSync } from 'node:child_process';
     import { readFileSync } from 'node:fs';
     export function part1(input) {
       readFileSync('scratch.txt');
       return Number(execFileSync(process.execPath, ['-p', ${JSON.stringify(program)}]));
     }`,
  );
  const command = workspace.startOnTerminal('day nuts --watch', { env: site.env });
  const after = (action, expected) => command.after(withFullAllowance(action), 'stdout', expected);
  const send = () => command.child.stdin.write('s\r');

  await after(() => {}, /41 [^]*\[q\]/);
  write('number.txt', '42');
  await after(send, /now gives another answer[^]*42 [^]*\[q\]/);
  await after(send, /right answer[^]*\[q\]/);
  command.child.stdin.write('q');
  expect(site.asked().filter((asked) => asked.startsWith('POST'))).toHaveLength(1);
});
