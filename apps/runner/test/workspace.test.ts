import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { currentDay } from '../src/workspace/dates.ts';
import { merged } from '../src/workspace/init.ts';
import { mergedLockfiles } from '../src/workspace/lockfile.ts';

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

test('an update takes each key of package.json from the side that changed it', () => {
  const conflicts = [];
  const last = { name: 'a', scripts: { day: '1', old: '1', test: '1' } };
  const own = { name: 'mine', scripts: { day: '1', old: '1', test: 'mine', extra: 'mine' } };
  const next = { name: 'a', scripts: { day: '2', test: '2' } };
  expect(merged([last, own, next], (keys) => conflicts.push(keys))).toEqual({
    name: 'mine',
    scripts: { day: '2', extra: 'mine' },
  });
  expect(conflicts).toEqual([['scripts', 'test']]);
});

test("an update locks the tool's versions, and keeps the player's packages", () => {
  const own =
    'importers: { .: { dependencies: { tool: 1, extra: 1 } }, day: { a: 1 }, template: { b: 1 } }\npackages: { extra@1: {} }';
  const next =
    'importers: { .: { dependencies: { tool: 2 } }, template: {} }\npackages: { tool@2: {} }';
  expect(parseAllDocuments(mergedLockfiles(own, next, 'template'))[0].toJS()).toMatchObject({
    importers: { '.': { dependencies: { tool: 2, extra: 1 } }, day: { a: 1 }, template: { b: 1 } },
    packages: { 'extra@1': {}, 'tool@2': {} },
  });
});
