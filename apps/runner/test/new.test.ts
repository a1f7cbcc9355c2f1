import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withImporters, withLinkingImporter } from '../src/setup/lockfile.ts';
import { filesUnder } from '../src/workspace/files.ts';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, root, run, write } = createWorkspace();
const LOCKFILE = `importers:

  .: {}

  packages/m: {}

  templates/puzzle:
    dependencies:
      '@p/io':
        specifier: workspace:*
        version: link:../../packages/io

packages: {}
`;
write('pnpm-lock.yaml', LOCKFILE);
write('templates/puzzle/package.json', '{}');
addPuzzle('springs', '');
const contents = () => filesUnder(root).map((file) => [file, readFileSync(file, 'utf8')]);

test.each(['../x', 'io', 'runner', 'Has Space', 'springs', '2025', 'x --aoc 2025/13', 'x springs'])(
  '%j is refused',
  async (name) => {
    const words = name.startsWith('x ') ? name.split(' ') : [name];
    const before = contents();
    expect((await run(['new', ...words])).code).toBe(2);
    expect(contents()).toEqual(before);
  },
);

test("adopt says what to do about version 0.2's libraries", async () => {
  write('packages/puzzle/package.json', '{}');
  expect((await run('adopt ..')).stderr).toMatch(
    /packages\/puzzle, which is from version 0.2[^]*--update/,
  );
});

test("a new day gets the template's entry in the lockfile, once and in order", () => {
  const added = withImporters(
    LOCKFILE,
    ['packages/z', 'packages/a', 'packages/m'],
    'templates/puzzle',
  );
  const { importers } = parse(added);
  expect(Object.keys(importers).join()).toBe('.,packages/a,packages/m,packages/z,templates/puzzle');
  expect([importers['packages/a'].dependencies['@p/io'].version, importers['packages/m']]).toEqual([
    'link:../io',
    {},
  ]);
});

test("a library's links go into the lockfile", () => {
  const { importers } = parse(withLinkingImporter(LOCKFILE, 'packages/a', { lib: 'link:src/lib' }));
  expect(importers['packages/a']).toEqual({
    dependencies: { lib: { specifier: 'link:src/lib', version: 'link:src/lib' } },
  });
});
