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
import { type Collection, entryFilesOf, type FoundDay, partsSolvedBy } from './collection.ts';
import { type Confirm, confirmAll } from './confirmed.ts';
import {
  hasPackage,
  isToBeWritten,
  mayTryAgain,
  sourceOfDay,
  wouldLosePart,
  writeDays,
} from './day-packages.ts';
import { decideDay } from './decide.ts';
import { bringInputs } from './inputs.ts';
import { Library } from './library.ts';
import { type ReportedDay, reportOf, suggestedCalls } from './report.ts';
import { DayRunner } from './runner.ts';
import { type DecidedDay, writtenParts } from './terms.ts';
import { bringTests } from './tests.ts';

export interface AdoptOptions {
  call?: string;
  /** In seconds, for each run. */
  timeout: number;
  confirm: Confirm;
}

export interface Adoption {
  rows: ReportedDay[];
  /** Expressions for --call that would probably adopt more days. */
  calls: string[];
  /** Some part is left that the player could confirm. */
  hasOffers: boolean;
  hasSuggestions: boolean;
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
  const rows = days.map((day): ReportedDay => {
    const { name, aoc, entries } = day;
    const likeliest = partsSolvedBy(day).map((part) =>
      entries.find((one) => (one.part ?? part) === part),
    );
    const files = [...new Set(likeliest.flatMap((entry) => entry?.file ?? []))];
    const isHere = takenDates.includes(`${aoc.year} ${aoc.day}`) || hasPackage(home, name);
    if (isHere && !mayTryAgain(home, day))
      return { name, files, status: 'exists', remark: remarkOnExisting(home, name, call) };
    return { name, files, status: 'found', remark: `would be tried${isHere ? ' again' : ''}` };
  });
  return {
    rows,
    calls: [],
    hasOffers: false,
    hasSuggestions: false,
    testsLeftOut: [],
    privateFiles: [],
  };
}

function remarkOnExisting(home: string, name: string, call: string | undefined): string {
  const source = sourceOfDay(home, name);
  const hasOtherCall =
    call !== undefined && source.includes(': Call = ') && !source.includes(`=> ${call};`);
  if (!hasOtherCall) return 'it is here already, and was left as it is';
  return `it is here already, with another call; to change that, edit or delete its src/index.ts`;
}

export function adopt(
  sandbox: Sandbox,
  collection: Collection,
  options: AdoptOptions,
): Promise<Adoption> {
  const lockfile = join(sandbox.context.home, 'pnpm-lock.yaml');
  const work = (changes: Changes): Promise<Adoption> =>
    adoptInto(changes, sandbox, collection, options);
  return withLock(lockfile, () => allOrNothing(work));
}

async function adoptInto(
  changes: Changes,
  sandbox: Sandbox,
  collection: Collection,
  { call, timeout, confirm }: AdoptOptions,
): Promise<Adoption> {
  const { context } = sandbox;
  const found = preview(context.home, collection, call);
  const days = collection.days.filter((_, at) => found.rows[at]!.status === 'found');
  if (days.length === 0) return found;

  const library = new Library(context, changes, collection);
  const candidates = library.filesNeededBy(days.flatMap(entryFilesOf));
  library.add(candidates);
  const installProblem = await library.installFor(candidates);

  const tried: DecidedDay[] = [];
  for (const day of days) {
    const runner = new DayRunner(sandbox, library, day, timeout);
    tried.push(await decideDay(runner, call, sourceOfDay(context.home, day.name)));
  }
  const decided = await confirmAll(tried, confirm);
  const decisions = decided.flatMap((one) => one.decisions);

  const kept = decided.filter((one) => wouldLosePart(context.home, one));
  const written = decided.filter((one) => isToBeWritten(context.home, one));
  const calls = suggestedCalls(decided).filter((one) => one !== call);
  const hasOffers = decisions.some(({ offers }) => offers?.length);
  const hasSuggestions = decisions.some(({ suggestion }) => suggestion);
  const adoption: Adoption = { ...found, calls, hasOffers, hasSuggestions, installProblem };
  const aboutInputs = new Map<FoundDay, string>();
  if (written.length === 0) {
    changes.undo();
  } else {
    const needed = keepWhatIsNeeded(library, collection, written);
    if (!installProblem) await library.installFor(needed);
    adoption.testsLeftOut = await bringTests(context, library, collection, needed);
    const inputs = decisions.flatMap(({ run }) =>
      run.input ? [readInputText(run.input), run.text] : [],
    );
    adoption.privateFiles = await library.ignorePrivateFiles([...new Set(inputs)]);
    for (const one of written) aboutInputs.set(one.day, bringInputs(changes, context.home, one));
    await writeDays(changes, context.home, library.name, written);
  }

  const reports = decided.map((one): ReportedDay => {
    const report = reportOf(one, aboutInputs.get(one.day));
    if (!kept.includes(one)) return report;
    const remark = `it was left as it is, so as not to lose a part; ${report.remark}`;
    return { ...report, status: 'exists', remark };
  });
  const rows = found.rows.map((row) => reports.find(({ name }) => name === row.name) ?? row);
  return { ...adoption, rows };
}

/** Code that no day needs is removed again, since it may have an input pasted into it. */
function keepWhatIsNeeded(library: Library, { root }: Collection, days: DecidedDay[]): string[] {
  const runs = days.flatMap(writtenParts).map(({ run }) => run);
  const reads = runs.flatMap((run) => run.reads);
  const data = reads.flatMap(({ file, gotInput }) =>
    file && !gotInput ? slashedPath(root, file) : [],
  );
  const code = library.filesNeededBy(runs.map(({ way }) => way.file));
  library.add(data.filter((file) => !file.startsWith('../')));
  library.keepOnly([...code, ...data]);
  return [...code, ...data];
}
