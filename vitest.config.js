export { default } from './apps/runner/config/vitest.js';
