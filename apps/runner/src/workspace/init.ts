import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { refusal, usageFailure } from '../failure.ts';
import { allOrNothing, type Changes } from './changes.ts';
import { mergedLockfiles } from './lockfile.ts';
import { readManifest } from './packages.ts';
import { jsonText, withLock } from './saving.ts';
import { TEMPLATE } from './scaffold.ts';
import { type Starter, TOOL_PACKAGES } from './starter.ts';
import { install, runTool } from './tools.ts';

/** What the tool last put into a workspace, by which an update tells the player's edits. */
interface Receipt {
  /** SHA-256 by path. */
  files: Record<string, string>;
  manifest: object;
}

export interface Update {
  changed: string[];
  /** Settings that the player has edited, and that the tool has not changed since. */
  kept: string[];
}

const RECEIPT = '.puzzles.json';

export async function createWorkspace(starter: Starter, folder: string): Promise<void> {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw usageFailure(`${folder} has content; name a new folder, or add --update`);
  }
  await allOrNothing(async (changes) => {
    for (const [path, content] of [...starter.tool, ...starter.own]) {
      changes.write(join(folder, path), content);
    }
    changes.expect(join(folder, '.git'));
    const git = await runTool('git', ['init', '--initial-branch=main'], { cwd: folder });
    if (git.status !== 0) throw refusal(git.output.trim());
    await finish(changes, starter, folder, [starter.manifest, starter.lockfile]);
  }).catch((error: Error) => {
    throw refusal(`nothing was created: ${error.message}`);
  });
}

export async function updateWorkspace(starter: Starter, folder: string): Promise<Update> {
  if (!existsSync(join(folder, RECEIPT))) {
    throw usageFailure(`${folder} was not made by init, as it has no ${RECEIPT}`);
  }
  const receipt = JSON.parse(readFileSync(join(folder, RECEIPT), 'utf8')) as Receipt;
  const [changed, kept, conflicts]: [string[], string[], string[]] = [[], [], []];
  for (const path of new Set([...Object.keys(receipt.files), ...starter.tool.keys()])) {
    const file = join(folder, path);
    const present = hashOf(existsSync(file) ? readFileSync(file) : undefined);
    const [last, next] = [receipt.files[path], hashOf(starter.tool.get(path))];
    // The tool's code only works as a whole, while a setting may stay as the player likes it.
    const isSetting = !TOOL_PACKAGES.some((name) => path.startsWith(`${name}/`));
    if (present === next) continue;
    if (isSetting && last === next) kept.push(path);
    else (present === undefined || present === last ? changed : conflicts).push(path);
  }
  const manifest = merged([receipt.manifest, readManifest(folder), starter.manifest], (keys) =>
    conflicts.push(`package.json (${keys.join('.')})`),
  );
  if (conflicts.length > 0) {
    throw refusal(
      `nothing was changed, as the update would replace your edits. Undo them or move them away:\n  ${conflicts.join('\n  ')}`,
    );
  }

  const lockfile = join(folder, 'pnpm-lock.yaml');
  const update = (changes: Changes): Promise<void> => {
    for (const path of changed) changes.write(join(folder, path), starter.tool.get(path));
    const own = existsSync(lockfile) ? readFileSync(lockfile, 'utf8') : starter.lockfile;
    return finish(changes, starter, folder, [
      manifest,
      mergedLockfiles(own, starter.lockfile, TEMPLATE),
    ]);
  };
  await withLock(lockfile, () => allOrNothing(update));
  return { changed, kept };
}

async function finish(
  changes: Changes,
  starter: Starter,
  folder: string,
  [manifest, lockfile]: [unknown, string],
): Promise<void> {
  const files = Object.fromEntries([...starter.tool].map(([path, bytes]) => [path, hashOf(bytes)]));
  changes.write(join(folder, RECEIPT), jsonText({ files, manifest: starter.manifest }));
  changes.write(join(folder, 'package.json'), jsonText(manifest));
  changes.write(join(folder, 'pnpm-lock.yaml'), lockfile);
  changes.expect(join(folder, 'node_modules'));
  // This keeps every locked version, and resolves only what the player has added to the template.
  await install(folder, '--prefer-offline --no-frozen-lockfile');
}

/** Takes, key by key, whichever side has changed since the last update. */
export function merged(
  [last, own, next]: unknown[],
  onConflict: (keys: string[]) => void,
  keys: string[] = [],
): unknown {
  if (isDeepStrictEqual(last, next) || isDeepStrictEqual(own, next)) return own;
  if (isDeepStrictEqual(last, own)) return next;
  if (!isObject(own) || !isObject(next)) return void onConflict(keys);
  const entries = Object.keys({ ...own, ...next }).map((key) => {
    const values = [isObject(last) ? last[key] : undefined, own[key], next[key]];
    return [key, merged(values, onConflict, [...keys, key])];
  });
  return Object.fromEntries(entries);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function hashOf(bytes: Buffer | undefined): string | undefined {
  return bytes && createHash('sha256').update(bytes).digest('hex');
}
