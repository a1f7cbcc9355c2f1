import { ESLint } from 'eslint';
import { getTsconfig } from 'get-tsconfig';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/workspace.ts';

const eslint = new ESLint({ cwd: ROOT });

test.each([
  ['packages/io/src/index.ts', true],
  ['apps/runner/src/main.ts', true],
  ['packages/2023-08/src/index.ts', false],
])('%s is held to the strict rules: %s', async (file, isStrict) => {
  const { rules } = await eslint.calculateConfigForFile(file);
  const { compilerOptions } = getTsconfig(join(ROOT, file)).config;
  const isError = (rule) => rules[`@typescript-eslint/${rule}`]?.[0] === 2;
  expect([
    isError('no-unused-vars'),
    isError('explicit-module-boundary-types'),
    compilerOptions.noUncheckedIndexedAccess === true,
    compilerOptions.erasableSyntaxOnly === true,
  ]).toEqual(Array(4).fill(isStrict));
});
