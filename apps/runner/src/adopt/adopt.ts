// Takes in a collection: copy its code, try each day, and make a package of each that can be run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { usageFailure } from '../failure.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { allOrNothing, type Changes } from '../setup/changes.ts';
import { addPackages, type NewPackage } from '../setup/scaffold.ts';
import { slashedPath } from '../workspace/context.ts';
import { unlessGone } from '../workspace/files.ts';
import { listDays, readManifest } from '../workspace/packages.ts';
import { jsonText, withLock } from '../workspace/saving.ts';
import { readText } from '../workspace/text.ts';
import { adapterOf, hasNoPart, isOnePass, isUnfinished, precedentIn } from './adapter.ts';
import { type PlannedDay, type TriedDay, works, writtenParts } from './attempt.ts';
import type { Collection, FoundDay } from './collection.ts';
import { confirm } from './confirm.ts';
import { bringInputs } from './inputs.ts';
import { Library } from './library.ts';
import { type ReportedDay, reportOf, statusOf } from './report.ts';
import { type Precedent, settle } from './settle.ts';
import { suggestCalls } from './suggest.ts';
import { bringTests } from './tests.ts';
import { type Trials, trialsOf } from './trials.ts';
import { partsOf, tryDay } from './try-day.ts';

export interface Adoption {
  rows: ReportedDay[];
  /** Expressions for --call that would probably adopt more days. */
  suggestions: string[];
  testsLeftOut: string[];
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
    const isHere =
      takenDates.includes(`${aoc.year} ${aoc.day}`) || existsSync(packageOf(home, name));
    if (isHere && !mayTryAgain(home, name, call))
      return { name, files, status: 'exists', remark: 'it is here already, and was left as it is' };
    return { name, files, status: 'found', remark: `would be tried${isHere ? ' again' : ''}` };
  });
  return { rows, suggestions: [], testsLeftOut: [] };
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
  const entries = days.flatMap(({ layouts }) => layouts.flat().map(({ file }) => file));
  library.add(library.filesNeededBy(entries));
  const installProblem = await library.installFor(library.filesNeededBy(entries));

  const precedents = collection.days
    .filter((day) => !days.includes(day))
    .flatMap(({ name }) => precedentIn(sourceOfDay(context.home, name) ?? '', library.name) ?? []);
  const trials = days.map((day) => trialsOf(sandbox, library, day));
  const planned = await plan(trials, call, precedents);
  const suggestions = (await suggestCalls(planned)).filter((suggestion) => suggestion !== call);

  const written = planned.filter((one) => isToBeWritten(context.home, one));
  const aboutInputs = new Map<FoundDay, string>();
  let testsLeftOut: string[] = [];
  if (written.length > 0) {
    const needed = keepWhatIsNeeded(library, collection, written);
    if (!installProblem) await library.installFor(needed);
    testsLeftOut = await bringTests(context, library, collection, needed);
    library.ignorePrivateFiles();
    for (const { day, parts } of written) {
      const inputs = { day, parts: writtenParts({ day, parts }) };
      aboutInputs.set(day, bringInputs(changes, context.home, inputs));
    }
    await writeDays(changes, context.home, library, written);
  } else {
    changes.undo();
  }

  const tried = planned.map((one) => reportOf(one, aboutInputs.get(one.day) ?? ''));
  const rows = found.rows.map((row) => tried.find(({ name }) => name === row.name) ?? row);
  return { rows, suggestions, testsLeftOut, installProblem };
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

function packageOf(home: string, name: string): string {
  return join(home, 'packages', name);
}

function sourceOfDay(home: string, name: string): string | undefined {
  return unlessGone(() => readText(join(packageOf(home, name), 'src/index.ts')));
}

/** Without --call, a part that works is never put at risk. */
function mayTryAgain(home: string, name: string, call: string | undefined): boolean {
  const source = sourceOfDay(home, name);
  return source !== undefined && isUnfinished(source) && (call !== undefined || hasNoPart(source));
}

/** An earlier adapter gives way only to one with a part that works. */
function isToBeWritten(home: string, planned: PlannedDay): boolean {
  const isHere = existsSync(packageOf(home, planned.day.name));
  return isHere ? planned.parts.some(works) : writtenParts(planned).length > 0;
}

async function writeDays(
  changes: Changes,
  home: string,
  library: Library,
  days: PlannedDay[],
): Promise<void> {
  const fresh: NewPackage[] = [];
  for (const planned of days) {
    const { name, aoc } = planned.day;
    const parts = writtenParts(planned);
    const isFinished =
      statusOf(planned) === 'adopted' && parts.length === partsOf(planned.day).length;
    const source = adapterOf(library.name, parts, isFinished);
    const onePass = isOnePass(parts) || undefined;
    const folder = packageOf(home, name);
    if (!existsSync(folder)) {
      fresh.push({ name, aoc, source, onePass });
      continue;
    }
    const manifest = readManifest(folder);
    const puzzle = { ...manifest.puzzle, onePass };
    changes.write(join(folder, 'src/index.ts'), source);
    changes.write(join(folder, 'package.json'), jsonText({ ...manifest, puzzle }));
  }
  if (fresh.length > 0) await addPackages(changes, home, fresh);
}
