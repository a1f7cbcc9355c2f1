// On Windows, a virus scanner or an indexer holds each new file for a moment, and meanwhile nobody else
// may read or replace it.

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

module.exports = { despiteHolders };
