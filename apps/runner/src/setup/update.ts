// Brings a workspace up to date. Each step can be repeated, and the hashes that show the player's edits
// are replaced last. So an update that was killed can be run again.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refusal, usageFailure } from '../failure.ts';
import { sha256 } from '../hash.ts';
import { slashed } from '../workspace/context.ts';
import { readManifest } from '../workspace/packages.ts';
import { jsonText, withLock } from '../workspace/saving.ts';
import { allOrNothing } from './changes.ts';
import { Edits } from './edits.ts';
import { installTool } from './init.ts';
import {
  keptLibraries,
  readReceipt,
  RECEIPT,
  removeCopiedTool,
  removeEmptiedFolders,
} from './migration.ts';
import type { Starter } from './starter.ts';
import { type Files, unpack } from './tarballs.ts';

export async function updateWorkspace(starter: Starter, folder: string): Promise<Edits> {
  const tarball = join(folder, 'vendor/runner.tgz');
  const receipt = readReceipt(folder);
  const oldRunner = existsSync(tarball) ? unpack(tarball) : undefined;
  if (!oldRunner && !receipt) throw usageFailure(`${slashed(folder)} was not made by init`);
  if (oldRunner) refuseDowngrade(oldRunner, starter.version);
  const hashes = receipt?.files ?? hashesIn(oldRunner);

  const edits = await withLock(join(folder, 'pnpm-lock.yaml'), () =>
    allOrNothing(async (changes) => {
      const edits = new Edits(changes, folder, hashes);
      const kept = keptLibraries(edits);
      const manifest = receipt ? removeCopiedTool(edits, receipt, kept) : readManifest(folder);
      const oldPages = Object.keys(hashes).filter((path) => path.startsWith('docs/playing/'));
      for (const path of new Set([...oldPages, ...starter.settings.keys()])) {
        updateSetting(edits, path, starter.settings.get(path));
      }
      const packages = new Map([...starter.packages].filter(([name]) => !kept.includes(name)));
      await installTool(changes, { ...starter, packages }, folder, manifest);
      changes.write(join(folder, RECEIPT), undefined);
      return edits;
    }),
  );
  removeEmptiedFolders(folder);
  return edits;
}

/** The runner's tarball has a copy of each setting, under starter/, as the tool last wrote it. */
function hashesIn(runner: Files | undefined): Record<string, string> {
  const hashes: Record<string, string> = {};
  for (const [path, content] of runner ?? []) {
    hashes[path.replace(/^starter\//, '')] = sha256(content);
  }
  return hashes;
}

function refuseDowngrade(runner: Files, version: string): void {
  const theirs = (JSON.parse(String(runner.get('package.json'))) as { version: string }).version;
  if (theirs.localeCompare(version, 'en', { numeric: true }) <= 0) return;
  throw refusal(
    `nothing was changed: the workspace has version ${theirs}, and this tool is the older ${version}`,
  );
}

function updateSetting(edits: Edits, path: string, next: Buffer | string | undefined): void {
  if (!edits.isEdited(path, next)) edits.write(path, next);
  else if (path === 'turbo.json') mergeTasks(edits, path, String(next));
  else edits.kept.push(path);
}

/** The cache is exact only with the tool's own tasks, so those go even into a file that is edited. */
function mergeTasks(edits: Edits, path: string, next: string): void {
  const present = readFileSync(join(edits.folder, path), 'utf8');
  const merged = withTasks(present, next);
  if (merged === present) return;
  edits.setAside(path);
  edits.write(path, merged);
}

function withTasks(players: string, tools: string): string {
  type Turbo = { tasks?: object; globalPassThroughEnv?: string[] };
  try {
    const own = JSON.parse(players) as Turbo;
    const tool = JSON.parse(tools) as Turbo;
    const passed = new Set([own, tool].flatMap((side) => side.globalPassThroughEnv ?? []));
    return jsonText({
      ...own,
      globalPassThroughEnv: [...passed],
      tasks: { ...own.tasks, ...tool.tasks },
    });
  } catch {
    // The player's file has comments, which turbo allows and JSON does not.
    return tools;
  }
}
