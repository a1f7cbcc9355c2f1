import { expect, test } from 'vitest';
import { FilesRead } from '../src/run/files-read.ts';
import { stateOf } from '../src/workspace/files.ts';
import { createFolder } from './support/folder.ts';

const { path, remove, write } = createFolder();
const FILE = path('rules.txt');

function afterReading() {
  const files = new FilesRead();
  files.note({ read: FILE, state: stateOf(FILE) });
  return files;
}

test('a file has changed when it comes, is saved or goes, even if a later part has read it since', () => {
  for (const change of ['1', '22', undefined]) {
    const files = afterReading();
    expect(files.changedFile()).toBeUndefined();
    if (change) write('rules.txt', change);
    else remove('rules.txt');
    files.note({ read: FILE, state: stateOf(FILE) });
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
