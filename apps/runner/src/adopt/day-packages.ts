// The days' packages in the workspace: which of them `adopt` may write, and writing them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { starCountOf } from '../answers/guesses.ts';
import type { Changes } from '../setup/changes.ts';
import { addPackages, type NewPackage } from '../setup/scaffold.ts';
import { namesIn, unlessGone } from '../workspace/files.ts';
import { readManifest } from '../workspace/packages.ts';
import { jsonText } from '../workspace/saving.ts';
import { readText } from '../workspace/text.ts';
import { adapterOf, isOnePass } from './adapter.ts';
import { type FoundDay, partsSolvedBy } from './collection.ts';
import { workingPartsOf } from './earlier.ts';
import { type DecidedDay, works, writtenParts } from './terms.ts';

export function hasPackage(home: string, name: string): boolean {
  return existsSync(join(home, 'packages', name));
}

/** Empty if there is none. */
export function sourceOfDay(home: string, name: string): string {
  return unlessGone(() => readText(join(home, 'packages', name, 'src/index.ts'))) ?? '';
}

/** Whether its adapter is unproved and unedited, or has been deleted. */
export function mayBeReplaced(home: string, name: string): boolean {
  const sources = namesIn(join(home, 'packages', name, 'src'));
  const isDeleted = hasPackage(home, name) && !sources.some((file) => /^index\.\w+$/.test(file));
  return isDeleted || workingPartsOf(sourceOfDay(home, name)) !== undefined;
}

/** A day whose parts all work is tried again only once the site's answers can prove them. */
export function mayTryAgain(home: string, day: FoundDay): boolean {
  const working = workingPartsOf(sourceOfDay(home, day.name)) ?? [];
  const isUnfinished = working.length < partsSolvedBy(day).length;
  const inputs = join(home, 'inputs', day.name);
  return mayBeReplaced(home, day.name) && (isUnfinished || starCountOf({ inputs }) > 0);
}

/** Whether a part works in the adapter that is there, and would not in the new one. A wrong answer is no loss. */
export function wouldLosePart(home: string, { day, decisions }: DecidedDay): boolean {
  const working = workingPartsOf(sourceOfDay(home, day.name)) ?? [];
  return decisions.some((one) => working.includes(one.part) && !works(one) && !one.isDisproved);
}

export function isToBeWritten(home: string, decided: DecidedDay): boolean {
  const { day, decisions } = decided;
  if (wouldLosePart(home, decided)) return false;
  // A part that is open has no answer, so an earlier adapter must not go on giving one.
  const dropsPart = hasPackage(home, day.name) && decisions.some(({ status }) => status === 'open');
  return decisions.some(works) || dropsPart;
}

export async function writeDays(
  changes: Changes,
  home: string,
  library: string,
  days: DecidedDay[],
): Promise<void> {
  const fresh: NewPackage[] = [];
  for (const decided of days) {
    const { name, aoc } = decided.day;
    const parts = writtenParts(decided);
    const isProved = decided.decisions.every(({ status }) => status === 'proved');
    const source = adapterOf(library, parts, isProved);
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
