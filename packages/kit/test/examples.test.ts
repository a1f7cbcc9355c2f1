import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';
import { examples } from './examples.js';

const TYPES = ['Box', 'Cell', 'Fraction', 'Graph', 'Grid', 'Interval', 'Paths'];

test('every example comes after a summary', () => {
  expect(examples.filter(({ hasSummary }) => !hasSummary)).toEqual([]);
});

test('every export has an example', () => {
  const names = examples.filter(({ isExport }) => isExport).map(({ name }) => name);
  expect([...new Set(names)].sort()).toEqual([...Object.keys(kit), ...TYPES].sort());
});

test.each(examples)('the example of $name is right', ({ code }) => {
  const checked = code.replace(/^(.*) \/\/ (.*)$/gm, 'expect($1).toEqual($2);');
  new Function('expect', ...Object.keys(kit), checked)(expect, ...Object.values(kit));
});
