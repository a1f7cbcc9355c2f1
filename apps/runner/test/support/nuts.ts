// A day of the mock site, and the commands that play it.
import { beforeEach, expect } from 'vitest';
import { createWorkspace } from './in-process.ts';
import { BOTH, HEAPS, startMockSite, TOKEN } from './mock-site.ts';

export const DATE = { year: 2022, day: 1 };

/** Each test starts with the day `nuts`, solved but not yet played. */
export async function createDay() {
  const workspace = createWorkspace();
  const { addPuzzle, read, remove, write } = workspace;
  const site = await startMockSite();

  function setUp(aoc = DATE) {
    for (const folder of ['inputs', 'packages', '.cache']) remove(folder);
    addPuzzle('nuts', BOTH, { aoc, example: '' });
    site.play(HEAPS);
  }
  beforeEach(() => setUp());

  async function run(words, env = {}) {
    const result = await workspace.run(words, { env: { ...site.env, ...env } });
    expect(result.stdout + result.stderr).not.toContain(TOKEN);
    return result;
  }

  return {
    ...workspace,
    site,
    setUp,
    run,
    test: () => workspace.run('test', { cwd: 'packages/nuts' }),
    solver: (source) => write('packages/nuts/src/index.ts', source),
    /** One of its JSON files, less the input's hash. */
    json: (file) => ({ ...JSON.parse(read(`inputs/nuts/${file}`)), input: undefined }),
  };
}
