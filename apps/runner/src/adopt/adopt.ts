// Takes in a collection: copy its code, try each day, and make a package of each that can be run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { usageFailure } from '../failure.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { allOrNothing, type Changes } from '../setup/changes.ts';
import { addPackages } from '../setup/scaffold.ts';
import { slashedPath } from '../workspace/context.ts';
import { listDays } from '../workspace/packages.ts';
import { withLock } from '../workspace/saving.ts';
import { adapterOf, isOnePass } from './adapter.ts';
import { type Collection, EXAMPLE, type FoundDay } from './collection.ts';
import { bringInputs } from './inputs.ts';
import { copyInto, installLibrary, libraryName, dependenciesOf } from './library.ts';
import { bringTests } from './tests.ts';
import { type Plan, type Obstacle, tryEntry } from './trial.ts';

export interface AdoptedDay {
  name: string;
  files: string[];
  status: 'adopted' | 'not adopted' | 'exists' | 'found';
  /** How it was adopted, or else why not and what to do. */
  remark: string;
}

export interface Adoption {
  days: AdoptedDay[];
  testsLeftOut: string[];
  installProblem?: string;
}

interface Outcome {
  day: FoundDay;
  plans: Plan[];
  obstacle?: Obstacle;
}

const WAYS = { aocrunner: 'aocrunner', exported: 'its exports', printed: 'what it prints' };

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
export function preview(home: string, { days }: Collection): AdoptedDay[] {
  const taken = new Set(listDays(home).map(({ aoc }) => `${aoc.year} ${aoc.day}`));
  return days.map(({ name, aoc, layouts }) => {
    const exists = taken.has(`${aoc.year} ${aoc.day}`) || existsSync(join(home, 'packages', name));
    const remark = exists ? 'it is here already, and was left as it is' : 'would be tried';
    return {
      name,
      files: layouts[0]!.map(({ file }) => file),
      status: exists ? 'exists' : 'found',
      remark,
    };
  });
}

export function adopt(sandbox: Sandbox, collection: Collection): Promise<Adoption> {
  const { home } = sandbox.context;
  const library = libraryName(collection);
  const folder = join(home, 'packages', library);
  const entriesOf = (layouts: { file: string }[][]): string[] =>
    layouts.flat().map(({ file }) => file);

  const work = async (changes: Changes): Promise<Adoption> => {
    const rows = preview(home, collection);
    const days = collection.days.filter((_, at) => rows[at]!.status === 'found');
    if (days.length === 0) return { days: rows, testsLeftOut: [] };
    const dependencies = dependenciesOf(
      collection,
      entriesOf(days.flatMap(({ layouts }) => layouts)),
    );
    const copied = copyInto(changes, folder, collection, dependencies.files);
    const installProblem = await installLibrary(changes, home, library, dependencies.packages);

    const outcomes: Outcome[] = [];
    for (const day of days)
      outcomes.push(await tryDay(sandbox, collection, join(folder, 'src'), day));
    const made = outcomes.filter(({ plans }) => plans.length > 0);
    // Code that no adopted day needs is removed again, since it may have an input pasted into it.
    const needed = dependenciesOf(collection, entriesOf(made.map(({ plans }) => plans))).files;
    for (const file of copied.filter((file) => !needed.includes(file)))
      changes.write(join(folder, 'src', file), undefined);
    bringData(
      changes,
      folder,
      collection,
      made.flatMap(({ plans }) => plans),
    );
    const testsLeftOut = await bringTests(changes, sandbox.context, folder, collection);

    const remarks = new Map(
      outcomes.map((outcome) => [
        outcome.day.name,
        rowOf(outcome, bringInputs(changes, home, outcome.day, outcome.plans, !outcome.obstacle)),
      ]),
    );
    const packages = made.map(({ day: { name, aoc }, plans, obstacle }) => {
      const code = dependenciesOf(collection, entriesOf([plans])).files.map((file) =>
        readFileSync(join(collection.root, file), 'utf8'),
      );
      return {
        name,
        aoc,
        onePass: isOnePass(plans) || undefined,
        source: adapterOf(library, plans, code.join('\n'), obstacle?.cause),
      };
    });
    if (packages.length > 0) await addPackages(changes, home, packages);
    else changes.undo();
    return { days: rows.map((row) => remarks.get(row.name) ?? row), testsLeftOut, installProblem };
  };
  return withLock(join(home, 'pnpm-lock.yaml'), () => allOrNothing(work));
}

/** The first layout that works, or else the first that can be mended. */
async function tryDay(
  sandbox: Sandbox,
  collection: Collection,
  copy: string,
  day: FoundDay,
): Promise<Outcome> {
  const failed: Outcome[] = [];
  for (const layout of day.layouts) {
    const results: (Plan | Obstacle)[] = [];
    for (const entry of layout) results.push(await tryEntry(sandbox, collection, copy, day, entry));
    const obstacle = results.find((result) => 'cause' in result);
    const plans = results.flatMap((result) => ('cause' in result ? (result.plan ?? []) : result));
    const hasPart1 = plans.some(({ parts }) => parts.some(({ part }) => part === 1));
    if (!obstacle && hasPart1) return { day, plans };
    failed.push({
      day,
      plans: plans.length === layout.length ? plans : [],
      obstacle: obstacle ?? { cause: 'it has no part 1', next: 'write one in its index.ts' },
    });
  }
  return failed.find(({ plans }) => plans.length > 0) ?? failed[0]!;
}

/** Copies the other files that the days read. Examples are the puzzle's text, so they go into .gitignore. */
function bringData(changes: Changes, folder: string, collection: Collection, plans: Plan[]): void {
  const files = plans.flatMap(({ data }) => data).map((file) => slashedPath(collection.root, file));
  const examples = copyInto(changes, folder, collection, [...new Set(files)]).filter((file) =>
    EXAMPLE.test(file),
  );
  const ignore = join(folder, '.gitignore');
  const rules = examples.map((file) => `/src/${file.replace(/[[\]*?\\ ]/g, '\\$&')}\n`);
  if (rules.length > 0)
    changes.write(
      ignore,
      (existsSync(ignore) ? readFileSync(ignore, 'utf8') : '') + rules.join(''),
    );
}

function rowOf({ day, plans, obstacle }: Outcome, aboutInput: string): AdoptedDay {
  const files = (plans.length > 0 ? plans : day.layouts[0]!).map(({ file }) => file);
  if (obstacle)
    return {
      name: day.name,
      files,
      status: 'not adopted',
      remark: `${obstacle.cause}; ${obstacle.next}`,
    };
  const parts = plans.flatMap((plan) => plan.parts).length > 1 ? '' : ', part 1 only';
  const untried = plans.some(({ way, isTried }) => way === 'printed' && !isTried)
    ? ', not yet run to its end'
    : '';
  return {
    name: day.name,
    files,
    status: 'adopted',
    remark: `by ${WAYS[plans[0]!.way]}${parts}${untried}; ${aboutInput}`,
  };
}
