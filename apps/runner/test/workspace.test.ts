import { expect, test } from 'vitest';
import { currentDay } from '../src/workspace/dates.ts';
import { withRules } from '../src/setup/init.ts';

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

test("an update puts the tool's rules before the player's own, once", () => {
  const rules = '.env*\n\n# Inputs.\ninputs/**\n';
  const updated = withRules('inputs/**\r\n!inputs/notes.md\r\n', rules);
  expect(updated).toBe(`${rules}\n!inputs/notes.md\n`);
  expect(withRules(updated, rules)).toBe(updated);
});
