// Version 0.2 copied the tool's sources into a workspace, and listed them in a receipt.
import { existsSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../workspace/files.ts';
import {
  type Manifest,
  readManifest,
  TOOL_LIBRARIES,
  type Versions,
} from '../workspace/packages.ts';
import { SOURCE } from '../workspace/syntax.ts';
import type { Edits } from './edits.ts';
import { filesOf, TOOLCHAIN } from './tarballs.ts';

interface Receipt {
  /** SHA-256 by path. */
  files: Record<string, string>;
  /** What the tool put into package.json, by field. */
  manifest: Record<string, Versions | undefined>;
}

export const RECEIPT = '.puzzles.json';
const COPIED = ['apps/runner', ...TOOL_LIBRARIES.map((name) => `packages/${name}`)];

export function readReceipt(folder: string): Receipt | undefined {
  const file = join(folder, RECEIPT);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Receipt) : undefined;
}

/** Days may rely on an edit to a library, so that library stays the player's. If it is io, all do: they import it. */
export function keptLibraries(edits: Edits): string[] {
  const edited = TOOL_LIBRARIES.filter((name) =>
    pathsUnder(edits, [`packages/${name}`]).some((path) => isCode(path) && edits.isEdited(path)),
  );
  const kept = edited.includes('io') ? TOOL_LIBRARIES : edited;
  edits.kept.push(...kept.map((name) => `packages/${name}`));
  return kept;
}

/** Removes the tool's sources, and returns package.json without the dependencies that only they needed. */
export function removeCopiedTool(edits: Edits, receipt: Receipt, kept: string[]): Manifest {
  const folders = COPIED.filter((path) => !edits.kept.includes(path));
  for (const path of pathsUnder(edits, folders)) {
    if (edits.isEdited(path)) edits.setAside(path);
    else edits.write(path, undefined);
  }
  const playersCode = filesOf(edits.folder, ['.'], isPlayersCode);
  const mentions = (text: string): boolean =>
    [...playersCode.values()].some((code) => code.includes(text));
  for (const path of ['.prettierignore', 'tsconfig.strict.json']) {
    const isNeeded = kept.length > 0 || mentions(path);
    if (!isNeeded && !edits.isEdited(path)) edits.write(path, undefined);
  }

  const manifest = readManifest(edits.folder);
  const isImported = (name: string): boolean =>
    !TOOLCHAIN.includes(name) && (mentions(`'${name}`) || mentions(`"${name}`));
  for (const field of ['dependencies', 'devDependencies']) {
    const own = Object.entries((manifest[field] ?? {}) as Versions).filter(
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
  return [...filesOf(folder, paths).keys()];
}

function isPlayersCode(path: string): boolean {
  if (path.startsWith('kept/') || path.startsWith('.cache/')) return false;
  return SOURCE.test(path) || /tsconfig[^/]*\.json$/.test(path);
}

function isCode(path: string): boolean {
  return /\.([cm]?[jt]s|json)$/.test(path);
}
