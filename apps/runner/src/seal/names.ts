// A sealed file is opened on other systems, so each name in it has to be one that all of them can have.
import { quote } from '@p/io';
import { refusal } from '../failure.ts';
import { SEALED_NAME } from '../workspace/inputs.ts';

/** In bytes. The library for tar would cut a longer path short. */
const LONGEST_PATH = 100;
/** Its reserved characters, a dot or a space at the end, and the names of its devices. */
const NOT_ON_WINDOWS = /[<>:"\\|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

export function requirePortableNames(paths: string[], folder: string): void {
  for (const path of paths) {
    const problem = problemWith(path);
    if (problem) throw refusal(`rename ${quote(path)} in ${folder}: ${problem}`);
  }
  requireDistinctNames(paths, folder);
}

function problemWith(path: string): string | undefined {
  if (Buffer.byteLength(path) > LONGEST_PATH) {
    return `a sealed file's name has at most ${LONGEST_PATH} bytes`;
  }
  const isRefused = path.split('/').some((name) => NOT_ON_WINDOWS.test(name));
  return isRefused ? 'Windows allows no such name' : undefined;
}

/** Throws if two of these files, or of their folders, would be one on a disk that ignores letter case. */
export function requireDistinctNames(paths: string[], folder: string): void {
  const spellings = new Map<string, string>();
  for (const path of [SEALED_NAME, ...paths].flatMap(withItsFolders)) {
    const folded = path.normalize().toLowerCase();
    const other = spellings.get(folded) ?? path;
    if (other !== path) {
      const both = `${quote(other)} and ${quote(path)} in ${folder}`;
      throw refusal(`${both} are one name on Windows and macOS; rename yours`);
    }
    spellings.set(folded, path);
  }
}

/** `a` and `a/b.txt`, for `a/b.txt`. */
function withItsFolders(path: string): string[] {
  const names = path.split('/');
  return names.map((_, at) => names.slice(0, at + 1).join('/'));
}
