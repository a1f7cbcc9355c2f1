// The days' packages in the workspace: which of them `adopt` may write, and writing them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Changes } from '../setup/changes.ts';
import { addPackages, type NewPackage } from '../setup/scaffold.ts';
import { unlessGone } from '../workspace/files.ts';
import { readManifest } from '../workspace/packages.ts';
import { jsonText } from '../workspace/saving.ts';
import { readText } from '../workspace/text.ts';
import { adapterOf, isOnePass } from './adapter.ts';
import { type PlannedDay, works, writtenParts } from './attempt.ts';
import { workingPartsOf } from './earlier.ts';
import { statusOf } from './report.ts';
import { partsOf } from './try-day.ts';

export function hasPackage(home: string, name: string): boolean {
  return existsSync(join(home, 'packages', name));
}

/** Empty if there is none. */
export function sourceOfDay(home: string, name: string): string {
  return unlessGone(() => readText(join(home, 'packages', name, 'src/index.ts'))) ?? '';
}

/** Without --call, only if no part works, since the adapter may hold the player's call. */
export function mayTryAgain(home: string, name: string, call: string | undefined): boolean {
  const working = workingPartsOf(sourceOfDay(home, name));
  return working !== undefined && (call !== undefined || working.length === 0);
}

/** Whether a part works in the adapter that is there, and would not in the new one. */
export function wouldLosePart(home: string, { day, parts }: PlannedDay): boolean {
  const working = workingPartsOf(sourceOfDay(home, day.name)) ?? [];
  return working.some((part) => !parts.some((one) => one.part === part && works(one)));
}

export function isToBeWritten(home: string, planned: PlannedDay): boolean {
  if (!hasPackage(home, planned.day.name)) return writtenParts(planned).length > 0;
  return planned.parts.some(works) && !wouldLosePart(home, planned);
}

export async function writeDays(
  changes: Changes,
  home: string,
  library: string,
  days: PlannedDay[],
): Promise<void> {
  const fresh: NewPackage[] = [];
  for (const planned of days) {
    const { name, aoc } = planned.day;
    const parts = writtenParts(planned);
    const hasAllParts = parts.length === partsOf(planned.day).length;
    const source = adapterOf(library, parts, statusOf(planned) === 'adopted' && hasAllParts);
    const onePass = isOnePass(parts) || undefined;
    if (!hasPackage(home, name)) {
      fresh.push({ name, aoc, source, onePass });
      continue;
    }
    const folder = join(home, 'packages', name);
    const manifest = readManifest(folder);
    const puzzle = { ...manifest.puzzle, onePass };
    changes.write(join(folder, 'src/index.ts'), source);
    changes.write(join(folder, 'package.json'), jsonText({ ...manifest, puzzle }));
  }
  if (fresh.length > 0) await addPackages(changes, home, fresh);
}
