// The folders in packages/ that are the project's own, as against a player's days in a clone of it.
// They are told by their stricter tsconfig, so that no list has to be kept.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const packages = join(import.meta.dirname, 'packages');

export const OWN_PACKAGES = readdirSync(packages).filter((name) => {
  const tsconfig = join(packages, name, 'tsconfig.json');
  return existsSync(tsconfig) && readFileSync(tsconfig, 'utf8').includes('tsconfig.strict.json');
});
