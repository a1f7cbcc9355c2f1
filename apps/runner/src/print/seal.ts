import type { Waiting } from '../seal/receipt.ts';
import type { SealedDay, SealResult } from '../seal/seal.ts';
import type { OpenedDay } from '../seal/unseal.ts';
import { withoutControls } from '../text.ts';
import { sum } from '../total.ts';
import { counted, listed } from '../units.ts';
import { print, printNote } from './terminal.ts';

const TO_SETTLE =
  'To take the sealed version, move yours away and run pnpm unseal. To seal yours: pnpm seal --replace <file>';

function printNewKey(): void {
  print(
    [
      'Made a key, and added it to .env as INPUTS_KEY.',
      '  1. Keep a copy of that line, as in a password manager. Nothing else opens the sealed files.',
      '  2. For CI, make its value a repository secret named INPUTS_KEY. On GitHub, that is under',
      '     Settings > Secrets and variables > Actions, or: gh secret set INPUTS_KEY',
    ].join('\n'),
  );
}

export function printSealed({ days, hasMadeKey }: SealResult): void {
  if (hasMadeKey) printNewKey();
  if (days.length === 0) return print('There is no private file to seal.');
  const namesWith = (wanted: SealedDay['status']): string[] =>
    days.filter(({ status }) => status === wanted).map(({ name }) => name);
  const sealed = namesWith('sealed');
  const unchanged = namesWith('unchanged');
  const unopened = namesWith('unopened');
  const withOtherInput = namesWith('otherInput');
  if (sealed.length > 0) print(`Sealed ${listed(sealed, 'day')}. Commit inputs/*/private.age.`);
  printFiles(
    'Replaced:',
    days.flatMap(({ name, replaced }) => pathsOf(name, replaced)),
  );
  printFiles(
    'Dropped:',
    days.flatMap(({ name, dropped }) => pathsOf(name, dropped)),
  );
  if (unchanged.length > 0) print(`Unchanged: ${listed(unchanged, 'day')}.`);
  if (unopened.length > 0) {
    print(`Left alone, as not opened here: ${listed(unopened, 'day')}. Run pnpm unseal first.`);
  }
  if (withOtherInput.length > 0) {
    print(`Left alone, as another input is sealed: ${listed(withOtherInput, 'day')}.`);
  }
  printDiffering(days);
}

export function printOpened(days: OpenedDay[]): void {
  if (days.length === 0) return print('There is no sealed file to open.');
  const names = days.map(({ name }) => name);
  const count = sum(days.map(({ written }) => written.length));
  print(`Opened ${listed(names, 'day')}, and wrote ${counted(count, 'file')}.`);
  printDiffering(days);
}

export function printWaitingDays({ toUnseal, toSeal }: Waiting): void {
  const sentences: string[] = [];
  if (toUnseal.length > 0) {
    sentences.push(`Sealed and not opened: ${listed(toUnseal, 'day')}; run pnpm unseal.`);
  }
  if (toSeal.length > 0) {
    sentences.push(`Changed since the last seal: ${listed(toSeal, 'day')}; run pnpm seal.`);
  }
  if (sentences.length > 0) printNote(sentences.join(' '));
}

function pathsOf(day: string, names: string[]): string[] {
  return names.map((name) => withoutControls(`inputs/${day}/${name}`));
}

function printFiles(heading: string, paths: string[]): void {
  if (paths.length === 0) return;
  print(heading);
  print(paths.join('\n'), '  ');
}

function printDiffering(days: (SealedDay | OpenedDay)[]): void {
  const paths = days.flatMap(({ name, differing }) => pathsOf(name, differing));
  printFiles('These differ from what is sealed, and were left as they are:', paths);
  if (paths.length > 0) print(TO_SETTLE);
}
