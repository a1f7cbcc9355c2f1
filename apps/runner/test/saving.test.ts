import { lstatSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { saveFile } from '../src/workspace/saving.ts';
import { createFolder } from './support/folder.ts';
import { needs } from './support/system.ts';

const { path, read, write } = createFolder();

test('a link stays a link, whether or not its target exists yet', () => {
  needs('links to files');
  write('private/other.txt', '');
  symlinkSync('private/input.txt', path('input.txt'));
  for (const text of ['first', 'second']) {
    saveFile(path('input.txt'), text);
    expect(lstatSync(path('input.txt')).isSymbolicLink()).toBe(true);
    expect(read('private/input.txt')).toBe(text);
  }
});
