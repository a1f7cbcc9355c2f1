// How the tool's own code is bundled, and how a build is kept. Solvers are never bundled.
const fs = require('node:fs');
const { dirname, join } = require('node:path');
const { despiteHolders } = require('./holders.js');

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
 * Others may be reading the file, so it is replaced in one step. The libraries write-file-atomic and
 * atomically would not do: they report success when a full disk has cut a write short.
 * @param {string} file
 * @param {string | Buffer} content
 * @param {import('node:fs').WriteFileOptions} [options]
 */
function replaceFile(file, content, options) {
  // The name is random, since the threads of one process would share a name made from its id.
  const draft = `${file}.${Math.random().toString(36).slice(2)}.tmp`;
  fs.mkdirSync(dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, content, options);
    despiteHolders('renameSync')(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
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

module.exports = { bundle, keepBuilt, replaceFile };
