// What Finder and Explorer leave in a folder. The runner, eslint and vitest pass over these, and
// .gitignore has the same lines, which turbo and prettier follow.

/** Names of files and folders. One that ends in `*` stands for all that begin like it. */
export const CLUTTER = [
  '.DS_Store',
  '._*',
  '.AppleDouble',
  '__MACOSX',
  '.localized',
  'Icon\r',
  'Thumbs.db',
  'thumbs.db',
  'ehthumbs.db',
  'Desktop.ini',
  'desktop.ini',
];

export const CLUTTER_GLOBS = CLUTTER.flatMap((name) => [`**/${name}`, `**/${name}/**`]);

/** @param {string} name */
export function isClutter(name) {
  return CLUTTER.some((one) =>
    one.endsWith('*') ? name.startsWith(one.slice(0, -1)) : name === one,
  );
}
