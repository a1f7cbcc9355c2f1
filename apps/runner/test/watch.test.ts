import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchPuzzle } from '../src/run/watch.ts';
import { exampleFiles } from '../src/workspace/inputs.ts';
import { puzzleNamed } from '../src/workspace/packages.ts';
import { createFolder } from './support/folder.ts';

const { addPuzzle, path, read, remove, root, write } = createFolder();
const ENTRY = 'packages/day/src/index.ts';
addPuzzle('day', '');
const puzzle = puzzleNamed(root, 'day');

/** `changesUpToASave` lists what has been reported, up to a save of the entry that it makes itself. */
async function startWatching() {
  const [sources, changes, changed] = [new EventEmitter(), new EventEmitter(), new Set()];
  const watcher = await watchPuzzle({ sources }, puzzle, path('inputs/day/input.txt'), (file) => {
    changed.add(relative(root, file));
    changes.emit(relative(root, file));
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
  const { changesUpToASave } = await startWatching();
  for (const file of ['src/out.txt', 'src/out.json', 'out.js']) write(`packages/day/${file}`, '1');
  for (const file of ['out.txt', 'input.txt']) write(`inputs/day/${file}`, '1');
  expect(await changesUpToASave()).toEqual(['inputs/day/input.txt']);
});

test('an event about an input that the round has seen starts no other round', async () => {
  const { watcher, changesUpToASave } = await startWatching();
  write('inputs/day/sample1.txt', '1');
  remove('inputs/day/input.txt');
  watcher.seeInputs();
  expect(await changesUpToASave()).toEqual([]);
});

test('a save counts even if it comes before its folder is watched', async () => {
  write('common/one.ts', '1');
  const { sources, changes } = await startWatching();
  sources.emit('file', path('common/one.ts'));
  write('common/one.ts', '22');
  await expect(once(changes, 'common/one.ts')).resolves.toEqual([]);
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
