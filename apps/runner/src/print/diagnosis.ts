// Cross-checks and profiles.
import { escapeControls } from '@p/io';
import type { CrossCheck } from '../run/cross-check.ts';
import type { PartProfile } from '../run/profile.ts';
import type { PartResult } from '../run/solve.ts';
import { shortened, withoutControls } from '../text.ts';
import { counted } from '../units.ts';
import { failureText } from './failures.ts';
import { labelled } from './results.ts';
import { formatTable } from './table.ts';
import { colours, print } from './terminal.ts';

const WIDEST_CODE = 70;

export function printCrossCheck(check: CrossCheck): void {
  const { status, compared, leftOut, disagreement } = check;
  const label = `  part ${check.part}`;
  for (const result of leftOut) print(colours.yellow(`${label}  left out ${outcomeOf(result)}`));
  if (status === 'agree') {
    const names = compared.map(({ variant = 'default' }) => variant);
    print(`${label}  ${colours.green('✓ agree')}: ${names.join(', ')}`);
  } else if (!disagreement) {
    print(`${label}  ${colours.red(`✗ ${status}`)}: try a smaller input or a longer --timeout`);
  } else {
    const { variants, lines, lineCount, results } = disagreement;
    print(`${label}  ${colours.red('✗ disagree')}: ${variants.join(' and ')}`);
    print(`\nSmallest disagreeing input, ${lines.length} of ${lineCount} lines:`);
    print(`${withoutControls(lines.join('\n'))}\n\n`);
    for (const result of results) print(`  ${outcomeOf(result)}`);
  }
}

export function printProfile({ part, calls, file, hottest, lines, failure }: PartProfile): void {
  if (calls === 0) return print(`\npart ${part}: ${failure ? 'failed' : 'not solved yet'}`);
  print(`\npart ${part}: ${counted(calls, 'call')}, written to ${file}`);
  const functionRows = hottest.map(({ percent, totalPercent, name, source }) => [
    formatPercent(percent),
    formatPercent(totalPercent),
    codeCell(name),
    escapeControls(source),
  ]);
  print(formatTable([['self', 'total', 'function', 'source'], ...functionRows], 'rrll'));
  if (lines.length === 0) return;
  const lineRows = lines.map(({ percent, source, text, libraries }) => [
    formatPercent(percent),
    escapeControls(source),
    libraries.join(', '),
    codeCell(text),
  ]);
  print(`\n${formatTable([['time', 'line', 'calls', 'code'], ...lineRows], 'rlll')}`);
}

function formatPercent(percent: number): string {
  return `${percent.toFixed(1)}%`;
}

function codeCell(code: string): string {
  return shortened(escapeControls(code.replaceAll('\t', ' ')), WIDEST_CODE);
}

function outcomeOf({ variant = 'default', failure, status, answer }: PartResult): string {
  if (failure) return `${variant}: ${failureText(failure)}`;
  return status === 'unsolved' ? `${variant}: not solved yet` : labelled(`${variant}:`, answer);
}
