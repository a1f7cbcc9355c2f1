import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { page, startMockSite } from '../support/mock-site.ts';
import { createWorkspace, PATIENTLY, ROOT } from '../support/workspace.ts';

const { commit, read, shell, startShell, write } = createWorkspace({ install: true });
const site = await startMockSite();
commit();
site.respond = (response, { method }) =>
  response.end(method === 'GET' ? '1\n2\n\n40\n2\n' : page("That's the right answer!"));

/** Does what a page says: writes the blocks marked `file=`, and runs the lines of `sh` blocks. */
async function follow(file, puzzle) {
  const outputs = {};
  for (const [, info, content] of read(file).matchAll(/^```(.+)\n([^]*?)^```/gm)) {
    const [, target] = info.split(' file=');
    if (target) write(target, content);
    if (info !== 'sh') continue;
    for (const line of content.trim().split('\n')) {
      const command = line.replace(/ +#.*/, '');
      outputs[command] = await runCommand(command, puzzle);
    }
  }
  return outputs;
}

async function runCommand(command, puzzle) {
  // npx would need the network, and an unfiltered test or check would start this very test again.
  const line = command
    .replace(/^npx --yes pnpm@\S+/, 'pnpm')
    .replace(/^pnpm (test|check)$/, `$& --filter ${puzzle}`);
  if (line.endsWith('--watch')) {
    const { child, output, done } = startShell(`exec ${line}`);
    await vi.waitUntil(() => output.stderr.includes('Waiting'), PATIENTLY);
    child.kill();
    return (await done).stdout;
  }
  const result = await shell(line, { env: site.env });
  expect(result, command).toMatchObject({ code: 0 });
  return result.stdout;
}

test("the README's commands work, with the pinned pnpm", async () => {
  const pnpm = JSON.parse(read('package.json')).packageManager;
  const outputs = await follow('README.md', '@p/io');
  expect(outputs[`npx --yes ${pnpm} day springs --part 2`]).toContain('✓ correct');
  expect(outputs[`npx --yes ${pnpm} test`]).toContain('passed');
});

test('the walk through a day earns a star', async () => {
  const outputs = await follow('docs/adding-a-puzzle.md', '@p/sums');
  expect(outputs['pnpm day sums --watch']).toMatch(
    /example.txt\n.* 10 .*✓ correct[^]*input.txt\n.* 42 /,
  );
  expect(site.requests.at(-1).body).toBe('level=1&answer=42');
  expect(outputs['pnpm exec tsx -C @p/source debug.ts']).toBe('10\n');
});

test('links lead somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const broken = pages.flatMap((file) =>
    Array.from(
      readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:\]\(|src=")([^)"#:]+)[)"#]/g),
      ([, link]) => link,
    )
      .filter((link) => !existsSync(join(ROOT, dirname(file), link)))
      .map((link) => `${file}: ${link}`),
  );
  expect(broken).toEqual([]);
});
