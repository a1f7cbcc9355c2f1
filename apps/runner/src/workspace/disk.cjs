// Reads and replaces files. This is plain JavaScript, since bin/ needs it before anything is compiled.
//
// On Windows, a virus scanner or an indexer holds each new file for a moment, and meanwhile nobody else
// may read or replace it.
const fs = require('node:fs');
const { dirname } = require('node:path');

/** A read that is refused may simply lack permission, which no waiting cures. */
const PATIENCE_MS = { readFileSync: 1500, renameSync: 5000 };

/**
 * A function of `fs` that tries again while another program holds the file.
 * @template {'readFileSync' | 'renameSync'} Name
 * @param {Name} name
 * @returns {typeof import('node:fs')[Name]}
 */
function despiteHolders(name) {
  const { retry } = require('stubborn-fs').default;
  return /** @type {never} */ (retry[name]({ timeout: PATIENCE_MS[name] }));
}

/**
 * @param {string} file
 * @returns {Buffer}
 */
function readBytes(file) {
  return despiteHolders('readFileSync')(file);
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

module.exports = { readBytes, replaceFile };
