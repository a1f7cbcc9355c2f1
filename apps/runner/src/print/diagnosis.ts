// Cross-checks and profiles.
import type { CrossCheck } from '../run/cross-check.ts';
import type { PartProfile } from '../run/profile.ts';
import type { PartResult } from '../run/solve.ts';
import { withoutControls } from '../text.ts';
import { failureText } from './failures.ts';
import { labelled } from './results.ts';
import { formatTable } from './table.ts';
import { colours, print } from './terminal.ts';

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

export function printProfile({ part, calls, file, hottest, failure }: PartProfile): void {
  if (calls === 0) return print(`\npart ${part}: ${failure ? 'failed' : 'not solved yet'}`);
  print(`\npart ${part}: ${calls} call${calls === 1 ? '' : 's'}, written to ${file}`);
  const rows = hottest.map(({ percent, name, source }) => [`${percent.toFixed(1)}%`, name, source]);
  print(formatTable([['self', 'function', 'source'], ...rows], 'rll'));
}

function outcomeOf({ variant = 'default', failure, status, answer }: PartResult): string {
  if (failure) return `${variant}: ${failureText(failure)}`;
  return status === 'unsolved' ? `${variant}: not solved yet` : labelled(`${variant}:`, answer);
}
