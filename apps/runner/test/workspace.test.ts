import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { systemClock } from '../src/clock.ts';
import { currentDay, opensAt } from '../src/workspace/dates.ts';
import { withRules } from '../src/setup/init.ts';
import { readManifest } from '../src/workspace/packages.ts';
import { createWorkspace } from './support/in-process.ts';

const { run } = createWorkspace();

test.each([
  ['2024-12-01T03:59:00Z', undefined],
  ['2024-12-01T04:01:00Z', 1],
  ['2024-12-08T03:59:00Z', 7],
  ['2024-12-08T04:00:01Z', 8],
  ['2024-12-26T04:30:00Z', 25],
  ['2024-12-26T05:00:00Z', undefined],
  ['2025-12-13T04:30:00Z', 12],
  ['2025-12-13T05:00:00Z', undefined],
])('at %s, the day to start is %s', (time, day) => {
  expect(currentDay(Date.parse(time))?.day).toBe(day);
});

test('a day opens at the same moment in every time zone', () => {
  // A thread cannot change its time zone, so a local date is made to fail instead.
  vi.stubGlobal('Date', { UTC: Date.UTC });
  const opening = opensAt({ year: 2023, day: 1 });
  vi.unstubAllGlobals();
  expect(new Date(opening).toISOString()).toBe('2023-12-01T05:00:00.000Z');
});

test("the system's clock really waits", async () => {
  const start = systemClock.now();
  await systemClock.sleep(20);
  expect(systemClock.now() - start).toBeGreaterThan(15);
});

test("an update puts the tool's rules before the player's own, once", () => {
  const rules = '.env*\n\n# Inputs.\ninputs/**\n';
  const updated = withRules('inputs/**\r\n!inputs/notes.md\r\n', rules);
  expect(updated).toBe(`${rules}\n!inputs/notes.md\n`);
  expect(withRules(updated, rules)).toBe(updated);
});

test('a rule that the player has repeated after a negation stays there', () => {
  const updated = withRules('input.txt\n!inputs/**\ninput.txt\n', 'input.txt\n');
  expect(updated).toBe('input.txt\n\n!inputs/**\ninput.txt\n');
  expect(withRules(updated, 'input.txt\n')).toBe(updated);
});

test('each alias is a command, with its file and a script in the root', async () => {
  const manifestIn = (folder) => readManifest(join(import.meta.dirname, folder));
  const { stdout: help } = await run('--help');
  const aliases = Object.entries(manifestIn('..').bin).filter(([name]) => name !== 'puzzles');
  for (const [name, file] of aliases.filter(([name]) => name !== 'check')) {
    expect(help).toContain(`\n  ${name} `);
    expect(readFileSync(join(import.meta.dirname, '..', file), 'utf8')).toContain(`'${name}'`);
    expect(manifestIn('../../..').scripts[name]).toMatch(new RegExp(` ${name}$`));
  }
});
