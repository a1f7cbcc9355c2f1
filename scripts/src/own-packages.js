// The folders in packages/ that are the project's own, as against a player's days in a clone of it.
// This is JavaScript so that eslint's configuration can import it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const packages = join(import.meta.dirname, '../../packages');

export const OWN_PACKAGES = readdirSync(packages).filter((name) => {
  const manifest = join(packages, name, 'package.json');
  if (!existsSync(manifest)) return false;
  return JSON.parse(new TextDecoder().decode(readFileSync(manifest))).partOfTool === true;
});
