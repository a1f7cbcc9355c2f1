import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchPuzzle } from '../src/run/watch.ts';
import { slashedPath } from '../src/workspace/context.ts';
import { exampleFiles } from '../src/workspace/inputs.ts';
import { puzzleNamed } from '../src/workspace/packages.ts';
import { createFolder } from './support/folder.ts';

const { addPuzzle, path, read, remove, root, write } = createFolder();
const ENTRY = 'packages/day/src/index.ts';
addPuzzle('day', '');
const puzzle = puzzleNamed(root, 'day');

/** `changesUpToASave` lists what has been reported, up to a save of the entry that it makes itself. */
async function startWatching() {
  const sources = new EventEmitter();
  const changes = new EventEmitter();
  const changed = new Set();
  const watcher = await watchPuzzle({ sources }, puzzle, path('inputs/day/input.txt'), (file) => {
    changed.add(slashedPath(root, file));
    changes.emit(slashedPath(root, file));
  });
  onTestFinished(() => watcher.close());
  watcher.loadFailed = false;
  sources.emit('file', path(ENTRY));
  async function changesUpToASave() {
    write(ENTRY, `${read(ENTRY)} `);
    await Promise.race([once(changes, ENTRY), watcher.broken]);
    return [...changed].filter((file) => file !== ENTRY);
  }
  return { watcher, sources, changes, changesUpToASave };
}

test('an input counts, and what a solver writes does not', async () => {
  const { changes, changesUpToASave } = await startWatching();
  for (const file of ['src/out.txt', 'src/out.json', 'out.js']) write(`packages/day/${file}`, '1');
  for (const file of ['out.txt', 'input.txt', 'x'.repeat(249)]) write(`inputs/day/${file}`, '1');
  // Events from two folders may come in either order.
  await once(changes, 'inputs/day/input.txt');
  expect(await changesUpToASave()).toEqual(['inputs/day/input.txt']);
});

test('an event about an input that the round has seen starts no other round', async () => {
  const { watcher, changesUpToASave } = await startWatching();
  write('inputs/day/sample1.txt', '1');
  remove('inputs/day/input.txt');
  watcher.seeInputs();
  expect(await changesUpToASave()).toEqual([]);
});

test.each(['common/one.ts', 'one.ts'])(
  'a save of %s counts, even before its folder is watched',
  async (file) => {
    write(file, '1');
    const { sources, changes } = await startWatching();
    sources.emit('file', path(file));
    write(file, '22');
    await expect(once(changes, file)).resolves.toEqual([]);
  },
);

test('a save of the same size counts, for any input that has answers', async () => {
  write('inputs/day/mine.txt', '1');
  write('inputs/day/mine.answers.json', '{}');
  const { changes } = await startWatching();
  // A file's times are only as fine as the system's tick.
  await sleep(20);
  write('inputs/day/mine.txt', '2');
  await expect(once(changes, 'inputs/day/mine.txt')).resolves.toEqual([]);
  remove('inputs/day/mine.answers.json');
});

test('a folder counts when it goes, and when it comes back', async () => {
  const [file, folder] = ['packages/day/src/lib/a.ts', path('packages/day/src/lib')];
  write(file, '1');
  const { sources, changes } = await startWatching();
  sources.emit('file', path(file));
  fs.renameSync(folder, path('away'));
  await once(changes, file);
  fs.renameSync(path('away'), folder);
  await expect(once(changes, file)).resolves.toEqual([]);
});

test.each(['statSync', 'readdirSync'])('a folder may vanish just before %s', (name) => {
  write('inputs/day/example.answers.json', '{}');
  write('inputs/day/passing/file', '');
  const real = fs[name];
  const spy = vi.spyOn(fs, name).mockImplementation((file, ...rest) => {
    if (String(file).endsWith('passing')) {
      spy.mockRestore();
      remove('inputs/day/passing');
    }
    return real(file, ...rest);
  });
  syncBuiltinESMExports();
  onTestFinished(() => syncBuiltinESMExports());
  expect(exampleFiles(puzzle)).toEqual([path('inputs/day/example.txt')]);
  expect(fs.existsSync(path('inputs/day/passing'))).toBe(false);
});
