// What not every system has. A test is skipped where the system lacks the thing that it is about, and
// never on Linux.
import { mkdtempSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, TestRunner } from 'vitest';
import { runProgram } from '../../../../scripts/src/programs.ts';

const isWindows = process.platform === 'win32';

const PROBES = {
  git: () => runProgram(tmpdir(), ['git', '--version']),
  // Its program for Windows on Arm is one for x64, which Wine does not emulate.
  turbo: () => !process.env.WINELOADER,
  // Windows lets anyone make a junction, which is all that pnpm needs. A link to a file takes more rights.
  'links to folders': () => canLink('junction'),
  'links to files': () => canLink('file'),
  signals: () => !isWindows,
  'sockets as standard output': () => !isWindows,
  'paths for open files': () => !isWindows,
  // Wine has none, and sets this variable.
  terminals: () => !process.env.WINELOADER,
};

const known = new Map();

/**
 * In a test, this skips the test if the system lacks one of the things. Outside a test it skips the
 * whole file, and returns false, so that the file can leave out its preparations.
 */
export function needs(...things) {
  const lacking = things.filter((thing) => !has(thing));
  if (lacking.length === 0) return true;
  const reason = `this system has no ${lacking.join(' and no ')}`;
  const test = TestRunner.getCurrentTest();
  const skip = ({ task, skip }) => {
    // vitest's usual report only counts the skipped tests.
    process.stderr.write(`skipped, as ${reason}: ${task.name}\n`);
    skip(reason);
  };
  if (test) skip(test.context);
  else beforeEach(skip);
  return false;
}

function has(thing) {
  const probe = PROBES[thing];
  if (!probe) throw new Error(`there is no probe for ${thing}`);
  if (process.platform === 'linux') return true;
  if (!known.has(thing)) known.set(thing, succeeds(probe));
  return known.get(thing);
}

function succeeds(probe) {
  try {
    return Boolean(probe());
  } catch {
    return false;
  }
}

function canLink(type) {
  const folder = mkdtempSync(join(tmpdir(), 'links-'));
  try {
    symlinkSync(join(folder, 'target'), join(folder, 'link'), type);
    return readlinkSync(join(folder, 'link'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
