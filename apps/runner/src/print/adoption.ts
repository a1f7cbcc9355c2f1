import { escapeControls } from '@p/io';
import type { Adoption } from '../adopt/adopt.ts';
import { withoutControls } from '../text.ts';
import { formatTable } from './table.ts';
import { colours, print, printNote } from './terminal.ts';

const COLOURS = {
  adopted: colours.green,
  'not adopted': colours.red,
  exists: colours.dim,
  found: String,
};

export function printAdoption({ days, testsLeftOut, installProblem }: Adoption): void {
  if (installProblem) printNote(withoutControls(installProblem));
  if (testsLeftOut.length > 0) {
    print(`Tests left out, as they need more than Jest's globals or fail here:`);
    print(testsLeftOut.map(escapeControls).join('\n'), '  ');
    print('');
  }
  if (days.some(({ status }) => status === 'adopted')) {
    print(
      'Next: pnpm sync fetches the missing inputs and answers, and pnpm test checks every day.\n\n',
    );
  }
  const rows = days.map(({ name, files, status, remark }) => [
    name,
    escapeControls(files.join(', ')),
    COLOURS[status](status),
    escapeControls(remark),
  ]);
  print(formatTable([['day', 'from', 'result', ''], ...rows], 'llll'));
}
