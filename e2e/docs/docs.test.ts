import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { slashedPath } from '../../apps/runner/src/workspace/context.ts';
import { filesUnder } from '../../apps/runner/src/workspace/files.ts';
import { HEAPS, startMockSite } from '../../apps/runner/test/support/mock-site.ts';
import { startRegistry } from '../support/registry.ts';
import { createWorkspace, ROOT } from '../support/workspace.ts';

// vite cannot run tests under a path with a #.
const workspace = createWorkspace({ install: true, name: 'my énigmes' });
Object.assign(workspace.env, await startRegistry());
const { addPuzzle, commit, read, remove, run, exec, write } = workspace;
const site = await startMockSite();
commit();

const settings = {
  'user.name': 'test',
  'user.email': 'test@example.org',
  'commit.gpgsign': 'false',
  'protocol.file.allow': 'always',
  [`url.${workspace.path('../remote.git')}.insteadOf`]: 'git@github.com:you/inputs.git',
};
const env = { ...site.env, GIT_CONFIG_COUNT: String(Object.keys(settings).length) };
Object.entries(settings).forEach(([key, value], index) =>
  Object.assign(env, { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: value }),
);

/**
 * Does what a page says: writes the blocks marked `file=`, and runs the lines of `sh` blocks. A `console`
 * block is a command, and the first lines of what it prints.
 */
async function follow(file, puzzle) {
  const outputs = {};
  let cwd = '';
  for (const [, info, content] of read(file).matchAll(/^```(.+)\n([^]*?)^```/gm)) {
    const [, target] = info.split(' file=');
    if (target) write(join(cwd, target), content);
    if (info === 'console') await expectAsShown(content, puzzle, { cwd, env });
    if (info !== 'sh') continue;
    for (const line of content.trim().split('\n')) {
      const command = line.replace(/ +#.*/, '');
      if (command.startsWith('cd ')) cwd = command.slice(3);
      else outputs[command] = await runCommand(command, puzzle, { cwd, env });
    }
  }
  expect(Object.keys(outputs), `${file} has no commands`).not.toEqual([]);
  return outputs;
}

/** Times differ from run to run, and so do the counts in a benchmark. */
const withoutFigures = (text) =>
  text
    .replace(/[\d.]+ [nµm]?s\b.*?(?= +✓|$)/gm, 'time')
    .replace(/ +/g, ' ')
    .trim();

async function expectAsShown(block, puzzle, options) {
  const [, command, shown] = /^\$ (.*)\n([^]*)/.exec(block);
  const printed = await runCommand(command, puzzle, options);
  if (command !== 'pnpm check') {
    expect(withoutFigures(printed), command).toContain(withoutFigures(shown));
    return;
  }
  // The page shows a second run, and of all packages.
  const outline = (text) => text.replace(/^(cached|answers|✓) .*/gm, '$1');
  expect(outline(await runCommand(command, puzzle, options))).toBe(outline(shown));
}

/** Double quotes keep words together, as in every system's shell. */
const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));

async function runCommand(command, puzzle, options) {
  // An install would need the network.
  const [, version] = /^npm install --global pnpm@(.*)/.exec(command) ?? [];
  if (version) return expect((await exec('pnpm --version')).stdout.trim()).toBe(version);
  // An unfiltered test or check would start this very test again.
  const line = command
    .replace(/^pnpm test$/, '$& --filter @p/template')
    .replace(/^pnpm check$/, `$& --filter ${puzzle}`);
  remove('.cache/requests.json');
  if (line.startsWith('pnpm start')) {
    const { child, until, done } = workspace.start(wordsOf(line).slice(1), options);
    await until('stderr', 'Waiting for');
    child.kill();
    return (await done).stdout;
  }
  const result = await exec(wordsOf(line), options);
  expect(result, command).toMatchObject({ code: 0 });
  return result.stdout;
}

test("the README's way in works", async () => {
  site.play({ ...HEAPS, input: 'S..\n.#.\n..E\n' });
  const outputs = await follow('README.md', '@p/2023-08');
  expect(outputs['pnpm test']).toContain('passed');
  const firstLines = read('README.md').split('\n').slice(0, 45).join('\n');
  expect(firstLines.match(/(?<=^\$ pnpm )\w+/gm)).toEqual(['day', 'new', 'bench', 'check']);
  expect((await exec('pnpm day 2022/1 --quiet', { cwd: '../my-days' })).stdout).toBe('4\n8\n');
});

test('the walk through a day earns two stars, and its inputs are sealed, or move to a private repository', async () => {
  site.play(HEAPS);
  const outputs = await follow('docs/playing/a-day.md', '@p/2022-01');
  const shown = /^part 1: sample1.*$/m.exec(read('docs/playing/a-day.md'))[0];
  expect(outputs['pnpm start 2022/1']).toContain(shown);
  expect(site.stars).toBe(2);
  expect(Object.values(await follow('docs/playing/solvers.md'))).toEqual(['10\n']);

  workspace.git('init', '--bare', '--initial-branch=main', '../remote.git');
  commit();
  expect((await follow('docs/playing/workspace.md'))['pnpm calendar --readme']).toContain('★★');
  expect(workspace.git('-C', '../remote.git', 'show', 'main:2022-01/input.txt')).toBe(HEAPS.input);
  expect(workspace.git('ls-tree', '-r', 'HEAD~', 'inputs/2022-01')).toMatch(/private\.age$/m);
  expect(workspace.git('ls-tree', 'HEAD', 'inputs')).toMatch(/^160000 commit/);
});

test('each recipe gives its answers, and its types check', async () => {
  const text = ['kit', 'hard-days'].map((page) => read(`docs/playing/${page}.md`)).join('');
  const recipes = [
    ...text.matchAll(
      /```text\n([^]*?)```\n\n```ts\n([^]*?)```\n\nThe answers are `(.+)` and `(.+)`/g,
    ),
  ];
  expect(recipes.length).toBeGreaterThan(0);
  expect(recipes).toHaveLength(text.split('The answers are').length - 1);
  recipes.forEach(([, example, source], index) => {
    addPuzzle(`recipe${index}`, source, { example });
    write(`packages/recipe0/src/recipe${index}.ts`, source);
  });
  const { stdout } = await run(['day', '--quiet', ...recipes.map((_, index) => `recipe${index}`)]);
  expect(stdout.trim().split('\n')).toEqual(recipes.flatMap((recipe) => recipe.slice(3)));
  expect(await run('typecheck', { cwd: 'packages/recipe0' })).toMatchObject({
    code: 0,
    stdout: '',
  });
});

test('links lead somewhere', () => {
  const docs = filesUnder(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const broken = [
    'README.md',
    'CHANGELOG.md',
    ...docs.map((file) => slashedPath(ROOT, file)),
  ].flatMap((file) =>
    Array.from(
      readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:\]\(|src=")([^)"#:]+)[)"#]/g),
      ([, link]) => link,
    )
      // A player's workspace has only the pages in playing/.
      .filter(
        (link) =>
          !existsSync(join(ROOT, dirname(file), link)) ||
          (file.includes('playing') && link.includes('/')),
      )
      .map((link) => `${file}: ${link}`),
  );
  expect(broken).toEqual([]);
});
