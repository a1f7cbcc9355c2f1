// A player's days in a clone may be formatted as the player likes.
import { OWN_PACKAGES } from './own-packages.js';
import { ROOT, run } from './checkout.ts';

const FOLDERS = ['apps', 'benchmarks', 'docs', 'e2e', 'scripts', 'starter'];
const FILES = ['*.config.js', 'CHANGELOG.md', '*.json'];

const paths = [...FOLDERS, ...OWN_PACKAGES.map((name) => `packages/${name}`), ...FILES];
run(ROOT, [
  'pnpm',
  'exec',
  'prettier',
  '--check',
  '--ignore-unknown',
  '--log-level',
  'warn',
  ...paths,
]);
