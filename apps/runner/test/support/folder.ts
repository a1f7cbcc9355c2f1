import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { runProgram } from '../../../../scripts/src/programs.ts';
import { needs } from './system.ts';

const GIT_SETTINGS = ['user.name=test', 'user.email=', 'commit.gpgsign=false'];

/** A temporary folder, whose name is as awkward as a user's may be, and what tests do to its files. */
export function createFolder(name = 'my énigmes #1') {
  // Only the native call expands a short name on Windows, such as RUNNER~1.
  const parent = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'test-')));
  const root = join(parent, name);
  fs.mkdirSync(root);
  afterAll(() => fs.rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));

  const path = (file) => join(root, file);
  const read = (file) => fs.readFileSync(path(file), 'utf8');
  const exists = (file) => fs.existsSync(path(file));
  const remove = (file) => fs.rmSync(path(file), { recursive: true, force: true });

  function write(file, content) {
    fs.mkdirSync(dirname(path(file)), { recursive: true });
    fs.writeFileSync(path(file), content);
  }

  function git(...args) {
    const settings = GIT_SETTINGS.flatMap((setting) => ['-c', setting]);
    return needs('git') ? runProgram(root, ['git', ...settings, ...args]).stdout : '';
  }

  function commit() {
    git('init');
    git('add', '--all');
    git('commit', '--allow-empty', '--message', 'Snapshot');
  }

  /** A puzzle with this source, without the time that `new` takes to link it. */
  function addPuzzle(name, source, { example = '1\n2\n3\n', aoc } = {}) {
    const manifest = { name: `@p/${name}`, type: 'module', puzzle: { title: name, aoc } };
    write(`packages/${name}/package.json`, JSON.stringify(manifest));
    write(`packages/${name}/src/index.ts`, source);
    write(`inputs/${name}/example.txt`, example);
  }

  return { parent, root, path, read, exists, remove, write, git, commit, addPuzzle };
}

/** Words are split at spaces. Give an array where one has a space in it. */
export const argumentsOf = (words) => (Array.isArray(words) ? words : words.split(' '));
