import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { CLUTTER_GLOBS } from './apps/runner/config/clutter.js';
import dayRules from './apps/runner/config/eslint.js';
import { OWN_PACKAGES } from './scripts/src/own-packages.js';

const PACKAGES = `packages/{${OWN_PACKAGES.join()}}`;
const OWN = [`${PACKAGES}/**`, '{apps,benchmarks,e2e,scripts}/**', '*.config.js'];

/** What each folder of the runner may import, besides the loose files in src/. */
const RUNNER_IMPORTS = {
  workspace: [],
  tools: ['workspace'],
  answers: ['workspace'],
  setup: ['workspace', 'tools'],
  seal: ['workspace', 'tools', 'answers', 'setup'],
  checks: ['workspace', 'tools', 'answers'],
  sandbox: ['workspace', 'tools', 'answers'],
  site: ['workspace', 'answers'],
  run: ['workspace', 'answers', 'sandbox'],
  bench: ['workspace', 'tools', 'checks', 'sandbox', 'run'],
  calendar: ['workspace', 'answers', 'checks', 'sandbox', 'run', 'bench'],
  print: [],
  play: ['workspace', 'answers', 'checks', 'sandbox', 'site', 'run', 'print'],
  adopt: ['workspace', 'tools', 'answers', 'setup', 'checks', 'sandbox'],
  cli: [
    'adopt',
    'answers',
    'workspace',
    'tools',
    'setup',
    'seal',
    'checks',
    'sandbox',
    'site',
    'run',
    'bench',
    'calendar',
    'play',
    'print',
  ],
};

const ONLY_LIBRARIES = {
  regex: '^@p/(?!(io|puzzle)(/|$))|/(apps|packages)/',
  message: 'The runner and the puzzles import only @p/io and @p/puzzle.',
};

function restrictImports(files, patterns) {
  const rule = ['error', { patterns: [ONLY_LIBRARIES, ...patterns] }];
  return { files, rules: { '@typescript-eslint/no-restricted-imports': rule } };
}

function runnerFolder([folder, allowed]) {
  const others = Object.keys(RUNNER_IMPORTS).filter((name) => ![folder, ...allowed].includes(name));
  const message = 'Data flows one way; see docs/architecture.md.';
  const closed = (names) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message });
  return restrictImports(
    [`apps/runner/src/${folder}/**`],
    [
      // print/ has to know the types of the records that it prints.
      ...(folder === 'print' ? [closed(['cli'])] : []),
      { ...closed(others), allowTypeImports: folder === 'print' },
      { regex: '/worker/', allowTypeImports: true, message: 'This code runs beside the solver.' },
    ],
  );
}

const OWN_RULES = defineConfig(
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['apps/runner/bin/**', 'apps/runner/src/**/*.cjs'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  restrictImports([`${PACKAGES}/src/**`], []),
  Object.entries(RUNNER_IMPORTS).map(runnerFolder),
  {
    files: ['apps/runner/src/**'],
    ignores: ['apps/runner/src/print/**', 'apps/runner/src/sandbox/worker/terminal.ts'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['stdout', 'stderr'].map((property) => ({ object: 'process', property })),
      ],
    },
  },
);

export default defineConfig(
  globalIgnores(['**/dist', 'e2e/programs', ...CLUTTER_GLOBS]),
  { ignores: OWN, extends: dayRules },
  { files: OWN.map((pattern) => [pattern, '**/*.{js,cjs,ts}']), extends: OWN_RULES },
);
