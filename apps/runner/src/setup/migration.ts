// Version 0.2 copied the tool's sources into a workspace, and listed them in a receipt.
import { existsSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../workspace/files.ts';
import { type Manifest, readManifest, TOOL_LIBRARIES } from '../workspace/packages.ts';
import type { Edits } from './edits.ts';
import { filesOf, TOOLCHAIN } from './tarballs.ts';

type Section = Record<string, string>;

interface Receipt {
  /** SHA-256 by path. */
  files: Section;
  manifest: Record<string, Section | undefined>;
}

export const RECEIPT = '.puzzles.json';
const COPIED = ['apps/runner', ...TOOL_LIBRARIES.map((name) => `packages/${name}`)];

export function readReceipt(folder: string): Receipt | undefined {
  const file = join(folder, RECEIPT);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Receipt) : undefined;
}

/** Days may rely on an edit to a library, so that library stays the player's, with all that import it. */
export function keptLibraries(edits: Edits): string[] {
  const edited = TOOL_LIBRARIES.filter((name) =>
    pathsUnder(edits, [`packages/${name}`]).some((path) => isCode(path) && edits.isEdited(path)),
  );
  const kept = edited.includes('io') ? TOOL_LIBRARIES : edited;
  edits.kept.push(...kept.map((name) => `packages/${name}`));
  return kept;
}

/** Returns what is the player's in package.json. */
export function removeCopiedTool(edits: Edits, receipt: Receipt, kept: string[]): Manifest {
  const folders = COPIED.filter((path) => !edits.kept.includes(path));
  for (const path of pathsUnder(edits, folders)) {
    if (edits.isEdited(path)) edits.setAside(path);
    else edits.write(path, undefined);
  }
  const players = filesOf(
    edits.folder,
    ['.'],
    /^(?!kept\/|\.cache\/).*(\.[cm]?[jt]sx?|tsconfig[^/]*\.json)$/,
  );
  const mentions = (text: string): boolean =>
    [...players.values()].some((code) => code.includes(text));
  for (const path of ['.prettierignore', 'tsconfig.strict.json']) {
    const isNeeded = kept.length > 0 || mentions(path);
    if (!isNeeded && !edits.isEdited(path)) edits.write(path, undefined);
  }

  const manifest = readManifest(edits.folder);
  const isImported = (name: string): boolean =>
    !TOOLCHAIN.includes(name) && (mentions(`'${name}`) || mentions(`"${name}`));
  for (const field of ['dependencies', 'devDependencies']) {
    const own = Object.entries((manifest[field] ?? {}) as Section).filter(
      ([name, range]) => range !== receipt.manifest[field]?.[name] || isImported(name),
    );
    manifest[field] = own.length > 0 ? Object.fromEntries(own) : undefined;
  }
  const scripts = JSON.stringify(manifest.scripts ?? {});
  manifest.scripts = JSON.parse(scripts.replaceAll('node apps/runner/bin/puzzles.js', 'puzzles'));
  return manifest;
}

/** Removes the folders in which only generated files are left. */
export function removeEmptiedFolders(folder: string): void {
  for (const path of COPIED.map((path) => join(folder, path))) {
    if (filesUnder(path).length === 0) rmSync(path, { recursive: true, force: true });
  }
  try {
    rmdirSync(join(folder, 'apps'));
  } catch {
    // It is gone already, or the player has an app too.
  }
}

function pathsUnder({ folder }: Edits, paths: string[]): string[] {
  return [...filesOf(folder, paths, /./).keys()];
}

function isCode(path: string): boolean {
  return /\.([cm]?[jt]s|json)$/.test(path);
}
