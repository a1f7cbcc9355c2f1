import { escapeControls } from '@p/io';
import { textToSend } from '@p/puzzle';
import type { Adoption } from '../adopt/adopt.ts';
import type { Question, Reply } from '../adopt/confirmed.ts';
import type { Value } from '../adopt/terms.ts';
import { withoutControls } from '../text.ts';
import { ask } from './keys.ts';
import { formatTable } from './table.ts';
import { colours, errorColours, print, printNote } from './terminal.ts';

const COLOURS = {
  adopted: colours.green,
  'in part': colours.yellow,
  untried: colours.yellow,
  'not adopted': colours.red,
  exists: colours.dim,
  found: String,
};

/** `words` are those that followed `pnpm adopt`, but for --call. */
export function printAdoption(adoption: Adoption, words: string[], isSynced: boolean): void {
  const { rows, calls, hasOffers, hasSuggestions, testsLeftOut, privateFiles, installProblem } =
    adoption;
  if (installProblem) printNote(withoutControls(installProblem));
  printFiles("Tests left out, as they need more than Jest's globals or fail here:", testsLeftOut);
  printFiles(
    'Kept out of git, as they may hold an input or a token. Their days will need them in a clone:',
    privateFiles,
  );
  if (rows.some(({ status }) => ['adopted', 'in part', 'untried'].includes(status))) {
    const fetching = isSynced ? '' : 'pnpm sync fetches the missing inputs and answers, and ';
    print(`Next: ${fetching}pnpm test checks every day.\n\n`);
  }
  const cells = rows.map(({ name, files, status, remark }) => [
    name,
    escapeControls(files.join(', ')),
    COLOURS[status](status),
    escapeControls(remark),
  ]);
  print(formatTable([['day', 'from', 'result', ''], ...cells], 'llll'));
  const command = `pnpm adopt ${words.map(forShell).join(' ')}`;
  if (hasOffers) {
    print('\nSome values wait to be proved or confirmed. On a terminal, adopt asks for each.');
    if (!isSynced) print(`${command} --sync   # proves them by your accepted answers`, '  ');
    if (hasSuggestions) print(`${command} --yes    # takes the suggested ones`, '  ');
  }
  if (calls.length === 0) return;
  const which = calls.length > 1 ? 'One of these' : 'This';
  print(`\n${which} would probably adopt more. Compare it with how your own runner calls a day:`);
  for (const call of calls) print(`${command} --call "${call}"`, '  ');
}

/** Shows the numbered values, and resolves to the index of the one that the player picks. */
export async function askForAnswer({ part, days, suggested }: Question): Promise<Reply> {
  const { offers } = days[0]!;
  const names = days.map(({ name }) => name);
  printNote(`\nWhich value is the answer to part ${part} of ${names.join(', ')}?`);
  for (const [at, first] of offers.entries()) {
    const texts = days.map((day) => withoutControls(textToSend(day.offers[at]!.text)));
    printNote(`  ${at + 1}) ${texts.join(', ')}  ${sourceOf(first)}`);
  }
  const onEnter = suggested === undefined ? 0 : suggested + 1;
  const each = days.length > 1 ? ', e to be asked for each day' : '';
  for (;;) {
    const reply = await ask(`Its number${each}, or 0 for none [${onEnter}]: `);
    // `ask` goes on listening for keys, which would keep Ctrl-C from working and the command from ending.
    process.stdin.setRawMode(false).pause();
    if (each && reply === 'e') return 'each';
    const number = reply === '' ? onEnter : Number(reply);
    if (number === 0) return undefined;
    if (offers[number - 1]) return number - 1;
  }
}

/** The call, the member and the line that a value comes from. */
function sourceOf({ run, keys, place }: Value): string {
  const source = [run.way.call, keys?.join('.'), place?.line].filter(Boolean).join('  ');
  return errorColours.dim(escapeControls(source));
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
