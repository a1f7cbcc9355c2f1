import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { HEAPS, startMockSite } from '../support/mock-site.ts';
import { startRegistry } from '../support/registry.ts';
import { createWorkspace, PATIENTLY, ROOT } from '../support/workspace.ts';

// vite cannot run tests under a path with a #.
const workspace = createWorkspace({ install: true, name: 'my énigmes' });
Object.assign(workspace.env, await startRegistry());
const { addPuzzle, commit, read, remove, run, shell, startShell, write } = workspace;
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

/** Does what a page says: writes the blocks marked `file=`, and runs the lines of `sh` blocks. */
async function follow(file, puzzle) {
  const outputs = {};
  let cwd = '';
  for (const [, info, content] of read(file).matchAll(/^```(.+)\n([^]*?)^```/gm)) {
    const [, target] = info.split(' file=');
    if (target) write(join(cwd, target), content);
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

async function runCommand(command, puzzle, options) {
  // npx would need the network, and an unfiltered test or check would start this very test again.
  const line = command
    .replace(/^npx --yes pnpm@\S+/, 'pnpm')
    .replace(/^pnpm (test|check)$/, `$& --filter ${puzzle}`);
  remove('.cache');
  if (line.startsWith('pnpm start')) {
    const { child, output, done } = startShell(`exec ${line}`, options);
    await vi.waitUntil(() => output.stderr.includes('Waiting for'), PATIENTLY);
    child.kill();
    return (await done).stdout;
  }
  const result = await shell(line, options);
  expect(result, command).toMatchObject({ code: 0 });
  return result.stdout;
}

test("the README's way in works", async () => {
  site.play({ ...HEAPS, input: 'S..\n.#.\n..E\n' });
  const pnpm = JSON.parse(read('package.json')).packageManager;
  const outputs = await follow('README.md', '@p/io');
  expect(outputs[`npx --yes ${pnpm} day springs --part 2`]).toContain('✓ correct');
  expect(outputs[`npx --yes ${pnpm} test`]).toContain('passed');
  expect((await shell('pnpm day 2022/1 --quiet', { cwd: '../my-days' })).stdout).toBe('4\n8\n');
});

test('the walk through a day earns two stars, and its inputs move to a private repository', async () => {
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
  const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) =>
    name.endsWith('.md'),
  );
  const broken = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)].flatMap(
    (file) =>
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
