import { parse } from 'dotenv';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from './context.ts';
import { readText } from './text.ts';

export function settingsFile({ home }: Context): string {
  return join(home, '.env');
}

/** From the environment, or else from `.env`. Empty if it is in neither. */
export function readSetting(context: Context, name: string): string {
  return process.env[name]?.trim() || storedSetting(context, name);
}

export function storedSetting(context: Context, name: string): string {
  const file = settingsFile(context);
  // Parsed but not loaded, so that a secret is in no environment that a solver could inherit.
  const stored = existsSync(file) ? parse(readText(file)) : {};
  return (stored[name] ?? '').trim();
}
