import { expect, test } from 'vitest';
import { FilesRead } from '../src/run/files-read.ts';
import { seenBy } from '../src/workspace/looks.ts';
import { createFolder } from './support/folder.ts';

const { path, remove, write } = createFolder();
const FILE = path('rules.txt');

const reading = (read = FILE, look = 'contents') => ({ read, look, state: seenBy(look, read) });

function afterReading(...what) {
  const files = new FilesRead();
  files.note(reading(...what));
  return files;
}

test('a file has changed when it comes, is saved or goes, even if a later part has read it since', () => {
  for (const change of ['1', '22', undefined]) {
    const files = afterReading();
    expect(files.changedFile()).toBeUndefined();
    if (change) write('rules.txt', change);
    else remove('rules.txt');
    files.note(reading());
    expect(files.changedFile()).toBe(FILE);
  }
});

test('a file that the solver writes has changed only after the solver has ended', () => {
  const files = afterReading();
  files.note({ written: FILE });
  write('rules.txt', 'cached');
  expect(files.changedFile()).toBeUndefined();
  files.settle();
  expect(files.changedFile()).toBeUndefined();
  write('rules.txt', 'edited by hand');
  expect(files.changedFile()).toBe(FILE);
});

test('a path that was only looked for has changed when it comes or goes', () => {
  const files = afterReading(path('flag'), 'existence');
  write('flag', '');
  expect(files.changedFile()).toBe(path('flag'));
  const later = afterReading(path('flag'), 'existence');
  write('flag', 'more');
  expect(later.changedFile()).toBeUndefined();
});

test("a listed folder has changed when its names have, but not by a send's records", () => {
  write('listed/deep/a.txt', '');
  const both = ['names', 'nested names'].map((look) => afterReading(path('listed'), look));
  const changesAfter = (file) => (write(file, '1'), both.map((files) => !!files.changedFile()));
  expect(changesAfter('listed/deep/a.txt')).toEqual([false, false]);
  expect(changesAfter('listed/input.guesses.json')).toEqual([false, false]);
  expect(changesAfter('listed/deep/b.txt')).toEqual([false, true]);
  expect(changesAfter('listed/c.txt')).toEqual([true, true]);
});

test.each([{ written: path('out/deep') }, { startedProgram: true }])(
  'what may have changed by %o is no save until the solver has ended',
  (use) => {
    remove('out');
    const files = afterReading(path('out'), 'names');
    files.note(reading(path('out/deep/a.txt')));
    files.note(use);
    write('out/deep/a.txt', '1');
    expect(files.changedFile()).toBeUndefined();
    files.settle();
    expect([files.changedFile(), files.hasUsedProgram]).toEqual([undefined, !use.written]);
    write('out/deep/a.txt', '22');
    expect(files.changedFile()).toBe(path('out/deep/a.txt'));
  },
);
