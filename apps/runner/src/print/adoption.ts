import { escapeControls } from '@p/io';
import type { Adoption } from '../adopt/adopt.ts';
import { withoutControls } from '../text.ts';
import { formatTable } from './table.ts';
import { colours, print, printNote } from './terminal.ts';

const COLOURS = {
  adopted: colours.green,
  'in part': colours.yellow,
  untried: colours.yellow,
  'not adopted': colours.red,
  exists: colours.dim,
  found: String,
};

/** `words` are those that followed `pnpm adopt`, but for --call. */
export function printAdoption(adoption: Adoption, words: string[]): void {
  const { rows, suggestions, testsLeftOut, privateFiles, installProblem } = adoption;
  if (installProblem) printNote(withoutControls(installProblem));
  printFiles("Tests left out, as they need more than Jest's globals or fail here:", testsLeftOut);
  printFiles(
    'Kept out of git, as they may hold an input or a token. Their days will need them in a clone:',
    privateFiles,
  );
  if (rows.some(({ status }) => ['adopted', 'in part', 'untried'].includes(status))) {
    print(
      'Next: pnpm sync fetches the missing inputs and answers, and pnpm test checks every day.\n\n',
    );
  }
  const cells = rows.map(({ name, files, status, remark }) => [
    name,
    escapeControls(files.join(', ')),
    COLOURS[status](status),
    escapeControls(remark),
  ]);
  print(formatTable([['day', 'from', 'result', ''], ...cells], 'llll'));
  if (suggestions.length === 0) return;
  const which = suggestions.length > 1 ? 'One of these' : 'This';
  print(`\n${which} would probably adopt more. Compare it with how your own runner calls a day:`);
  for (const call of suggestions) {
    print(`pnpm adopt ${words.map(forShell).join(' ')} --call "${call}"`, '  ');
  }
}

function printFiles(heading: string, files: string[]): void {
  if (files.length === 0) return;
  print(heading);
  print(files.map(escapeControls).join('\n'), '  ');
  print('');
}

/** Shells differ in what double quotes protect, so a path with any such mark is left for the player to fill in. */
function forShell(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return /["$`!%]|\\(\\|$)|\p{C}/u.test(word) ? '<folder>' : `"${word}"`;
}
