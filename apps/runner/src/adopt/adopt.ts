// Takes in a collection: copy its code, try each day, and make a package of each that can be run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { usageFailure } from '../failure.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { allOrNothing, type Changes } from '../setup/changes.ts';
import { slashedPath } from '../workspace/context.ts';
import { listDays } from '../workspace/packages.ts';
import { withLock } from '../workspace/saving.ts';
import { readInputText } from '../workspace/text.ts';
import { type PlannedDay, type TriedDay, writtenParts } from './attempt.ts';
import { type Collection, entryFilesOf, type FoundDay } from './collection.ts';
import { confirm } from './confirm.ts';
import {
  hasPackage,
  isToBeWritten,
  mayTryAgain,
  sourceOfDay,
  wouldLosePart,
  writeDays,
} from './day-packages.ts';
import { precedentIn } from './earlier.ts';
import { bringInputs } from './inputs.ts';
import { Library } from './library.ts';
import { type ReportedDay, reportOf } from './report.ts';
import { type Precedent, settle } from './settle.ts';
import { suggestCalls } from './suggest.ts';
import { bringTests } from './tests.ts';
import { type Trials, trialsOf } from './trials.ts';
import { tryDay } from './try-day.ts';

export interface Adoption {
  rows: ReportedDay[];
  /** Expressions for --call that would probably adopt more days. */
  suggestions: string[];
  testsLeftOut: string[];
  /** Copied files that git will ignore. */
  privateFiles: string[];
  installProblem?: string;
}

/** An update keeps the libraries of version 0.2 if the player has edited them, and those cannot adopt. */
export function requireCurrentLibrary(home: string): void {
  const own = join(home, 'packages/puzzle');
  if (!existsSync(join(own, 'package.json')) || existsSync(join(own, 'src/adopted'))) return;
  throw usageFailure(
    'adopted days need a newer @p/puzzle than your packages/puzzle, which is from version 0.2. An update kept it, ' +
      'since you had edited it or packages/io.\n' +
      'Move your edits to a library of your own (pnpm new <name> --library), delete packages/io, packages/kit and ' +
      'packages/puzzle, and run init --update again.',
  );
}

/** Runs and writes nothing. */
export function preview(home: string, { days }: Collection, call: string | undefined): Adoption {
  const takenDates = listDays(home).map(({ aoc }) => `${aoc.year} ${aoc.day}`);
  const rows = days.map(({ name, aoc, layouts }): ReportedDay => {
    const files = layouts[0]!.map(({ file }) => file);
    const isHere = takenDates.includes(`${aoc.year} ${aoc.day}`) || hasPackage(home, name);
    if (isHere && !mayTryAgain(home, name, call))
      return { name, files, status: 'exists', remark: remarkOnExisting(home, name, call) };
    return { name, files, status: 'found', remark: `would be tried${isHere ? ' again' : ''}` };
  });
  return { rows, suggestions: [], testsLeftOut: [], privateFiles: [] };
}

function remarkOnExisting(home: string, name: string, call: string | undefined): string {
  const source = sourceOfDay(home, name);
  const hasOtherCall =
    call !== undefined && source.includes(': Call = ') && !source.includes(`=> ${call};`);
  if (!hasOtherCall) return 'it is here already, and was left as it is';
  return `it is here already, with another call; to change that, edit or delete packages/${name}`;
}

export function adopt(sandbox: Sandbox, collection: Collection, call?: string): Promise<Adoption> {
  const lockfile = join(sandbox.context.home, 'pnpm-lock.yaml');
  const work = (changes: Changes): Promise<Adoption> =>
    adoptInto(changes, sandbox, collection, call);
  return withLock(lockfile, () => allOrNothing(work));
}

async function adoptInto(
  changes: Changes,
  sandbox: Sandbox,
  collection: Collection,
  call: string | undefined,
): Promise<Adoption> {
  const { context } = sandbox;
  const found = preview(context.home, collection, call);
  const days = collection.days.filter((_, at) => found.rows[at]!.status === 'found');
  if (days.length === 0) return found;

  const library = new Library(context, changes, collection);
  const candidates = library.filesNeededBy(days.flatMap(entryFilesOf));
  library.add(candidates);
  const installProblem = await library.installFor(candidates);

  const precedents = collection.days
    .filter((day) => !days.includes(day))
    .flatMap(({ name }) => precedentIn(sourceOfDay(context.home, name), library.name) ?? []);
  const trials = days.map((day) => trialsOf(sandbox, library, day));
  const planned = await plan(trials, call, precedents);
  const suggestions = (await suggestCalls(planned)).filter((suggestion) => suggestion !== call);

  const kept = planned.filter((one) => wouldLosePart(context.home, one));
  const written = planned.filter((one) => isToBeWritten(context.home, one));
  const adoption: Adoption = { ...found, suggestions, installProblem };
  const aboutInputs = new Map<FoundDay, string>();
  if (written.length === 0) {
    changes.undo();
  } else {
    const needed = keepWhatIsNeeded(library, collection, written);
    if (!installProblem) await library.installFor(needed);
    adoption.testsLeftOut = await bringTests(context, library, collection, needed);
    const inputs = planned.flatMap(({ parts }) => parts.flatMap(({ input }) => input ?? []));
    adoption.privateFiles = await library.ignorePrivateFiles(
      [...new Set(inputs)].map(readInputText),
    );
    for (const { day, parts } of written) {
      const remark = bringInputs(changes, context.home, {
        day,
        parts: writtenParts({ day, parts }),
      });
      aboutInputs.set(day, remark);
    }
    await writeDays(changes, context.home, library.name, written);
  }

  const reports = planned.map((one): ReportedDay => {
    const report = reportOf(one, aboutInputs.get(one.day));
    if (!kept.includes(one)) return report;
    const remark = 'it was left as it is, since a part that works would not with this call';
    return { ...report, status: 'exists', remark };
  });
  const rows = found.rows.map((row) => reports.find(({ name }) => name === row.name) ?? row);
  return { ...adoption, rows };
}

/** Tries each day, decides what they leave open from all of them, and checks each answer. */
async function plan(
  days: Trials[],
  call: string | undefined,
  precedents: Precedent[],
): Promise<(PlannedDay & { trials: Trials })[]> {
  const tried: TriedDay[] = [];
  for (const trials of days) tried.push(await tryDay(trials, call));
  const planned = [];
  for (const [at, { day, parts }] of settle(tried, precedents).entries()) {
    const trials = days[at]!;
    planned.push({ day, parts: await confirm(trials, parts), trials });
  }
  return planned;
}

/** Code that no day needs is removed again, since it may have an input pasted into it. */
function keepWhatIsNeeded(library: Library, { root }: Collection, days: PlannedDay[]): string[] {
  const parts = days.flatMap(writtenParts);
  const data = parts.flatMap((part) => part.data).map((path) => slashedPath(root, path));
  const code = library.filesNeededBy(parts.map(({ file }) => file));
  library.add(data.filter((file) => !file.startsWith('../')));
  library.keepOnly([...code, ...data]);
  return [...code, ...data];
}
