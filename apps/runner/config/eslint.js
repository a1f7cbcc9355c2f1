// Days are checked for bugs, and not for style. No rule here needs types, which would be slow.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createRequire } from 'node:module';
import { CLUTTER_GLOBS } from './clutter.js';
import { compareByValue } from './compare-by-value.js';

const MATTERS_OF_TASTE = [
  'no-case-declarations',
  'no-constant-condition',
  'no-control-regex',
  'no-empty',
  'no-empty-static-block',
  'no-extra-boolean-cast',
  'no-irregular-whitespace',
  'no-prototype-builtins',
  'no-regex-spaces',
  'no-sparse-arrays',
  'no-unused-labels',
  'no-unused-private-class-members',
  'no-unused-vars',
  'no-useless-assignment',
  'no-useless-catch',
  'no-useless-escape',
  'preserve-caught-error',
  'require-yield',
];

/** The type checker does these better, and knows about overloads and types. */
const TYPE_CHECKED = ['no-dupe-class-members', 'no-redeclare', 'no-unassigned-vars', 'no-undef'];

const off = (rules) => Object.fromEntries(rules.map((rule) => [rule, 'off']));
// Imported as a module, the parser's megabytes of CommonJS would first be scanned for exports.
const require = createRequire(import.meta.url);

export default defineConfig(
  globalIgnores(['**/dist', ...CLUTTER_GLOBS]),
  js.configs.recommended,
  { languageOptions: { globals: require('globals').node }, rules: off(MATTERS_OF_TASTE) },
  {
    plugins: { kit: { rules: { 'compare-by-value': compareByValue } } },
    rules: { 'kit/compare-by-value': 'error' },
  },
  {
    files: ['**/*.{ts,mts,cts}'],
    languageOptions: { parser: require('@typescript-eslint/parser') },
    rules: off(TYPE_CHECKED),
  },
);
