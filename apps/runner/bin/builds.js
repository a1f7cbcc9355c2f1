// How the tool's own code is bundled, and how a build is kept. Solvers are never bundled.
const fs = require('node:fs');
const { join } = require('node:path');
const { replaceFile } = require('../src/workspace/disk.cjs');

/** @typedef {[name: string, text: string][]} Files */

/**
 * rolldown keeps `const` and the names of classes. Its output names the sources by their paths from
 * `cwd`, so with that fixed, the bytes are the same wherever the command is started.
 * @param {import('rolldown').BuildOptions & { cwd: string }} options
 * @returns {Promise<Files>}
 */
async function bundle(options) {
  const { output } = await require('rolldown').build({
    platform: 'node',
    tsconfig: false,
    logLevel: 'silent',
    write: false,
    ...options,
    // Node reads and V8 scans an ASCII file sooner.
    output: { topLevelVar: false, comments: false, charset: 'ascii', ...options.output },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file.code]] : []));
}

/**
 * Builds into a folder, unless that has a build of the sources as they are now.
 * @param {string} folder
 * @param {string[]} sources Files and folders.
 * @param {() => Promise<Files>} build
 */
async function keepBuilt(folder, sources, build) {
  const stampFile = join(folder, 'stamp');
  const stamp = sources.map(stampOf).join();
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === stamp) return;
  for (const [name, text] of await build()) replaceFile(join(folder, name), text);
  replaceFile(stampFile, stamp);
}

/**
 * A text that changes when any file at or under the path does. Every command begins by calling this for
 * hundreds of files, so it avoids `path.join`, which is slow until V8 has optimised it.
 * @type {(path: string) => string}
 */
function stampOf(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${stats?.ctimeMs} ${stats?.size}`;
  return fs
    .readdirSync(path)
    .map((name) => name + stampOf(`${path}/${name}`))
    .join();
}

module.exports = { bundle, keepBuilt };
