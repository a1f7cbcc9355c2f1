import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isRunning, PATIENTLY } from '../support/command.ts';
import { parentSolver, pidsIn } from '../support/parent.ts';
import { createWorkspace } from '../support/workspace.ts';

const { addPuzzle, path, start, write } = createWorkspace();
const COUNT = `import { lines } from '@p/io';
  export const options = { times: { default: 1, help: '' } };
  export const part1 = (input, { times }) => lines(input).length * times;`;

test('watch follows sources and inputs through loops and syntax errors', async () => {
  const entry = 'packages/live/src/index.ts';
  addPuzzle('live', COUNT);
  write('inputs/live/example.answers.json', '{ "part1": "3" }');
  write('inputs/live/input.txt', 'a\nb\n');
  const { child, output, after, until } = start('day live --watch --quiet');
  async function answersAfter(change, expected) {
    await after(change, 'stdout', new RegExp(`${expected}$`));
    await until('stderr', 'Waiting');
  }

  await answersAfter(() => {}, '3\n2\n');
  await answersAfter(() => write('inputs/live/input.txt', 'a\n'), '3\n1\n');
  await answersAfter(
    () => write('packages/io/src/index.ts', 'export const lines = () => [1, 2, 3];'),
    '3\n3\n',
  );

  const pids = pidsIn(await after(() => write(entry, parentSolver()), 'stderr', ';'));
  await after(() => write(entry, 'export const part1 = ('), 'stderr', `${entry}:1:`);
  expect(output.stdout).toBe('');
  await expect.poll(() => pids.filter(isRunning), PATIENTLY).toEqual([]);

  await after(
    () => write(entry, "export { part1 } from './deep/later.ts';"),
    'stderr',
    'Could not resolve',
  );
  await answersAfter(
    () => write('packages/live/src/deep/later.ts', 'export const part1 = () => 7;'),
    '7\n',
  );
  write(`${entry}~`, 'export const part1 = (input) => (input.length > 2 ? 3 : 8);');
  await answersAfter(() => renameSync(path(`${entry}~`), path(entry)), '3\n8\n');
  child.kill();
});

test('a save stops what a solver has left running', async () => {
  addPuzzle('careless', parentSolver('return 1;'));
  const { child, until } = start('day careless --watch');
  const [, program] = pidsIn(await until('stderr', /;[^]*Waiting/));
  expect(isRunning(program)).toBe(true);
  write('packages/careless/src/index.ts', 'export const part1 = () => 2;');
  await expect.poll(() => isRunning(program), PATIENTLY).toBe(false);
  child.kill();
});

test('a wait on a command that has ended fails at once, with its output', async () => {
  await expect(start('day nothing --watch').until('stderr', 'Waiting')).rejects.toThrow(
    /ended \(2\)[^]*there is no puzzle/,
  );
});

test('watch follows what a solver reads, and not what it or its programs write', async () => {
  write('inputs/reader/rules.json', '1');
  write('notes/sync.txt', '2');
  write('notes/stream.txt', '3');
  addPuzzle(
    'reader',
    `import { execFile } from 'node:child_process';
     import { appendFileSync, createReadStream, existsSync, readdirSync, readFileSync } from 'node:fs';
     import { promisify } from 'node:util';
     import { text } from 'node:stream/consumers';
     import rules from '../../../inputs/reader/rules.json';
     export async function part1() {
       const runs = readFileSync('runs.txt', 'utf8').length;
       appendFileSync('runs.txt', '.');
       const streamed = await text(createReadStream('notes/stream.txt'));
       readFileSync('out.txt');
       await promisify(execFile)(process.execPath, ['-e', 'fs.writeFileSync("out.txt", "" + process.pid)']);
       const found = readdirSync('notes').length + Number(existsSync('flag'));
       return [runs, rules, readFileSync('notes/sync.txt'), streamed, found].join();
     }
     export const part2 = part1;`,
  );
  write('runs.txt', '');
  write('out.txt', '');
  const { child, after, until } = start('day reader --watch --quiet');
  async function answerAfter(file, content) {
    const printed = await after(() => file && write(file, content), 'stdout', /\n.*\n/);
    await until('stderr', 'Waiting');
    return printed.split('\n')[0];
  }
  expect(await answerAfter()).toBe('0,1,2,3,2');
  expect(await answerAfter('inputs/reader/rules.json', '11')).toBe('2,11,2,3,2');
  expect(await answerAfter('notes/sync.txt', '22')).toBe('4,11,22,3,2');
  expect(await answerAfter('notes/stream.txt', '33')).toBe('6,11,22,33,2');
  expect(await answerAfter('notes/new.txt', '')).toBe('8,11,22,33,3');
  expect(await answerAfter('flag', '')).toBe('10,11,22,33,4');
  child.kill();
});
