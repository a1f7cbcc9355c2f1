import { mergeConfig } from 'vitest/config';
import forDays from './apps/runner/config/vitest.js';
import { OWN_PACKAGES } from './scripts/src/own-packages.js';

// The project's own test files share their workers, so that their code is loaded and optimised once.
const folder = process.cwd().split(/[\\/]/).at(-1);
const isOwn = [...OWN_PACKAGES, 'runner', 'e2e'].includes(folder);

export default mergeConfig(forDays, { test: { isolate: !isOwn } });
